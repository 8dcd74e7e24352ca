"""Draws one sprite with smooth edges: large first, then shrunk into the palette."""

from functools import lru_cache
from threading import Lock

from PIL import Image, ImageDraw, ImageFont

from bot.views.pictures.inks import PALETTE, Hue, Ink
from bot.views.pictures.paths import Path, Point

Sprite = Image.Image  # in palette mode, opaque, and never changed once it is made

_SUPERSAMPLE = 4
_OUTLINE = 3.6
_BOLD = 0.028

_palette = Image.new("P", (1, 1))
_palette.putpalette(PALETTE)
# Fonts and the palette's table of nearest colours are shared, and Pillow writes to both.
_lock = Lock()


@lru_cache(maxsize=32)
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)


def text_width(text: str, size: int) -> int:
    """In pixels, with room for the weight that `Pen.text` adds."""
    with _lock:
        return int(_font(size * _SUPERSAMPLE).getlength(text) / _SUPERSAMPLE + size * _BOLD * 2) + 2


class Pen:
    """Coordinates are pixels until `frame` says otherwise."""

    def __init__(self, width: int, height: int, ground: Ink) -> None:
        self._image = Image.new("RGB", (width * _SUPERSAMPLE, height * _SUPERSAMPLE), ground)
        self._draw = ImageDraw.Draw(self._image)
        self._origin: Point = (0, 0)
        self._scale: float = _SUPERSAMPLE

    def frame(self, size: float) -> "Pen":
        """From now on, 0 to 100 spans a square of this many pixels in the sprite's middle."""
        span = size * _SUPERSAMPLE
        self._origin = (self._image.width - span) / 2, (self._image.height - span) / 2
        self._scale = span / 100
        return self

    def _place(self, point: Point) -> Point:
        return self._origin[0] + point[0] * self._scale, self._origin[1] + point[1] * self._scale

    def dot(self, centre: Point, radius: float, ink: Ink) -> None:
        (x, y), reach = self._place(centre), radius * self._scale
        corners = round(x - reach), round(y - reach), round(x + reach) - 1, round(y + reach) - 1
        self._draw.ellipse(corners, ink)

    def line(self, path: Path, width: float, ink: Ink) -> None:
        self._draw.line([self._place(point) for point in path], ink, round(width * self._scale))
        for point in path:
            self.dot(point, width / 2, ink)

    def fill(self, path: Path, ink: Ink, grow: float = 0) -> None:
        """Growing a shape also rounds its corners."""
        self._draw.polygon([self._place(point) for point in path], ink)
        if grow:
            self.line([*path, path[0]], grow * 2, ink)

    def shape(self, hue: Hue, *paths: Path, grow: float = 0) -> None:
        """The paths as one shape, with one outline around them all."""
        for path in paths:
            self.fill(path, hue.edge, grow + _OUTLINE)
        for path in paths:
            self.fill(path, hue.fill, grow)

    def tile(self, corner: Point, far: Point, radius: float, ink: Ink) -> None:
        (left, top), (right, bottom) = self._place(corner), self._place(far)
        corners = round(left), round(top), round(right) - 1, round(bottom) - 1
        self._draw.rounded_rectangle(corners, round(radius * self._scale), ink)

    def text(self, centre: Point, text: str, size: float, ink: Ink, bold: float = _BOLD) -> None:
        """Centred on the height of a capital. The built-in font is thin, so it gets a stroke."""
        (x, y), height = self._place(centre), round(size * self._scale)
        with _lock:
            self._draw.text(
                (x, y + height * 0.35), text, ink, _font(height), "ms", stroke_width=height * bold
            )

    def sprite(self) -> Sprite:
        small = self._image.reduce(_SUPERSAMPLE)
        with _lock:
            return small.quantize(palette=_palette, dither=Image.Dither.NONE)
