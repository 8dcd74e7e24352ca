"""Recent weeks of a daily, with a shape for each kind of day."""

from collections.abc import Sequence
from datetime import date, timedelta
from functools import cache
from itertools import zip_longest
from typing import Literal

from bot.drawing import inks
from bot.drawing.paths import arc, star, turned
from bot.drawing.pen import BasePen, Pen, Sprite
from bot.views.pictures.canvas import Box, Canvas

Day = Literal["solved", "late", "lost", "unfinished", "missed", "excused", "open"]

_ACROSS, _DOWN = 38, 50
_SIGN, _DATE = 27, 16
WIDTH = 7 * _ACROSS


@cache
def day_sprite(day: Day, size: int = _SIGN) -> Sprite:
    pen = Pen(size, size, inks.CARD).frame(size)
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
    """A week a line, from `first`, which is a Monday. A day that is None has only its date."""
    weeks = -(-len(days) // 7)
    for offset, day in zip_longest(range(7 * weeks), days):
        week, weekday = divmod(offset, 7)
        x, top = box.left + weekday * _ACROSS + _ACROSS // 2, box.top + 2 + week * _DOWN
        number = str((first + timedelta(offset)).day)
        canvas.write(number, (x, top + 8), _DATE, inks.MUTED, inks.CARD)
        if day:
            canvas.put(day_sprite(day), x, top + 17 + _SIGN // 2)
