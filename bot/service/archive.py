"""Use cases: past dailies."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.engine.days import Day
from bot.engine.variants import DAILIES, Variant
from bot.service import play
from bot.service.core.boards import Board
from bot.service.core.players import Player
from bot.service.core.state import Refusal, State
from bot.service.history import Entry, days_of_month, entries
from bot.service.home import overview

PAGE = 9


class NoSuchPuzzle(Refusal):
    def __init__(self, future: bool) -> None:
        self.future = future


class ArchivePage(NamedTuple):
    player: Player
    today: Day
    entries: list[Entry]


def open_past(state: State, variant: Variant, day: Day) -> Board:
    state.visit()
    _check(state, day)
    return play.show(state, play.daily(state, variant, day))


def browse(state: State, variant: Variant, newest: Day | None) -> ArchivePage:
    newest = min(newest or state.today, state.today - 1)
    return _page(state, [variant], range(newest, max(newest - PAGE, 0), -1))


def month(state: State, variant: Variant, day: Day | None) -> ArchivePage:
    """The past days of the month that has this one, oldest first."""
    days = days_of_month(max(1, min(day or state.today, state.today - 1)))
    return _page(state, [variant], range(days.start, min(days.stop, state.today)))


def today(state: State) -> Day:
    return state.today


def search(state: State, days: Sequence[Day], variant: Variant | None) -> ArchivePage:
    """The puzzles of those of these days that have any. It is refused if all lack them."""
    past = [day for day in days if 1 <= day <= state.today]
    if days and not past:
        _check(state, max(days))
    return _page(state, [variant] if variant else DAILIES, past)


def _check(state: State, day: Day) -> None:
    if not 1 <= day <= state.today:
        raise NoSuchPuzzle(future=day > state.today)


def _page(state: State, variants: Sequence[Variant], days: Sequence[Day]) -> ArchivePage:
    dailies = [daily for daily in overview(state).dailies if daily.variant in variants]
    return ArchivePage(state.player, state.today, entries(state, dailies, days))
