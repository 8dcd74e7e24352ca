"""The eight colours, each in the shape of its emoji."""

from collections.abc import Callable
from typing import NamedTuple

from bot.drawing import inks
from bot.drawing.inks import Hue, Ink
from bot.drawing.paths import Path, arc, box, curve, mirrored, oval, polar, star, turned
from bot.drawing.pen import BasePen, Pen
from bot.languages import translatable, translatable_in, translatable_plural
from bot.palettes.palette import Palette, Peg

_MIDDLE = (50, 50)


def _shine(*paths: Path) -> Callable[[BasePen, Hue], None]:
    def draw(pen: BasePen, hue: Hue) -> None:
        for path in paths:
            pen.line(path, 7, hue.light)

    return draw


def _veins(pen: BasePen, hue: Hue) -> None:
    for angle in range(45, 360, 90):
        pen.line([polar(_MIDDLE, 10, angle), polar(_MIDDLE, 28, angle)], 5, hue.light)


def _stamens(pen: BasePen, hue: Hue) -> None:
    pen.fill(star((50, 53), 20, 7), hue.edge, 1)
    pen.dot((50, 53), 6, hue.light)


def _facets(pen: BasePen, hue: Hue) -> None:
    pen.fill([(50, 16), (67, 39), (50, 88), (33, 39)], hue.light)
    pen.line([(6, 39), (94, 39)], 2.5, hue.edge)
    pen.line([(27, 16), (33, 39), (50, 90), (67, 39), (73, 16)], 2.5, hue.edge)


class _Shape(NamedTuple):
    hue: Hue
    paths: list[Path]
    grow: float
    decorate: Callable[[BasePen, Hue], None]
    digit_ink: Ink
    digit_y: float = 50

    def draw(self, pen: BasePen) -> None:
        pen.shape(self.hue, *self.paths, grow=self.grow)
        self.decorate(pen, self.hue)

    def draw_numbered(self, pen: Pen, digit: str) -> None:
        """With no decoration, to keep the middle clear for the digit."""
        pen.shape(self.hue, *self.paths, grow=self.grow)
        pen.dot((50, self.digit_y), 24, self.hue.fill)  # over the lines between leaves or petals
        pen.text((50, self.digit_y), digit, 54, self.digit_ink, bold=0.04)


_LEAF = mirrored(curve((50, 50), (48, 34, 32, 27, 32, 13), (32, 1, 46, -1, 50, 8)))
_PETAL = mirrored([*curve((50, 52), (33, 40, 29, 18, 44, 4)), (50, 10)])
_HEART = mirrored(curve((50, 91), (30, 76, 5, 58, 5, 35), (5, 9, 39, 4, 50, 29)))
_CLOVER = [turned(_LEAF, angle) for angle in range(45, 360, 90)]
_BLOSSOM = [[(x, y + 3) for x, y in turned(_PETAL, angle)] for angle in range(0, 360, 72)]
_GEM: Path = [(26, 16), (74, 16), (94, 39), (50, 91), (6, 39)]

_RED = _Shape(inks.RED, [oval(50, 50, 41)], 0, _shine(arc(_MIDDLE, 29, 290, 340)), inks.WHITE)
_ORANGE = _Shape(
    inks.ORANGE, [star(_MIDDLE, 43, 43, 2)], 3, _shine([(27, 46), (46, 27)]), inks.BLACK
)
_YELLOW = _Shape(
    inks.YELLOW, [star((50, 54), 45, 22)], 3, _shine([(44, 43), (49, 30)]), inks.BLACK, 54
)
_GREEN = _Shape(inks.GREEN, _CLOVER, 0, _veins, inks.WHITE)
_BLUE = _Shape(
    inks.BLUE, [box(14, 14, 86, 86)], 3, _shine([(23, 42), (23, 23), (42, 23)]), inks.WHITE
)
_PURPLE = _Shape(inks.PURPLE, [_HEART], 0, _shine(arc((30, 36), 13, 270, 350)), inks.WHITE, 51)
_PINK = _Shape(inks.PINK, _BLOSSOM, 0, _stamens, inks.BLACK, 53)
_CYAN = _Shape(inks.CYAN, [_GEM], 1, _facets, inks.BLACK, 44)

COLOURS = Palette(
    noun="colour",
    pegs=(
        Peg(
            translatable_in("colour", "red"),
            # Translators: Every form and synonym of this colour, with commas between.
            translatable_in("typed colour", "red, reds"),
            "🔴",
            "red_circle",
            _RED.draw,
            "🟥❤",
            _RED.draw_numbered,
        ),
        Peg(
            translatable_in("colour", "orange"),
            # Translators: Every form and synonym of this colour, with commas between.
            translatable_in("typed colour", "orange, oranges"),
            "🔶",
            "large_orange_diamond",
            _ORANGE.draw,
            "🟠🟧🧡🔸",
            _ORANGE.draw_numbered,
        ),
        Peg(
            translatable_in("colour", "yellow"),
            # Translators: Every form and synonym of this colour, with commas between.
            translatable_in("typed colour", "yellow, yellows"),
            "⭐",
            "star",
            _YELLOW.draw,
            "🟡🟨💛🌟",
            _YELLOW.draw_numbered,
        ),
        Peg(
            translatable_in("colour", "green"),
            # Translators: Every form and synonym of this colour, with commas between.
            translatable_in("typed colour", "green, greens"),
            "🍀",
            "four_leaf_clover",
            _GREEN.draw,
            "🟢🟩💚☘",
            _GREEN.draw_numbered,
        ),
        Peg(
            translatable_in("colour", "blue"),
            # Translators: Every form and synonym of this colour, with commas between.
            translatable_in("typed colour", "blue, blues"),
            "🟦",
            "blue_square",
            _BLUE.draw,
            "🔵💙🔷",
            _BLUE.draw_numbered,
        ),
        Peg(
            translatable_in("colour", "purple"),
            # Translators: Every form and synonym of this colour, with commas between.
            translatable_in("typed colour", "purple, purples"),
            "💜",
            "purple_heart",
            _PURPLE.draw,
            "🟣🟪",
            _PURPLE.draw_numbered,
        ),
        Peg(
            translatable_in("colour", "pink"),
            # Translators: Every form and synonym of this colour, with commas between.
            translatable_in("typed colour", "pink, pinks"),
            "🌸",
            "cherry_blossom",
            _PINK.draw,
            "🩷",
            _PINK.draw_numbered,
        ),
        Peg(
            translatable_in("colour", "cyan"),
            # Translators: Every form and synonym of this colour, with commas between.
            translatable_in("typed colour", "cyan, cyans"),
            "💎",
            "gem",
            _CYAN.draw,
            "🩵",
            _CYAN.draw_numbered,
        ),
    ),
    # Translators: this becomes {pegs} in other messages, always as an object.
    counted=translatable_plural("{count} colour", "{count} colours"),
    some_of=translatable_plural("{length} of {count} colour", "{length} of {count} colours"),
    no_such_number=translatable("There is no colour {word}."),
    no_such_name=translatable("{word} is not one of the {number} colours: {names}."),
)
