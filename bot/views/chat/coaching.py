"""The coach's review of a finished game: warm, exact, and never a grade."""

from dataclasses import replace
from functools import partial

from bot.chat import Button, Placement, Reply
from bot.coach.findings import Luck, Quality, Review, Step
from bot.engine.visible import VisibleGame
from bot.languages import tr, tr_plural, translatable
from bot.service.core.players import Player, Style
from bot.spans import heading, without_markup, worded
from bot.views import routes
from bot.views.parts import buttons, symbols
from bot.views.parts.buttons import backward, forward
from bot.views.parts.clues import code_text, spoken_marks
from bot.views.parts.facts import reason_text
from bot.views.parts.phrases import (
    capital,
    dotted,
    game_name,
    lines,
    listed,
    number,
    paragraphs,
    spelled,
    turns_used,
)
from bot.views.parts.styles import in_style, pictured
from bot.views.pictures.narrowing import draw_narrowing

_CAPTION, _MESSAGE = 1000, 1900  # what fits under a picture, and in a message, on every platform
_VERDICTS = {
    Quality.BEST: translatable("a perfect guess"),
    Quality.STRONG: translatable("a strong guess"),
    Quality.FAIR: translatable("a useful guess"),
}
_OPENINGS = {
    Quality.BEST: translatable("A perfect opening."),
    Quality.STRONG: translatable("A strong opening."),
    Quality.FAIR: translatable("A useful opening."),
}
_FITTING = {
    Quality.BEST: translatable("A perfect guess that fit every clue."),
    Quality.STRONG: translatable("A strong guess that fit every clue."),
    Quality.FAIR: translatable("A useful guess that fit every clue."),
}
_TESTS = {
    Quality.BEST: translatable("Even so, it was a perfect test."),
    Quality.STRONG: translatable("Even so, it was a strong test."),
    Quality.FAIR: translatable("Even so, it was a useful test."),
}
_LUCK = {Luck.LUCKY: translatable("A lucky clue!"), Luck.UNLUCKY: translatable("An unlucky clue.")}


def review_view(game: VisibleGame, review: Review, player: Player, start: int) -> Reply:
    """One line a guess or, with a `start` of 1 or more, the detail from that guess on."""
    style, title = player.style, heading(title_of(game))
    if not review.steps:
        text = paragraphs(lines(title, opening(game, review)), comparison(game, review, style))
        return Reply(text, [[buttons.menu()]])
    if start:
        reply = _detail(game, review, style, title, min(start, game.turn))
        reply = replace(reply, place=Placement.EDIT) if style.notices_edits else reply
    else:
        reply = _summary(game, review, style, title)
    lefts = listed([number(step.left) for step in review.steps])
    alt = tr("A bar for the codes still possible after each guess: {numbers}.", numbers=lefts)
    return pictured(reply, style, partial(_draw, review, style), alt, reply.text)


def title_of(game: VisibleGame) -> str:
    return dotted(tr("Review: {game}", game=game_name(game)), turns_used(game))


def _summary(game: VisibleGame, review: Review, style: Style, title: str) -> Reply:
    said = (_line(review, turn, step, style) for turn, step in enumerate(review.steps, 1))
    text = paragraphs(lines(title, opening(game, review)), lines(*said))
    return Reply(text, [[Button(tr("Tell me more"), routes.REVIEW(game.key, 1)), buttons.menu()]])


def _detail(game: VisibleGame, review: Review, style: Style, title: str, start: int) -> Reply:
    """As many guesses as fit, with a button for the rest."""
    foot = comparison(game, review, style)
    said = [_explained(review, n, step, style) for n, step in enumerate(review.steps, 1)]
    said = said[start - 1 :]
    room = _CAPTION if style.pictured else _MESSAGE
    while len(said) > 1 and _length(in_style(paragraphs(title, *said, foot), style)) > room:
        said.pop()
    rest = start + len(said)
    back = [Button(backward(tr("First guesses")), routes.REVIEW(game.key, 1))] * (start > 1)
    more = [Button(forward(tr("Later guesses")), routes.REVIEW(game.key, rest))] * (
        rest <= game.turn
    )
    return Reply(paragraphs(title, *said, None if more else foot), [back + more, [buttons.menu()]])


def _length(text: str) -> int:
    return len(without_markup(text).encode("utf-16-le")) // 2  # as Telegram counts


def opening(game: VisibleGame, review: Review) -> str:
    if not review.steps:
        return tr("No guesses this time.")
    codes, left = review.steps[0].before, review.steps[-1].left
    if game.won and game.hinted:
        return tr("You found one code in {codes}, with a hint. Nicely done!", codes=number(codes))
    if game.won:
        return tr("You found one code in {codes}. Nicely done!", codes=number(codes))
    if left == 1:
        return tr_plural(
            "So close! You narrowed {count} code down to one.",
            "So close! You narrowed {count} codes down to one.",
            codes,
        )
    return tr_plural(
        "You narrowed {count} code down to {left}.",
        "You narrowed {count} codes down to {left}.",
        codes,
        left=number(left),
    )


def _line(review: Review, turn: int, step: Step, style: Style) -> str:
    shown = code_text(review.variant, step.guess, style)
    won = step.guess == review.code
    said = (
        tr("the code!")
        if won
        else tr(
            "{codes} left, {verdict}", codes=number(step.left), verdict=_verdict(review, turn, step)
        )
    )
    sentence = capital(said) + ("" if won else ".")
    return worded(f"{turn}) {shown}  {said}", _numbered(turn, shown, sentence))


def _verdict(review: Review, turn: int, step: Step) -> str:
    if step.quality is Quality.EMPTY:
        return tr("nothing new")
    if _too_late(review, turn, step):
        return tr("couldn't win")
    if step.quality in _VERDICTS:
        return tr(_VERDICTS[step.quality])
    return tr("a lucky clue") if step.luck is Luck.LUCKY else tr("a small step")


def _too_late(review: Review, turn: int, step: Step) -> bool:
    """With no turn or no doubt left, what a guess could reveal is of no use."""
    return not step.fits and (turn == review.variant.turns or step.before <= 2)


def _explained(review: Review, turn: int, step: Step, style: Style) -> str:
    return lines(_headline(review, turn, step, style), remark(review, turn, step, style))


def remark(review: Review, turn: int, step: Step, style: Style) -> str:
    if step.guess == review.code:
        return _win(step)
    praised = step.quality in _VERDICTS and not _too_late(review, turn, step)
    praise = step.quality if praised else None
    good = praise and step.quality is not Quality.FAIR
    said_before = turn > 1 and review.steps[turn - 2].before == 1
    advice = None if good or said_before else _alternative(review, step, style)
    said = (
        step.reason and reason_text(review.variant, step.reason, style),
        _judgement(turn, step, praise),
        tr(_LUCK[step.luck]) if step.luck in _LUCK else "",
        advice,
    )
    return " ".join(filter(None, said))


def codes_left(review: Review, step: Step) -> str:
    return (
        ""
        if step.guess == review.code
        else tr_plural("{count} code left", "{count} codes left", step.left)
    )


def _headline(review: Review, turn: int, step: Step, style: Style) -> str:
    variant, shown = review.variant, code_text(review.variant, step.guess, style)
    left = codes_left(review, step)
    return worded(
        f"{turn}) {shown}  {symbols.marks(variant, step.marks)}" + (left and f"  {left}"),
        _numbered(turn, shown, spoken_marks(variant, step.guess, step.marks))
        + (left and f" {left}."),
    )


def _numbered(turn: int, guess: str, remark: str) -> str:
    return tr("Guess {turn}: {guess}. {remark}", turn=turn, guess=guess, remark=remark)


def _win(step: Step) -> str:
    if step.before == 1:
        return tr("The only code left, and you found it.")
    return tr_plural(
        "You picked the right one of {count} code!",
        "You picked the right one of {count} codes!",
        step.before,
    )


def _judgement(turn: int, step: Step, praise: Quality | None) -> str:
    if not step.fits:
        return tr(_TESTS[praise]) if praise else ""
    if turn == 1:
        return tr(_OPENINGS[praise]) if praise else tr("A cautious opening.")
    return tr(_FITTING[praise]) if praise else tr("It fit every clue.")


def _alternative(review: Review, step: Step, style: Style) -> str | None:
    if step.strongest == step.guess:
        return None
    other = code_text(review.variant, step.strongest, style)
    return (
        tr("Only {pegs} was left.", pegs=other)
        if step.before == 1
        else tr("The coach would try {pegs}.", pegs=other)
    )


def comparison(game: VisibleGame, review: Review, style: Style) -> str:
    joiner = worded("\n" if style is Style.COLORBLIND else " → ", "; " + tr("then") + " ")
    path = joiner.join(code_text(review.variant, guess, style) for guess in review.coach)
    lead = len(review.coach) - game.turn
    verdict = tr("You matched the coach!") if game.won and not lead else ""
    if game.won and lead > 0:
        verdict = tr_plural(
            "You beat the coach by {count}!",
            "You beat the coach by {count}!",
            lead,
            count=spelled(lead),
        )
    finds = tr_plural(
        "The coach finds it in {count} guess:",
        "The coach finds it in {count} guesses:",
        len(review.coach),
    )
    return lines(finds, path, verdict)


def _draw(review: Review, style: Style) -> bytes:
    steps = [(step.guess, step.marks, step.left) for step in review.steps]
    return draw_narrowing(review.variant, review.steps[0].before, steps, style is Style.COLORBLIND)
