"""Looking after the database while `run` serves: backing it up, and stopping if it is lost."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from adapters.server.daily_backup import DailyBackup
from adapters.startup.opening import home_of
from adapters.startup.settings import Settings
from bot.service.service import GameService
from storage import identity
from storage.database import Outage
from storage.known_install import Home, Note, WrongDatabase

log = logging.getLogger(__name__)

CHECK_EVERY = 5  # seconds
FAULTS_TO_STOP = 3  # no write gets through meanwhile, and a file that is put back costs nothing
STOP_TIMEOUT = 3  # seconds that a stop waits for a backup


class DatabaseWatch:
    def __init__(self, home: Home, install: str | None, backup: DailyBackup) -> None:
        self._home, self._install = home, install
        self.backup = backup
        self.lost: asyncio.Future[WrongDatabase] = asyncio.Future()
        self._stopping: asyncio.Future[None] = asyncio.Future()

    async def holds_its_data(self) -> bool:
        """Read whose data it is. SQLite's log would take a write even over a replaced file."""
        with suppress(Outage, OSError):
            return not await self._mismatch()
        return False

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Check and back up in the background. Raises `WrongDatabase` at the end, if it is lost."""
        tasks = [asyncio.create_task(job()) for job in (self._watch, self._back_up)]
        try:
            yield
        finally:
            # A query that is cancelled midway leaves its connection's thread behind.
            self._stopping.set_result(None)
            for late in (await asyncio.wait(tasks, timeout=STOP_TIMEOUT))[1]:
                late.cancel()
            await asyncio.wait(tasks)
        if self.lost.done():
            raise self.lost.result()

    async def _watch(self) -> None:
        faults = 0
        while await self._sleep_unless_stopping():
            with suppress(Outage, OSError):
                wrong = await self._mismatch()
                faults = faults + 1 if wrong else 0
                if wrong and faults == FAULTS_TO_STOP:
                    self.lost.set_result(wrong)
                    return

    async def _back_up(self) -> None:
        try:
            await self.backup.run()
            while await self._sleep_unless_stopping():
                await self.backup.run()
        except Exception:
            log.exception("The daily backup has stopped because of a bug")

    async def _mismatch(self) -> WrongDatabase | None:
        found = await identity.contents(self._home.database)
        return self._home.mismatch(found, Note(self._install, self._home.place))

    async def _sleep_unless_stopping(self) -> bool:
        """False once it is time to stop."""
        await asyncio.wait([self._stopping], timeout=CHECK_EVERY)
        return not self._stopping.done()


async def watch_database(settings: Settings, service: GameService) -> DatabaseWatch:
    home = home_of(settings, service.database)
    install = (await home.check()).install
    return DatabaseWatch(home, install, DailyBackup(service, home, install, settings.backups))
