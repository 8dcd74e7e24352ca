"""A picture put together from sprites, in whole pixels, and saved as a palette PNG."""

from functools import lru_cache
from io import BytesIO
from typing import Literal, NamedTuple

from PIL import Image

from bot.drawing.inks import INDEX, PALETTE, TABLE, Ink
from bot.drawing.pen import Pen, Sprite, text_width

# Lower levels make a picture larger, and higher ones are much slower.
_COMPRESSION = 3


class Box(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.left + self.width

    @property
    def bottom(self) -> int:
        return self.top + self.height

    @property
    def x(self) -> int:
        return self.left + self.width // 2

    @property
    def y(self) -> int:
        return self.top + self.height // 2

    def inset(self, by: int) -> "Box":
        return Box(self.left + by, self.top + by, self.width - 2 * by, self.height - 2 * by)


@lru_cache(maxsize=256)
def label(text: str, size: int, ink: Ink, ground: Ink) -> Sprite:
    width, height = text_width(text, size), size * 5 // 4
    pen = Pen(width, height, ground)
    pen.text((width / 2, height / 2), text, size, ink)
    return pen.sprite()


@lru_cache(maxsize=64)
def _corners(
    radius: int, ink: Ink, ground: Ink, outline: tuple[Ink, int] | None = None
) -> list[tuple[int, int, Sprite]]:
    pen = Pen(2 * radius, 2 * radius, ground)
    edge, weight = outline or (ink, 0)
    pen.dot((radius, radius), radius, edge)
    pen.dot((radius, radius), radius - weight, ink)
    disc = pen.sprite()
    return [
        (x, y, disc.crop((x * radius, y * radius, (x + 1) * radius, (y + 1) * radius)))
        for x in (0, 1)
        for y in (0, 1)
    ]


class Canvas:
    """Sprites are opaque, so whatever has a soft edge is told the ground that it lies on."""

    def __init__(self, image: Image.Image) -> None:
        self.image = image

    @classmethod
    def blank(cls, width: int, height: int) -> "Canvas":
        image = Image.new("P", (width, height), INDEX[TABLE])
        image.putpalette(PALETTE)
        return cls(image)

    def put(self, sprite: Sprite, x: int, y: int) -> None:
        """Centred on the point."""
        self.image.paste(sprite, (x - sprite.width // 2, y - sprite.height // 2))

    def panel(self, box: Box, ink: Ink, ground: Ink, radius: int = 12) -> None:
        self._fill(box, ink)
        self._round(box, radius, _corners(radius, ink, ground))

    def outlined_panel(self, box: Box, ink: Ink, edge: Ink, weight: int, radius: int = 12) -> None:
        """On the table."""
        self._fill(box, edge)
        self._fill(box.inset(weight), ink)
        self._round(box, radius, _corners(radius, ink, TABLE, (edge, weight)))

    def _fill(self, box: Box, ink: Ink) -> None:
        self.image.paste(INDEX[ink], (box.left, box.top, box.right, box.bottom))

    def _round(self, box: Box, radius: int, corners: list[tuple[int, int, Sprite]]) -> None:
        for x, y, corner in corners:
            place = box.left + x * (box.width - radius), box.top + y * (box.height - radius)
            self.image.paste(corner, place)

    def write(
        self,
        text: str,
        at: tuple[int, int],
        size: int,
        ink: Ink,
        ground: Ink,
        align: Literal["left", "centre", "right"] = "centre",
    ) -> None:
        sprite = label(text, size, ink, ground)
        shift = {"left": 1, "centre": 0, "right": -1}[align] * (sprite.width // 2)
        self.put(sprite, at[0] + shift, at[1])

    def png(self) -> bytes:
        file = BytesIO()
        self.image.save(file, "PNG", compress_level=_COMPRESSION)
        return file.getvalue()
