"""How many played in a chat on each day, over the days of the month."""

from collections.abc import Sequence
from datetime import date, timedelta

from bot.drawing import inks
from bot.drawing.pen import fitting_size
from bot.engine.variants import Variant
from bot.views.pictures import signs
from bot.views.pictures.canvas import Box, Canvas
from bot.views.pictures.charts import MARGIN, PADDING, SPREAD, WIDTH, draw_columns, draw_games

_WEEK, _WEEKS = 150, 230  # heights
_PEOPLE = 120  # width


def draw_last_week(
    monday: date,
    players: Sequence[int],
    people: int,
    yesterday: Sequence[tuple[Variant, Sequence[int]]],
) -> bytes:
    """A post has one picture, so yesterday's solves stand above the week."""
    top = MARGIN + (SPREAD + MARGIN if yesterday else 0)
    canvas = Canvas.blank(WIDTH, top + _WEEK + MARGIN)
    draw_games(canvas, yesterday)
    total = Box(MARGIN, top, _PEOPLE, _WEEK)
    canvas.panel(total, inks.CARD, inks.TABLE)
    canvas.put(signs.people(64), total.x, total.y - 24)
    size = fitting_size([str(people)], total.width - PADDING, 40)
    canvas.write(str(people), (total.x, total.y + 36), size, inks.BLACK, inks.CARD)
    days = Box(total.right + 4, top, WIDTH - MARGIN - total.right - 4, _WEEK)
    canvas.panel(days, inks.CARD, inks.TABLE)
    dates = [str((monday + timedelta(offset)).day) for offset in range(7)]
    draw_columns(canvas, days.inset(PADDING), players, (), dates)
    return canvas.png()


def draw_weeks(first: date, counts: Sequence[int]) -> bytes:
    """Each week has a date, and so has the last day."""
    canvas = Canvas.blank(WIDTH, _WEEKS + 2 * MARGIN)
    card = Box(MARGIN, MARGIN, WIDTH - 2 * MARGIN, _WEEKS)
    canvas.panel(card, inks.CARD, inks.TABLE)
    dates = [
        str((first + timedelta(day)).day) if day % 7 == 0 or day == len(counts) - 1 else ""
        for day in range(len(counts))
    ]
    draw_columns(canvas, card.inset(PADDING - 2), counts, (), dates)
    return canvas.png()
