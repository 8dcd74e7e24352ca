"""What the post says about yesterday."""

import pytest

from bot.chat import Room

ROOM = Room("server")


@pytest.fixture
async def people(direct):
    await direct.person("Admin", ROOM, admin=True).command("announce", time="9", timezone="UTC")
    return [direct.person(name, ROOM) for name in ("Ann", "Bob", "Cat")]


async def next_post(world):
    world.clock.advance(days=1)
    await world.tick()
    return world.platform.texts[-1].partition("Yesterday here\n")[2]


async def test_totals_come_with_no_name_or_code_and_a_small_game_shows_no_loss(direct, people):
    ann, bob, cat = people
    await ann.win()
    await bob.guess(*await direct.wrong("fruit"), "fruit")
    await bob.win()
    await cat.lose()
    await ann.lose("breaker")
    await bob.win("breaker")
    await cat.command("breaker")
    assert await next_post(direct) == (
        "🍎 Fruit Code: 3 played, 2 solved.\n1 took one guess and 1 took two.\nOur streak: 1 day.\n"
        "🔴 Code Breaker: 2 played.\nOur streak: 1 day."
    )


async def test_a_day_with_no_players_gets_no_recap(direct, people):
    assert await next_post(direct) == ""


async def test_the_streak_runs_on_whoever_solves_and_starts_again_after_a_gap(direct, people):
    for day in range(12):
        if day != 2:
            await people[day % 3].win()
        if day in (5, 6, 7):
            direct.clock.advance(days=1)  # the bot posts nothing on these days
        else:
            await next_post(direct)
    for person in people:
        await person.win()
    assert "Our streak: 10 days." in await next_post(direct)


@pytest.mark.parametrize(
    ("zone", "ending"),
    [
        ("honolulu", "A tough one!\nOur streak: 1 day, and there is still time."),
        ("UTC", "A tough one!"),
    ],
)
async def test_the_streak_stands_while_yesterday_is_open_for_a_member(direct, people, zone, ending):
    far = direct.person("Far", ROOM)
    await far.command("timezone", zone=zone)
    await far.win()
    await next_post(direct)
    for person in people:
        await person.lose()
    await direct.at("2026-06-17 09:00")
    assert direct.platform.texts[-1].endswith(ending)


async def test_a_chats_new_zone_becomes_its_players_and_costs_no_streak(direct, people, clock):
    ann = people[0]
    await ann.win()
    clock.set("2026-06-16 20:00")
    await direct.person("Admin", ROOM, admin=True).command("announce", timezone="tokyo")
    clock.advance(hours=5)
    assert "Fruit Code #168 · 1/5\n" in await ann.win(day=168)
    assert "Streak 2" in await ann.command("fruit")
