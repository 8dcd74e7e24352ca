"""A result as a card to post. It is drawn from marks alone, so it cannot give a code away."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.drawing import inks
from bot.drawing.pen import fitting_size, text_width
from bot.engine.drills import Mode
from bot.engine.scoring import Marks
from bot.engine.variants import Variant
from bot.views.pictures import pieces, signs
from bot.views.pictures.canvas import Box, Canvas
from bot.views.pictures.confetti import scatter

_WIDTH = 560
_MARGIN = 18
_SUMMARY = 290  # the width left of the marks
_SHORTEST = 240
_PADDING = 10
_SMALLEST_MARK, _LARGEST_MARK = 28, 52
_EMBLEM, _SIGN = 92, 44


class Card(NamedTuple):
    variant: Variant
    day: int | None  # the puzzle's number; None if it has none
    marks: tuple[Marks, ...]
    won: bool
    streak: int
    hinted: bool
    all_fitted: bool = False
    mode: Mode | None = None  # by default, the variant


def draw_share(cards: Sequence[Card]) -> bytes:
    """One card under another."""
    heights = [max(_SHORTEST, len(card.marks) * _SMALLEST_MARK + 2 * _PADDING) for card in cards]
    canvas = Canvas.blank(_WIDTH, sum(heights) + 2 * _MARGIN * len(cards))
    top = _MARGIN
    for card, height in zip(cards, heights, strict=True):
        if top > _MARGIN:
            rule = Box(_MARGIN, top - _MARGIN - 2, _WIDTH - 2 * _MARGIN, 4)
            canvas.panel(rule, inks.HOLE, inks.TABLE, 2)
        summary = Box(_MARGIN, top + (height - _SHORTEST) // 2, _SUMMARY - _MARGIN, _SHORTEST)
        _draw_summary(canvas, summary, card)
        left = summary.right + _MARGIN
        _draw_marks(canvas, Box(left, top, _WIDTH - _MARGIN - left, height), card)
        top += height + 2 * _MARGIN
    return canvas.png()


def _draw_summary(canvas: Canvas, box: Box, card: Card) -> None:
    badges = card.streak > 0 or card.hinted or card.all_fitted
    top = box.top if badges else box.top + _SIGN // 2
    _draw_title(canvas, Box(box.left, top, box.width, _EMBLEM), card)
    line = Box(box.left, top + _EMBLEM + 8, box.width, 90)
    score = signs.score(card.mode or card.variant, len(card.marks), not card.won)
    canvas.write(score, (line.x, line.y), 72, inks.GOLD if card.won else inks.CARD, inks.TABLE)
    if card.won:
        scatter(canvas, line, text_width(score, 72) + 8)
    if badges:
        _draw_badges(canvas, Box(box.left, box.bottom - _SIGN, box.width, _SIGN), card)


def _draw_title(canvas: Canvas, box: Box, card: Card) -> None:
    canvas.panel(box, inks.CARD, inks.TABLE, 16)
    emblem = signs.emblem(card.variant, _EMBLEM - 10)
    if card.day is None:
        canvas.put(emblem, box.x, box.y)
        return
    number = f"#{card.day}"
    size = fitting_size([number], box.width - _EMBLEM - 24, 48)
    left = box.x - (_EMBLEM + text_width(number, size)) // 2
    canvas.put(emblem, left + emblem.width // 2, box.y)
    canvas.write(number, (left + _EMBLEM, box.y), size, inks.BLACK, inks.CARD, "left")


def _draw_badges(canvas: Canvas, box: Box, card: Card) -> None:
    digits, gap = str(card.streak), 24
    streak = _SIGN + text_width(digits, 36) + gap if card.streak > 0 else 0
    earned = [signs.bulb] * card.hinted + [signs.target] * card.all_fitted
    left = box.x - (streak + (_SIGN + gap) * len(earned) - gap) // 2
    if streak:
        canvas.put(signs.flame(_SIGN), left + _SIGN // 2, box.y)
        canvas.write(digits, (left + _SIGN, box.y + 2), 36, inks.CARD, inks.TABLE, "left")
    for place, sign in enumerate(earned):
        canvas.put(sign(_SIGN), left + streak + place * (_SIGN + gap) + _SIGN // 2, box.y)


def _draw_marks(canvas: Canvas, tray: Box, card: Card) -> None:
    canvas.panel(tray, inks.SAND, inks.TABLE, 16)
    room, length = tray.inset(_PADDING), card.variant.length
    across = min(_LARGEST_MARK, room.width // length)
    down = min(across, room.height // max(1, len(card.marks)))
    # A long game's rows are spread out a little, so that they read as rows.
    across = min(across, down + 8) if not card.variant.positional else down
    sprite = pieces.square if card.variant.positional else pieces.dot
    for line, marks in enumerate(card.marks):
        y = room.y + (2 * line + 1 - len(card.marks)) * down // 2
        for place, mark in enumerate(marks):
            canvas.put(sprite(mark, down - 2), room.x + (2 * place + 1 - length) * across // 2, y)
