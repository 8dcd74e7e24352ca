"""The review of a finished game: first what it teaches, and then how strong each guess was."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from bot.chat import Button, Placement, Reply
from bot.coach.findings import Review, Step
from bot.engine.visible import VisibleGame
from bot.languages import tr
from bot.service.core.players import Player, Style
from bot.spans import bold, heading, shown_length, worded
from bot.views import routes
from bot.views.parts import buttons, lessons, symbols, verdicts
from bot.views.parts.buttons import backward, forward
from bot.views.parts.clues import code_text, spoken_marks
from bot.views.parts.phrases import (
    capital,
    dotted,
    game_name,
    lines,
    listed,
    number,
    paragraphs,
    turns_used,
)
from bot.views.parts.styles import in_style, pictured
from bot.views.pictures.narrowing import draw_narrowing

_CAPTION, _MESSAGE = 1000, 1900  # what fits under a picture, and in a message, on every platform


class Page(NamedTuple):
    start: int = 0  # the first guess on it; 0 opens the review, in a new message
    verdicts: bool = False


def review_view(game: VisibleGame, review: Review, player: Player, page: Page) -> Reply:
    style, title = player.style, heading(title_of(game))
    head = lines(title, verdicts.opening(game, review))
    comparison = verdicts.comparison(game, review, style)
    if not review.steps:
        return Reply(paragraphs(head, comparison), [[buttons.menu()]])
    start, steps = _start(review, page.start), list(enumerate(review.steps, 1))
    if page.verdicts:
        said = [_judged(review, turn, step, style) for turn, step in steps]
        reply = _paged(title, said, comparison, start, style, partial(routes.REVIEW, game.key))
        other = Button(tr("What I learned"), routes.LESSONS(game.key, 1))
    else:
        said = [
            _taught(review, turn, step, style, lessons.misfit(review, turn, step, style, start))
            for turn, step in steps
        ]
        habit = bold(lessons.habit_text(review))
        reply = _paged(head, said, habit, start, style, partial(routes.LESSONS, game.key))
        other = Button(tr("Tell me more"), routes.REVIEW(game.key, 1))
    reply = replace(reply, buttons=[*reply.buttons, [other, buttons.menu()]])
    return _shown(reply, review, style, page.start)


def shared_view(game: VisibleGame, review: Review, style: Style, start: int) -> Reply:
    """Only what the clues taught. The board says who made each guess, so none is judged."""
    name = tr("{game}, together", game=tr(game.variant.name))
    title = heading(dotted(tr("Review: {game}", game=name), turns_used(game)))
    said = [_taught(review, turn, step, style) for turn, step in enumerate(review.steps, 1)]
    way, turn_to = verdicts.coachs_way(review, style), partial(routes.SHARED_REVIEW, game.key)
    if not said:
        return Reply(paragraphs(title, way))
    reply = _paged(title, said, way, _start(review, start), style, turn_to)
    return _shown(reply, review, style, start)


def title_of(game: VisibleGame) -> str:
    return dotted(tr("Review: {game}", game=game_name(game)), turns_used(game))


def _start(review: Review, wanted: int) -> int:
    return max(1, min(wanted, len(review.steps)))


def _paged(
    head: str,
    said: Sequence[str],
    foot: str,
    start: int,
    style: Style,
    turn_to: Callable[[int], str],
) -> Reply:
    """As many guesses as fit, with a button for the rest. The foot comes after the last."""
    shown, room = list(said[start - 1 :]), _CAPTION if style.pictured else _MESSAGE
    while len(shown) > 1 and shown_length(in_style(paragraphs(head, *shown, foot), style)) > room:
        shown.pop()
    rest = start + len(shown)
    back = [Button(backward(tr("First guesses")), turn_to(1))] * (start > 1)
    more = [Button(forward(tr("Later guesses")), turn_to(rest))] * (rest <= len(said))
    rows = [back + more] if back or more else []
    return Reply(paragraphs(head, *shown, None if more else foot), rows)


def _shown(reply: Reply, review: Review, style: Style, start: int) -> Reply:
    if start and style.notices_edits:
        reply = replace(reply, place=Placement.EDIT)
    lefts = listed([number(step.left) for step in review.steps])
    alt = tr("A bar for the codes still possible after each guess: {numbers}.", numbers=lefts)
    return pictured(reply, style, partial(_draw, review, style), alt, reply.text)


def _taught(review: Review, turn: int, step: Step, style: Style, misfit: str = "") -> str:
    variant, shown = review.variant, code_text(review.variant, step.guess, style)
    left = verdicts.codes_left(review, step)
    if not left:
        won = tr("the code!")
        return worded(f"{turn}) {shown}  {won}", _numbered(turn, shown, capital(won)))
    headline = worded(
        f"{turn}) {shown}  {symbols.marks(variant, step.marks)}  {left}",
        _numbered(turn, shown, f"{spoken_marks(variant, step.guess, step.marks)} {left}."),
    )
    return lines(headline, misfit, lessons.lesson(review, step, style))


def _judged(review: Review, turn: int, step: Step, style: Style) -> str:
    shown = code_text(review.variant, step.guess, style)
    remark = verdicts.remark(review, turn, step, style)
    return worded(f"{turn}) {shown}  {remark}", _numbered(turn, shown, remark))


def _numbered(turn: int, guess: str, remark: str) -> str:
    return tr("Guess {turn}: {guess}. {remark}", turn=turn, guess=guess, remark=remark)


def _draw(review: Review, style: Style) -> bytes:
    steps = [(step.guess, step.marks, step.left) for step in review.steps]
    return draw_narrowing(review.variant, review.steps[0].before, steps, style is Style.COLORBLIND)
