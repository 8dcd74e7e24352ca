"""The review of a drill: what ruled each wrong answer out, and the way to the code."""

from collections.abc import Sequence

from bot.chat import Button, Reply
from bot.coach.facts import Reason
from bot.coach.walk import Step
from bot.engine.visible import VisibleGame
from bot.languages import tr
from bot.service.core.players import Style
from bot.spans import heading
from bot.views import routes
from bot.views.chat.coaching import title_of
from bot.views.parts import buttons
from bot.views.parts.clues import clue_lines, code_text
from bot.views.parts.drills import walk_text, wrong_answer
from bot.views.parts.phrases import lines, paragraphs


def review_view(
    game: VisibleGame, reasons: Sequence[Reason | None], steps: Sequence[Step], style: Style
) -> Reply:
    """`reasons` has one for each answer."""
    variant, answers = game.variant, zip(game.answers, reasons, strict=True)
    text = paragraphs(
        lines(heading(title_of(game)), *clue_lines(game, style)[: game.given]),
        lines(*(wrong_answer(variant, answer, why, style) for answer, why in answers if why)),
        walk_text(variant, steps, style),
        tr("The code was {pegs}", pegs=code_text(variant, game.revealed, style)),
    )
    board = Button(tr("See the board"), routes.OPEN(game.key))
    return Reply(text, [[buttons.play_again(game)], [board, buttons.menu()]])
