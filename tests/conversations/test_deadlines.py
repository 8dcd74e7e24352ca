"""Which solves count toward a streak."""

import pytest

from tests.conversations.test_linking import link


@pytest.mark.parametrize(("when", "solved"), [("00:59:59", 1), ("01:00:00", 0)])
async def test_the_hour_of_grace_ends_on_the_second(direct, clock, when, solved):
    ann = direct.person()
    board = await ann.guess(*await direct.wrong("fruit"), "fruit")
    board = await ann.fill(board, await direct.code("fruit"))
    clock.set(f"2026-06-16 {when}")
    await ann.tap(board, "Check")
    assert f"solved {solved}" in await ann.command("stats")


async def test_a_daily_that_was_only_opened_has_no_hour_of_grace(direct, clock):
    ann = direct.person()
    clock.set("2026-06-15 23:50")
    board = await ann.fill(await ann.command("fruit"), await direct.code("fruit"))
    clock.set("2026-06-16 00:10")
    won = await ann.tap(board, "Check")
    assert "#166 · 1/5" in won
    assert "Streak 1" not in won
    assert "Streak 1" in await ann.win()


@pytest.mark.parametrize(("when", "hints"), [("00:10", False), ("01:00", True)])
async def test_a_daily_gives_no_hint_until_its_hour_of_grace_is_over(direct, clock, when, hints):
    ann = direct.person()
    board = await ann.guess(*await direct.wrong("fruit"), "fruit")
    clock.set(f"2026-06-16 {when}")
    board = await ann.tap(board, "Delete")
    assert ("Hint" in board.labels) is hints
    owner = board.data("Check").partition("|")[2]
    assert ("Hint: " in await ann.press(board, f"hint:fruit.166:1:1|{owner}")) is hints


async def test_a_solve_from_the_archive_mends_no_streak(direct):
    ann = direct.person()
    await ann.command("archive", date="165 fruit")
    await ann.guess(await direct.code("fruit", 165))
    assert "Streak 1" in await ann.win()


@pytest.mark.parametrize(
    ("begun", "when", "streak"), [(True, "00:59:59", 1), (True, "01:00", 0), (False, "00:00", 0)]
)
async def test_a_streak_stands_while_yesterdays_game_can_be_finished(
    direct, clock, begun, when, streak
):
    ann = direct.person()
    await ann.win()
    clock.advance(days=1)
    if begun:
        await ann.guess(*await direct.wrong("fruit"), "fruit")
    clock.set(f"2026-06-17 {when}")
    assert f"Streak {streak}, best 1" in await ann.command("stats")


@pytest.mark.parametrize(("hour", "streak"), [(20, 1), (21, 2)])
async def test_a_chosen_zone_excuses_a_date_only_if_it_leaves_under_three_hours(
    direct, clock, hour, streak
):
    ann = direct.person()
    await ann.win()
    clock.set(f"2026-06-16 {hour}:30", "Etc/GMT-2")
    await ann.command("timezone", zone="UTC+2")
    clock.set("2026-06-17 12:00")
    assert f"Streak {streak}" in await ann.win()


@pytest.mark.parametrize(("zone", "streak"), [("UTC+2", 2), ("UTC", 1)])
async def test_a_link_excuses_a_date_only_if_it_cuts_it_short(direct, clock, zone, streak):
    here, there = direct.person(platform="discord"), direct.person(platform="telegram")
    await here.command("timezone", zone=zone)
    await there.win()
    clock.advance(days=1)
    await link(here, there)
    clock.advance(days=1)
    assert f"Streak {streak}" in await there.win()


async def test_a_link_that_ends_an_hour_of_grace_costs_no_streak(direct, clock):
    here, there = direct.person(platform="discord"), direct.person(platform="telegram")
    await here.command("timezone", zone="UTC+13")
    await there.command("timezone", zone="UTC-11")
    clock.set("2026-06-15 23:00")
    await there.win(day=166)
    clock.advance(days=1)
    await there.guess(*await direct.wrong("fruit", day=167), "fruit")
    await here.win("breaker", day=168)
    clock.set("2026-06-17 11:30")
    assert "Streak 1, best 1" in await there.command("stats")
    await link(here, there)
    assert "Streak 2" in await there.win(day=169)


async def test_a_guess_sent_before_midnight_and_before_a_change_of_zone_keeps_its_date(
    direct, clock
):
    ann = direct.person()
    await ann.win()
    clock.set("2026-06-16 23:50")
    options = {"code": await direct.code("fruit"), "game": "fruit"}
    delayed = ann.request(command="guess", options=options)
    clock.set("2026-06-17 00:10")
    await ann.command("timezone", zone="UTC+2")
    board = await ann.send(delayed)
    assert "#167" in board
    assert "Streak 2" in board


async def test_an_hour_of_grace_does_not_cover_the_date_missed_before_it(direct, clock):
    ann = direct.person()
    await ann.win()
    clock.advance(days=2)
    await ann.guess(*await direct.wrong("fruit"), "fruit")
    clock.set("2026-06-18 00:30")
    assert "Streak 0, best 1" in await ann.command("stats")
