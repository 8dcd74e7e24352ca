"""A player's statistics and a day's spread of results, as pictures."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple, get_args

from bot.engine.variants import Variant
from bot.views.pictures import calendar, inks
from bot.views.pictures.calendar import Day
from bot.views.pictures.canvas import Box, Canvas
from bot.views.pictures.pen import text_width

_WIDTH = 720
_MARGIN = 10
_PADDING = 18
_PANEL = 280
_KEY = 44
_SPREAD = 250


class StatsPanel(NamedTuple):
    variant: Variant
    distribution: Sequence[int]  # solves in 1, 2, … guesses
    first: date  # a Monday
    days: Sequence[Day | None]  # one per date, from `first` to today; None before the first game


def draw_stats(panels: Sequence[StatsPanel]) -> bytes:
    """A panel per daily, with its guess distribution and its recent weeks, and a key below."""
    key_top = _MARGIN + len(panels) * (_PANEL + _MARGIN)
    canvas = Canvas.blank(_WIDTH, key_top + _KEY + _MARGIN)
    width = _WIDTH - 2 * _MARGIN
    for place, panel in enumerate(panels):
        card = Box(_MARGIN, _MARGIN + place * (_PANEL + _MARGIN), width, _PANEL)
        inner = _draw_card(canvas, card, panel.variant.name)
        weeks = Box(inner.right - calendar.WIDTH, card.top + 34, calendar.WIDTH, inner.height)
        calendar.draw_calendar(canvas, weeks, panel.first, panel.days)
        bars = inner._replace(width=inner.width - calendar.WIDTH - _PADDING)
        _draw_columns(canvas, bars, panel.distribution)
    _draw_key(canvas, Box(_MARGIN, key_top, width, _KEY))
    return canvas.png()


def draw_spread(games: Sequence[tuple[Variant, Sequence[int]]]) -> bytes:
    """How many players solved each game in each number of guesses."""
    canvas = Canvas.blank(_WIDTH, _SPREAD + 2 * _MARGIN)
    # Columns are about as wide in every game, but a short game still needs room for its name.
    shares = [len(counts) + 2 for _, counts in games]
    room, left = _WIDTH - _MARGIN * (len(games) + 1), _MARGIN
    for (variant, counts), share in zip(games, shares, strict=True):
        card = Box(left, _MARGIN, room * share // sum(shares), _SPREAD)
        _draw_columns(canvas, _draw_card(canvas, card, variant.name), counts)
        left = card.right + _MARGIN
    return canvas.png()


def _draw_card(canvas: Canvas, card: Box, title: str) -> Box:
    """Returns the room under the title."""
    canvas.panel(card, inks.CARD, inks.TABLE)
    inner = card.inset(_PADDING)
    size = _fitting_size([title], inner.width, 28)
    canvas.write(title, (inner.left, inner.top + 12), size, inks.BLACK, inks.CARD, "left")
    return Box(inner.left, inner.top + 34, inner.width, inner.height - 28)


def _fitting_size(texts: Sequence[str], width: int, largest: int) -> int:
    sizes = range(largest, 10, -1)
    return next((n for n in sizes if all(text_width(text, n) <= width for text in texts)), 10)


def short_count(count: int) -> str:
    """At most four characters, which is what fits over a column."""
    if count < 1000:
        return str(count)
    amount, suffix = (count / 1000, "k") if count < 999_500 else (count / 1_000_000, "M")
    return f"{amount:.{1 if amount < 9.95 else 0}f}".removesuffix(".0") + suffix


def _draw_columns(canvas: Canvas, box: Box, counts: Sequence[int]) -> None:
    step, most = box.width // len(counts), max(counts)
    width = min(step - 6, 52)
    left = box.x - step * (len(counts) - 1) // 2
    floor = box.bottom - 50
    tallest = floor - box.top - 28
    labels = [short_count(count) for count in counts]
    size = _fitting_size(labels, step, 22)
    for place, (count, label) in enumerate(zip(counts, labels, strict=True)):
        x = left + place * step
        height = max(8, tallest * count // most) if count else 4
        ink = inks.SAND if not count else inks.ORANGE.fill if count == most else inks.TABLE
        column = Box(x - width // 2, floor - height, width, height)
        canvas.panel(column, ink, inks.CARD, min(6, height // 2))
        if count:
            canvas.write(label, (x, column.top - 15), size, inks.BLACK, inks.CARD)
        canvas.write(str(place + 1), (x, floor + 15), 21, inks.MUTED, inks.CARD)
    caption = "guesses to solve" if most else "no solves yet"
    canvas.write(caption, (box.x, floor + 41), 20, inks.MUTED, inks.CARD)


def _draw_key(canvas: Canvas, box: Box) -> None:
    canvas.panel(box, inks.CARD, inks.TABLE)
    icon, size = 26, 19
    widths = {day: icon + 2 + text_width(day, size) for day in get_args(Day)}
    gap = (box.width - sum(widths.values())) // (len(widths) + 1)
    left = box.left + gap
    for day, width in widths.items():
        canvas.put(calendar.day_sprite(day, icon), left + icon // 2, box.y)
        canvas.write(day, (left + icon + 2, box.y), size, inks.MUTED, inks.CARD, "left")
        left += width + gap
