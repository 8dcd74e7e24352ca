"""Draws one sprite with smooth edges: large first, then shrunk into the palette."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import hypot
from threading import Lock
from typing import Self

from PIL import Image, ImageDraw, ImageFont

from bot.drawing.inks import INDEX, PALETTE, Hue, Ink, blends
from bot.drawing.paths import Path, Point

Sprite = Image.Image  # in palette mode, opaque, and never changed once it is made

_SUPERSAMPLE = 4
_OUTLINE = 3.6
_BOLD = 0.024
_TRACKING = 0.04  # or the added weight would run digits together

# Fonts are shared, and FreeType allows one thread in each.
_lock = Lock()


@lru_cache(maxsize=32)
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)


def _advances(text: str, size: int) -> list[float]:
    return [_font(size).getlength(letter) + size * _TRACKING for letter in text]


def text_width(text: str, size: int) -> int:
    """In pixels, with a little to spare."""
    with _lock:
        return int(sum(_advances(text, size * _SUPERSAMPLE)) / _SUPERSAMPLE) + 3


def fitting_size(texts: Sequence[str], width: int, largest: int) -> int:
    sizes = range(largest, 10, -1)
    return next((n for n in sizes if all(text_width(text, n) <= width for text in texts)), 10)


class BasePen(ABC):
    """What the artwork is drawn with, be it into pixels or into SVG."""

    @abstractmethod
    def frame(self, size: float, shift: Point = (0, 0)) -> Self:
        """From now on, 0 to 100 spans a square of this many pixels, shifted from the middle."""

    @abstractmethod
    def dot(self, centre: Point, radius: float, ink: Ink) -> None: ...

    @abstractmethod
    def line(self, path: Path, width: float, ink: Ink) -> None: ...

    @abstractmethod
    def fill(self, path: Path, ink: Ink, grow: float = 0) -> None:
        """Growing a shape also rounds its corners."""

    @abstractmethod
    def tile(self, corner: Point, far: Point, radius: float, ink: Ink) -> None: ...

    def shape(self, hue: Hue, *paths: Path, grow: float = 0) -> None:
        """The paths as one shape, with one outline around them all."""
        for path in paths:
            self.fill(path, hue.edge, grow + _OUTLINE)
        for path in paths:
            self.fill(path, hue.fill, grow)


class Pen(BasePen):
    """Coordinates are pixels until `frame` says otherwise. No ground makes a `cutout`."""

    def __init__(self, width: int, height: int, ground: Ink | None) -> None:
        size = width * _SUPERSAMPLE, height * _SUPERSAMPLE
        self._image = Image.new("RGB", size, ground) if ground else Image.new("RGBA", size)
        self._draw = ImageDraw.Draw(self._image)
        self._inks = {ground} if ground else set()
        self._origin: Point = (0, 0)
        self._scale: float = _SUPERSAMPLE

    def frame(self, size: float, shift: Point = (0, 0)) -> Self:
        span = size * _SUPERSAMPLE
        self._origin = (
            (self._image.width - span) / 2 + shift[0] * _SUPERSAMPLE,
            (self._image.height - span) / 2 + shift[1] * _SUPERSAMPLE,
        )
        self._scale = span / 100
        return self

    def _place(self, point: Point) -> Point:
        return self._origin[0] + point[0] * self._scale, self._origin[1] + point[1] * self._scale

    def _use(self, ink: Ink) -> Ink:
        self._inks.add(ink)
        return ink

    def dot(self, centre: Point, radius: float, ink: Ink) -> None:
        (x, y), reach = self._place(centre), radius * self._scale
        corners = round(x - reach), round(y - reach), round(x + reach) - 1, round(y + reach) - 1
        self._draw.ellipse(corners, self._use(ink))

    def line(self, path: Path, width: float, ink: Ink) -> None:
        # Pillow's own wide lines round their ends first, which leaves a curve lumpy.
        for (x0, y0), (x1, y1) in pairwise(path):
            if length := hypot(x1 - x0, y1 - y0):
                dx, dy = (y0 - y1) * width / 2 / length, (x1 - x0) * width / 2 / length
                sides = [(x0 + dx, y0 + dy), (x1 + dx, y1 + dy)]
                self.fill([*sides, (x1 - dx, y1 - dy), (x0 - dx, y0 - dy)], ink)
        for point in path:
            self.dot(point, width / 2, ink)

    def fill(self, path: Path, ink: Ink, grow: float = 0) -> None:
        self._draw.polygon([self._place(point) for point in path], self._use(ink))
        if grow:
            self.line([*path, path[0]], grow * 2, ink)

    def tile(self, corner: Point, far: Point, radius: float, ink: Ink) -> None:
        (left, top), (right, bottom) = self._place(corner), self._place(far)
        corners = round(left), round(top), round(right) - 1, round(bottom) - 1
        self._draw.rounded_rectangle(corners, round(radius * self._scale), self._use(ink))

    def text(self, centre: Point, text: str, size: float, ink: Ink, bold: float = _BOLD) -> None:
        """Centred on the height of a capital. The built-in font is thin, so it gets a stroke."""
        (x, y), height = self._place(centre), round(size * self._scale)
        self._use(ink)
        with _lock:
            advances = _advances(text, height)
            x -= sum(advances) / 2
            for letter, advance in zip(text, advances, strict=True):
                place = x + advance / 2, y + height * 0.35
                self._draw.text(place, letter, ink, _font(height), "ms", stroke_width=height * bold)
                x += advance

    def cutout(self) -> Image.Image:
        """In full colour, and transparent where nothing was drawn."""
        return self._image.reduce(_SUPERSAMPLE)

    def sprite(self) -> Sprite:
        small = self._image.reduce(_SUPERSAMPLE)
        # Left to choose from the whole palette, edges would be speckled and compress badly.
        choice = sorted(self._inks.union(blends(self._inks)))
        palette = Image.new("P", (1, 1))
        palette.putpalette([channel for ink in choice for channel in ink])
        chosen = small.quantize(palette=palette, dither=Image.Dither.NONE).tobytes()
        indexes = bytes(INDEX[ink] for ink in choice).ljust(256, b"\0")
        sprite = Image.frombytes("P", small.size, chosen.translate(indexes))
        sprite.putpalette(PALETTE)
        return sprite
