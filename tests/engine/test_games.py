import pytest

from bot.engine.days import HOUR, Calendar
from bot.engine.games import CHALLENGE, DRAFT, PRACTICE, Game, daily_key, puzzle_of
from bot.engine.rows import Row
from bot.engine.streaks import LOST, UNFINISHED, UNPLAYED, solved_in
from bot.engine.variants import VARIANTS

FRUIT = VARIANTS["fruit"]
DAY, NOW = 359, 1000.0
NEW = Game(daily_key(FRUIT, DAY), FRUIT, "1234", Row.blank(4), NOW, DAY)
MISSES = ["1111", "2222", "3333", "4444", "5555"]


def played(*guesses, in_time=True):
    game = NEW
    for guess in guesses:
        game = game.guessing(guess, NOW, in_time)
    return game


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_a_key_leads_back_to_its_puzzle(variant):
    assert puzzle_of(daily_key(variant, 1000)) == (variant, 1000)


def test_a_new_game_is_unplayed():
    assert (NEW.turn, NEW.clues, NEW.outcome) == (0, [], UNPLAYED)
    assert (NEW.won, NEW.over, NEW.counted) == (False, False, False)


def test_a_guess_spends_a_turn_and_clears_the_row():
    game = NEW._replace(row=Row("5511", None)).guessing("5511", NOW, in_time=True)
    assert (game.turn, game.row, game.outcome) == (1, Row.blank(4), UNFINISHED)
    assert (game.won, game.over, game.counted) == (False, False, False)


def test_clues_follow_from_the_guesses_in_order():
    assert played("5511", "3134").clues == [("5511", "--W-"), ("3134", "-WBB")]


def test_the_code_wins_at_once():
    game = played("1234")
    assert (game.won, game.over, game.counted) == (True, True, True)
    assert (game.outcome, game.finished_at) == (solved_in(1), NOW)


def test_a_right_last_guess_is_a_win():
    game = played(*MISSES[:4], "1234")
    assert (game.won, game.over, game.outcome) == (True, True, solved_in(5))


def test_a_wrong_last_guess_is_a_loss_that_keeps_its_code():
    game = played(*MISSES)
    assert (game.won, game.over, game.counted) == (False, True, True)
    assert (game.outcome, game.code) == (LOST, "1234")


@pytest.mark.parametrize("guesses", [["1234"], MISSES], ids=["won", "lost"])
def test_a_game_outside_its_day_ends_without_counting(guesses):
    game = played(*guesses, in_time=False)
    assert (game.over, game.counted, game.outcome) == (True, False, UNPLAYED)


@pytest.mark.parametrize(
    ("after_midnight", "outcome"),
    [(60, solved_in(2)), (HOUR - 1, solved_in(2)), (HOUR, UNFINISHED)],
)
def test_a_daily_begun_before_midnight_counts_for_one_more_hour(after_midnight, outcome):
    calendar = Calendar("Europe/Berlin")
    midnight, game = calendar.ends(DAY), NEW
    for guess, sent in [("1111", midnight - 60), ("1234", midnight + after_midnight)]:
        game = game.guessing(guess, sent, sent < calendar.deadline(DAY, started=game.turn > 0))
    assert (game.won, game.day, game.outcome) == (True, DAY, outcome)
    assert calendar.today(game.finished_at) == DAY + 1


@pytest.mark.parametrize(("kind", "shown"), [(PRACTICE, "1234"), (CHALLENGE, "1234"), (DRAFT, "")])
def test_a_finished_game_reveals_its_code_unless_others_have_yet_to_find_it(kind, shown):
    game = NEW._replace(key=f"{kind}1", day=None)
    assert game.visible().revealed == ""
    assert game._replace(finished_at=NOW).visible().revealed == shown
