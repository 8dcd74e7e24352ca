"""What a view is told about a board. It holds no code that is still to be found."""

from enum import Enum, auto
from typing import NamedTuple

from bot.coach.facts import Notes, Reason
from bot.coach.hints import Hint
from bot.coach.walk import Step
from bot.engine.days import Day, Moment
from bot.engine.drills import Mode
from bot.engine.scoring import Marks
from bot.engine.streaks import Streak
from bot.engine.variants import Variant
from bot.engine.visible import VisibleGame
from bot.engine.weeks import Week, week_in
from bot.service.core.players import Player


class Note(Enum):
    """Why a board is shown although no turn was spent."""

    REPEATED = auto()
    UNFILLED = auto()
    FULL = auto()
    STALE = auto()
    TOO_LATE = auto()  # the pressed board promised that the guess would count
    OVER = auto()
    SEEN = auto()
    RESUMED = auto()
    ILLOGICAL = auto()  # the guess is left in the row
    TYPED = auto()  # the text may not have been a guess, so it waits in the row
    UNSEEN_ROW = auto()  # the row was changed on another board
    CHECKED_TWICE = auto()
    GIVING_UP = auto()  # the player is asked whether they mean it
    NEW_CLUE = auto()  # on a shared board, since the pressed one was drawn
    TAKE_TURNS = auto()  # on a shared board; the guess is left in the row
    TOO_SOON = auto()  # likewise, since it was sent without the last guess's clue


class Standing(Enum):
    """Whether a game is played in its own time, which for a daily means for the streak."""

    DAILY = auto()  # also a weekly code in its week
    GRACE = auto()
    ARCHIVE = auto()
    UNDATED = auto()


class Ending(NamedTuple):
    """What the board of a finished daily, weekly code or tutorial adds."""

    streak: Streak
    next_puzzle_at: Moment
    still_open: tuple[Variant, ...]


class VisibleBoard(NamedTuple):
    game: VisibleGame
    player: Player
    now: Moment
    standing: Standing
    note: Note | None
    ending: Ending | None
    offer_zone: bool
    chats_day: Day | None
    offer_reminder: bool
    shares_back: str
    may_hint: bool
    too_late: bool  # its player may still take this archive game for the daily that it was
    dealt: bool  # a draft that ended with a random code
    all_fitted: bool = False
    first_win: bool = False  # of all, or of a daily; only as it happens
    offer_tutorial: bool = False
    notes: Notes = Notes()
    reason: Reason | None = None  # against the guess in the row, or a drill's latest answer
    walk: tuple[Step, ...] = ()  # from a finished drill's clues to its code
    hint: Hint | None = None
    everyone: tuple[int, ...] = ()  # a finished daily's solves in one guess, two and so on
    month_complete: bool = False
    setter: str = ""  # the name of whoever set this challenge, until its first guess


class SharedResult(NamedTuple):
    """A finished game for others' eyes. They may still be playing it, so it has no pegs."""

    key: str
    variant: Variant
    mode: Mode
    day: Day | None
    marks: tuple[Marks, ...]
    won: bool
    hinted: bool
    practice: bool
    challenge: bool
    from_archive: bool
    streak: int
    all_fitted: bool = False

    @property
    def week(self) -> Week | None:
        return week_in(self.key)

    @property
    def number(self) -> int | None:
        return self.day or self.week

    @property
    def serial(self) -> str:
        return self.key.partition(".")[2]
