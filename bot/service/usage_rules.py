"""What a stored game tells of its kind and of when it had a guess, as SQL.

Only a game's last guess has a time, `touched_at`. That makes a period that ends today exact, but
an earlier day of a game that went on is known only for a daily that was begun on its date.
"""

from collections import defaultdict
from collections.abc import Collection

from sqlalchemy import ColumnElement, Table, case, false, select

from bot.engine.clocks import utc_offset
from bot.engine.days import DAY, GRACE, Moment, moment_of
from bot.engine.games import CHALLENGE, TUTORIAL
from bot.engine.streaks import UNFINISHED, UNPLAYED
from bot.engine.weeks import SERIES, WEEKLY
from storage.tables import players

_IN_TIME = tuple(series.key for series in SERIES)
KINDS = (*_IN_TIME, "archive", "practice", "drill", "tutorial", "challenge")


def kind(has_drills: bool, table: Table) -> ColumnElement[str]:
    game = table.c
    in_time = game.outcome != UNPLAYED
    return case(
        (game.day.is_not(None), case((in_time, game.variant), else_="archive")),
        (game.key.startswith(f"{WEEKLY.key}."), case((in_time, WEEKLY.key), else_="archive")),
        (game.key.startswith(CHALLENGE), "challenge"),
        (game.key.startswith(TUTORIAL), "tutorial"),
        (game.given != "" if has_drills else false(), "drill"),
        else_="practice",
    )


class GuessTimes:
    def __init__(self, zones: Collection[str], now: Moment) -> None:
        by_offset = defaultdict(list)
        for zone in zones:
            by_offset[utc_offset(zone, now) * 60].append(zone)
        self._offset = case(
            *((players.c.zone.in_(same), seconds) for seconds, same in by_offset.items()), else_=0
        )

    def last(self, table: Table) -> ColumnElement[float]:
        """Earlier releases also touched a game that was only opened, even a finished one."""
        game = table.c
        return case((game.finished_at < game.touched_at, game.finished_at), else_=game.touched_at)

    def in_time(self, table: Table) -> ColumnElement[float]:
        """For a daily that was begun on its date and left: within that date, whatever followed."""
        game = table.c
        offset = select(self._offset).where(players.c.id == game.player_id)
        start = (
            game.day * float(DAY) + moment_of(0, "UTC") - offset.correlate(table).scalar_subquery()
        )
        moment = case(
            (game.touched_at < start + DAY + GRACE, game.touched_at), else_=start + DAY / 2
        )
        return case(((game.outcome == UNFINISHED) & game.day.is_not(None), moment))
