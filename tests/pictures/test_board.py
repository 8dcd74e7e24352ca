from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from itertools import combinations, product
from random import Random

import pytest
from PIL import Image, ImageChops

from bot.engine.scoring import ELSEWHERE, score
from bot.engine.variants import COLOURS, FRUITS, VARIANTS, Variant
from bot.views.pictures import inks, pieces
from bot.views.pictures.board import draw_board
from bot.views.pictures.layout import LargeLayout, Layout
from tests.startup import modules_at_start

every_variant = pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
both_styles = pytest.mark.parametrize("colorblind", [False, True])


def opened(png):
    return Image.open(BytesIO(png))


def part(png, box):
    return opened(png).convert("RGB").crop((box.left, box.top, box.right, box.bottom))


def shows(png, sprite, x, y):
    left, top = x - sprite.width // 2, y - sprite.height // 2
    found = opened(png).crop((left, top, left + sprite.width, top + sprite.height))
    return found.convert("RGB") == sprite.convert("RGB")


def layout_of(variant, colorblind):
    return LargeLayout(variant, variant.turns) if colorblind else Layout(variant)


def full_game(variant, seed=0):
    """Won on the last turn. Guesses without repeats compress worst."""
    random = Random(seed)
    guesses = ["".join(random.sample(variant.digits, variant.length)) for _ in range(variant.turns)]
    code = guesses[-1]
    absent = "".join(digit for digit in variant.digits if digit not in code)
    return [(guess, score(variant, code, guess)) for guess in guesses], code, absent


@every_variant
@both_styles
def test_the_fullest_board_is_a_small_opaque_palette_png(variant, colorblind):
    for seed in range(10):
        clues, code, absent = full_game(variant, seed)
        png = draw_board(variant, clues, code, colorblind, absent)
        image = opened(png)
        assert len(png) < 30_000
        assert (image.format, image.mode, image.has_transparency_data) == ("PNG", "P", False)


@every_variant
def test_pegs_stay_large_on_a_phone_and_under_a_cap_on_height(variant):
    width, height = opened(draw_board(variant, [], None, False, "1")).size
    assert height <= width * 1.1
    assert Layout(variant).peg * min(330 / width, 350 / height) >= 23


@every_variant
def test_the_colorblind_board_is_larger_at_the_same_width_on_every_turn(variant):
    clues, _, _ = full_game(variant)
    usual, large = layout_of(variant, False), layout_of(variant, True)
    for turn in range(variant.turns + 1):
        narrow, wide = (opened(draw_board(variant, clues[:turn], None, n)) for n in (True, False))
        zoom = wide.width / narrow.width
        assert large.peg * zoom >= 1.5 * usual.peg
        assert large.mark * zoom >= 1.5 * usual.mark
        assert large.peg * 330 / narrow.width >= 45
        assert large.peg * min(330 / narrow.width, 350 / narrow.height) >= 26


@every_variant
def test_the_colorblind_board_has_one_empty_row_until_the_game_ends(variant):
    clues, code, _ = full_game(variant)
    for played, shown, rows in ((0, None, 1), (0, code, 1), (2, None, 3), (2, code, 2)):
        image = opened(draw_board(variant, clues[:played], shown, True))
        assert image.height == LargeLayout(variant, rows).height


@pytest.mark.parametrize("size", [18, 22, 24])
def test_a_ring_is_hollow(size):
    ring = pieces.dot(ELSEWHERE, size).convert("RGB")
    assert ring.getpixel((size // 2, size // 2)) == ring.getpixel((0, 0))


@every_variant
@both_styles
def test_a_hidden_code_leaves_no_trace(variant, colorblind):
    clues, code, _ = full_game(variant)
    empty = draw_board(variant, [], None, colorblind)
    hidden = draw_board(variant, clues[:-1], None, colorblind)
    shown = draw_board(variant, clues, code, colorblind)
    cover = layout_of(variant, colorblind).code
    assert part(hidden, cover) == part(empty, cover) != part(shown, cover)
    assert opened(hidden).getpalette() == opened(empty).getpalette()
    assert opened(hidden).text == {}
    # Nor does somebody else's finished board, through the caches.
    assert draw_board(variant, clues[:-1], None, colorblind) == hidden
    assert draw_board(variant, [], None, colorblind) == empty


def test_each_fruit_lies_on_the_square_that_is_about_it():
    fruit = VARIANTS["fruit"]
    png, layout = draw_board(fruit, [("1133", "-BW-")], None, False), Layout(fruit)
    row = layout.rows[0]
    for x, digit, mark in zip(layout.slots(row), "1133", "-BW-", strict=True):
        assert shows(png, pieces.piece_on_square(FRUITS, digit, mark, layout.peg, False), x, row.y)


@pytest.mark.parametrize("key", ["classic", "hard"])
@both_styles
def test_every_guess_and_mark_and_the_code_are_shown_whole(key, colorblind):
    variant = VARIANTS[key]
    (clues, code, _), layout = full_game(variant), layout_of(variant, colorblind)
    png = draw_board(variant, clues, code, colorblind)
    for row, (guess, marks) in zip(layout.rows, clues, strict=True):
        for x, digit in zip(layout.slots(row), guess, strict=True):
            sprite = pieces.piece(COLOURS, digit, layout.peg, colorblind, inks.CARD)
            assert shows(png, sprite, x, row.y)
        for place, mark in zip(layout.marks(row), marks, strict=True):
            assert shows(png, pieces.dot(mark, layout.mark), *place)
    for x, digit in zip(layout.slots(layout.code), code, strict=True):
        sprite = pieces.piece(COLOURS, digit, layout.peg, colorblind, inks.CARD)
        assert shows(png, sprite, x, layout.code.y)


@every_variant
def test_only_a_win_is_celebrated(variant):
    clues, code, _ = full_game(variant)
    layout = Layout(variant)
    beside = layout.code._replace(left=layout.code.right, width=layout.width - layout.code.right)

    def colours(played):
        return len(part(draw_board(variant, played, code, False), beside).getcolors())

    assert colours([]) == colours(clues[:1]) == 1
    assert colours(clues) > 10


@every_variant
def test_ruled_out_pegs_add_a_strip_and_change_nothing_else(variant):
    plain = opened(draw_board(variant, [], None, False))
    strips = [draw_board(variant, [], None, False, digits) for digits in ("2", "25", "52", "26")]
    assert strips[1] == strips[2]
    assert len(set(strips)) == 3
    taller = opened(strips[0])
    assert taller.height > plain.height
    assert ImageChops.difference(taller.crop((0, 0, *plain.size)), plain).getbbox() is None


@pytest.mark.parametrize("positional", [False, True])
@pytest.mark.parametrize("palette", [FRUITS, COLOURS], ids=["fruits", "colours"])
@both_styles
def test_future_variants_fit(palette, positional, colorblind):
    for length, turns in product(range(3, 7), (1, 5, 6, 7, 12)):
        variant = Variant("new", "New", palette, len(palette.pegs), length, turns, positional)
        clues, code, _ = full_game(variant)
        image = opened(draw_board(variant, clues, code, colorblind, variant.digits[1:]))
        layout = layout_of(variant, colorblind)
        boxes = [*layout.rows, layout.code, layout.strip, *filter(None, [layout.key])]
        assert colorblind or image.height <= image.width * 1.3
        assert all(0 < box.left < box.right < image.width for box in boxes)
        assert all(0 < box.top < box.bottom < image.height for box in boxes)
        for a, b in combinations(boxes, 2):
            assert a.right <= b.left or b.right <= a.left or a.bottom <= b.top or b.bottom <= a.top
        for edge in (0, image.width - 1):
            assert len(image.crop((edge, 0, edge + 1, image.height)).getcolors()) == 1


def test_threads_that_fill_the_caches_together_draw_the_same_boards():
    def draw(variant):
        clues, code, absent = full_game(variant)
        return draw_board(variant, clues, code, True, absent)

    variants = list(VARIANTS.values()) * 4
    alone = list(map(draw, variants))
    for cached in (pieces.piece, pieces.piece_on_square, pieces.struck_piece, pieces.dot):
        cached.cache_clear()
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(draw, variants)) == alone


def test_pillow_waits_for_the_first_picture():
    assert "PIL" not in modules_at_start()
