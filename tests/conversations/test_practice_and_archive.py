"""Games outside the streak, on each platform."""

import pytest

from bot.engine.variants import VARIANTS
from bot.scheduler.upkeep import Upkeep


async def test_every_mode_is_a_tap_away_and_can_be_given_up_and_played_again(world):
    ann = world.person()
    modes = await ann.tap(await ann.command("play"), "Practice")
    for label, variant in zip(modes.labels, VARIANTS.values(), strict=False):
        board = await ann.tap(modes, label)
        assert f"{variant.name} (practice) · 0/{variant.turns}" in board
    assert [len(row) for row in board.rows[:4]] == [5, 4, 4, 2]
    board = await ann.tap(await ann.fill(board, "12378", "hard"), "Check")
    assert "2/10" in await ann.say("pink purple cyan 8 1")
    board = await ann.give_up(board)
    assert "The code was" in board
    assert "(practice) · X/10" in await ann.tap(board, "Share")
    assert "no repeats (practice) · 0/10" in await ann.tap(board, "Play again")


async def test_a_past_daily_is_found_by_date_and_shares_as_from_the_archive(world):
    ann = world.person()
    dates = await ann.command("archive", date="3/4")
    assert "Fruit Code #93 · 0/5" in await ann.tap(dates, "3 April 2026: Fruit Code")
    board = await ann.guess(await world.code("fruit", 93))
    assert "Solved!\n" in board
    assert "Fruit Code #93 (archive) · 1/5" in await ann.tap(board, "Share")
    assert "Played" not in await ann.command("stats")


async def test_the_archives_list_marks_finished_games_and_turns_its_pages(world):
    ann = world.person()
    await ann.win()
    world.clock.advance(days=1)
    await ann.guess(*await world.wrong("fruit"), "fruit")
    world.clock.advance(days=2)
    shelf = await ann.command("archive")
    assert shelf.labels[:3] == ["#168", "… #167", "✓ #166"]
    assert "Fruit Code #167 · 1/5" in await ann.tap(shelf, "#167")
    older = await ann.tap(await ann.tap(shelf, "Older"), "Code Breaker")
    assert "Code Breaker #159 · 0/10" in await ann.tap(older, "#159")


async def test_play_leads_back_to_each_open_game(world):
    ann = world.person()
    for mode in VARIANTS:
        await ann.command("practice", mode=mode)
        world.clock.advance(seconds=1)
    await ann.command("archive", date="1 fruit")
    await ann.guess(*await world.wrong("fruit", day=1))
    first = await ann.tap(await ann.command("play"), "All 6 unfinished")
    assert "Fruit Code #1 · 1/5" in await ann.tap(first, "Fruit Code #1")
    assert "Fruit Code (practice)" in await ann.tap(await ann.tap(first, "More"), "Fruit Code")


@pytest.mark.parametrize(
    ("date", "answer"),
    [
        ("tomorrow", "not come yet"),
        ("167 breaker", "not come yet"),
        ("0", "starts with #1"),
        ("soon", "can't read"),
    ],
)
async def test_a_date_with_no_puzzle_is_refused(direct, date, answer):
    assert answer in await direct.person().command("archive", date=date)


async def test_a_kept_guess_for_a_game_that_was_cleared_out_is_a_stale_button(direct, clock):
    ann = direct.person()
    await ann.command("practice", mode="hard")
    clock.advance(days=8)
    question = await ann.guess("12345")
    await Upkeep(direct.service).run()
    assert "has expired" in await ann.tap(question, "hard")
