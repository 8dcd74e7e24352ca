"""The joy on either side of a winning score."""

from functools import cache
from itertools import cycle

from bot.drawing import inks
from bot.drawing.inks import Ink
from bot.drawing.paths import curve, star, turned
from bot.drawing.pen import Pen, Sprite
from bot.views.pictures.canvas import Box, Canvas

_SIZE = 24
_KINDS = 7
_COLOURS = (inks.GOLD, inks.PINK.fill, inks.CYAN.fill, inks.ORANGE.fill, inks.LIME.fill)
# How far above or below the middle each column's scraps lie. Sprites must not overlap.
_HEIGHTS = ((-14, 12), (-2,), (-13, 14))


@cache
def _scrap(kind: int, ink: Ink) -> Sprite:
    pen = Pen(_SIZE, _SIZE, inks.TABLE).frame(_SIZE)
    if kind in (0, 4):
        pen.fill(star((50, 50), 48, 15, 4), ink)
    elif kind in (1, 5):
        pen.dot((50, 50), 16, ink)
    elif kind == 2:
        pen.line(curve((18, 72), (20, 10, 80, 90, 82, 28)), 14, ink)
    else:
        pen.line(turned([(50, 30), (50, 70)], kind * 50), 20, ink)
    return pen.sprite()


def scatter(canvas: Canvas, within: Box, clear: int) -> None:
    """Leaves a gap of `clear` pixels in the middle."""
    kinds, colours = cycle(range(_KINDS)), cycle(_COLOURS)
    reaches = range((clear + _SIZE) // 2, (within.width - _SIZE) // 2 + 1, _SIZE)
    for side in (-1, 1):
        for reach, heights in zip(reaches, cycle(_HEIGHTS)):
            for height in heights:
                scrap = _scrap(next(kinds), next(colours))
                canvas.put(scrap, within.x + side * reach, within.y + side * height)
