"""The stop for an upgrade is an outage like any other."""

import pytest

from bot.chat import Room


@pytest.mark.parametrize("release", ["0005"], indirect=True)
async def test_the_days_since_the_old_release_last_ran_are_excused(world):
    world.clock.advance(days=3)
    board = await world.person("Ann", Room("100", "101"), platform="discord").win()
    assert "Streak 6" in board
    assert "Your streak is safe" in board
