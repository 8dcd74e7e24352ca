"""The games, as rows of data."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import permutations, product
from typing import NamedTuple

from bot.languages import tr_context, translatable, translatable_in

Code = str  # one digit per peg, such as "1134"; a guess has the same form


class Peg(NamedTuple):
    """Its digit, which is its place in a palette, is what identifies it."""

    name: str  # in English
    emoji: str
    other_names: tuple[str, ...] = ()
    other_emoji: str = ""
    shortcode: str = ""  # Discord's name for the emoji, which arrives as text from some keyboards


class Palette(NamedTuple):
    noun: str
    pegs: tuple[Peg, ...]


FRUITS = Palette(
    "fruit",
    (
        Peg(translatable_in("fruit", "apple"), "🍎", ("apples",), "🍏", "apple"),
        Peg(translatable_in("fruit", "blueberry"), "🫐", ("blueberries",), "", "blueberries"),
        Peg(translatable_in("fruit", "pear"), "🍐", ("pears",), "", "pear"),
        Peg(translatable_in("fruit", "banana"), "🍌", ("bananas",), "", "banana"),
        Peg(translatable_in("fruit", "orange"), "🍊", ("oranges",), "", "tangerine"),
        Peg(translatable_in("fruit", "grapes"), "🍇", ("grape",), "", "grapes"),
    ),
)
COLOURS = Palette(
    "colour",
    (
        Peg(translatable_in("colour", "red"), "🔴", (), "🟥❤", "red_circle"),
        Peg(
            translatable_in("colour", "orange"),
            "🔶",
            ("oranges",),
            "🟠🟧🧡🔸",
            "large_orange_diamond",
        ),
        Peg(translatable_in("colour", "yellow"), "⭐", (), "🟡🟨💛🌟", "star"),
        Peg(translatable_in("colour", "green"), "🍀", (), "🟢🟩💚☘", "four_leaf_clover"),
        Peg(translatable_in("colour", "blue"), "🟦", (), "🔵💙🔷", "blue_square"),
        Peg(translatable_in("colour", "purple"), "💜", (), "🟣🟪", "purple_heart"),
        Peg(translatable_in("colour", "pink"), "🌸", (), "🩷", "cherry_blossom"),
        Peg(translatable_in("colour", "cyan"), "💎", (), "🩵", "gem"),
    ),
)


@dataclass(frozen=True, eq=False)
class Variant:
    key: str  # stored with every game, so a released row's rules never change
    name: str
    palette: Palette
    choices: int
    length: int
    turns: int
    positional: bool = False
    repeats: bool = True
    command: str = ""  # only a daily has a command of its own
    mode: str = ""  # a short name beside the game that it is a mode of

    @property
    def pegs(self) -> tuple[Peg, ...]:
        return self.palette.pegs[: self.choices]

    @property
    def digits(self) -> str:
        return "123456789"[: self.choices]

    def peg(self, digit: str) -> Peg:
        return self.palette.pegs[int(digit) - 1]

    def peg_name(self, digit: str) -> str:
        """In the language that is being spoken."""
        return tr_context(self.palette.noun, self.peg(digit).name)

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
        Variant("fruit", "Fruit Code", FRUITS, 6, 4, 5, positional=True, command="fruit"),
        Variant("classic", "Code Breaker", COLOURS, 6, 4, 10, command="breaker"),
        Variant(
            "unique",
            translatable("Code Breaker, no repeats"),
            COLOURS,
            6,
            4,
            10,
            repeats=False,
            mode=translatable("No repeats"),
        ),
        Variant(
            "hard", translatable("Code Breaker, hard"), COLOURS, 8, 5, 10, mode=translatable("Hard")
        ),
        Variant(
            "hard-unique",
            translatable("Code Breaker, hard, no repeats"),
            COLOURS,
            8,
            5,
            10,
            repeats=False,
            mode=translatable("Hard, no repeats"),
        ),
    )
}
DAILIES = tuple(variant for variant in VARIANTS.values() if variant.command)
