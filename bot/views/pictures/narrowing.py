"""How each guess narrowed the field of possible codes."""

from collections.abc import Sequence
from math import log

from bot.engine.scoring import Marks
from bot.engine.variants import Code, Variant
from bot.views.pictures import inks, pieces
from bot.views.pictures.canvas import Box, Canvas

_WIDTH, _MARGIN, _ROW, _GAP = 720, 10, 62, 6
_PIECE, _DOT, _COUNT = 52, 22, 104


def draw_narrowing(
    variant: Variant, start: int, steps: Sequence[tuple[Code, Marks, int]], colorblind: bool
) -> bytes:
    """A row per guess, with a bar for the codes left after it."""
    canvas = Canvas.blank(_WIDTH, 2 * _MARGIN + (len(steps) + 1) * (_ROW + _GAP) - _GAP)
    guess_width = 24 + variant.length * _PIECE + (0 if variant.positional else _dots_width(variant))
    for place, (guess, marks, left) in enumerate([("", "", start), *steps]):
        row = Box(_MARGIN, _MARGIN + place * (_ROW + _GAP), _WIDTH - 2 * _MARGIN, _ROW)
        canvas.panel(row, inks.CARD, inks.TABLE)
        if guess:
            _draw_guess(canvas, row, variant, guess, marks, colorblind)
        else:
            canvas.write(
                "Possible codes", (row.left + 16, row.y), 26, inks.MUTED, inks.CARD, "left"
            )
        # Each clue divides the field, so only a logarithmic bar shows the late ones.
        length = 12 + round((row.width - guess_width - _COUNT - 24) * log(left) / log(start))
        bar = Box(row.left + guess_width, row.top + 16, length, _ROW - 32)
        canvas.panel(bar, inks.ORANGE.fill if left == 1 else inks.TABLE, inks.CARD, 6)
        canvas.write(f"{left:,}", (bar.right + 10, row.y), 26, inks.BLACK, inks.CARD, "left")
    return canvas.png()


def _dots_width(variant: Variant) -> int:
    return -(-variant.length // 2) * _DOT + 16


def _draw_guess(
    canvas: Canvas, row: Box, variant: Variant, guess: Code, marks: Marks, colorblind: bool
) -> None:
    left, palette = row.left + 8, variant.palette
    end = left + variant.length * _PIECE
    if variant.positional:
        canvas.panel(Box(left - 4, row.top + 3, end - left + 8, _ROW - 6), inks.SAND, inks.CARD, 8)
    else:
        tray = Box(end + 6, row.top + 6, _dots_width(variant) - 8, _ROW - 12)
        canvas.panel(tray, inks.SAND, inks.CARD, 8)
    for slot, (digit, mark) in enumerate(zip(guess, marks, strict=True)):
        if variant.positional:
            sprite = pieces.piece_on_square(palette, digit, mark, _PIECE, colorblind)
        else:
            sprite = pieces.piece(palette, digit, _PIECE, colorblind, inks.CARD)
            line, column = divmod(slot, -(-variant.length // 2))
            x, y = end + 10 + column * _DOT + _DOT // 2, row.y - _DOT // 2 + line * _DOT
            canvas.put(pieces.dot(mark, _DOT), x, y)
        canvas.put(sprite, left + slot * _PIECE + _PIECE // 2, row.y)
