from datetime import date
from io import BytesIO
from itertools import groupby
from typing import get_args

import pytest
from PIL import Image

from bot.drawing import inks
from bot.engine.variants import DAILIES
from bot.service.recap import Solves
from bot.views.chat.recap import solves_in_brief
from bot.views.pictures.calendar import Day
from bot.views.pictures.charts import StatsPanel, draw_spread, draw_stats

FRUIT, BREAKER = DAILIES
MARCH = date(2026, 3, 1)


def size(png):
    image = Image.open(BytesIO(png))
    assert (image.mode, image.has_transparency_data) == ("P", False)
    assert len(png) < 30_000
    return image.size


@pytest.mark.parametrize("days", [1, 31])
@pytest.mark.parametrize("solves", [0, 1, 365])
def test_statistics_of_both_dailies_are_near_square(days, solves):
    weeks = (get_args(Day) * 6)[:days]
    panels = [StatsPanel(daily, [solves] * daily.turns, MARCH, weeks) for daily in DAILIES]
    width, height = size(draw_stats(panels))
    assert height <= width


def test_every_day_and_every_count_shows():
    panel = StatsPanel(FRUIT, [0, 1, 2, 3, 4], MARCH, ["missed"] * 31)
    others = [panel._replace(first=date(2026, 12, 1))]
    for n in range(31):
        others.append(panel._replace(days=["missed"] * n + ["solved"] + ["missed"] * (30 - n)))
    for n in range(5):
        others.append(panel._replace(distribution=[count + (count == n) for count in range(5)]))
    assert len({draw_stats([each]) for each in (panel, *others)}) == len(others) + 1


def test_dates_before_the_first_game_have_no_sign():
    def drawn(*days):
        return draw_stats([StatsPanel(FRUIT, [0, 0, 1, 0, 0], MARCH, days)])

    assert drawn("solved", None, None) == drawn("solved")
    assert drawn(None, "solved") not in (drawn("solved"), drawn("missed", "solved"))


@pytest.mark.parametrize("count", [0, 7, 999_999])
@pytest.mark.parametrize("variants", [[FRUIT], [BREAKER], DAILIES])
def test_the_spread_is_small_and_wide(variants, count):
    width, height = size(draw_spread([(each, [count] * each.turns) for each in variants]))
    assert width > 2 * height


@pytest.mark.parametrize("count", [999, 120_400, 999_998])
def test_large_counts_are_shown_to_the_last_digit(count):
    def drawn(counts):
        return draw_spread([(FRUIT, [1] * 5), (BREAKER, [10**6, *counts, *[0] * 7])])

    assert drawn([count, count + 1]) != drawn([count + 1, count])


@pytest.mark.parametrize(
    ("counts", "column", "said"),
    [([4, 3, 4, 1, 1], 2, "two"), ([9, 1, 3, 4, 5], 3, "three"), ([1, 1, 1, 1, 9], 5, "five")],
)
def test_the_column_that_stands_out_is_the_one_called_typical(counts, column, said):
    assert f"typically took {said} guesses" in solves_in_brief(Solves(FRUIT, counts))
    image = Image.open(BytesIO(draw_spread([(FRUIT, counts)]))).convert("RGB")
    near_the_floor = [image.getpixel((x, 236)) for x in range(20, image.width - 20)]
    columns = [ink for ink, _ in groupby(near_the_floor) if ink in (inks.TABLE, inks.ORANGE.fill)]
    assert columns == [inks.ORANGE.fill if n == column else inks.TABLE for n in range(1, 6)]
