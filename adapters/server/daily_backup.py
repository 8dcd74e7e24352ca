"""The daily backup: which process makes it, when old ones go, and how old the newest is."""

import asyncio
import logging
import socket
import time
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.engine.days import DAY, HOUR, Moment, date_of, local_day
from bot.service.core.outages import clock_in_doubt
from bot.service.service import GameService
from storage import backup_folder, backups, disk, files, identity, install
from storage.database import Outage
from storage.known_install import Home

log = logging.getLogger(__name__)

OVERDUE = 2 * DAY
FIRST_WITHIN = 600  # seconds after a start
LEASE = 300  # seconds that a process has to itself, before another may try
_MADE, _BEGUN = "backup_made", "backup_begun_at"


class NewestBackup(NamedTuple):
    day: str
    at: Moment
    folder: str  # with its machine's name


class BackupStatus(NamedTuple):
    newest: NewestBackup | None
    shortage: str | None = None  # why the next would not fit

    @property
    def age(self) -> float | None:
        return self.newest and max(time.time() - self.newest.at, 0)


class DailyBackup:
    def __init__(self, service: GameService, home: Home, install: str | None, on: bool) -> None:
        self._service, self._home, self._install, self.on = service, home, install, on
        self._started = time.monotonic()
        self._done: date | None = None
        self._failed_at: Moment = 0
        self.status = BackupStatus(None)

    @property
    def healthy(self) -> bool:
        """As of the last `update_status`."""
        age, starting = self.status.age, time.monotonic() - self._started < FIRST_WITHIN
        return not self.status.shortage and (starting or (age is not None and age < OVERDUE))

    async def update_status(self) -> None:
        with suppress(Outage, OSError):  # what was last known goes on ageing
            self.status = await status_of(self._home)

    async def run(self) -> None:
        """Make today's backup unless some process has, and only then delete old ones."""
        service, now = self._service, self._service.clock()
        today = date_of(local_day(now, service.install.zone))
        # After a failure it waits an hour, so that a full disk is not hammered.
        if today == self._done or abs(now - self._failed_at) < HOUR:
            return
        try:
            await asyncio.to_thread(backup_folder.remove_drafts, self._home.file)
            if self.on and not await self._back_up(today, now):
                return
            # As a write, this also fails unless the database is still this install's.
            if await service.transact(_trusts_the_date, now):
                await asyncio.to_thread(backup_folder.prune, self._home.file, today)
                self._done = today
        except (Outage, OSError) as error:
            self._failed_at = now
            log.warning("The daily backup will be tried again in an hour: %s", error)

    async def _back_up(self, today: date, now: Moment) -> bool:
        """False while another process is at it."""
        home, service = self._home, self._service
        target = backup_folder.daily_path(home.file, today)
        there = await asyncio.to_thread(identity.contents_of_file, target)
        if there.install == self._install:
            return True
        elsewhere = await service.query(_made_elsewhere, home)
        if elsewhere and elsewhere.day == str(today):
            return True
        if not await service.transact(_take_lease, now):
            return False
        if there.played:  # by an earlier install, whose last backup this may be
            await asyncio.to_thread(files.set_aside, target, backup_folder.replaced_path(home.file))
        await backups.save(home.database, target, self._install)
        await service.transact(
            install.put, _MADE, list(NewestBackup(str(today), now, _folder(home)))
        )
        log.info("Backed up to %s", target)
        return True


async def status_of(home: Home) -> BackupStatus:
    """The newest backup: a file in this folder, or one that another process has recorded."""
    here = await asyncio.to_thread(_status_here, home)
    async with home.database.read() as connection:
        elsewhere = await _made_elsewhere(connection, home)
    since = here.newest.at if here.newest else 0
    return (
        BackupStatus(elsewhere) if elsewhere and since < elsewhere.at < time.time() + HOUR else here
    )


def _status_here(home: Home) -> BackupStatus:
    backup = backup_folder.newest_daily(home.file)
    like = home.database.file or (backup and backup.path)
    return BackupStatus(
        backup and NewestBackup(str(backup.day), backup.made_at, _folder(home)),
        disk.shortage(like, backup_folder.folder_of(home.file)) if like else None,
    )


def _folder(home: Home) -> str:
    return f"{backup_folder.folder_of(home.file).absolute()} on {socket.gethostname()}"


async def _made_elsewhere(connection: AsyncConnection, home: Home) -> NewestBackup | None:
    made = await install.get(connection, _MADE)
    return newest if made and (newest := NewestBackup(*made)).folder != _folder(home) else None


async def _take_lease(connection: AsyncConnection, now: Moment) -> bool:
    if abs(now - await install.setdefault(connection, _BEGUN, 0)) < LEASE:
        return False
    await install.put(connection, _BEGUN, now)
    return True


async def _trusts_the_date(connection: AsyncConnection, now: Moment) -> bool:
    """Whether the heartbeat, which notices a jump of the clock, has run and found none."""
    alive_at = await install.get(connection, "alive_at") or 0
    return abs(now - alive_at) < HOUR and not await clock_in_doubt(connection, now)
