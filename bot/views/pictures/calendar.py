"""A month of a daily, with a shape for each kind of day."""

from calendar import SATURDAY, monthrange
from collections.abc import Sequence
from datetime import date
from functools import cache
from itertools import zip_longest
from typing import Literal

from bot.drawing import inks
from bot.drawing.paths import arc, star, turned
from bot.drawing.pen import BasePen, Pen, Sprite
from bot.views.pictures.canvas import Box, Canvas

Day = Literal["solved", "late", "lost", "unfinished", "missed", "excused", "open"]

_ACROSS, _DOWN = 38, 44
_SIGN, _DATE = 25, 15
_HEAD = 30
WIDTH, HEIGHT = 7 * _ACROSS, _HEAD + 6 * _DOWN


@cache
def day_sprite(day: Day, size: int = _SIGN, ground: inks.Ink = inks.CARD) -> Sprite:
    pen = Pen(size, size, ground).frame(size)
    draw_day(pen, day)
    return pen.sprite()


def draw_day(pen: BasePen, day: Day) -> None:
    match day:
        case "solved":
            pen.tile((6, 6), (94, 94), 22, inks.GREEN.fill)
            pen.line([(29, 52), (44, 67), (72, 35)], 12, inks.WHITE)
        case "late":
            pen.tile((6, 6), (94, 94), 22, inks.GREEN.edge)
            pen.tile((13, 13), (87, 87), 16, inks.WHITE)
            pen.line([(29, 52), (44, 67), (72, 35)], 12, inks.GREEN.edge)
        case "lost":
            for angle in (45, 135):
                pen.line(turned([(50, 18), (50, 82)], angle), 16, inks.RED.fill)
        case "unfinished":
            pen.dot((50, 50), 36, inks.ORANGE.edge)
            pen.dot((50, 50), 29, inks.CARD)
            pen.fill(arc((50, 50), 30, 180, 360), inks.ORANGE.edge)
        case "missed":
            pen.dot((50, 50), 11, inks.FAINT)
        case "excused":
            pen.line([(24, 50), (76, 50)], 16, inks.BLUE.fill)
        case "open":
            pen.fill(star((50, 50), 42, 42, 2), inks.TABLE, 4)
            pen.fill(star((50, 50), 34, 34, 2), inks.WHITE)


def draw_calendar(canvas: Canvas, box: Box, first: date, days: Sequence[Day | None]) -> None:
    """A week a line, from Monday. A day that is None, or still to come, has only its date.

    Pictures have no letters, so the month is a number and the weekend's columns are shaded.
    """
    before, length = monthrange(first.year, first.month)
    weeks, top = -(-(before + length) // 7), box.top + _HEAD
    down = (HEIGHT - _HEAD) // weeks
    canvas.write(f"{first:%m/%Y}", (box.x, box.top + _HEAD // 2), 22, inks.BLACK, inks.CARD)
    weekend = Box(box.left + SATURDAY * _ACROSS, top, 2 * _ACROSS, weeks * down)
    canvas.panel(weekend, inks.SAND, inks.CARD, 6)
    for offset, day in zip_longest(range(length), days):
        week, weekday = divmod(before + offset, 7)
        x, y = box.left + weekday * _ACROSS + _ACROSS // 2, top + week * down + (down - _DOWN) // 2
        ground = inks.SAND if weekday >= SATURDAY else inks.CARD
        canvas.write(str(offset + 1), (x, y + 10), _DATE, inks.MUTED, ground)
        if day:
            canvas.put(day_sprite(day, _SIGN, ground), x, y + 18 + _SIGN // 2)
