"""How each guess narrowed the field of possible codes."""

from collections.abc import Sequence
from math import log

from bot.drawing import inks
from bot.drawing.pen import text_width
from bot.engine.scoring import EXACT, Marks
from bot.engine.variants import Code, Variant
from bot.palettes import palette_of
from bot.views.pictures import pieces, signs
from bot.views.pictures.canvas import Box, Canvas
from bot.views.pictures.layout import MARGIN, NUMBER, mark_places, tray_width

_ROW, _GAP, _PIECE, _DOT, _TEXT = 50, 3, 44, 30, 26
_PADDING = 10
_SHORTEST_BAR = 8
# A narrower picture is shown larger, so the colour-blind style gives the bars less room.
_FIELD, _NARROW_FIELD = 240, 150


def draw_narrowing(
    variant: Variant, start: int, steps: Sequence[tuple[Code, Marks, int]], colorblind: bool
) -> bytes:
    """A row per guess, with a bar for the codes left after it."""
    indent = NUMBER + variant.length * _PIECE + _tray_width(variant) + _PADDING
    width = indent + (_NARROW_FIELD if colorblind else _FIELD)
    first, *rows = (
        Box(MARGIN, MARGIN + place * (_ROW + _GAP), width, _ROW) for place in range(len(steps) + 1)
    )
    canvas = Canvas.blank(first.right + MARGIN, [first, *rows][-1].bottom + MARGIN)
    longest = width - indent - text_width(str(start), _TEXT) - 2 * _PADDING

    def draw_field(row: Box, left: int) -> None:
        # Each clue divides the field, so only a logarithmic bar shows the late ones.
        length = _SHORTEST_BAR + round((longest - _SHORTEST_BAR) * log(left, start))
        bar = Box(row.left + indent, row.y - 14, length, 28)
        canvas.panel(bar, inks.ORANGE.fill if left == 1 else inks.TABLE, inks.CARD, 4)
        canvas.write(str(left), (bar.right + 8, row.y), _TEXT, inks.BLACK, inks.CARD, "left")

    canvas.panel(first, inks.CARD, inks.TABLE)
    # Before any clue, the code could be anything.
    cover = Box(first.left + NUMBER - 4, first.top + 3, variant.length * _PIECE + 8, _ROW - 6)
    canvas.panel(cover, inks.HOLE, inks.CARD, 10)
    for x in _slots(first, variant):
        canvas.put(pieces.cover(_PIECE - 6), x, first.y)
    draw_field(first, start)
    for turn, (row, (guess, marks, left)) in enumerate(zip(rows, steps, strict=True), 1):
        canvas.panel(row, inks.CARD, inks.TABLE)
        # The review's text names guesses and clues by number.
        canvas.write(str(turn), (row.left + NUMBER // 2 + 1, row.y), 20, inks.MUTED, inks.CARD)
        _draw_guess(canvas, row, variant, guess, marks, colorblind)
        if set(marks) == {EXACT}:
            _draw_win(canvas, Box(row.left + indent, row.y - 20, 64, 40))
        else:
            draw_field(row, left)
    return canvas.png()


def _tray_width(variant: Variant) -> int:
    return 0 if variant.positional else tray_width(variant, _DOT)


def _slots(row: Box, variant: Variant) -> range:
    left = row.left + NUMBER
    return range(left + _PIECE // 2, left + variant.length * _PIECE, _PIECE)


def _draw_guess(
    canvas: Canvas, row: Box, variant: Variant, guess: Code, marks: Marks, colorblind: bool
) -> None:
    left, palette = row.left + NUMBER, palette_of(variant)
    end = left + variant.length * _PIECE
    slots = _slots(row, variant)
    if variant.positional:
        canvas.panel(Box(left - 2, row.top + 1, end - left + 4, _ROW - 2), inks.SAND, inks.CARD, 6)
        for x, digit, mark in zip(slots, guess, marks, strict=True):
            canvas.put(pieces.piece_on_square(palette, digit, mark, _PIECE, colorblind), x, row.y)
        return
    for x, digit in zip(slots, guess, strict=True):
        canvas.put(pieces.piece(palette, digit, _PIECE, colorblind, inks.CARD), x, row.y)
    tray = Box(end + 4, row.top + 3, _tray_width(variant) - 4, _ROW - 6)
    canvas.panel(tray, inks.SAND, inks.CARD, 8)
    places = mark_places(tray, variant.length, _DOT)
    for place, mark in zip(places, marks, strict=True):
        canvas.put(pieces.dot(mark, _DOT), *place)


def _draw_win(canvas: Canvas, box: Box) -> None:
    """In place of a bar, which would look like one code still to find."""
    canvas.panel(box, inks.GOLD, inks.CARD)
    canvas.put(signs.sign("tick", 32, inks.BLACK, inks.GOLD), box.x, box.y)
