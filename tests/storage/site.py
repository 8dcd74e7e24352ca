"""An install in this process: what `cluepeg run` does with its database, with no platform."""

from contextlib import asynccontextmanager

from sqlalchemy import text

from adapters.cli import maintenance, restoring
from adapters.server.database_watch import watch_database
from adapters.startup.opening import open_service
from adapters.startup.settings import Settings
from bot.commands.router import Router
from bot.service.core import outages
from bot.service.service import GameService
from storage import backup_folder, copying, files
from storage.database import Database
from tests.worlds.direct import DirectWorld


class Site:
    def __init__(self, folder, url, clock, **settings):
        self.folder, self.url, self.clock = folder, url, clock
        self.settings = Settings(data_dir=folder, database_url=url, **settings)
        self.file = Database(self.settings.database).file or folder / "cluepeg.db"
        self.backups = backup_folder.folder_of(self.file)

    def with_settings(self, folder=None, **settings):
        return Site(folder or self.folder, settings.pop("url", self.url), self.clock, **settings)

    @asynccontextmanager
    async def running(self):
        """A world whose `database_watch` is that of the real start."""
        async with open_service(self.settings) as opened:
            world = DirectWorld(opened.database, self.clock)
            world.service = GameService(opened.database, opened.install, self.clock)
            world.bot = Router(world.service)
            await world.open()
            world.database_watch = await watch_database(self.settings, world.service)
            await heartbeat(world)
            yield world
            await world.service.finish()

    async def run_a_day(self):
        async with self.running() as world:
            await world.database_watch.backup.run()

    async def back_up(self, name="saved.db"):
        await maintenance.backup(self.settings, self.folder / name)
        return self.folder / name

    async def restore(self, backup):
        return await restoring.restore(self.settings, backup)

    def backup_names(self):
        return sorted(path.name for path in self.backups.glob("*"))

    async def sql(self, statement):
        database = Database(self.settings.database)
        try:
            async with database.write() as connection:
                result = await connection.execute(text(statement))
                return sorted(map(tuple, result), key=repr) if result.returns_rows else None
        finally:
            await database.close()

    async def empty(self, how):
        """Take the `rows` out of every table, or the `tables` themselves."""
        database = Database(self.settings.database)
        if how == "tables" and database.file:
            files.remove(database.file)
            return
        async with database.schema_transaction() as connection:
            names = await connection.run_sync(copying.table_names)
            for name in [*names, "alembic_version"] if how == "tables" else names:
                emptying = "DROP TABLE {} CASCADE" if how == "tables" else "DELETE FROM {}"
                await connection.execute(text(emptying.format(name)))
        await database.close()


async def heartbeat(world):
    await world.service.transact(outages.note_alive, world.clock())
