"""How each guess narrowed the field of possible codes."""

from collections.abc import Sequence
from math import log

from bot.engine.scoring import EXACT, Marks
from bot.engine.variants import Code, Variant
from bot.views.pictures import inks, pieces
from bot.views.pictures.canvas import Box, Canvas
from bot.views.pictures.layout import MARGIN, NUMBER, in_two_lines, mark_places
from bot.views.pictures.pen import text_width

_ROW, _GAP, _PIECE, _DOT, _TEXT = 56, 4, 50, 22, 24
_PADDING = 10
_SHORTEST_BAR = 8
# A narrower picture is shown larger, so the colour-blind style gives the bars less room.
_FIELD, _NARROW_FIELD = 290, 184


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
    longest = width - indent - text_width(f"{start:,}", _TEXT) - 2 * _PADDING

    def draw_field(row: Box, left: int) -> None:
        # Each clue divides the field, so only a logarithmic bar shows the late ones.
        length = _SHORTEST_BAR + round((longest - _SHORTEST_BAR) * log(left, start))
        bar = Box(row.left + indent, row.y - 14, length, 28)
        canvas.panel(bar, inks.ORANGE.fill if left == 1 else inks.TABLE, inks.CARD, 4)
        canvas.write(f"{left:,}", (bar.right + 8, row.y), _TEXT, inks.BLACK, inks.CARD, "left")

    canvas.panel(first, inks.CARD, inks.TABLE)
    title = first.left + indent - _PADDING, first.y
    canvas.write("Possible codes", title, _TEXT, inks.MUTED, inks.CARD, "right")
    draw_field(first, start)
    for turn, (row, (guess, marks, left)) in enumerate(zip(rows, steps, strict=True), 1):
        canvas.panel(row, inks.CARD, inks.TABLE)
        # The review's text names guesses and clues by number.
        canvas.write(str(turn), (row.left + NUMBER // 2 + 1, row.y), 17, inks.MUTED, inks.CARD)
        _draw_guess(canvas, row, variant, guess, marks, colorblind)
        if set(marks) == {EXACT}:
            _draw_win(canvas, Box(row.left + indent, row.y - 20, 130, 40))
        else:
            draw_field(row, left)
    return canvas.png()


def _tray_width(variant: Variant) -> int:
    return 0 if variant.positional else in_two_lines(variant) * _DOT + 12


def _draw_guess(
    canvas: Canvas, row: Box, variant: Variant, guess: Code, marks: Marks, colorblind: bool
) -> None:
    left, palette = row.left + NUMBER, variant.palette
    end = left + variant.length * _PIECE
    slots = range(left + _PIECE // 2, end, _PIECE)
    if variant.positional:
        canvas.panel(Box(left - 2, row.top + 1, end - left + 4, _ROW - 2), inks.SAND, inks.CARD, 6)
        for x, digit, mark in zip(slots, guess, marks, strict=True):
            canvas.put(pieces.piece_on_square(palette, digit, mark, _PIECE, colorblind), x, row.y)
        return
    for x, digit in zip(slots, guess, strict=True):
        canvas.put(pieces.piece(palette, digit, _PIECE, colorblind, inks.CARD), x, row.y)
    tray = Box(end + 4, row.top + 3, _tray_width(variant) - 4, _ROW - 6)
    canvas.panel(tray, inks.SAND, inks.CARD, 8)
    places = mark_places(tray, variant.length, in_two_lines(variant), _DOT)
    for place, mark in zip(places, marks, strict=True):
        canvas.put(pieces.dot(mark, _DOT), *place)


def _draw_win(canvas: Canvas, box: Box) -> None:
    """In place of a bar, which would look like one code still to find."""
    canvas.panel(box, inks.GOLD, inks.CARD)
    canvas.write("Solved!", (box.x, box.y), _TEXT, inks.BLACK, inks.GOLD)
