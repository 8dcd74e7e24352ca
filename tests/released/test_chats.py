"""A chat's streak, names and totals after an upgrade."""

import pytest
from sqlalchemy import text

from bot.chat import Room
from storage.schema import migrate
from tests.released.snapshot import SAVED_AT
from tests.service.test_attendance import check
from tests.worlds.clock import Clock
from tests.worlds.direct import DirectWorld

FAMILY = Room("400", "401")
second_release = pytest.mark.parametrize("release", ["0005"], indirect=True)


async def test_the_days_of_every_chat_are_counted(world):
    assert await check(world)


@second_release
async def test_the_streak_and_the_names_go_on(world):
    lea = world.person("Lea", FAMILY, platform="discord")
    await lea.win()
    today = await lea.command("today")
    assert "Thank you, Lea" in today
    assert "Our streak: 14 days." in today


@second_release
async def test_the_streak_keeps_the_days_of_players_who_had_gone(as_released):
    async with as_released.write() as connection:
        await connection.execute(text("DELETE FROM games WHERE day < 158"))
    await migrate(as_released)
    async with DirectWorld(as_released, Clock(SAVED_AT)) as world:
        lea = world.person("Lea", FAMILY, platform="discord")
        await lea.win()
        assert "Our streak: 14 days." in await lea.command("today")
