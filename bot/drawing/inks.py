"""Every colour in a picture, and the one palette that holds them and their blends.

With one palette for all, sprites are pasted and saved as they are, a byte a pixel.
"""

from collections.abc import Container, Iterator
from typing import NamedTuple

Ink = tuple[int, int, int]


def _ink(rgb: int) -> Ink:
    # Pillow looks colours up by their top six bits, so only these come back exactly.
    return rgb >> 16 & 0xFC, rgb >> 8 & 0xFC, rgb & 0xFC


class Hue(NamedTuple):
    fill: Ink
    edge: Ink
    light: Ink


def _hue(fill: int, edge: int, light: int) -> Hue:
    return Hue(_ink(fill), _ink(edge), _ink(light))


# A middle tone, so that the picture has an edge on a dark theme and on a light one.
TABLE = _ink(0x2C6C74)
HOLLOW = _ink(0x245C64)
HOLE = _ink(0x184850)
MIST = _ink(0x9CCCCC)
CARD = _ink(0xF8ECD4)
SAND = _ink(0xE4D0A8)
FAINT = _ink(0xB09C78)
MUTED = _ink(0x786448)
BLACK = _ink(0x1C1C24)
WHITE = _ink(0xFCFCFC)

RED = _hue(0xE43438, 0x8C1420, 0xFC9088)
ORANGE = _hue(0xFC8C18, 0xA44C04, 0xFCC880)
YELLOW = _hue(0xFCD430, 0x946804, 0xFCF0A0)
GREEN = _hue(0x38A848, 0x14602C, 0x98DC88)
BLUE = _hue(0x3874E0, 0x183884, 0x98BCFC)
PURPLE = _hue(0x9850D4, 0x502084, 0xD0A8F4)
PINK = _hue(0xFCA4C8, 0xB03870, 0xFCDCE8)
CYAN = _hue(0x48D0EC, 0x0C6C90, 0xC0F4FC)
LIME = _hue(0xB4D444, 0x587414, 0xE4F4A0)
STEM = _ink(0x805028)
GOLD = YELLOW.fill


def _edges() -> Iterator[tuple[Ink, Ink, int]]:
    """The inks that meet, and the steps between them. More steps would make larger files."""
    for hue in (RED, ORANGE, YELLOW, GREEN, BLUE, PURPLE, PINK, CYAN, LIME):
        yield hue.edge, CARD, 4
        yield hue.edge, hue.fill, 2
        yield hue.fill, hue.light, 2
        yield hue.edge, SAND, 3
        yield hue.edge, WHITE, 3
        yield hue.edge, BLACK, 1
        yield hue.fill, BLACK, 3
        yield hue.fill, WHITE, 3
        yield hue.fill, TABLE, 3
    for ink in (TABLE, HOLLOW, BLACK, MUTED):
        yield ink, CARD, 5
    for ink in (BLACK, MUTED, FAINT, STEM):
        yield ink, SAND, 4
    yield from ((BLACK, WHITE, 4), (MIST, HOLLOW, 5), (HOLE, TABLE, 3), (TABLE, WHITE, 5))
    yield from ((HOLE, HOLLOW, 3), (HOLLOW, TABLE, 2), (FAINT, CARD, 3), (SAND, CARD, 2))
    yield from ((TABLE, SAND, 4), (GOLD, CARD, 2), (STEM, CARD, 3), (STEM, WHITE, 3))
    yield from ((fill, CARD, 4) for fill in (RED.fill, ORANGE.fill, GREEN.fill, BLUE.fill))


def blends(among: Container[Ink] | None = None) -> Iterator[Ink]:
    """Both ends of each edge and its steps; with `among`, only of the edges between those inks."""
    for start, end, steps in _edges():
        if among is not None and not (start in among and end in among):
            continue
        for step in range(steps + 1):
            red, green, blue = (
                a + (b - a) * step // steps for a, b in zip(start, end, strict=True)
            )
            yield red, green, blue


INDEX = {ink: index for index, ink in enumerate(dict.fromkeys(blends()))}
PALETTE = bytes(channel for ink in INDEX for channel in ink)
