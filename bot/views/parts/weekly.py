"""What a board says of the weekly code's time."""

from bot.engine.weeks import Week, days_of, week_of
from bot.languages import tr
from bot.service.core.visible import Standing, VisibleBoard
from bot.views.parts.phrases import duration


def time_left(board: VisibleBoard, week: Week) -> str | None:
    if board.standing is Standing.GRACE:
        deadline = board.player.calendar.deadline(days_of(week)[-1], started=True)
        return tr(
            "This is last week's code. Finish within {duration} and it still counts.",
            duration=duration(deadline - board.now),
        )
    if board.game.turn:
        return None
    return tr("Take your time: you have until Sunday night, and no streak is at stake.")


def too_late() -> str:
    return tr("This code's week is over, so it is just for fun now.")


def next_one() -> str:
    return tr("A new weekly code comes on Monday.")


def is_past(board: VisibleBoard) -> bool:
    """Whether this is the weekly code of a week before the player's own."""
    return board.game.week not in (None, week_of(board.player.calendar.today(board.now)))
