"""What a stored game tells of its kind and of when it had a guess, as SQL.

A guess has no time of its own. `finished_at` is that of the last one, unless the game was given up,
and `touched_at` also moves when a board is only opened.
"""

from collections.abc import Collection

from sqlalchemy import ColumnElement, Table, case, false, func, select

from bot.engine.clocks import utc_offset
from bot.engine.days import DAY, GRACE, Moment, moment_of
from bot.engine.games import CHALLENGE, TUTORIAL
from bot.engine.streaks import UNFINISHED, UNPLAYED
from bot.engine.variants import DAILIES
from storage.tables import players

DAILY_KINDS = tuple(variant.key for variant in DAILIES)
KINDS = (*DAILY_KINDS, "archive", "practice", "drill", "tutorial", "challenge")


def kind(has_drills: bool, table: Table) -> ColumnElement[str]:
    game = table.c
    return case(
        (game.outcome != UNPLAYED, game.variant),
        (game.day.is_not(None), "archive"),
        (game.key.startswith(CHALLENGE), "challenge"),
        (game.key.startswith(TUTORIAL), "tutorial"),
        (game.given != "" if has_drills else false(), "drill"),
        else_="practice",
    )


class GuessTimes:
    def __init__(self, zones: Collection[str], now: Moment) -> None:
        self._offsets = {zone: utc_offset(zone, now) * 60 for zone in zones}

    def last(self, table: Table) -> ColumnElement[float]:
        game = table.c
        return func.coalesce(game.finished_at, self.in_time(table), game.touched_at)

    def in_time(self, table: Table) -> ColumnElement[float]:
        """For a daily that was begun on its date and left: within that date, whatever followed."""
        game = table.c
        offset = select(case(self._offsets, value=players.c.zone, else_=0)).where(
            players.c.id == game.player_id
        )
        start = (
            game.day * float(DAY) + moment_of(0, "UTC") - offset.correlate(table).scalar_subquery()
        )
        moment = case(
            (game.touched_at < start + DAY + GRACE, game.touched_at), else_=start + DAY / 2
        )
        return case((game.outcome == UNFINISHED, moment))
