"""What a typed message can turn out to be. bot/reading makes these, and use cases take them."""

from collections.abc import Iterable, Mapping
from enum import Enum, auto
from typing import NamedTuple

from bot.engine.variants import Code, Variant


class Doubt(Enum):
    """Why a guess waits in the row for Check."""

    PEGS = auto()  # it is a guess, but other pegs may be meant
    TALK = auto()  # it may be no guess at all


class TypedGuess(NamedTuple):
    code: Code
    doubt: Doubt | None = None


class Fault(Enum):
    COUNT = auto()
    NUMBER = auto()
    AMBIGUOUS = auto()
    HARD_ONLY = auto()
    MISSPELT = auto()
    UNKNOWN = auto()
    CLOCK_TIME = auto()


class Slip(NamedTuple):
    """An attempt at a guess, and why it is none for this variant."""

    variant: Variant
    fault: Fault
    word: str = ""
    digits: str = ""  # of the pegs that the word may mean
    found: int = 0  # pegs, if their number is the fault


class Talk(NamedTuple):
    """A bare message that is no attempt at a guess."""


Reading = TypedGuess | Slip | Talk


class TypedMessage(NamedTuple):
    """A text as each variant reads it, since only a use case knows which games are open."""

    readings: Mapping[Variant, Reading]
    likeness: Mapping[Variant, float]  # the higher, the more it looks meant for that variant
    daily: Variant | None  # the only daily that has its full names or emoji
    numeric: bool  # it has digits and no peg's name, as a time or a date has

    @property
    def guesses(self) -> dict[Variant, TypedGuess]:
        return {v: found for v, found in self.readings.items() if isinstance(found, TypedGuess)}

    def likeliest(self, variants: Iterable[Variant]) -> Variant:
        """The variant that it suits best, and the first on a tie."""
        return max(
            variants, key=lambda v: (isinstance(self.readings[v], TypedGuess), self.likeness[v])
        )

    def doubted(self) -> "TypedMessage":
        """For a message that came where a guess is not expected."""
        doubtful = {v: TypedGuess(guess.code, Doubt.TALK) for v, guess in self.guesses.items()}
        return self._replace(readings={**self.readings, **doubtful})
