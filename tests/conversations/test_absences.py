"""A welcome back: once, by any way in, and only for dates that were missed."""

import pytest

from bot.service.core.players import Excuses

WELCOME = (
    "Welcome back! Your best streak still stands: 2 days of Code Breaker. "
    "The archive has kept the 3 days that you missed."
)


async def away(world):
    """She plays on 14 and 15 June, and it is now the 19th."""
    ann = world.person()
    for day in (14, 15):
        world.clock.set(f"2026-06-{day} 12:00")
        await ann.win("breaker")
    world.clock.set("2026-06-19 12:00")
    return ann


@pytest.mark.parametrize("command", ["play", "fruit"])
async def test_it_is_said_once_and_offers_the_archive(world, command):
    ann = await away(world)
    back = await ann.command(command)
    assert WELCOME in back
    assert "#169 · 18 June 2026 · missed" in await ann.tap(back, "Catch up")
    assert "Welcome back" not in await ann.command("breaker")
    assert "Streak 1, best 2" in await ann.win("breaker")


@pytest.mark.parametrize(
    "way", [{"button": "go:fruit"}, {"text": "hello"}, {"command": "fruit", "text": "1234"}]
)
async def test_by_a_button_a_greeting_or_a_guess(direct, way):
    ann = await away(direct)
    assert WELCOME in await ann.send(ann.request(**way))
    await direct.restart()
    assert "Welcome back" not in await ann.command("play")


async def test_on_the_page(direct):
    ann = await away(direct)
    first, second = [await ann.send(ann.request(command="play", on_web=True)) for _ in "12"]
    assert WELCOME in first.message.scene["welcome"]["text"][0][0][0]["text"]
    assert "welcome" not in second.message.scene


async def test_a_room_is_not_told_and_the_welcome_waits(direct):
    ann = await away(direct)
    assert "Welcome back" not in await direct.in_group().command("play")
    assert WELCOME in await ann.command("play")


async def test_it_comes_again_only_after_another_absence(direct):
    ann = await away(direct)
    await ann.command("play")
    direct.clock.set("2026-06-25 12:00")
    assert "Welcome back" not in await ann.win()
    direct.clock.set("2026-06-27 12:00")
    assert "Welcome back" not in await ann.win()
    direct.clock.set("2026-06-30 12:00")
    assert "the 2 days that you missed" in await ann.command("play")


@pytest.mark.parametrize(("excused", "welcomed"), [((167,), True), ((167, 168, 169), False)])
async def test_an_excused_date_is_not_missed(direct, excused, welcomed):
    ann = await away(direct)
    await direct.service.write(ann.request(), lambda s: s.update(excuses=Excuses(excused, 169)))
    back = await ann.command("play")
    assert ("Welcome back" in back) == ("the 2 days that you missed" in back) == welcomed


async def test_on_a_board_that_the_page_opens_first(direct):
    ann = await away(direct)
    board = await ann.send(ann.request(button="go:fruit", on_web=True))
    assert WELCOME in board
    assert board.data("Catch up") == "go:archive-breaker"


async def test_one_day_is_no_streak_to_be_reminded_of(direct):
    ann = direct.person()
    await ann.win()
    direct.clock.advance(days=4)
    assert "Welcome back! The archive has kept the 3 days" in await ann.command("play")


@pytest.mark.parametrize("game", ["weekly", "together"])
async def test_someone_who_plays_anything_is_not_away_until_they_stop(direct, game):
    ann = direct.person()
    await ann.win()
    player = direct.in_group() if game == "together" else ann
    for peg in "123":
        direct.clock.advance(days=2)
        if game == "together":
            await player.command("together", mode="hard")
        await player.guess(peg * 5, game)
        assert "Welcome back" not in await ann.command("play")
    direct.clock.advance(days=3)
    assert "Welcome back" in await ann.command("play")
