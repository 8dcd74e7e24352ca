"""What stands on a board, as ready sprites: pegs, fruits, marks and the covers of the code."""

from functools import lru_cache

from bot.drawing import inks
from bot.drawing.inks import Ink
from bot.drawing.paths import Path, arc, turned
from bot.drawing.pen import BasePen, Pen, Sprite
from bot.engine.scoring import ELSEWHERE, EXACT
from bot.palettes.palette import Palette


def draw_piece(pen: Pen, palette: Palette, digit: str, size: float, colorblind: bool) -> None:
    pen.frame(size * (0.98 if colorblind else 0.9))
    peg = palette.peg(digit)
    if colorblind and peg.draw_numbered:
        peg.draw_numbered(pen, digit)
        return
    peg.draw(pen)
    if colorblind:
        # In a corner, because a digit in the middle would hide the drawing.
        pen.dot((79, 79), 22, inks.BLACK)
        pen.dot((79, 79), 19, inks.WHITE)
        pen.text((79, 79), digit, 36, inks.BLACK, bold=0.04)


def draw_square(pen: BasePen, mark: str, weight: float = 5) -> None:
    """Solid, outlined or dashed, so that the three differ in more than brightness."""
    if mark in (EXACT, ELSEWHERE):
        pen.tile((3, 3), (97, 97), 14, inks.BLACK)
        if mark == ELSEWHERE:
            near, far = 3 + weight, 97 - weight
            pen.tile((near, near), (far, far), 14 - weight, inks.WHITE)
        return
    for angle in range(0, 360, 90):
        pen.line(turned(arc((17, 17), 11, 270, 360), angle), weight * 0.6, inks.MUTED)
        pen.line(turned([(38, 6), (62, 6)], angle), weight * 0.6, inks.MUTED)


def draw_dot(pen: BasePen, mark: str) -> None:
    """A solid dot, a hollow ring or a speck."""
    if mark in (EXACT, ELSEWHERE):
        pen.dot((50, 50), 45, inks.BLACK)
        if mark == ELSEWHERE:
            # Not white: in a dark theme's text, a white disc is the solid dot.
            pen.dot((50, 50), 32, inks.SAND)
    else:
        pen.dot((50, 50), 12, inks.MUTED)


@lru_cache(maxsize=192)
def piece(palette: Palette, digit: str, size: int, colorblind: bool, ground: Ink) -> Sprite:
    pen = Pen(size, size, ground)
    draw_piece(pen, palette, digit, size, colorblind)
    return pen.sprite()


@lru_cache(maxsize=96)
def piece_on_square(palette: Palette, digit: str, mark: str, size: int, colorblind: bool) -> Sprite:
    pen = Pen(size, size, inks.SAND)
    draw_square(pen.frame(size), mark)
    draw_piece(pen, palette, digit, size * 0.82, colorblind)
    return pen.sprite()


@lru_cache(maxsize=32)
def struck_piece(palette: Palette, digit: str, size: int, colorblind: bool) -> Sprite:
    pen = Pen(size, size, inks.CARD)
    draw_piece(pen, palette, digit, size, colorblind)
    pen.frame(size)
    # On a numbered peg the stroke breaks for the digit, which has to stay legible.
    gap = 22 if colorblind and palette.peg(digit).draw_numbered else 0
    strokes: list[Path] = [[(8, 92), (50 - gap, 50 + gap)], [(50 + gap, 50 - gap), (92, 8)]]
    for width, ink in ((14, inks.CARD), (8, inks.BLACK)):
        for stroke in strokes:
            pen.line(stroke, width, ink)
    return pen.sprite()


@lru_cache(maxsize=32)
def square(mark: str, size: int) -> Sprite:
    pen = Pen(size, size, inks.SAND)
    draw_square(pen.frame(size), mark, 8)
    return pen.sprite()


@lru_cache(maxsize=48)
def dot(mark: str, size: int) -> Sprite:
    pen = Pen(size, size, inks.SAND).frame(size)
    draw_dot(pen, mark)
    return pen.sprite()


@lru_cache(maxsize=8)
def cover(size: int) -> Sprite:
    pen = Pen(size, size, inks.HOLE).frame(size)
    pen.dot((50, 50), 42, inks.TABLE)
    pen.text((50, 50), "?", 56, inks.CARD)
    return pen.sprite()


@lru_cache(maxsize=2)
def hole(size: int) -> Sprite:
    pen = Pen(size, size, inks.HOLLOW).frame(size)
    pen.dot((50, 50), 50, inks.HOLE)
    return pen.sprite()
