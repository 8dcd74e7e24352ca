"""Whose games a chat's recap counts."""

from bot.chat import Room

ROOM = Room("server")


async def test_a_game_from_before_its_player_joined_is_not_counted(direct, clock):
    await direct.person("Admin", ROOM, admin=True).command("announce", time="9", timezone="UTC")
    for name in ("Ann", "Bob"):
        await direct.person(name, ROOM).win()
    await direct.person("Cat").win()
    clock.set("2026-06-16 08:00")
    await direct.person("Cat", ROOM).win()
    await direct.at("2026-06-16 09:00")
    assert "2 people played" in direct.platform.texts[-1]
    await direct.at("2026-06-17 09:00")
    assert "1 person played" in direct.platform.texts[-1]
