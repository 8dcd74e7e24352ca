from bot.drawing import inks
from bot.engine.variants import VARIANTS
from bot.views.pictures.narrowing import draw_narrowing
from tests.pictures.test_board import both_styles, every_variant, full_game, opened

CLASSIC = VARIANTS["classic"]


def area(png, ink):
    return opened(png).histogram()[inks.INDEX[ink]]


@every_variant
@both_styles
def test_a_game_of_any_length_fits_even_if_nothing_narrows(variant, colorblind):
    clues, _, _ = full_game(variant)
    start = len(list(variant.codes()))
    heights = []
    for turns in range(1, variant.turns + 1):
        steps = [(guess, marks, start) for guess, marks in clues[:turns]]
        png = draw_narrowing(variant, start, steps, colorblind)
        image = opened(png)
        heights.append(image.height)
        assert len(png) < 40_000
        assert (image.mode, image.has_transparency_data) == ("P", False)
        assert len(image.crop((image.width - 8, 0, *image.size)).getcolors()) == 1
    assert heights == sorted(set(heights))


@both_styles
def test_fewer_codes_make_a_shorter_bar(colorblind):
    lefts = (2, 7, 44, 256, 1296)
    pngs = [draw_narrowing(CLASSIC, 1296, [("1122", "B---", n)], colorblind) for n in lefts]
    bars = [area(png, inks.TABLE) for png in pngs]
    assert bars == sorted(set(bars))


def test_a_win_looks_different_from_one_code_left():
    won, close = (draw_narrowing(CLASSIC, 1296, [("1155", m, 1)], False) for m in ("BBBB", "BBB-"))
    assert area(won, inks.GOLD) > area(close, inks.GOLD) == 0
    assert area(close, inks.ORANGE.fill) > area(won, inks.ORANGE.fill) == 0


@every_variant
def test_the_colorblind_style_is_narrower_so_it_is_shown_larger(variant):
    steps = [(*full_game(variant)[0][0], 20)]
    large, usual = (opened(draw_narrowing(variant, 360, steps, n)) for n in (True, False))
    assert usual.width >= 1.15 * large.width
