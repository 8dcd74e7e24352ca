"""The daily clean-up and backup."""

import pytest
from sqlalchemy import func, select

from bot.chat import Room
from bot.scheduler.upkeep import Upkeep
from storage import backup_folder, files, schema, tables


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


class TestOnSqlite:
    @pytest.fixture
    def database_url(self, sqlite_url):
        return sqlite_url

    async def test_a_week_of_daily_backups_is_kept(self, direct, clock):
        upkeep = Upkeep(direct.service)
        for _ in range(20):
            await upkeep.run()
            clock.advance(hours=12)
        kept = sorted(backup_folder.folder_of(direct.database.file).iterdir())
        assert [file.name for file in kept] == [f"cluepeg-2026-06-{d}.db" for d in range(19, 26)]
        assert files.damage(kept[0]) is None

    async def test_a_migration_is_preceded_by_a_backup(self, database, monkeypatch):
        released = schema.revisions()
        monkeypatch.setattr(schema, "revisions", lambda: [*released, "next"])
        await schema.migrate(database)
        [backup] = backup_folder.folder_of(database.file).iterdir()
        assert backup.name == f"cluepeg-before-upgrade-{released[-1]}.db"
