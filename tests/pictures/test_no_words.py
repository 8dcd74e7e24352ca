"""Pictures are the same in every language: they carry digits and signs only."""

import sys
from datetime import date
from typing import get_args

import pytest
from PIL import ImageDraw

from bot.drawing import inks
from bot.engine.variants import DAILIES, VARIANTS
from bot.views.pictures.board import draw_board
from bot.views.pictures.calendar import Day
from bot.views.pictures.canvas import Canvas
from bot.views.pictures.charts import StatsPanel, draw_spread, draw_stats
from bot.views.pictures.chat_weeks import draw_last_week, draw_weeks
from bot.views.pictures.emoji import emoji_art
from bot.views.pictures.narrowing import draw_narrowing
from bot.views.pictures.share import Card, draw_share
from tests.pictures.test_board import full_game

ALLOWED = set("0123456789/#?X")


@pytest.fixture
def written(monkeypatch):
    """Every character that reaches Pillow. Caches are emptied, since they would hide some."""
    characters, text = set(), ImageDraw.ImageDraw.text

    def record(self, place, string, *args, **kwargs):
        characters.update(string)
        return text(self, place, string, *args, **kwargs)

    for name, module in list(sys.modules.items()):
        if name.startswith("bot.views.pictures."):
            for cached in (each for each in vars(module).values() if hasattr(each, "cache_clear")):
                cached.cache_clear()
    monkeypatch.setattr(ImageDraw.ImageDraw, "text", record)
    return characters


def draw_game(variant, colorblind):
    clues, code, absent = full_game(variant)
    for played, shown in (([], None), (clues[:2], None), (clues[:2], code), (clues, code)):
        draw_board(variant, played, shown, colorblind, absent)
    draw_narrowing(variant, 32_768, [(*clue, 1296) for clue in clues], colorblind)
    marks = tuple(marks for _, marks in clues)
    draw_share(
        [Card(variant, 359, marks, True, 12, True), Card(variant, None, (), False, 0, False)]
    )


def test_no_picture_has_a_letter(written):
    for variant in VARIANTS.values():
        draw_game(variant, False)
        draw_game(variant, True)
    for count in (0, 7, 12_000, 3_000_000):
        games = [(daily, [count] * daily.turns) for daily in DAILIES]
        draw_spread(games)
        draw_last_week(date(2026, 11, 23), [count] * 7, count, games)
        draw_weeks(date(2026, 11, 23), [count] * 28)
        draw_stats([StatsPanel(*game, date(2026, 11, 1), get_args(Day) * 4) for game in games])
    emoji_art()
    assert written == ALLOWED


def test_the_check_catches_a_letter(written):
    Canvas.blank(60, 30).write("12k", (30, 15), 20, inks.CARD, inks.TABLE)
    assert written - ALLOWED == {"k"}
