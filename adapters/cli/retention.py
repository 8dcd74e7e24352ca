"""Deleting old backups of a PostgreSQL install, which has no daily backup to do that."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import date
from pathlib import Path

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.engine.days import HOUR, Day, date_of, local_day
from bot.service.service import GameService
from storage import backup_folder, backups, install
from storage.database import Outage

log = logging.getLogger(__name__)


@asynccontextmanager
async def pruning(service: GameService, file: Path) -> AsyncIterator[None]:
    """`file` is where the SQLite database would be."""
    await _prune(service, file)  # before this run's first heartbeat
    task = asyncio.create_task(_prune_hourly(service, file))
    try:
        yield
    finally:
        task.cancel()
        await asyncio.wait([task])


async def _prune_hourly(service: GameService, file: Path) -> None:
    while True:
        await asyncio.sleep(HOUR)
        await _prune(service, file)


async def _prune(service: GameService, file: Path) -> None:
    today = local_day(service.clock(), service.install.zone)
    try:
        if await asyncio.to_thread(backup_folder.listing, file):
            runs = await service.transact(_note_run, today, service.install.zone)
            await asyncio.to_thread(backups.prune, file, date_of(today), runs)
    except (Outage, OSError) as error:
        log.warning("Deleting old backups will be tried again: %s", error)


async def _note_run(connection: AsyncConnection, today: Day, zone: str) -> list[date]:
    """The latest dates on which the bot ran."""
    days = {today, *await install.setdefault(connection, "run_days", [])}
    if alive_at := await install.get(connection, "alive_at"):
        days.add(local_day(alive_at, zone))
    latest = sorted(day for day in days if day <= today)[-backups.KEPT_DAYS - 1 :]
    await install.put(connection, "run_days", latest)
    return [date_of(day) for day in latest]
