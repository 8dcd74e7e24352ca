"""The coach's review of a finished game: warm, exact, and never a grade."""

from functools import partial
from math import log

from bot.chat import Button, Reply, bold
from bot.coach.findings import Luck, Quality, Review, Step
from bot.engine.games import Game
from bot.service.players import Style
from bot.views import buttons, symbols
from bot.views.buttons import route
from bot.views.clues import code_text
from bot.views.phrases import count, game_name, lines, listed, paragraphs, spelled
from bot.views.styles import pictured

_CAPTION, _MESSAGE = 1000, 1900  # what fits under a picture, and in a message, on every platform
_LONGEST_BAR = 8
_PRAISE = {Quality.BEST: "a best", Quality.STRONG: "a strong", Quality.FAIR: "a useful"}
_LUCK = {Luck.LUCKY: "Lucky clue!", Luck.UNLUCKY: "Unlucky clue."}


def review_view(game: Game, review: Review, style: Style, start: int) -> Reply:
    """As many guesses from `start` as fit, with a button for the rest."""
    head = lines(bold(f"Review: {game_name(game)}"), _opening(game, review))
    foot = _comparison(game, review, style)
    said = [_step(review, n, step, style) for n, step in enumerate(review.steps, 1)][start:]
    room = _CAPTION if style.pictured else _MESSAGE
    while len(said) > 1 and _length(paragraphs(head, *said, foot)) > room:
        said.pop()
    end = start + len(said)
    more = [Button("Later guesses ›", route("review", game.key, end))] * (end < game.turn)
    reply = Reply(paragraphs(head, *said, foot), [more, [buttons.MENU]])
    if not review.steps:
        return reply
    lefts = listed([f"{step.left:,}" for step in review.steps])
    alt = f"A bar for the codes still possible after each guess: {lefts}."
    return pictured(reply, style, partial(_draw, review, style), alt, reply.text)


def _length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2  # as Telegram counts


def _opening(game: Game, review: Review) -> str:
    if not review.steps:
        return "You made no guess this time, so here is one way in."
    field, left = f"{review.steps[0].before:,}", review.steps[-1].left
    if game.won:
        return f"You found one code among {field} in {count(game.turn, 'guess')}. Nicely done!"
    if left == 1:
        return f"So close! Of {field} codes, your clues had left just the right one."
    return f"You narrowed {field} codes down to {left:,}."


def _step(review: Review, number: int, step: Step, style: Style) -> str:
    variant, won = review.variant, step.guess == review.code
    shown = code_text(variant, step.guess, style)
    left = "the code!" if won else f"{step.left:,} left"
    if style is Style.WORDS:
        headline = f"Guess {number}: {shown}. {left.capitalize()}{'' if won else '.'}"
    else:
        bar = "▇" * (1 + round((_LONGEST_BAR - 1) * log(step.left, review.steps[0].before)))
        field = left if style.pictured or won else f"{bar} {left}"
        headline = f"{number}) {shown}  {symbols.marks(variant, step.marks)}  {field}"
    remarks = [_judgement(number, step), _alternative(review, step, style), _LUCK.get(step.luck)]
    return lines(headline, " ".join(filter(None, remarks)))


def _judgement(number: int, step: Step) -> str:
    praise = _PRAISE.get(step.quality)
    if step.fits:
        if step.before == 1:
            return "The only code left, and you saw it."
        if number == 1:
            return f"{praise.capitalize()} opening." if praise else "A gentle opening."
        return (
            f"It fitted every clue, and was {praise} guess." if praise else "It fitted every clue."
        )
    why = f"Clue {step.contradicts} had ruled it out" if step.contradicts else "It repeats a peg"
    if praise:
        return f"{why}, yet it was {praise} probe."
    return f"{why}, and it could show nothing new." if step.quality is Quality.EMPTY else f"{why}."


def _alternative(review: Review, step: Step, style: Style) -> str | None:
    if step.quality in (Quality.BEST, Quality.STRONG) or step.guess == review.code:
        return None
    other = code_text(review.variant, step.strongest, style)
    if step.before == 1:
        return f"Only {other} was left."
    kind = "Best" if step.proven else "Stronger"
    theirs, mine = _about(step.strongest_expected), _about(step.expected)
    if theirs == mine or step.strongest_expected > step.expected:
        return f"{kind} here: {other}."
    return f"{kind} here: {other}, which leaves {theirs} on average, not {mine}."


def _about(codes: float) -> str:
    return f"{codes:,.0f}" if codes >= 10 else f"{codes:.1f}".removesuffix(".0")


def _comparison(game: Game, review: Review, style: Style) -> str:
    who = "The perfect strategy" if review.perfect else "The coach"
    joiner = "; then " if style is Style.WORDS else " → "
    path = joiner.join(code_text(review.variant, guess, style) for guess in review.coach)
    lead = len(review.coach) - game.turn
    verdict = "You matched it!" if game.won and not lead else ""
    if game.won and lead > 0:
        verdict = f"You beat it by {spelled(lead)}! Fortune smiled on you, so enjoy it."
    return lines(f"{who} takes {count(len(review.coach), 'guess')} for this code:", path, verdict)


def _draw(review: Review, style: Style) -> bytes:
    from bot.views.pictures.narrowing import draw_narrowing  # Pillow is loaded on first use

    steps = [(step.guess, step.marks, step.left) for step in review.steps]
    return draw_narrowing(review.variant, review.steps[0].before, steps, style is Style.COLORBLIND)
