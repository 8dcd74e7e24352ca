"""The coach's review of a finished game: warm, exact, and never a grade."""

from functools import partial
from math import log

from bot.chat import Button, Reply
from bot.coach.findings import Luck, Quality, Review, Step
from bot.engine.visible import VisibleGame
from bot.service.core.players import Style
from bot.spans import bold
from bot.views.parts import buttons, symbols
from bot.views.parts.buttons import route
from bot.views.parts.clues import code_text, spoken_marks
from bot.views.parts.phrases import count, game_name, lines, listed, paragraphs, spelled
from bot.views.parts.styles import pictured

_CAPTION, _MESSAGE = 1000, 1900  # what fits under a picture, and in a message, on every platform
_LONGEST_BAR = 8
_PRAISE = {
    Quality.BEST: "the best there was",
    Quality.STRONG: "a strong choice",
    Quality.FAIR: "a useful choice",
}
_LUCK = {Luck.LUCKY: "A lucky clue!", Luck.UNLUCKY: "An unlucky clue."}


def review_view(game: VisibleGame, review: Review, style: Style, start: int) -> Reply:
    """As many guesses from `start` as fit, with a button for the rest."""
    head = lines(bold(f"Review: {game_name(game)}"), _opening(game, review))
    foot = _comparison(game, review, style)
    said = [_step(review, n, step, style) for n, step in enumerate(review.steps, 1)][start:]
    room = _CAPTION if style.pictured else _MESSAGE
    while len(said) > 1 and _length(paragraphs(head, *said, foot)) > room:
        said.pop()
    end = start + len(said)
    more = [Button("Later guesses ›", route("review", game.key, end))] * (end < game.turn)
    reply = Reply(paragraphs(head, *said, None if more else foot), [more, [buttons.MENU]])
    if not review.steps:
        return reply
    lefts = listed([f"{step.left:,}" for step in review.steps])
    alt = f"A bar for the codes still possible after each guess: {lefts}."
    return pictured(reply, style, partial(_draw, review, style), alt, reply.text)


def _length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2  # as Telegram counts


def _opening(game: VisibleGame, review: Review) -> str:
    if not review.steps:
        return "You made no guess this time, so here is one way in."
    field, left = f"{review.steps[0].before:,}", review.steps[-1].left
    if game.won:
        used = count(game.turn, "guess") + (" and with a hint" if game.hinted else "")
        return f"You found one code among {field} in {used}. Nicely done!"
    if left == 1:
        return f"So close! Of {field} codes, your clues had left just the right one."
    return f"You narrowed {field} codes down to {left:,}."


def _step(review: Review, number: int, step: Step, style: Style) -> str:
    variant, won = review.variant, step.guess == review.code
    shown = code_text(variant, step.guess, style)
    left = "the code!" if won else f"{step.left:,} left"
    if style is Style.WORDS:
        said = spoken_marks(variant, step.guess, step.marks)
        headline = f"Guess {number}: {shown}. {said} {left.capitalize()}{'' if won else '.'}"
    else:
        bar = "▇" * (1 + round((_LONGEST_BAR - 1) * log(step.left, review.steps[0].before)))
        field = left if style.pictured or won else f"{bar} {left}"
        headline = f"{number}) {shown}  {symbols.marks(variant, step.marks)}  {field}"
    # With no turn or no doubt left, what a guess could reveal is of no use.
    too_late = not step.fits and (number == variant.turns or step.before <= 2)
    praise = None if too_late else _PRAISE.get(step.quality)
    if won and step.quality is Quality.FAIR:
        praise = None  # faint praise for a win is worse than none
    luck = "A lucky guess!" if won and step.luck is Luck.LUCKY else _LUCK.get(step.luck)
    good = won or (praise and step.quality is not Quality.FAIR)
    said_before = number > 1 and review.steps[number - 2].before == 1
    advice = None if good or said_before else _alternative(review, step, style)
    return lines(headline, " ".join(filter(None, (_judgement(number, step, praise), luck, advice))))


def _judgement(number: int, step: Step, praise: str | None) -> str:
    if not step.fits:
        why = (
            f"Clue {step.contradicts} had ruled it out"
            if step.contradicts
            else "This code has no repeats"
        )
        return f"{why}, yet as a test it was {praise}." if praise else f"{why}."
    if step.before == 1:
        return "The only code left."
    if number == 1:
        return f"As an opening, {praise}." if praise else "A cautious opening."
    return f"It fitted every clue: {praise}." if praise else "It fitted every clue."


def _alternative(review: Review, step: Step, style: Style) -> str | None:
    other = code_text(review.variant, step.strongest, style)
    if step.strongest == step.guess:
        return None
    if step.before == 1:
        return f"Only {other} was left."
    kind = "Best" if step.proven else "Stronger"
    theirs, mine = _about(step.strongest_expected), _about(step.expected)
    if theirs == mine or step.strongest_expected > step.expected:
        return f"{kind} here: {other}."
    leaves = f"{theirs} {'code' if theirs == '1' else 'codes'} on average"
    return f"{kind} here: {other}, leaving {leaves} to your {mine}."


def _about(codes: float) -> str:
    return f"{codes:,.0f}" if codes >= 10 else f"{codes:.1f}".removesuffix(".0")


def _comparison(game: VisibleGame, review: Review, style: Style) -> str:
    who = "The perfect strategy" if review.perfect else "The coach"
    joiner = {Style.WORDS: "; then ", Style.COLORBLIND: "\n"}.get(style, " → ")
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
