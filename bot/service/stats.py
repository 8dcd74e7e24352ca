"""Use case: a player's own statistics."""

from typing import NamedTuple

from bot.engine.days import Day, date_of
from bot.engine.progress import WINDOW, Progress, progress
from bot.engine.streaks import UNFINISHED
from bot.engine.visible import VisibleGame
from bot.service.core.players import Player
from bot.service.core.state import State
from bot.service.history import DayKind, Entry, entries, latest_finished
from bot.service.home import Daily, overview

_WEEKS = 5


class DailyStats(NamedTuple):
    daily: Daily
    recent: dict[Day, DayKind | None]  # from a Monday to today
    still_open: int  # begun, with time left to solve them
    decided: int  # played, and neither still open nor cut short on an excused date
    progress: Progress | None  # None until a game is finished


class Stats(NamedTuple):
    player: Player
    dailies: list[DailyStats]


def stats(state: State) -> Stats:
    now = overview(state)
    monday = now.today - date_of(now.today).weekday() - 7 * (_WEEKS - 1)
    recent = entries(state, now.dailies, range(monday, now.today + 1))
    latest = latest_finished(state, now.dailies, 2 * WINDOW)
    return Stats(now.player, [_of(daily, recent, latest, now.today) for daily in now.dailies])


def _of(daily: Daily, recent: list[Entry], latest: list[VisibleGame], today: Day) -> DailyStats:
    record = daily.record
    still_open = {d for d in range(daily.open_since, today + 1) if record.on(d) == UNFINISHED}
    cut_short = {day for day in daily.spared if record.on(day) == UNFINISHED}
    return DailyStats(
        daily,
        {entry.day: entry.kind for entry in recent if entry.variant == daily.variant},
        len(still_open),
        record.played - len(still_open | cut_short),
        progress([game for game in latest if game.variant is daily.variant]),
    )
