"""A player's latest games beside their earlier ones, and the mark for a daily that all fitted."""

import pytest

from bot.engine.deduction import fits
from bot.engine.games import Game
from bot.engine.progress import Form, Progress, progress
from bot.engine.rows import Row
from bot.engine.scoring import score
from bot.engine.variants import VARIANTS
from bot.service import history
from bot.spans import without_markup
from bot.views.parts.progress import progress_text

FRUIT = VARIANTS["fruit"]
MARK = "🎯 Every guess fitted the clues"


def finished(*guesses):
    return Game("fruit.1", FRUIT, "1234", Row.blank(4), 0, guesses=guesses).visible()


SHARP, SLOW = finished("5555", "1234"), finished("5555", "5556", "6666", "1234")


async def solve(person, game="fruit", careless=False):
    """In two guesses that fit, or with one between them that does not."""
    variant, code = VARIANTS[game], await person.world.code(game)
    (first,) = await person.world.wrong(game)
    clues = [(first, score(variant, code, first))]
    await person.guess(first, game)
    if careless:
        misfits = (c for c in variant.codes() if c != first and not fits(variant, clues, c))
        await person.guess(next(misfits), game)
    return await person.win(game)


@pytest.mark.parametrize(
    ("games", "expected"),
    [
        ([], None),
        ([SLOW] * 9, Progress(Form(9, 36, 18), None)),
        ([SHARP] * 5 + [SLOW] * 6, Progress(Form(5, 10, 10), Form(5, 20, 10))),
        ([SHARP] * 30 + [SLOW] * 30 + [SHARP], Progress(Form(30, 60, 60), Form(30, 120, 60))),
    ],
)
def test_as_many_games_are_compared_on_each_side_up_to_thirty(games, expected):
    assert progress(games) == expected


def test_a_gain_is_praised_and_a_step_back_gets_only_its_figures():
    assert progress_text(progress([SHARP] * 30 + [SLOW] * 30)).endswith("getting sharper!")
    assert progress_text(progress([SHARP] * 60)).endswith("100% (100%)")
    assert without_markup(progress_text(progress([SLOW] * 30 + [SHARP] * 30))).splitlines() == [
        "Last 30 games (and the 30 before)",
        "• Guesses a game: 4 (2)",
        "• Guesses that fitted the clues: 50% (100%)",
    ]


async def test_stats_compare_finished_dailies_and_read_no_older_ones(direct, monkeypatch):
    ann = direct.person()
    await solve(ann, careless=True)
    first = await ann.command("stats")
    assert "Your first game\n• Guesses that fitted the clues: 67%" in first
    assert "After 10 games" in first
    for day in range(10):
        direct.clock.advance(days=2)
        await solve(ann, careless=day < 5)
    direct.clock.advance(days=50)
    await ann.guess(*await direct.wrong("fruit"), "fruit")  # still open

    asked, load = set(), history._load

    async def watched(connection, player, keys):
        asked.add(len(keys))
        return await load(connection, player, keys)

    monkeypatch.setattr(history, "_load", watched)
    monkeypatch.setattr("bot.service.stats.WINDOW", 5)
    stats = await ann.command("stats")
    assert "Last 5 games (and the 5 before)\n• Guesses a game: 2 (3)" in stats
    assert "fitted the clues: 100% (67%)\nYou are getting sharper!" in stats
    assert min(asked) == 10

    await ann.send(ann.request(command="stats", on_web=True))
    fruit, breaker = (panel["progress"] for panel in direct.replies[-1].scene["panels"])
    assert fruit["figures"][0] == ("2", "Guesses a game", "before: 3")
    assert breaker is None


@pytest.mark.parametrize("careless", [False, True])
async def test_a_daily_that_all_fitted_is_marked_on_its_result_and_after_its_share(
    direct, careless
):
    ann = direct.person()
    assert (MARK in await solve(ann, careless=careless)) is not careless
    last = (await ann.command("share")).text.splitlines()[-2:]
    assert last[-1] == "⬛⬛⬛⬛" if careless else last == ["⬛⬛⬛⬛", f"{MARK}."]


async def test_after_two_shares_the_mark_names_its_game(direct):
    ann = direct.person(language="de")
    await solve(ann)
    await solve(ann, "classic", careless=True)
    assert (await ann.command("share")).text.endswith(f"●●●●\n\n{MARK} in Fruit Code.")


async def test_only_a_daily_in_its_time_earns_the_mark(direct, known_code):
    ann = direct.person()
    await ann.command("practice", mode="fruit")
    practice = await ann.guess("1356")
    await ann.command("archive", date="fruit 3")
    late = await ann.guess(await direct.code("fruit", 3))
    for result in (practice, late):
        assert "Solved!" in result
        assert MARK not in result
