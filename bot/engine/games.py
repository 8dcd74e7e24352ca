"""One game: a code, and the guesses made against it."""

from typing import NamedTuple, Self

from bot.engine.days import Day, Moment
from bot.engine.drills import Mode, mode_of
from bot.engine.rows import Row, RowLog
from bot.engine.scoring import Marks, score
from bot.engine.streaks import LOST, UNFINISHED, UNPLAYED, Outcome, solved_in
from bot.engine.tutorials import peg_by_peg
from bot.engine.variants import VARIANTS, Code, Variant
from bot.engine.visible import VisibleGame
from bot.engine.weeks import WEEKLY, Series, Week, days_of, week_in

Key = str  # names a game among its player's games; it says nothing about the code

# The keys of games with no date begin with one of these, and end in a serial.
PRACTICE, CHALLENGE, DRAFT = "p.", "c.", "s."
TUTORIAL = PRACTICE + "g"  # no other serial begins so, since they are hexadecimal


def daily_key(variant: Variant, day: Day) -> Key:
    return f"{variant.key}.{day}"


def puzzle_of(key: Key) -> tuple[Variant, Day]:
    variant, day = key.split(".")
    return VARIANTS[variant], int(day)


class Game(NamedTuple):
    key: Key
    variant: Variant
    code: Code
    row: Row
    touched_at: Moment  # of its last guess or, until the first, when it was last shown
    day: Day | None = None  # set for a daily, also when it is played from the archive
    guesses: tuple[Code, ...] = ()
    outcome: Outcome = UNPLAYED  # how a dated game stood after its last guess in time
    finished_at: Moment | None = None
    hinted: bool = False
    row_log: RowLog = RowLog()
    given: tuple[Code, ...] = ()  # the guesses that a drill begins with; they cost no turn

    @property
    def mode(self) -> Mode:
        return mode_of(self.variant, bool(self.given), self.tutorial)

    @property
    def week(self) -> Week | None:
        """Set for a weekly code, also when it is played from the archive."""
        return week_in(self.key)

    @property
    def series(self) -> Series | None:
        if self.day is not None:
            return self.variant
        return None if self.week is None else WEEKLY

    @property
    def dates(self) -> range:
        """Those on which it is everyone's puzzle: a daily's one, a weekly code's seven, or none."""
        if self.day is not None:
            return range(self.day, self.day + 1)
        return range(0) if self.week is None else days_of(self.week)

    @property
    def practice(self) -> bool:
        return self.key.startswith(PRACTICE)

    @property
    def tutorial(self) -> bool:
        return self.key.startswith(TUTORIAL)

    @property
    def challenge(self) -> bool:
        return self.key.startswith(CHALLENGE)

    @property
    def draft(self) -> bool:
        """Whether this is no game yet, but the row in which a challenge's code is being set."""
        return self.key.startswith(DRAFT)

    @property
    def serial(self) -> str:
        return self.key.partition(".")[2]

    @property
    def won(self) -> bool:
        return self.code in self.guesses

    @property
    def over(self) -> bool:
        return self.finished_at is not None

    @property
    def turn(self) -> int:
        return len(self.guesses)

    @property
    def counted(self) -> bool:
        """Whether this is a daily or a weekly code that was finished before its deadline."""
        return self.outcome not in (UNPLAYED, UNFINISHED)

    @property
    def on_board(self) -> tuple[Code, ...]:
        return self.given + self.guesses

    @property
    def clues(self) -> list[tuple[Code, Marks]]:
        return [(guess, score(self.variant, self.code, guess)) for guess in self.on_board]

    def visible(self) -> VisibleGame:
        """A draft ends with a code that others have yet to find, so it reveals none."""
        return VisibleGame(
            key=self.key,
            variant=self.variant,
            row=self.row,
            clues=tuple(self.clues),
            day=self.day,
            row_log=self.row_log,
            over=self.over,
            revealed=self.code if self.over and not self.draft else "",
            hinted=self.hinted,
            practice=self.practice,
            challenge=self.challenge,
            draft=self.draft,
            given=len(self.given),
            tutorial=self.tutorial,
            told=tuple(peg_by_peg(self.variant, self.code, guess) for guess in self.guesses)
            if self.tutorial
            else (),
        )

    def guessing(self, guess: Code, now: Moment, in_time: bool = False) -> Self:
        """Spend a turn. Only a dated game's guess can be in time, and so move the outcome."""
        turn = self.turn + 1
        if guess == self.code:
            outcome = solved_in(turn)
        else:
            outcome = LOST if turn == self.mode.turns else UNFINISHED
        return self._replace(
            guesses=(*self.guesses, guess),
            row=Row.blank(self.variant.length),
            touched_at=max(self.touched_at, now),
            outcome=outcome if in_time else self.outcome,
            finished_at=None if outcome == UNFINISHED else now,
        )
