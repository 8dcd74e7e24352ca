"""Use cases: past weekly codes. This week's opens as a daily does, in play.py."""

from typing import NamedTuple

from bot.engine.days import Day
from bot.engine.games import Game
from bot.engine.visible import VisibleGame
from bot.engine.weeks import Week, week_of, weekly_key
from bot.service import play
from bot.service.archive import PAGE, NoSuchPuzzle
from bot.service.core.boards import Board, board_of
from bot.service.core.state import State
from bot.service.history import DayKind


class WeekEntry(NamedTuple):
    week: Week
    game: VisibleGame | None
    kind: DayKind | None  # None until it is finished: a week that was left out misses nothing


class WeeksPage(NamedTuple):
    this_week: Week
    entries: list[WeekEntry]  # latest first


def browse(state: State, day: Day | None) -> WeeksPage:
    """Back from the week that has this day."""
    newest = max(1, week_of(min(day or state.today, state.today)))
    weeks = range(newest, max(newest - PAGE, 0), -1)
    entries = [_entry(week, state.game(weekly_key(week))) for week in weeks]
    return WeeksPage(week_of(state.today), entries)


def open_past(state: State, week: Week) -> Board:
    state.visit()
    _check(state, week)
    return play.show(state, play.weekly(state, week))


def finished(state: State, week: Week) -> Board | None:
    _check(state, week)
    game = state.game(weekly_key(week))
    return board_of(state, game) if game and game.over else None


def latest(state: State) -> Week:
    """This week once it is begun, or else the last that was played in its time."""
    this_week, record = week_of(state.today), state.player.weeks
    played = record.until(this_week)
    return played.first + len(played.outcomes) - 1 if played.outcomes else this_week


def _check(state: State, week: Week) -> None:
    if not 1 <= week <= week_of(state.today):
        raise NoSuchPuzzle(future=week >= 1)


def _entry(week: Week, game: Game | None) -> WeekEntry:
    kind: DayKind | None = None
    if game and game.over:
        kind = "lost" if not game.won else "solved" if game.counted else "late"
    return WeekEntry(week, game.visible() if game else None, kind)
