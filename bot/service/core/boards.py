"""A game as its player is about to see it."""

from enum import Enum, auto
from typing import NamedTuple

from bot.engine.days import Day, Moment
from bot.engine.games import Game
from bot.engine.streaks import UNFINISHED, UNPLAYED, Streak
from bot.engine.variants import DAILIES, Variant
from bot.service.core.players import Player
from bot.service.core.state import State


class Note(Enum):
    """Why a board is shown although no turn was spent."""

    REPEATED = auto()
    UNFILLED = auto()
    FULL = auto()
    STALE = auto()
    OVER = auto()
    SEEN = auto()
    RESUMED = auto()
    ILLOGICAL = auto()  # the guess is left in the row
    TYPED = auto()  # the text may not have been a guess, so it waits in the row
    UNSEEN_ROW = auto()  # the row was changed on another board
    CHECKED_TWICE = auto()


class Standing(Enum):
    """What a game means for the streak."""

    DAILY = auto()
    GRACE = auto()
    ARCHIVE = auto()
    UNDATED = auto()


class Ending(NamedTuple):
    """What a finished daily's board adds."""

    streak: Streak
    next_puzzle_at: Moment
    still_open: tuple[Variant, ...]


class Board(NamedTuple):
    game: Game
    player: Player
    now: Moment
    standing: Standing
    note: Note | None = None
    ending: Ending | None = None
    offer_zone: bool = False
    ruled_out: str = ""
    hint: str = ""
    chats_day: Day | None = None  # the date in the chat whose post led here, if it is another

    @property
    def may_hint(self) -> bool:
        return self.game.practice or self.standing is Standing.ARCHIVE

    @property
    def too_late(self) -> bool:
        """Whether its player may still take this archive game for the daily that it was."""
        yesterday = self.player.calendar.today(self.now) - 1
        recent = self.game.outcome == UNFINISHED or self.game.day == yesterday
        return self.standing is Standing.ARCHIVE and recent


def deadline(state: State, game: Game) -> Moment:
    """Before when a guess counts. For anything but a daily, that is never."""
    if game.day is None:
        return 0
    return state.player.calendar.deadline(game.day, game.outcome == UNFINISHED)


def standing(state: State, game: Game, now: Moment) -> Standing:
    if game.day is None:
        return Standing.UNDATED
    if game.counted:
        return Standing.DAILY
    if game.over:
        return Standing.ARCHIVE
    if now < state.player.calendar.ends(game.day):
        return Standing.DAILY
    return Standing.GRACE if now < deadline(state, game) else Standing.ARCHIVE


def board_of(state: State, game: Game, note: Note | None = None) -> Board:
    ending = _ending(state, game.variant) if game.over and game.day is not None else None
    now = state.arrived
    return Board(game, state.player, now, standing(state, game, now), note, ending)


def _ending(state: State, variant: Variant) -> Ending:
    player = state.player
    today = player.calendar.today(state.arrived)
    still_open = [v for v in DAILIES if player.record(v).on(today) in (UNPLAYED, UNFINISHED)]
    return Ending(state.streak(variant), player.calendar.ends(today), tuple(still_open))
