"""The eight pegs, each in the shape of its emoji, drawn in a square from 0 to 100.

A numbered peg leaves out its decoration, to keep the middle clear for the digit.
"""

from collections.abc import Callable
from typing import NamedTuple

from bot.views.pictures import inks
from bot.views.pictures.inks import Hue, Ink
from bot.views.pictures.paths import Path, arc, box, curve, mirrored, oval, polar, star, turned
from bot.views.pictures.pen import BasePen, Pen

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


class _Peg(NamedTuple):
    hue: Hue
    paths: list[Path]
    grow: float
    decorate: Callable[[BasePen, Hue], None]
    digit_ink: Ink
    digit_y: float = 50


_LEAF = mirrored(curve((50, 50), (48, 34, 32, 27, 32, 13), (32, 1, 46, -1, 50, 8)))
_PETAL = mirrored([*curve((50, 52), (33, 40, 29, 18, 44, 4)), (50, 10)])
_HEART = mirrored(curve((50, 91), (30, 76, 5, 58, 5, 35), (5, 9, 39, 4, 50, 29)))
_CLOVER = [turned(_LEAF, angle) for angle in range(45, 360, 90)]
_BLOSSOM = [[(x, y + 3) for x, y in turned(_PETAL, angle)] for angle in range(0, 360, 72)]
_GEM: Path = [(26, 16), (74, 16), (94, 39), (50, 91), (6, 39)]

PEGS = {
    "1": _Peg(inks.RED, [oval(50, 50, 41)], 0, _shine(arc(_MIDDLE, 29, 290, 340)), inks.WHITE),
    "2": _Peg(inks.ORANGE, [star(_MIDDLE, 43, 43, 2)], 3, _shine([(27, 46), (46, 27)]), inks.BLACK),
    "3": _Peg(
        inks.YELLOW, [star((50, 54), 45, 22)], 3, _shine([(44, 43), (49, 30)]), inks.BLACK, 54
    ),
    "4": _Peg(inks.GREEN, _CLOVER, 0, _veins, inks.WHITE),
    "5": _Peg(
        inks.BLUE, [box(14, 14, 86, 86)], 3, _shine([(23, 42), (23, 23), (42, 23)]), inks.WHITE
    ),
    "6": _Peg(inks.PURPLE, [_HEART], 0, _shine(arc((30, 36), 13, 270, 350)), inks.WHITE, 51),
    "7": _Peg(inks.PINK, _BLOSSOM, 0, _stamens, inks.BLACK, 53),
    "8": _Peg(inks.CYAN, [_GEM], 1, _facets, inks.BLACK, 44),
}


def draw_peg(pen: BasePen, digit: str) -> None:
    peg = PEGS[digit]
    pen.shape(peg.hue, *peg.paths, grow=peg.grow)
    peg.decorate(pen, peg.hue)


def draw_numbered_peg(pen: Pen, digit: str) -> None:
    peg = PEGS[digit]
    pen.shape(peg.hue, *peg.paths, grow=peg.grow)
    pen.dot((50, peg.digit_y), 24, peg.hue.fill)  # over the lines between leaves or petals
    pen.text((50, peg.digit_y), digit, 54, peg.digit_ink, bold=0.04)
