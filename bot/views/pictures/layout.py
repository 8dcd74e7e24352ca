"""Where everything goes on a variant's board.

Chat apps cap a picture's height, so a long game takes two columns, and a short one has a key to
its marks at the side. Either way the board stays near square or wider.
"""

from bot.engine.variants import Variant
from bot.views.pictures.canvas import Box
from bot.views.pictures.pieces import MARK

MARGIN = 10
GAP = 6
NUMBER = 28  # the width kept for the turn's number
STRIP = 52
_KEY = 150
_MOST_ROWS = 6


class Layout:
    def __init__(self, variant: Variant) -> None:
        self._length = variant.length
        columns = 1 if variant.turns <= _MOST_ROWS else 2
        lines = -(-variant.turns // columns)
        self.peg = 80 if columns == 1 else 60 if variant.length <= 4 else 52
        self._mark_lines = -(-variant.length // 2), variant.length // 2
        self._tray = 0 if variant.positional else self._mark_lines[0] * MARK + 18
        width = NUMBER + variant.length * self.peg + GAP + self._tray
        height = max(self.peg + 8, 68)
        top = MARGIN + height + MARGIN
        self.rows = [
            Box(MARGIN + column * (width + MARGIN), top + line * (height + GAP), width, height)
            for column, line in (divmod(turn, lines) for turn in range(variant.turns))
        ]
        self.height = self.rows[lines - 1].bottom + MARGIN
        self.width = self.rows[-1].right + MARGIN
        self.key: Box | None = None
        code_width = variant.length * self.peg + 24
        if columns == 1:
            self.key = Box(self.width, top, _KEY, self.height - MARGIN - top)
            self.width = self.key.right + MARGIN
        self.code = Box((self.width - code_width) // 2, MARGIN, code_width, height)
        self.strip = Box(MARGIN, self.height, self.width - 2 * MARGIN, STRIP)

    def slots(self, row: Box) -> range:
        """The middle of each peg, from left to right."""
        first = row.left + (12 if row == self.code else NUMBER) + self.peg // 2
        return range(first, first + self._length * self.peg, self.peg)

    def tray(self, row: Box) -> Box:
        return Box(row.right - self._tray, row.top, self._tray, row.height).inset(4)

    def marks(self, row: Box) -> list[tuple[int, int]]:
        """A cluster, so that no mark seems to belong to a peg."""
        tray = self.tray(row)
        return [
            (tray.x + (2 * place + 1 - count) * MARK // 2, tray.y + (2 * line - 1) * MARK // 2)
            for line, count in enumerate(self._mark_lines)
            for place in range(count)
        ]
