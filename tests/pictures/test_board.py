from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from itertools import combinations, product
from random import Random

import pytest
from PIL import Image, ImageChops

from bot.drawing import inks
from bot.engine.scoring import ELSEWHERE, score
from bot.engine.variants import VARIANTS, Variant
from bot.palettes.colours import COLOURS
from bot.palettes.fruits import FRUITS
from bot.views.pictures import pieces
from bot.views.pictures.board import draw_board
from bot.views.pictures.canvas import label
from bot.views.pictures.layout import Layout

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
    return Layout(variant, variant.turns, colorblind)


def on_a_phone(png):
    """The scale at which a message shows the picture."""
    width, height = opened(png).size
    return min(310 / width, 350 / height)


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
@both_styles
def test_pegs_and_clues_stay_large_on_a_phone_on_every_turn(variant, colorblind):
    (clues, _, _), layout = full_game(variant), layout_of(variant, colorblind)
    for turn in range(variant.turns + 1):
        scale = on_a_phone(draw_board(variant, clues[:turn], None, colorblind, "1"))
        assert layout.peg * scale >= 25
        assert variant.positional or layout.mark * scale >= 18


@every_variant
def test_the_colorblind_board_has_larger_pegs_at_the_same_width(variant):
    usual, large = layout_of(variant, False), layout_of(variant, True)
    assert large.peg / large.width >= 1.1 * usual.peg / usual.width


@pytest.mark.parametrize("key", [key for key in VARIANTS if key != "fruit"])
@both_styles
def test_code_breaker_is_one_column_with_one_empty_row_until_the_game_ends(key, colorblind):
    variant = VARIANTS[key]
    clues, code, _ = full_game(variant)
    assert len({row.left for row in layout_of(variant, colorblind).rows}) == 1
    cases = (0, None, 1), (0, code, 1), (2, None, 3), (2, code, 2), (9, None, 10), (10, None, 10)
    for played, shown, rows in cases:
        image = opened(draw_board(variant, clues[:played], shown, colorblind))
        layout = Layout(variant, rows, colorblind)
        assert image.size == (layout.width, layout.height)


def test_the_score_counts_the_guesses_and_a_loss_is_an_x():
    classic = VARIANTS["classic"]
    miss, hit, box = ("1122", "----"), ("3456", "BBBB"), layout_of(classic, False).score
    for clues, code, text, ink in (
        ([miss] * 3, None, "3/10", inks.CARD),
        ([miss] * 3, "3456", "X/10", inks.CARD),
        ([miss] * 10, None, "X/10", inks.CARD),
        ([miss, hit], "3456", "2/10", inks.GOLD),
        ([miss, hit], None, "2/10", inks.GOLD),
    ):
        png = draw_board(classic, clues, code, False)
        assert shows(png, label(text, 32, ink, inks.TABLE), box.x, box.y)


@pytest.mark.parametrize("size", [26, 34, 50])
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
    png, layout = draw_board(fruit, [("1133", "-BW-")], None, False), layout_of(fruit, False)
    row = layout.rows[0]
    for x, digit, mark in zip(layout.slots, "1133", "-BW-", strict=True):
        assert shows(png, pieces.piece_on_square(FRUITS, digit, mark, layout.peg, False), x, row.y)


@pytest.mark.parametrize("key", ["classic", "hard"])
@both_styles
def test_every_guess_and_mark_and_the_code_are_shown_whole(key, colorblind):
    variant = VARIANTS[key]
    (clues, code, _), layout = full_game(variant), layout_of(variant, colorblind)
    png = draw_board(variant, clues, code, colorblind)
    for row, (guess, marks) in zip(layout.rows, clues, strict=True):
        for x, digit in zip(layout.slots, guess, strict=True):
            sprite = pieces.piece(COLOURS, digit, layout.peg, colorblind, inks.CARD)
            assert shows(png, sprite, x, row.y)
        for place, mark in zip(layout.marks(row), marks, strict=True):
            assert shows(png, pieces.dot(mark, layout.mark), *place)
    for x, digit in zip(layout.slots, code, strict=True):
        sprite = pieces.piece(COLOURS, digit, layout.peg, colorblind, inks.CARD)
        assert shows(png, sprite, x, layout.code.y)


@every_variant
def test_only_a_win_is_celebrated(variant):
    clues, code, _ = full_game(variant)
    beside = layout_of(variant, False).score

    def colours(played):
        return {
            ink for _, ink in part(draw_board(variant, played, code, False), beside).getcolors()
        }

    party = {inks.GOLD, inks.PINK.fill}
    assert not party & (colours([]) | colours(clues[:1]))
    assert party <= colours(clues)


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
        variant = Variant("new", "New", palette.noun, len(palette.pegs), length, turns, positional)
        clues, code, _ = full_game(variant)
        image = opened(draw_board(variant, clues, code, colorblind, variant.digits[1:]))
        layout = layout_of(variant, colorblind)
        boxes = [*layout.rows, layout.code, layout.strip, *filter(None, [layout.key, layout.score])]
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
