"""The daily clean-up."""

from sqlalchemy import func, select

from bot.chat import Room
from bot.scheduler.upkeep import Upkeep
from storage import tables


async def rows(world, table):
    async with world.database.read() as connection:
        return await connection.scalar(select(func.count()).select_from(table))


async def test_drafts_and_abandoned_practice_go_and_history_stays(direct, clock):
    ann = direct.person(room=Room("server"), admin=True)
    await ann.command("announce", time="13 UTC")
    await ann.win("fruit")
    await ann.fill(await ann.command("archive", date="1 fruit"), "12")
    await ann.guess(*await direct.wrong("breaker"), "breaker")
    await ann.give_up(await ann.command("practice", mode="fruit"))
    await ann.command("practice", mode="hard-unique")
    await ann.guess("11111")
    await direct.at("2026-06-15 13:00")
    for days, games, deliveries in [(2, 5, 1), (6, 3, 1), (23, 2, 0)]:
        clock.advance(days=days)
        await Upkeep(direct.service).run()
        assert await rows(direct, tables.games) == games
        assert await rows(direct, tables.deliveries) == deliveries
    assert await rows(direct, tables.events) == 0
    assert "best 1" in await ann.command("stats")
