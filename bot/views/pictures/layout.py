"""Where everything goes on a variant's board.

Chat apps cap a picture's height, so a long game takes two columns, and a short one has a key to
its marks at the side. Either way the board stays near square or wider. Time and file size grow
with the pixels, which is what keeps the pegs from being larger.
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
    def __init__(self, variant: Variant) -> None:
        self._length = variant.length
        columns = 1 if variant.turns <= _MOST_ROWS else 2
        lines = -(-variant.turns // columns)
        short = variant.length <= 4
        self.peg = 62 if columns == 1 else 54 if short else 44
        self.mark = 22 if short else 18
        self._tray = 0 if variant.positional else 2 * self.mark + 14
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
        self.key: Box | None = None
        code_width = variant.length * self.peg + 2 * MARGIN
        code_left = (self.width - code_width) // 2
        if columns == 1:
            self.key = Box(self.width, top, _KEY, max(self.height - MARGIN - top, _KEY_HEIGHT))
            self.width, self.height = self.key.right + MARGIN, self.key.bottom + MARGIN
            code_left = NUMBER  # each peg of the code stands over its column
        self.code = Box(code_left, MARGIN, code_width, plaque)
        self.strip = Box(MARGIN, self.height, self.width - 2 * MARGIN, _STRIP)

    def slots(self, row: Box) -> range:
        """The middle of each peg, from left to right."""
        first = row.left + (MARGIN if row == self.code else NUMBER) + self.peg // 2
        return range(first, first + self._length * self.peg, self.peg)

    def tray(self, row: Box) -> Box:
        return Box(row.right - self._tray, row.top, self._tray, row.height).inset(3)

    def marks(self, row: Box) -> list[tuple[int, int]]:
        """In pairs, one under another, so that no mark seems to belong to a peg."""
        tray, half = self.tray(row), self.mark // 2
        lines = [min(2, self._length - first) for first in range(0, self._length, 2)]
        return [
            (tray.x + (2 * place + 1 - count) * half, tray.y + (2 * line + 1 - len(lines)) * half)
            for line, count in enumerate(lines)
            for place in range(count)
        ]
