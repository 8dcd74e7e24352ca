"""The words that several screens share."""

import pytest

from bot.engine.streaks import Streak
from bot.engine.variants import DAILIES, VARIANTS
from bot.spans import countdown, without_markup
from bot.views.chat.help import help_view, rules_view
from bot.views.parts import phrases, symbols
from bot.views.parts.clues import spoken_marks


@pytest.mark.parametrize("key", ["fruit", "classic"])
def test_the_key_and_the_rules_give_each_mark_the_same_name(key):
    variant = VARIANTS[key]
    for mark, name in zip("BW-", ("right place", "elsewhere", "no match"), strict=True):
        named = f"{without_markup(symbols.marks(variant, mark))} {name}"
        assert named in " ".join(without_markup(symbols.key_to_marks(variant)).split())
        assert named in without_markup(rules_view(variant).text)
        assert name in spoken_marks(variant, "1234", mark * 4).lower()


@pytest.mark.parametrize("game", DAILIES)
def test_a_games_help_is_short_and_suits_every_platform(game):
    pages = [help_view(page, game) for page in ("start", "tips", "questions", "more")]
    text = "".join(without_markup(page.text) for page in (*pages, rules_view(game)))
    assert len(text) <= 2500
    assert "server" not in text.lower()
    assert "/today" in text


def test_a_spread_does_not_read_like_odds():
    assert phrases.spread([0, 0, 0, 1, 2]) == "1 took four guesses and 2 took five"
    assert phrases.spread([3, 0]) == "3 took one guess"


def test_a_countdown_holds_its_moment_and_its_words():
    assert phrases.until(6400, 1000) == countdown(6400, "in 1 h 30 min")
    assert without_markup(phrases.until(1001, 1000)) == "in 1 min"


def test_only_milestones_are_praised():
    assert [days for days in range(402) if phrases.praise(days)] == [7, 30, 100, 200, 300, 365, 400]


def test_a_broken_streak_still_shows_its_best():
    assert phrases.streak_line(Streak(0, 9)) == "Streak 0, best 9"


async def test_a_newcomers_loss_is_an_x_and_no_row_of_zeros(direct):
    ann = direct.person()
    assert "Code Breaker #166 · X/10" in await ann.lose("breaker")
    stats = await ann.command("stats")
    assert "Your first solve starts a streak." in stats
    assert "Streak 0" not in stats
    assert "% solved" not in stats


async def test_stats_give_the_share_solved_the_average_and_praise_for_a_week(direct, clock):
    ann = direct.person()
    await ann.lose()
    for day in range(7):
        clock.advance(days=1)
        if day < 3:
            await ann.guess(*await direct.wrong("fruit"), "fruit")
        await ann.win()
    stats = await ann.command("stats")
    assert "Streak 7, best 7\nA whole week!\n88% solved, in 1.4 guesses on average" in stats
