"""Opening the database and the game service, with every likely failure said in one line."""

import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from adapters.cli.settings import Settings, Unusable, reveal
from bot.service.service import GameService
from storage.database import Database, Outage
from storage.schema import NewerDatabase, migrate

log = logging.getLogger(__name__)

SHORTEST_SEED = 8


@asynccontextmanager
async def open_service(settings: Settings) -> AsyncIterator[GameService]:
    database = Database(settings.database)
    try:
        service = await _start(database, settings)
        try:
            yield service
        finally:
            await service.finish()
    finally:
        await database.close()


async def _start(database: Database, settings: Settings) -> GameService:
    setting = "DATABASE_URL" if settings.database_url else "DATA_DIR"
    try:
        database.file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        await migrate(database)
        seed = reveal(settings.daily_seed)
        if seed and len(seed) < SHORTEST_SEED:
            log.warning("DAILY_SEED is short enough to guess. If it holds a #, put it in quotes.")
        return await GameService.start(database, time.time, settings.timezone, seed)
    except NewerDatabase:
        raise Unusable(
            f"{database.file} comes from a newer release of Cluepeg, and is left untouched. "
            "Upgrade Cluepeg to open it."
        ) from None
    except (Outage, OSError) as error:
        raise Unusable(f"Cannot open {database.file}: {error}. Check {setting}.") from None
