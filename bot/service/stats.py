"""Use case: a player's own statistics."""

from typing import NamedTuple

from bot.engine.days import Day
from bot.engine.progress import WINDOW, Progress, progress
from bot.engine.streaks import UNFINISHED, Record
from bot.engine.visible import VisibleGame
from bot.engine.weeks import week_of
from bot.service.core.players import Player
from bot.service.core.state import State
from bot.service.history import Month, latest_finished, month
from bot.service.home import Daily, overview


class DailyStats(NamedTuple):
    daily: Daily
    month: Month
    still_open: int  # begun, with time left to solve them
    decided: int  # played, and neither still open nor cut short on an excused date
    progress: Progress | None  # None until a game is finished

    @property
    def begun(self) -> bool:
        """Whether there is anything to show, if only from the archive."""
        return bool(self.daily.record.played) or any(self.month.kinds.values())


class Stats(NamedTuple):
    player: Player
    today: Day
    dailies: list[DailyStats]

    @property
    def weeks(self) -> Record:
        return self.player.weeks.until(week_of(self.today))


def stats(state: State, day: Day | None = None) -> Stats:
    now = overview(state)
    latest = latest_finished(state, now.dailies, 2 * WINDOW)
    return Stats(
        now.player,
        now.today,
        [
            _of(daily, month(state, daily.variant, day or now.today), latest, now.today)
            for daily in now.dailies
        ],
    )


def _of(daily: Daily, shown: Month, latest: list[VisibleGame], today: Day) -> DailyStats:
    record = daily.record
    still_open = {d for d in range(daily.open_since, today + 1) if record.on(d) == UNFINISHED}
    cut_short = {day for day in daily.spared if record.on(day) == UNFINISHED}
    return DailyStats(
        daily,
        shown,
        len(still_open),
        record.played - len(still_open | cut_short),
        progress([game for game in latest if game.variant is daily.variant]),
    )
