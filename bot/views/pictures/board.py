"""The whole board as a picture: the code, the guesses with their marks, and the turns left."""

from collections.abc import Sequence
from functools import lru_cache

from bot.engine.scoring import ELSEWHERE, EXACT, NOTHING, Marks
from bot.engine.variants import Code, Variant
from bot.views.pictures import inks, pieces
from bot.views.pictures.canvas import Box, Canvas
from bot.views.pictures.confetti import scatter
from bot.views.pictures.layout import MARGIN, NUMBER, LargeLayout, Layout
from bot.views.pictures.pen import Sprite

_MEANINGS = {EXACT: "Right place", ELSEWHERE: "Elsewhere", NOTHING: "No match"}
_STRUCK = 40


def draw_board(
    variant: Variant,
    clues: Sequence[tuple[Code, Marks]],
    code: Code | None,
    colorblind: bool,
    ruled_out: str = "",
) -> bytes:
    """The code stays covered while it is None. `ruled_out` holds the digits to strike out."""
    rows = min(variant.turns, len(clues) + (code is None)) or 1
    layout, background = _background(variant, rows if colorblind else None)
    height = background.height if ruled_out else layout.height
    canvas = Canvas(background.crop((0, 0, layout.width, height)))
    for turn, (guess, marks) in enumerate(clues):
        _draw_guess(canvas, layout, variant, turn, guess, marks, colorblind)
    if code is not None:
        won = bool(clues) and clues[-1][0] == code
        _draw_code(canvas, layout, variant, code, won, colorblind)
    if ruled_out:
        _draw_ruled_out(canvas, layout.strip, variant, ruled_out, colorblind)
    return canvas.png()


@lru_cache(maxsize=24)
def _background(variant: Variant, large_rows: int | None) -> tuple[Layout, Sprite]:
    layout = LargeLayout(variant, large_rows) if large_rows else Layout(variant)
    canvas = Canvas.blank(layout.width, layout.strip.bottom + MARGIN)
    canvas.panel(layout.code, inks.HOLE, inks.TABLE)
    for x in layout.slots(layout.code):
        canvas.put(pieces.cover(layout.peg), x, layout.code.y)
    for turn, row in enumerate(layout.rows):
        canvas.panel(row, inks.HOLLOW, inks.TABLE)
        if layout.numbered:
            canvas.write(str(turn + 1), _number_place(row), 17, inks.MIST, inks.HOLLOW)
        for x in layout.slots(row):
            canvas.put(pieces.hole(), x, row.y)
    if layout.key:
        _draw_key(canvas, layout.key, variant)
    return layout, canvas.image


def _number_place(row: Box) -> tuple[int, int]:
    return row.left + NUMBER // 2 + 1, row.y


def _draw_key(canvas: Canvas, box: Box, variant: Variant) -> None:
    step = min(box.height // len(_MEANINGS), 124)
    for place, (mark, meaning) in enumerate(_MEANINGS.items(), -1):
        y = box.y + place * step
        sample = pieces.square(mark, 44) if variant.positional else pieces.dot(mark, 44)
        canvas.panel(Box(box.x - 28, y - 44, 56, 56), inks.SAND, inks.TABLE, 10)
        canvas.put(sample, box.x, y - 16)
        canvas.write(meaning, (box.x, y + 32), 22, inks.CARD, inks.TABLE)


def _draw_guess(
    canvas: Canvas,
    layout: Layout,
    variant: Variant,
    turn: int,
    guess: Code,
    marks: Marks,
    colorblind: bool,
) -> None:
    row, palette = layout.rows[turn], variant.palette
    # A white square needs a darker ground than the pegs do.
    ground = inks.SAND if variant.positional else inks.CARD
    canvas.panel(row, ground, inks.TABLE)
    if layout.numbered:
        canvas.write(str(turn + 1), _number_place(row), 17, inks.MUTED, ground)
    if variant.positional:
        for x, digit, mark in zip(layout.slots(row), guess, marks, strict=True):
            sprite = pieces.piece_on_square(palette, digit, mark, layout.peg, colorblind)
            canvas.put(sprite, x, row.y)
        return
    for x, digit in zip(layout.slots(row), guess, strict=True):
        canvas.put(pieces.piece(palette, digit, layout.peg, colorblind, ground), x, row.y)
    canvas.panel(layout.tray(row), inks.SAND, ground, 8)
    for place, mark in zip(layout.marks(row), marks, strict=True):
        canvas.put(pieces.dot(mark, layout.mark), *place)


def _draw_code(
    canvas: Canvas, layout: Layout, variant: Variant, code: Code, won: bool, colorblind: bool
) -> None:
    box = layout.code
    if won:
        scatter(canvas, box)
        canvas.panel(box.inset(-4), inks.GOLD, inks.TABLE)
        canvas.panel(box, inks.CARD, inks.GOLD, 8)
    else:
        canvas.panel(box, inks.CARD, inks.TABLE)
    for x, digit in zip(layout.slots(box), code, strict=True):
        sprite = pieces.piece(variant.palette, digit, layout.peg, colorblind, inks.CARD)
        canvas.put(sprite, x, box.y)


def _draw_ruled_out(
    canvas: Canvas, strip: Box, variant: Variant, ruled_out: str, colorblind: bool
) -> None:
    digits = sorted(set(ruled_out))
    words = 120
    size = min(_STRUCK, (strip.width - words - 12) // len(digits))
    width = words + len(digits) * size + 12
    box = Box(strip.x - width // 2, strip.top, width, strip.height)
    canvas.panel(box, inks.CARD, inks.TABLE)
    canvas.write("Ruled out", (box.left + words // 2 + 2, box.y), 21, inks.MUTED, inks.CARD)
    for place, digit in enumerate(digits):
        sprite = pieces.struck_piece(variant.palette, digit, size, colorblind)
        canvas.put(sprite, box.left + words + place * size + size // 2, box.y)
