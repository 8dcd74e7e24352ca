import pytest

from bot.drawing import inks
from bot.engine.variants import VARIANTS
from bot.views.pictures.share import Card, draw_share
from tests.pictures.test_board import every_variant, full_game, opened

CARD = Card(VARIANTS["classic"], 359, ("W---", "BBW-", "BBBB"), True, 4, False)


def test_every_field_and_every_mark_shows():
    changes = [{"day": 360}, {"day": None}, {"won": False}, {"hinted": True}]
    changes += [{"streak": 0}, {"streak": 5}, {"variant": VARIANTS["unique"]}]
    changes += [{"variant": VARIANTS["fruit"]}, {"marks": ()}]
    changes += [{"marks": (row, *CARD.marks[1:])} for row in ("B---", "WW--", "W-W-", "W--W")]
    pngs = {draw_share([CARD._replace(**change)]) for change in ({}, *changes)}
    assert len(pngs) == len(changes) + 1


def test_only_a_streak_has_a_flame():
    def orange(streak):
        png = draw_share([CARD._replace(won=False, streak=streak)])
        return opened(png).histogram()[inks.INDEX[inks.ORANGE.fill]]

    assert orange(1) > orange(0) == 0


@every_variant
@pytest.mark.parametrize("cards", [1, 2])
def test_the_fullest_cards_are_small_and_stay_inside_the_picture(variant, cards):
    marks = tuple(marks for _, marks in full_game(variant)[0])
    png = draw_share([Card(variant, 99_999, marks, True, 9999, True)] * cards)
    image = opened(png)
    assert len(png) < 30_000
    assert image.height <= image.width * 1.25
    image.paste(inks.INDEX[inks.TABLE], (16, 16, image.width - 16, image.height - 16))
    assert len(image.getcolors()) == 1


def test_the_second_card_stands_under_the_first():
    other = CARD._replace(variant=VARIANTS["fruit"])
    alone, both = opened(draw_share([other])), opened(draw_share([CARD, other]))
    lower = both.crop((0, both.height - alone.height + 8, *both.size))
    assert lower.tobytes() == alone.crop((0, 8, *alone.size)).tobytes()


def test_a_card_shows_that_every_guess_fitted():
    assert draw_share([CARD._replace(all_fitted=True)]) != draw_share([CARD])
