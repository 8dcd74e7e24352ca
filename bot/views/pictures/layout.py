"""Where everything goes on a variant's board.

Time and file size grow with the pixels, so symbols are made larger by making the board narrower:
a phone shows either board at the width of a message.
"""

from bot.engine.variants import Variant
from bot.views.pictures.canvas import Box

MARGIN = 8
NUMBER = 26  # the width kept for the turn's number
_GAP = 4
_STRIP = 46
_KEY = 164
_KEY_HEIGHT = 290
_MOST_ROWS = 5


class Layout:
    """Chat apps cap a picture's height, so a long game takes two columns, and a short one has a
    key to its marks at the side. Either way the board stays near square or wider."""

    numbered = True
    key: Box | None = None
    _indent = NUMBER

    def __init__(self, variant: Variant) -> None:
        self._length = variant.length
        columns = 1 if variant.turns <= _MOST_ROWS else 2
        lines = -(-variant.turns // columns)
        short = variant.length <= 4
        self.peg = 62 if columns == 1 else 54 if short else 44
        self.mark = 22 if short else 18
        self._across = 2
        self._tray = 0 if variant.positional else self._across * self.mark + 14
        width = NUMBER + variant.length * self.peg + _GAP + self._tray
        height = max(self.peg + 8, 62 if short else 66)
        plaque = max(self.peg + 6, 58)
        top = MARGIN + plaque + MARGIN
        self.rows = [
            Box(MARGIN + column * (width + MARGIN), top + line * (height + _GAP), width, height)
            for column, line in (divmod(turn, lines) for turn in range(variant.turns))
        ]
        self.height = self.rows[lines - 1].bottom + MARGIN
        self.width = self.rows[-1].right + MARGIN
        code_width = variant.length * self.peg + 2 * MARGIN
        code_left = (self.width - code_width) // 2
        if columns == 1:
            self.key = Box(self.width, top, _KEY, max(self.height - MARGIN - top, _KEY_HEIGHT))
            self.width, self.height = self.key.right + MARGIN, self.key.bottom + MARGIN
            code_left = NUMBER  # each peg of the code stands over its column
        self.code = Box(code_left, MARGIN, code_width, plaque)

    @property
    def strip(self) -> Box:
        return Box(MARGIN, self.height, self.width - 2 * MARGIN, _STRIP)

    def slots(self, row: Box) -> range:
        """The middle of each peg, from left to right."""
        span = self._length * self.peg
        left = row.x - span // 2 if row == self.code else row.left + self._indent
        return range(left + self.peg // 2, left + span, self.peg)

    def tray(self, row: Box) -> Box:
        return Box(row.right - self._tray, row.top, self._tray, row.height).inset(3)

    def marks(self, row: Box) -> list[tuple[int, int]]:
        return mark_places(self.tray(row), self._length, self._across, self.mark)


class LargeLayout(Layout):
    """All the width goes to pegs and marks: one column, with no key and no turn numbers.

    It has only as many rows as it needs, since a tall picture is shrunk to fit the cap on height.
    """

    numbered = False
    _indent = _GAP

    def __init__(self, variant: Variant, rows: int) -> None:
        self._length = variant.length
        short = variant.length <= 4
        self.peg = 72 if variant.positional else 58 if short else 50
        self.mark = 24 if short else 22
        self._across = in_two_lines(variant)
        self._tray = 0 if variant.positional else self._across * self.mark + 14
        pegs = variant.length * self.peg + 2 * _GAP
        height = self.peg + (6 if variant.positional else 2 if short else 4)
        self.code = Box(MARGIN, MARGIN, pegs, height)
        top = self.code.bottom + MARGIN
        self.rows = [
            Box(MARGIN, top + line * (height + _GAP), pegs + self._tray, height)
            for line in range(rows)
        ]
        self.width, self.height = self.rows[-1].right + MARGIN, self.rows[-1].bottom + MARGIN


def in_two_lines(variant: Variant) -> int:
    """How many marks stand side by side when they take two lines."""
    return -(-variant.length // 2)


def mark_places(tray: Box, count: int, across: int, size: int) -> list[tuple[int, int]]:
    """In short lines, one under another, so that no mark seems to belong to a peg."""
    half = size // 2
    lines = [min(across, count - first) for first in range(0, count, across)]
    return [
        (tray.x + (2 * place + 1 - marks) * half, tray.y + (2 * line + 1 - len(lines)) * half)
        for line, marks in enumerate(lines)
        for place in range(marks)
    ]
