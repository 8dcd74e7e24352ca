"""The boards' pegs, marks and slots as emoji, for a platform that lets a bot bring its own.

Each has a light part and a dark one, since it is shown on dark themes, light themes and buttons.
"""

from collections.abc import Iterator, Mapping
from functools import cache
from io import BytesIO

from PIL import Image, ImageFilter

from bot.drawing import inks
from bot.drawing.pen import Pen
from bot.engine.scoring import ELSEWHERE, EXACT, NOTHING
from bot.palettes import PALETTES
from bot.palettes.palette import Palette
from bot.views.pictures import pieces

_SIZE = 128
_MARKS = (
    (EXACT, "exact", "⬛", "●"),
    (ELSEWHERE, "elsewhere", "⬜", "○"),
    (NOTHING, "nothing", "➖", "·"),
)


@cache
def emoji_art() -> Mapping[str, tuple[str, bytes]]:
    """A name and a PNG for each Unicode symbol. The first call draws, so make it in a thread."""
    return {symbol: (name, _png(image)) for symbol, name, image in _images()}


def _images() -> Iterator[tuple[str, str, Image.Image]]:
    for palette in PALETTES.values():
        for digit, peg in enumerate(palette.pegs, 1):
            yield peg.emoji, f"{palette.noun}_{peg.name}", _peg(palette, str(digit))
    for mark, name, square, dot in _MARKS:
        yield square, f"square_{name}", _square(mark)
        yield dot, f"dot_{name}", _dot(mark)
    yield "❔", "slot_empty", _empty_slot()
    yield "❓", "slot_next", _next_slot()


def _peg(palette: Palette, digit: str) -> Image.Image:
    """With a rim of the board's card, or blue and purple would sink into a button."""
    pen = Pen(_SIZE, _SIZE, None)
    pieces.draw_piece(pen, palette, digit, _SIZE, False)
    peg = pen.cutout()
    spread = peg.getchannel("A").filter(ImageFilter.GaussianBlur(3))
    rim = Image.new("RGBA", peg.size, inks.CARD)
    rim.putalpha(spread.point(lambda level: min(255, max(0, level - 12) * 12)))
    return Image.alpha_composite(rim, peg)


def _tray() -> Pen:
    """The ground that a mark has on the board."""
    pen = Pen(_SIZE, _SIZE, None).frame(_SIZE)
    pen.tile((1, 1), (99, 99), 20, inks.MUTED)
    pen.tile((8, 8), (92, 92), 13, inks.SAND)
    return pen


def _square(mark: str) -> Image.Image:
    pen = _tray()
    pieces.draw_square(pen.frame(_SIZE * 0.7), mark, 12)
    return pen.cutout()


def _dot(mark: str) -> Image.Image:
    pen = _tray()
    pieces.draw_dot(pen.frame(_SIZE * 0.74), mark)
    return pen.cutout()


def _empty_slot() -> Image.Image:
    pen = Pen(_SIZE, _SIZE, None).frame(_SIZE)
    for radius, ink in ((36, inks.TABLE), (33, inks.CARD), (21, inks.HOLE)):
        pen.dot((50, 50), radius, ink)
    return pen.cutout()


def _next_slot() -> Image.Image:
    pen = Pen(_SIZE, _SIZE, None).frame(_SIZE)
    for radius, ink in ((48, inks.YELLOW.edge), (45, inks.GOLD), (34, inks.HOLE)):
        pen.dot((50, 50), radius, ink)
    pen.text((50, 50), "?", 58, inks.CARD, bold=0.04)
    return pen.cutout()


def _png(image: Image.Image) -> bytes:
    file = BytesIO()
    image.save(file, "PNG")
    return file.getvalue()
