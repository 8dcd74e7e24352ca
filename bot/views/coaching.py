"""The coach's review of a finished game: warm, exact, and never a grade."""

from functools import partial

from bot.chat import Button, Reply
from bot.coach.findings import Luck, Quality, Review, Step
from bot.engine.visible import VisibleGame
from bot.service.core.players import Style
from bot.spans import bold
from bot.views.parts import buttons, symbols
from bot.views.parts.buttons import route
from bot.views.parts.clues import code_text, spoken_marks
from bot.views.parts.phrases import (
    count,
    game_name,
    lines,
    listed,
    paragraphs,
    spelled,
    turns_used,
)
from bot.views.parts.styles import pictured, styled

_CAPTION, _MESSAGE = 1000, 1900  # what fits under a picture, and in a message, on every platform
_PRAISE = {Quality.BEST: "a perfect", Quality.STRONG: "a strong", Quality.FAIR: "a useful"}
_LUCK = {Luck.LUCKY: "A lucky clue!", Luck.UNLUCKY: "An unlucky clue."}


def review_view(game: VisibleGame, review: Review, style: Style, start: int) -> Reply:
    """One line a guess or, with a `start` of 1 or more, the detail from that guess on."""
    title = bold(title_of(game))
    if not review.steps:
        text = paragraphs(lines(title, opening(game, review)), comparison(game, review, style))
        return styled(Reply(text, [[buttons.MENU]]), style)
    if start:
        reply = _detail(game, review, style, title, min(start, game.turn))
    else:
        reply = _summary(game, review, style, title)
    lefts = listed([f"{step.left:,}" for step in review.steps])
    alt = f"A bar for the codes still possible after each guess: {lefts}."
    return pictured(reply, style, partial(_draw, review, style), alt, reply.text)


def title_of(game: VisibleGame) -> str:
    return f"Review: {game_name(game)} · {turns_used(game)}"


def _summary(game: VisibleGame, review: Review, style: Style, title: str) -> Reply:
    said = (_line(review, number, step, style) for number, step in enumerate(review.steps, 1))
    text = paragraphs(lines(title, opening(game, review)), lines(*said))
    return Reply(text, [[Button("Tell me more", route("review", game.key, 1)), buttons.MENU]])


def _detail(game: VisibleGame, review: Review, style: Style, title: str, start: int) -> Reply:
    """As many guesses as fit, with a button for the rest."""
    foot = comparison(game, review, style)
    said = [_explained(review, n, step, style) for n, step in enumerate(review.steps, 1)]
    said = said[start - 1 :]
    room = _CAPTION if style.pictured else _MESSAGE
    while len(said) > 1 and _length(paragraphs(title, *said, foot)) > room:
        said.pop()
    rest = start + len(said)
    back = [Button("‹ First guesses", route("review", game.key, 1))] * (start > 1)
    more = [Button("Later guesses ›", route("review", game.key, rest))] * (rest <= game.turn)
    return Reply(paragraphs(title, *said, None if more else foot), [back + more, [buttons.MENU]])


def _length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2  # as Telegram counts


def opening(game: VisibleGame, review: Review) -> str:
    if not review.steps:
        return "No guesses this time."
    field, left = f"{review.steps[0].before:,}", review.steps[-1].left
    if game.won:
        return f"You found one code in {field}{', with a hint' * game.hinted}. Nicely done!"
    if left == 1:
        return f"So close! You narrowed {field} codes down to one."
    return f"You narrowed {field} codes down to {left:,}."


def _line(review: Review, number: int, step: Step, style: Style) -> str:
    shown = code_text(review.variant, step.guess, style)
    won = step.guess == review.code
    said = "the code!" if won else f"{step.left:,} left, {_verdict(review, number, step)}"
    if style is Style.WORDS:
        return f"Guess {number}: {shown}. {said.capitalize()}{'' if won else '.'}"
    return f"{number}) {shown}  {said}"


def _verdict(review: Review, number: int, step: Step) -> str:
    if step.quality is Quality.EMPTY:
        return "nothing new"
    if _too_late(review, number, step):
        return "couldn't win"
    if step.quality in _PRAISE:
        return f"{_PRAISE[step.quality]} guess"
    return "a lucky clue" if step.luck is Luck.LUCKY else "a small step"


def _too_late(review: Review, number: int, step: Step) -> bool:
    """With no turn or no doubt left, what a guess could reveal is of no use."""
    return not step.fits and (number == review.variant.turns or step.before <= 2)


def _explained(review: Review, number: int, step: Step, style: Style) -> str:
    return lines(_headline(review, number, step, style), remark(review, number, step, style))


def remark(review: Review, number: int, step: Step, style: Style) -> str:
    if step.guess == review.code:
        return _win(step)
    praise = None if _too_late(review, number, step) else _PRAISE.get(step.quality)
    good = praise and step.quality is not Quality.FAIR
    said_before = number > 1 and review.steps[number - 2].before == 1
    advice = None if good or said_before else _alternative(review, step, style)
    said = (_judgement(number, step, praise), _LUCK.get(step.luck), advice)
    return " ".join(filter(None, said))


def codes_left(review: Review, step: Step) -> str:
    return "" if step.guess == review.code else f"{count(step.left, 'code')} left"


def _headline(review: Review, number: int, step: Step, style: Style) -> str:
    variant, shown = review.variant, code_text(review.variant, step.guess, style)
    left = codes_left(review, step)
    if style is Style.WORDS:
        said = spoken_marks(variant, step.guess, step.marks)
        return f"Guess {number}: {shown}. {said}" + (left and f" {left}.")
    return f"{number}) {shown}  {symbols.marks(variant, step.marks)}  {left}".rstrip()


def _win(step: Step) -> str:
    if step.before == 1:
        return "The only code left, and you found it."
    return f"You picked the right one of {step.before:,} codes!"


def _judgement(number: int, step: Step, praise: str | None) -> str:
    if not step.fits:
        why = (
            f"It didn't fit clue {step.contradicts}"
            if step.contradicts
            else "It couldn't win, as this code has no repeats"
        )
        return f"{why}, but it was {praise} test." if praise else f"{why}."
    if number == 1:
        return f"{(praise or 'a cautious').capitalize()} opening."
    return f"{praise.capitalize()} guess that fit every clue." if praise else "It fit every clue."


def _alternative(review: Review, step: Step, style: Style) -> str | None:
    if step.strongest == step.guess:
        return None
    other = code_text(review.variant, step.strongest, style)
    return f"Only {other} was left." if step.before == 1 else f"The coach would try {other}."


def comparison(game: VisibleGame, review: Review, style: Style) -> str:
    joiner = {Style.WORDS: "; then ", Style.COLORBLIND: "\n"}.get(style, " → ")
    path = joiner.join(code_text(review.variant, guess, style) for guess in review.coach)
    lead = len(review.coach) - game.turn
    verdict = "You matched the coach!" if game.won and not lead else ""
    if game.won and lead > 0:
        verdict = f"You beat the coach by {spelled(lead)}!"
    return lines(f"The coach finds it in {count(len(review.coach), 'guess')}:", path, verdict)


def _draw(review: Review, style: Style) -> bytes:
    from bot.views.pictures.narrowing import draw_narrowing  # Pillow is loaded on first use

    steps = [(step.guess, step.marks, step.left) for step in review.steps]
    return draw_narrowing(review.variant, review.steps[0].before, steps, style is Style.COLORBLIND)
