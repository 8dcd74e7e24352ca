"""Where everything goes on a variant's board.

A phone shrinks a picture to about 310 by 350 pixels. With its marks in one line, a ten-guess board
has nearly that shape, so a clue is about as large on the last turn as on the first.
"""

from bot.engine.drills import ANSWERS
from bot.engine.variants import Variant
from bot.views.pictures.canvas import Box

MARGIN = 8
NUMBER = 30  # the width kept for the turn's number
_GAP = 3
_PADDING = 6
_APART = 16  # between a drill's clues and its answers
_STRIP = 44
_KEY = 124
_KEY_HEIGHT = 180
_MOST_ROWS = 5


class Layout:
    """One column that grows with the game. The colour-blind style gives the width of the turn
    numbers and the key to the pegs. A drill keeps the numbers, by which the coach names clues."""

    def __init__(self, variant: Variant, rows: int, colorblind: bool, given: int = 0) -> None:
        self._length, self._given, self._colorblind = variant.length, given, colorblind
        self.peg, self.mark = _sizes(variant, colorblind)
        self._indent = NUMBER if self.numbered(0) else _PADDING
        self._tray = 0 if variant.positional else tray_width(variant, self.mark)
        pegs = self._indent + variant.length * self.peg + _PADDING
        height = self.peg + (8 if variant.positional else 2)
        left = MARGIN + self._indent - _PADDING  # each peg of the code stands over its column
        self.code = Box(left, MARGIN, MARGIN + pegs - left, self.peg + 6)
        top = self.code.bottom + MARGIN
        tops = (top + n * (height + _GAP) + _APART * (0 < given <= n) for n in range(rows))
        self.rows = [Box(MARGIN, y, pegs + self._tray, height) for y in tops]
        right, bottom = self.rows[-1].right, self.rows[-1].bottom
        self.key: Box | None = None
        if has_key(variant, colorblind):
            self.key = Box(right + MARGIN, top, _KEY, max(bottom - top, _KEY_HEIGHT))
            right, bottom = self.key.right, self.key.bottom
        self.width, self.height = right + MARGIN, bottom + MARGIN
        beside = self.code.right + MARGIN
        self.score = (
            self.code._replace(left=beside, width=right - beside) if right > beside else None
        )

    def numbered(self, line: int) -> bool:
        return line < self._given if self._given else not self._colorblind

    @property
    def divider(self) -> Box | None:
        """The line under a drill's clues, if any row follows them."""
        if not 0 < self._given < len(self.rows):
            return None
        above = self.rows[self._given - 1]
        return above._replace(top=above.bottom + _APART // 2, height=_GAP)

    @property
    def strip(self) -> Box:
        return Box(MARGIN, self.height, self.width - 2 * MARGIN, _STRIP)

    @property
    def slots(self) -> range:
        """The middle of each peg, from left to right."""
        left = MARGIN + self._indent
        return range(left + self.peg // 2, left + self._length * self.peg, self.peg)

    def tray(self, row: Box) -> Box:
        return Box(row.right - self._tray, row.top, self._tray, row.height).inset(3)

    def marks(self, row: Box) -> list[tuple[int, int]]:
        return mark_places(self.tray(row), self._length, self.mark)


def _sizes(variant: Variant, colorblind: bool) -> tuple[int, int]:
    """Of a peg and of a mark. Time and file size grow with the pixels."""
    if variant.positional:
        return (72 if colorblind else 62), 0
    return (48 if colorblind else 44), 34


def has_key(variant: Variant, colorblind: bool) -> bool:
    """Only a short game of squares has the room."""
    return variant.positional and variant.turns <= _MOST_ROWS and not colorblind


def rows_shown(variant: Variant, guesses: int, over: bool, colorblind: bool, given: int = 0) -> int:
    """The guesses and the next empty row; every row beside a key, or in an unfinished drill."""
    if given:
        return guesses if over else given + ANSWERS
    if has_key(variant, colorblind):
        return variant.turns
    return min(variant.turns, guesses + (not over)) or 1


def tray_width(variant: Variant, mark: int) -> int:
    return variant.length * mark + 16


def mark_places(tray: Box, count: int, size: int) -> list[tuple[int, int]]:
    return [(tray.x + (2 * place + 1 - count) * size // 2, tray.y) for place in range(count)]
