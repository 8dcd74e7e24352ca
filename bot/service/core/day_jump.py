"""The one test of whether a change of zone would end a player's day for good."""

from typing import NamedTuple

from bot.engine.days import Day, Moment
from bot.service.core.players import Player


class DayJump(NamedTuple):
    """A date never goes back, so nobody's moves on like this unless they have agreed to it."""

    today: Day
    to: Day


def day_jump(before: Player, after: Player, now: Moment) -> DayJump | None:
    """Until their first dated guess a player can still go back, and so loses nothing."""
    jump = DayJump(before.calendar.today(now), after.calendar.today(now))
    return jump if before.dated and jump.to > jump.today else None
