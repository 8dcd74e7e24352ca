"""A game as its player may see it. Nothing here can hold a code that is still to be found."""

from typing import NamedTuple

from bot.engine.days import Day
from bot.engine.deduction import Clue
from bot.engine.drills import Mode, mode_of
from bot.engine.rows import Row, RowLog
from bot.engine.scoring import EXACT, Marks
from bot.engine.variants import Code, Variant
from bot.engine.weeks import Week, week_in


class VisibleGame(NamedTuple):
    key: str
    variant: Variant
    row: Row
    clues: tuple[Clue, ...] = ()
    day: Day | None = None
    row_log: RowLog = RowLog()
    over: bool = False
    revealed: Code = ""  # the code, once the game is over
    hinted: bool = False
    practice: bool = False
    challenge: bool = False
    draft: bool = False
    given: int = 0  # how many of the clues came with a drill
    tutorial: bool = False
    told: tuple[Marks, ...] = ()  # only in a tutorial: for each guess, what each peg earned

    @property
    def mode(self) -> Mode:
        return mode_of(self.variant, bool(self.given), self.tutorial)

    @property
    def week(self) -> Week | None:
        return week_in(self.key)

    @property
    def serial(self) -> str:
        return self.key.partition(".")[2]

    @property
    def turn(self) -> int:
        return len(self.clues) - self.given

    @property
    def answers(self) -> list[Code]:
        """The player's own guesses."""
        return [guess for guess, _ in self.clues[self.given :]]

    @property
    def won(self) -> bool:
        return any(set(marks) == {EXACT} for _, marks in self.clues)
