"""How each date of a daily went. The archive and the statistics both show this."""

from calendar import monthrange
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import Literal, NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.engine.days import Day, date_of, day_of
from bot.engine.games import Key, daily_key
from bot.engine.streaks import LOST, UNFINISHED, UNPLAYED, is_solved
from bot.engine.variants import Variant
from bot.engine.visible import VisibleGame
from bot.service.core.mapping import game_from
from bot.service.core.state import State
from bot.service.home import Daily, overview
from storage import games

# A late solve came after its deadline, so it counts in no figure and no streak.
DayKind = Literal["solved", "late", "lost", "unfinished", "missed", "excused", "open"]


class Entry(NamedTuple):
    variant: Variant
    day: Day
    game: VisibleGame | None
    kind: DayKind | None  # None for an untouched date from before the player came


class Month(NamedTuple):
    """One daily's dates in one month."""

    days: range  # all of them, also those to come
    kinds: Mapping[Day, DayKind | None]  # up to today

    @property
    def left(self) -> list[Day]:
        """The dates whose puzzle is there to finish. A lost one has had its only attempt."""
        return [day for day, kind in self.kinds.items() if kind not in ("solved", "late", "lost")]

    @property
    def complete(self) -> bool:
        return len(self.kinds) == len(self.days) and not self.left


def days_of_month(day: Day) -> range:
    when = date_of(day)
    first = day_of(when.replace(day=1))
    return range(first, first + monthrange(when.year, when.month)[1])


def month(state: State, variant: Variant, day: Day) -> Month:
    """The one that has this day, or the nearest that has any puzzle."""
    now = overview(state)
    days = days_of_month(max(1, min(day, now.today)))
    daily = [daily for daily in now.dailies if daily.variant is variant]
    found = entries(state, daily, range(days.start, min(days.stop, now.today + 1)))
    return Month(days, {entry.day: entry.kind for entry in found})


def entries(state: State, dailies: Sequence[Daily], days: Sequence[Day]) -> list[Entry]:
    puzzles = {daily_key(daily.variant, day): (daily, day) for day in days for daily in dailies}
    found = state.look_up(_load, state.player.id, tuple(puzzles))
    return [
        Entry(daily.variant, day, found.get(key), _kind(daily, day, found.get(key)))
        for key, (daily, day) in puzzles.items()
    ]


def latest_finished(state: State, dailies: Sequence[Daily], most: int) -> list[VisibleGame]:
    """Up to `most` of each daily, latest first. The records name them, so no others are read."""
    keys = tuple(key for daily in dailies for key in islice(_ended_in_time(daily), most))
    found = state.look_up(_load, state.player.id, keys) if keys else {}
    return [game for key in keys if (game := found.get(key)) and game.clues]


def _ended_in_time(daily: Daily) -> Iterator[Key]:
    first, outcomes = daily.record
    for day in reversed(range(first, first + len(outcomes))):
        if daily.record.on(day) not in (UNPLAYED, UNFINISHED):
            yield daily_key(daily.variant, day)


def _kind(daily: Daily, day: Day, game: VisibleGame | None) -> DayKind | None:
    record, outcome = daily.record, daily.record.on(day)
    if is_solved(outcome):
        return "solved"
    if game and game.won:
        return "late"
    if outcome == LOST or (game and game.over):
        return "lost"
    begun = outcome == UNFINISHED or bool(game and game.clues)
    if not (record.outcomes and day >= record.first):
        return "unfinished" if begun else None
    if day in daily.spared:
        return "excused"
    if day >= daily.open_since:
        return "open"
    return "unfinished" if begun else "missed"


async def _load(
    connection: AsyncConnection, player: int, keys: tuple[Key, ...]
) -> dict[Key, VisibleGame]:
    return {
        row.key: game_from(row).visible() for row in await games.find(connection, [player], keys)
    }
