"""The whole board as a picture: the code, the guesses with their marks, and the turns used."""

from collections.abc import Sequence

from bot.drawing import inks
from bot.drawing.pen import text_width
from bot.engine.drills import DRILLS
from bot.engine.scoring import ELSEWHERE, EXACT, NOTHING, Marks
from bot.engine.variants import Code, Variant
from bot.palettes import palette_of
from bot.views.pictures import pieces, signs
from bot.views.pictures.canvas import Box, Canvas
from bot.views.pictures.confetti import scatter
from bot.views.pictures.layout import MARGIN, NUMBER, Layout, rows_shown

_MEANINGS = {EXACT: "tick", ELSEWHERE: "arrows", NOTHING: "cross"}
_STRUCK = 40
_SCORE, _TURN = 32, 20  # sizes of type


def draw_board(
    variant: Variant,
    clues: Sequence[tuple[Code, Marks]],
    code: Code | None,
    colorblind: bool,
    ruled_out: str = "",
    given: int = 0,
) -> bytes:
    """The code stays covered while it is None. `ruled_out` holds the digits to strike out, and
    `given` says how many of the clues came with a drill."""
    mode, turns = DRILLS[variant] if given else variant, len(clues) - given
    won = bool(clues) and set(clues[-1][1]) == {EXACT}
    over = won or code is not None or turns == mode.turns
    rows = rows_shown(variant, len(clues), over, colorblind, given)
    layout = Layout(variant, rows, colorblind, given)
    height = layout.strip.bottom + MARGIN if ruled_out else layout.height
    canvas = Canvas.blank(layout.width, height)
    for turn, (guess, marks) in enumerate(clues):
        _draw_guess(canvas, layout, variant, turn, guess, marks, colorblind)
    for turn in range(len(clues), len(layout.rows)):
        _draw_empty_row(canvas, layout, turn, turn == len(clues) and not over)
    if layout.divider:
        canvas.panel(layout.divider, inks.MIST, inks.TABLE, 1)
    if code is None:
        _draw_cover(canvas, layout)
    else:
        _draw_code(canvas, layout, variant, code, won, colorblind)
    if layout.score:
        _draw_score(canvas, layout.score, signs.score(mode, turns, over and not won), won)
    if layout.key:
        _draw_key(canvas, layout.key)
    if ruled_out:
        _draw_ruled_out(canvas, layout.strip, variant, ruled_out, colorblind)
    return canvas.png()


def _draw_cover(canvas: Canvas, layout: Layout) -> None:
    canvas.panel(layout.code, inks.HOLE, inks.TABLE)
    for x in layout.slots:
        canvas.put(pieces.cover(layout.peg), x, layout.code.y)


def _draw_score(canvas: Canvas, box: Box, score: str, won: bool) -> None:
    canvas.write(score, (box.x, box.y), _SCORE, inks.GOLD if won else inks.CARD, inks.TABLE)
    if won:
        scatter(canvas, box, text_width(score, _SCORE) + 4)


def _draw_empty_row(canvas: Canvas, layout: Layout, turn: int, is_next: bool) -> None:
    row = layout.rows[turn]
    if is_next:
        canvas.outlined_panel(row, inks.HOLLOW, inks.MIST, 2)
    else:
        canvas.panel(row, inks.HOLLOW, inks.TABLE)
    if layout.numbered(turn):
        canvas.write(str(turn + 1), _number_place(row), _TURN, inks.MIST, inks.HOLLOW)
    for x in layout.slots:
        canvas.put(pieces.hole(20), x, row.y)
    if layout.mark:
        for place in layout.marks(row):
            canvas.put(pieces.hole(10), *place)


def _number_place(row: Box) -> tuple[int, int]:
    return row.left + NUMBER // 2 + 1, row.y


def _draw_key(canvas: Canvas, box: Box) -> None:
    step = 54
    for place, (mark, meaning) in enumerate(_MEANINGS.items(), -1):
        y = box.y + place * step
        canvas.panel(Box(box.x - 46, y - 22, 44, 44), inks.SAND, inks.TABLE, 8)
        canvas.put(pieces.square(mark, 36), box.x - 24, y)
        canvas.put(signs.sign(meaning, 34, inks.CARD, inks.TABLE), box.x + 26, y)


def _draw_guess(
    canvas: Canvas,
    layout: Layout,
    variant: Variant,
    turn: int,
    guess: Code,
    marks: Marks,
    colorblind: bool,
) -> None:
    row, palette = layout.rows[turn], palette_of(variant)
    # A white square needs a darker ground than the pegs do.
    ground = inks.SAND if variant.positional else inks.CARD
    canvas.panel(row, ground, inks.TABLE)
    if layout.numbered(turn):
        canvas.write(str(turn + 1), _number_place(row), _TURN, inks.MUTED, ground)
    if variant.positional:
        for x, digit, mark in zip(layout.slots, guess, marks, strict=True):
            sprite = pieces.piece_on_square(palette, digit, mark, layout.peg, colorblind)
            canvas.put(sprite, x, row.y)
        return
    for x, digit in zip(layout.slots, guess, strict=True):
        canvas.put(pieces.piece(palette, digit, layout.peg, colorblind, ground), x, row.y)
    canvas.panel(layout.tray(row), inks.SAND, ground, 8)
    for place, mark in zip(layout.marks(row), marks, strict=True):
        canvas.put(pieces.dot(mark, layout.mark), *place)


def _draw_code(
    canvas: Canvas, layout: Layout, variant: Variant, code: Code, won: bool, colorblind: bool
) -> None:
    box = layout.code
    if won:
        canvas.outlined_panel(box.inset(-4), inks.CARD, inks.GOLD, 5)
    else:
        canvas.panel(box, inks.CARD, inks.TABLE)
    for x, digit in zip(layout.slots, code, strict=True):
        sprite = pieces.piece(palette_of(variant), digit, layout.peg, colorblind, inks.CARD)
        canvas.put(sprite, x, box.y)


def _draw_ruled_out(
    canvas: Canvas, strip: Box, variant: Variant, ruled_out: str, colorblind: bool
) -> None:
    digits = sorted(set(ruled_out))
    size = min(_STRUCK, (strip.width - 24) // len(digits))
    width = len(digits) * size + 24
    box = Box(strip.x - width // 2, strip.top, width, strip.height)
    canvas.panel(box, inks.CARD, inks.TABLE)
    for place, digit in enumerate(digits):
        sprite = pieces.struck_piece(palette_of(variant), digit, size, colorblind)
        canvas.put(sprite, box.left + 12 + place * size + size // 2, box.y)
