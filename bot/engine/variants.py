"""The games, as rows of data."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import permutations, product

Code = str  # one digit per peg, such as "1134"; a guess has the same form


def translatable(name: str) -> str:
    """Marks a name for the catalogues. The views translate it, never the engine."""
    return name


@dataclass(frozen=True, eq=False)
class Variant:
    key: str  # stored with every game, so a released row's rules never change
    name: str  # in English
    palette: str  # the noun of one in bot/palettes
    choices: int
    length: int
    turns: int
    positional: bool = False
    repeats: bool = True
    command: str = ""  # only a daily has a command of its own
    description: str = ""  # of that command
    mode: str = ""  # a short name beside the game that it is a mode of

    @property
    def digits(self) -> str:
        return "123456789"[: self.choices]

    def allows(self, code: Code) -> bool:
        """Whether a valid guess could also be the code."""
        return self.repeats or len(set(code)) == len(code)

    def codes(self) -> Iterator[Code]:
        """Every possible code, in numeric order."""
        if self.repeats:
            return map("".join, product(self.digits, repeat=self.length))
        return map("".join, permutations(self.digits, self.length))


VARIANTS = {
    variant.key: variant
    for variant in (
        Variant(
            "fruit",
            "Fruit Code",
            "fruit",
            6,
            4,
            5,
            positional=True,
            command="fruit",
            description=translatable("Today's Fruit Code"),
        ),
        Variant(
            "classic",
            "Code Breaker",
            "colour",
            6,
            4,
            10,
            command="breaker",
            description=translatable("Today's Code Breaker"),
        ),
        Variant(
            "unique",
            translatable("Code Breaker, no repeats"),
            "colour",
            6,
            4,
            10,
            repeats=False,
            mode=translatable("No repeats"),
        ),
        Variant(
            "hard",
            translatable("Code Breaker, hard"),
            "colour",
            8,
            5,
            10,
            mode=translatable("Hard"),
        ),
        Variant(
            "hard-unique",
            translatable("Code Breaker, hard, no repeats"),
            "colour",
            8,
            5,
            10,
            repeats=False,
            mode=translatable("Hard, no repeats"),
        ),
    )
}
DAILIES = tuple(variant for variant in VARIANTS.values() if variant.command)
