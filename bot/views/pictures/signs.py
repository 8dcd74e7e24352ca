"""What a picture says in place of words: which game, how it went, a streak, a hint."""

from functools import lru_cache

from bot.drawing import inks
from bot.drawing.inks import Ink
from bot.drawing.paths import Path, arc, curve, oval, turned
from bot.drawing.pen import BasePen, Pen, Sprite
from bot.engine.drills import Mode
from bot.engine.variants import Variant
from bot.palettes import peg_of

_STROKES: dict[str, list[Path]] = {
    "tick": [[(18, 54), (40, 76), (82, 26)]],
    "cross": [turned([(50, 12), (50, 88)], angle) for angle in (45, 135)],
    "arrows": [[(10, 50), (90, 50)], [(30, 28), (8, 50), (30, 72)], [(70, 28), (92, 50), (70, 72)]],
}
_UNEQUAL: list[Path] = [[(14, 36), (86, 36)], [(14, 64), (86, 64)], [(66, 10), (34, 90)]]
# A heap and not a row, so that nobody takes it for a code.
_HEAP = ((0, -0.19), (-0.21, 0.17), (0.21, 0.17))


def score(mode: Mode, guesses: int, lost: bool) -> str:
    return f"{'X' if lost else guesses}/{mode.turns}"


@lru_cache(maxsize=8)
def sign(name: str, size: int, ink: Ink, ground: Ink) -> Sprite:
    pen = Pen(size, size, ground).frame(size)
    for stroke in _STROKES[name]:
        pen.line(stroke, 14, ink)
    return pen.sprite()


@lru_cache(maxsize=32)
def emblem(variant: Variant, size: int) -> Sprite:
    pen = Pen(size, size, inks.CARD)
    draw_emblem(pen, variant, size)
    return pen.sprite()


def draw_emblem(pen: BasePen, variant: Variant, size: int) -> None:
    """The last peg tells a larger palette from a smaller one, and ≠ means no repeats."""
    for digit, (x, y) in zip((variant.digits[-1], "3", "1"), _HEAP, strict=True):
        peg_of(variant, digit).draw(pen.frame(size * 0.56, (x * size, y * size)))
    if not variant.repeats:
        pen.frame(size * 0.26, (size * 0.38, size * -0.37))
        for stroke in _UNEQUAL:
            pen.line(stroke, 13, inks.BLACK)


@lru_cache(maxsize=2)
def people(size: int) -> Sprite:
    pen = Pen(size, size, inks.CARD).frame(size)
    for x, top, ink in ((68, 14, inks.ORANGE.fill), (36, 22, inks.TABLE)):
        pen.dot((x, top + 16), 16, ink)
        pen.fill(arc((x, top + 66), 30, 270, 450), ink)
    return pen.sprite()


def draw_magnifier(pen: BasePen) -> None:
    pen.line([(64, 64), (88, 88)], 14, inks.BLACK)
    pen.fill(oval(42, 42, 36), inks.BLACK)
    pen.fill(oval(42, 42, 27), inks.CARD)
    pen.fill(oval(42, 42, 15), inks.RED.fill)


@lru_cache(maxsize=2)
def flame(size: int) -> Sprite:
    pen = Pen(size, size, inks.TABLE).frame(size)
    draw_flame(pen)
    return pen.sprite()


def draw_flame(pen: BasePen) -> None:
    outer = curve(
        (48, 2),
        (52, 24, 86, 34, 86, 64),
        (86, 86, 68, 98, 50, 98),
        (30, 98, 14, 86, 14, 64),
        (14, 50, 20, 40, 28, 30),
        (30, 38, 32, 42, 36, 44),
        (34, 28, 38, 12, 48, 2),
    )
    core = curve(
        (52, 48), (56, 62, 68, 66, 68, 78), (68, 98, 32, 98, 32, 78), (32, 66, 46, 62, 52, 48)
    )
    pen.fill(outer, inks.ORANGE.fill)
    pen.fill(core, inks.YELLOW.light)


@lru_cache(maxsize=2)
def bulb(size: int) -> Sprite:
    pen = Pen(size, size, inks.TABLE).frame(size)
    pen.fill(oval(50, 36, 32), inks.GOLD)
    pen.fill([(27, 56), (73, 56), (62, 74), (38, 74)], inks.GOLD)
    pen.line(arc((50, 36), 20, 280, 340), 7, inks.YELLOW.light)
    pen.line([(39, 83), (61, 83)], 8, inks.CARD)
    pen.line([(44, 94), (56, 94)], 8, inks.CARD)
    return pen.sprite()


@lru_cache(maxsize=2)
def target(size: int) -> Sprite:
    pen = Pen(size, size, inks.TABLE).frame(size)
    draw_target(pen)
    return pen.sprite()


def draw_target(pen: BasePen) -> None:
    for radius, ink in ((47, inks.RED.fill), (35, inks.CARD), (24, inks.RED.fill), (11, inks.CARD)):
        pen.dot((50, 50), radius, ink)
