"""A player's statistics and a day's spread of results, as pictures."""

from collections.abc import Collection, Sequence
from datetime import date
from typing import NamedTuple

from PIL.Image import Transpose

from bot.drawing import inks
from bot.drawing.pen import Sprite, fitting_size, text_width
from bot.engine.spreads import typical_guesses
from bot.engine.variants import Variant
from bot.views.pictures import calendar, signs
from bot.views.pictures.calendar import Day
from bot.views.pictures.canvas import Box, Canvas, label

WIDTH = 630
MARGIN = 10
PADDING = 12
_PANEL = calendar.HEIGHT + 6
SPREAD = 270
_EMBLEM = 64
_COUNT, _SMALLEST_COUNT = 24, 17  # sizes of type


class StatsPanel(NamedTuple):
    variant: Variant
    distribution: Sequence[int]  # solves in 1, 2, … guesses
    first: date  # of a month
    days: Sequence[Day | None]  # one per date, from `first` to today; None before the first game


def draw_stats(panels: Sequence[StatsPanel]) -> bytes:
    """A panel per daily, with its guess distribution and a month."""
    canvas = Canvas.blank(WIDTH, MARGIN + len(panels) * (_PANEL + MARGIN))
    for place, panel in enumerate(panels):
        card = Box(MARGIN, MARGIN + place * (_PANEL + MARGIN), WIDTH - 2 * MARGIN, _PANEL)
        weeks = card._replace(left=card.right - calendar.WIDTH - 16, width=calendar.WIDTH + 16)
        canvas.panel(weeks, inks.CARD, inks.TABLE)
        dates = Box(weeks.left + 8, weeks.top + 2, calendar.WIDTH, calendar.HEIGHT)
        calendar.draw_calendar(canvas, dates, panel.first, panel.days)
        chart = card._replace(width=card.width - weeks.width - 4)
        counts = panel.distribution
        commonest = [guesses for guesses, count in enumerate(counts, 1) if count == max(counts)]
        _draw_chart(canvas, chart, panel.variant, counts, commonest)
    return canvas.png()


def draw_spread(games: Sequence[tuple[Variant, Sequence[int]]]) -> bytes:
    canvas = Canvas.blank(WIDTH, SPREAD + 2 * MARGIN)
    draw_games(canvas, games)
    return canvas.png()


def draw_games(canvas: Canvas, games: Sequence[tuple[Variant, Sequence[int]]]) -> None:
    """How many players solved each game in each number of guesses.

    The column that stands out is the one that the post calls typical.
    """
    # Columns are about as wide in every game, but a short game still needs room for its heading.
    shares = [len(counts) + 3 for _, counts in games]
    room, left = WIDTH - MARGIN * (len(games) + 1), MARGIN
    for (variant, counts), share in zip(games, shares, strict=True):
        card = Box(left, MARGIN, room * share // sum(shares), SPREAD)
        _draw_chart(canvas, card, variant, counts, [typical_guesses(counts)])
        left = card.right + MARGIN


def _draw_chart(
    canvas: Canvas, card: Box, variant: Variant, counts: Sequence[int], marked: Collection[int]
) -> None:
    """The game's emblem and its number of solves, over a column for each number of guesses."""
    canvas.panel(card, inks.CARD, inks.TABLE)
    inner = card.inset(PADDING)
    y, total = inner.top + _EMBLEM // 2, str(sum(counts))
    canvas.put(signs.emblem(variant, _EMBLEM), inner.left + _EMBLEM // 2, y)
    size = fitting_size([total], inner.width - _EMBLEM - 48, 34)
    canvas.write(total, (inner.right - 4, y), size, inks.BLACK, inks.CARD, "right")
    canvas.put(calendar.day_sprite("solved", 34), inner.right - text_width(total, size) - 26, y)
    below = inner._replace(top=inner.top + _EMBLEM, height=inner.height - _EMBLEM)
    draw_columns(canvas, below, counts, marked, [str(n + 1) for n in range(len(counts))])


def _count_labels(counts: Sequence[int], width: int) -> list[Sprite]:
    """Counts too long for their columns are turned upright, since "12k" is not every language's."""
    texts = [str(count) for count in counts]
    size = fitting_size(texts, width, _COUNT)
    labels = [label(text, max(size, _SMALLEST_COUNT), inks.BLACK, inks.CARD) for text in texts]
    return [each if each.width <= width else each.transpose(Transpose.ROTATE_90) for each in labels]


def draw_columns(
    canvas: Canvas, box: Box, counts: Sequence[int], marked: Collection[int], names: Sequence[str]
) -> None:
    """`marked` counts the columns from 1."""
    step, most = box.width // len(counts), max(counts)
    width = min(step - 5, 52)
    left = box.x - step * (len(counts) - 1) // 2
    floor, labels = box.bottom - 26, _count_labels(counts, step)
    tallest = floor - box.top - max(each.height for each in labels) - 4
    for place, (count, number) in enumerate(zip(counts, labels, strict=True)):
        x = left + place * step
        height = max(8, tallest * count // most) if count else 4
        ink = inks.SAND if not count else inks.ORANGE.fill if place + 1 in marked else inks.TABLE
        column = Box(x - width // 2, floor - height, width, height)
        canvas.panel(column, ink, inks.CARD, min(6, height // 2))
        if count:
            canvas.put(number, x, column.top - number.height // 2 - 1)
        if names[place]:
            canvas.write(names[place], (x, floor + 16), 22, inks.MUTED, inks.CARD)
