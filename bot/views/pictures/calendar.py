"""Recent weeks of a daily, with a shape for each kind of day."""

from collections.abc import Sequence
from datetime import date, timedelta
from functools import cache
from typing import Literal

from bot.views.pictures import inks
from bot.views.pictures.canvas import Box, Canvas
from bot.views.pictures.paths import arc, star, turned
from bot.views.pictures.pen import Pen, Sprite

Day = Literal["solved", "lost", "unfinished", "missed", "excused", "open"]

_CELL = 38
_DATES = 78
WIDTH = _DATES + 7 * _CELL
# Not strftime, whose names follow the locale and may be missing from the font.
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")


@cache
def day_sprite(day: Day, size: int = _CELL) -> Sprite:
    pen = Pen(size, size, inks.CARD).frame(size)
    match day:
        case "solved":
            pen.tile((6, 6), (94, 94), 22, inks.GREEN.fill)
            pen.line([(29, 52), (44, 67), (72, 35)], 12, inks.WHITE)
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
    return pen.sprite()


def draw_calendar(canvas: Canvas, box: Box, first: date, days: Sequence[Day | None]) -> None:
    """A week a line, from `first`, which is a Monday. None leaves its cell blank."""
    left, top = box.left + _DATES + _CELL // 2, box.top + 12
    for weekday, initial in enumerate("MTWTFSS"):
        canvas.write(initial, (left + weekday * _CELL, top), 20, inks.MUTED, inks.CARD)
    for offset, day in enumerate(days):
        week, weekday = divmod(offset, 7)
        y = top + 34 + week * _CELL
        if day:
            canvas.put(day_sprite(day), left + weekday * _CELL, y)
        if weekday == 0:
            monday = first + timedelta(offset)
            name = f"{monday.day} {_MONTHS[monday.month - 1]}"
            canvas.write(name, (box.left + _DATES - 6, y), 20, inks.MUTED, inks.CARD, "right")
