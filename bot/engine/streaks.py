"""A player's results in one daily, and the streaks that follow from them."""

from collections.abc import Collection, Iterable
from typing import NamedTuple, Self

from bot.engine.days import Day

Outcome = str  # one of the three below, or a solve as its number of guesses in base 36

UNPLAYED, UNFINISHED, LOST = ".", "-", "!"
_UNSOLVED = UNPLAYED + UNFINISHED + LOST
_NUMERALS = "0123456789abcdefghijklmnopqrstuvwxyz"
_SKIPPED = " "
_BREAKS = str.maketrans({UNFINISHED: UNPLAYED, LOST: UNPLAYED, _SKIPPED: None})


def solved_in(guesses: int) -> Outcome:
    return _NUMERALS[guesses]


def is_solved(outcome: Outcome) -> bool:
    return outcome not in _UNSOLVED


def better(one: Outcome, other: Outcome) -> Outcome:
    """Of two attempts at one puzzle, the one that stands for the date."""
    if is_solved(one) and is_solved(other):
        return min(one, other)
    return max(one, other, key=lambda outcome: (is_solved(outcome), _UNSOLVED.find(outcome)))


class Streak(NamedTuple):
    current: int
    best: int


class Record(NamedTuple):
    """One outcome per date, so ten years are a short string and every total is a quick count."""

    first: Day = 0
    outcomes: str = ""

    @classmethod
    def of(cls, attempts: Iterable[tuple[Day, Outcome]]) -> Self:
        record = cls()
        for day, outcome in attempts:
            record = record.noting(day, outcome)
        return record

    def on(self, day: Day) -> Outcome:
        index = day - self.first
        return self.outcomes[index] if 0 <= index < len(self.outcomes) else UNPLAYED

    def items(self) -> Iterable[tuple[Day, Outcome]]:
        return enumerate(self.outcomes, self.first)

    def until(self, day: Day) -> Self:
        """Without the later dates that were played while the clock was wrong."""
        return self._replace(outcomes=self.outcomes[: max(0, day - self.first + 1)])

    def noting(self, day: Day, outcome: Outcome) -> Self:
        outcome = better(self.on(day), outcome)
        if outcome == self.on(day):
            return self
        first = min(self.first, day) if self.outcomes else day
        index = day - first
        outcomes = (UNPLAYED * (self.first - first) + self.outcomes).ljust(index, UNPLAYED)
        return self._replace(
            first=first, outcomes=outcomes[:index] + outcome + outcomes[index + 1 :]
        )

    @property
    def played(self) -> int:
        return len(self.outcomes) - self.outcomes.count(UNPLAYED)

    @property
    def solved(self) -> int:
        return len(self.outcomes) - sum(map(self.outcomes.count, _UNSOLVED))

    def distribution(self, turns: int) -> list[int]:
        """How many solves took one guess, two guesses and so on."""
        return [self.outcomes.count(solved_in(guesses)) for guesses in range(1, turns + 1)]

    def streak(
        self,
        today: Day,
        open_since: Day,
        excused: Collection[Day] = (),
        pardoned: Collection[Day] = (),
    ) -> Streak:
        """Dates from `open_since` can still be solved.

        An excused date is skipped if it is unfinished, and a pardoned one even if it was lost.
        """
        if not self.outcomes:
            return Streak(0, 0)
        history = bytearray(
            self.until(today).outcomes.ljust(today - self.first + 1, UNPLAYED), "ascii"
        )
        skipped = {day for day in excused if self.on(day) in (UNPLAYED, UNFINISHED)}
        skipped |= {day for day in pardoned if not is_solved(self.on(day))}
        for day in skipped:
            if 0 <= day - self.first < len(history):
                history[day - self.first] = ord(_SKIPPED)
        runs = history.decode().translate(_BREAKS).split(UNPLAYED)
        # An open date has broken nothing yet, so the run before it is still alive.
        alive = 1
        for day in range(today, max(open_since, self.first) - 1, -1):
            if day in skipped or is_solved(self.on(day)):
                continue
            if self.on(day) == LOST:
                break
            alive += 1
        return Streak(max(map(len, runs[-alive:])), max(map(len, runs)))
