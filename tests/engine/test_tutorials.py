"""Whatever is guessed, a guided game's clues teach, and all that it has told stays true."""

import random

import pytest

from bot.engine.games import TUTORIAL, Game
from bot.engine.rows import EMPTY, Row
from bot.engine.scoring import ELSEWHERE, EXACT, NOTHING
from bot.engine.tutorials import TUTORIALS, peg_by_peg, teaching_codes
from bot.service.core.players import Style
from bot.spans import without_markup
from bot.views.parts import symbols, tutorials

# Colours are interchangeable, so these stand for every first guess.
SHAPES = [
    "1111",
    "1112",
    "1121",
    "1211",
    "1222",
    "1122",
    "1212",
    "1221",
    "1123",
    "1213",
    "1231",
    "1223",
    "1232",
    "1233",
    "1234",
]
STUBBORN = ["1111 2222 3333 4444", "1111 2222 1234", "1111 1112 1121", "6666 5566 1234"]
each_game = pytest.mark.parametrize("variant", TUTORIALS, ids=lambda variant: variant.key)


def played(variant, guesses, dice):
    """The game after each guess."""
    game = Game(TUTORIAL + "0", variant, dice.choice([*variant.codes()]), Row.blank(4), 0)
    for guess in guesses:
        codes = teaching_codes(variant, game.code, game.guesses, guess) or [game.code]
        game = game._replace(code=dice.choice(codes)).guessing(guess, 0)
        yield game
        if game.over:
            return


def sequences(variant, dice):
    yield from (line.split() for line in STUBBORN)
    for first in SHAPES:
        yield [first, *dice.sample([code for code in variant.codes() if code != first], 3)]


@each_game
@pytest.mark.parametrize("guess", SHAPES[1:])
def test_any_mixed_first_guess_earns_all_three_marks_and_its_dot_is_not_first(variant, guess):
    codes = teaching_codes(variant, "1111", (), guess)
    assert len(codes) > 10  # so that leaving out the live ones always leaves some
    for code in codes:
        told = peg_by_peg(variant, code, guess)
        assert set(told) == {EXACT, ELSEWHERE, NOTHING}
        assert told[0] != EXACT


@each_game
def test_the_first_lesson_shows_every_mark_and_that_order_tells_nothing(variant):
    dice = random.Random(1)
    for first in SHAPES:
        [game] = played(variant, [first], dice)
        said = without_markup(tutorials.lesson(game.visible(), Style.EMOJI))
        assert all(symbols.mark(variant, mark).glyph in said for mark in symbols.MARK_NAMES)
        assert ("its order tells nothing" in said) != variant.positional


@each_game
def test_after_a_row_of_one_colour_the_first_mixed_guess_earns_a_ring(variant):
    dice = random.Random(2)
    for guesses in (["1111", "2233"], ["1111", "2222", "3456"], ["1111", "2222", "1212"]):
        *_, game = played(variant, guesses, dice)
        assert ELSEWHERE in game.visible().told[-1]


@each_game
def test_every_sentence_and_note_is_true_of_the_code_that_the_game_ends_with(variant):
    dice = random.Random(3)
    for guesses in sequences(variant, dice):
        games = list(played(variant, guesses, dice))
        code = games[-1].code
        for game in games:
            assert game.clues == games[-1].clues[: game.turn]
            check_lesson(game.visible(), code)
            out, present, placed = tutorials.notes(game.visible())
            assert not set(out) & set(code)
            assert all(code.count(peg) >= present.count(peg) for peg in present)
            assert all(peg in (EMPTY, code[slot]) for slot, peg in enumerate(placed))


def check_lesson(game, code):
    said = without_markup(tutorials.lesson(game, Style.COLORBLIND)).splitlines()
    if game.won:
        return
    for slot, (peg, line) in enumerate(zip(game.answers[-1], said[1:5], strict=True)):
        assert line.startswith(peg)
        truths = {
            "Right place": code[slot] == peg,
            "but elsewhere": code[slot] != peg and peg in code,
            "Not in the code": peg not in code,
            "only once": code[slot] != peg and code.count(peg) == 1,
            "only twice": code[slot] != peg and code.count(peg) == 2,
            "only three times": code[slot] != peg and code.count(peg) == 3,
        }
        assert [true for words, true in truths.items() if words in line] == [True]
    if said[-1].startswith("Played only in slot "):
        slot, peg = (int(word[0]) for word in said[-1].split()[4:6])
        assert str(peg) in code
        assert code[slot - 1] != str(peg)
