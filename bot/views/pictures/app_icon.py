"""The web board's icon on a home screen: three pegs and an empty slot, as in its icon.svg."""

from io import BytesIO

from bot.drawing import inks
from bot.drawing.pen import Pen

_NEAR, _FAR, _RADIUS, _RING = 31.25, 68.75, 15.625, 6.25
# A mask may cut away all but a circle four fifths as wide as the icon.
_MASKED_SCALE = 0.85


def app_icon(size: int, masked: bool) -> bytes:
    """A PNG. One that the system masks to its own shape is opaque to the corners."""
    pen = Pen(size, size, inks.TABLE if masked else None)
    pen.frame(size).tile((0, 0), (100, 100), 22, inks.TABLE)
    pen.frame(size * _MASKED_SCALE if masked else size)
    pen.dot((_NEAR, _NEAR), _RADIUS, inks.RED.fill)
    pen.dot((_FAR, _NEAR), _RADIUS, inks.GOLD)
    pen.dot((_NEAR, _FAR), _RADIUS, inks.CARD)
    pen.dot((_FAR, _FAR), _RADIUS, inks.CARD)
    pen.dot((_FAR, _FAR), _RADIUS - _RING, inks.TABLE)
    png = BytesIO()
    pen.cutout().save(png, "PNG")
    return png.getvalue()
