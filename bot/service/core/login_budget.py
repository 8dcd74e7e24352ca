"""A daily allowance that every process shares and no crash resets."""

import asyncio
import logging

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.engine.days import DAY, Moment, is_impossible
from bot.service.service import GameService
from storage import install
from storage.database import Outage

log = logging.getLogger(__name__)


async def take(service: GameService, name: str, a_day: int) -> None:
    """Wait for one. Half may go at once and half trickles back, so no 24 hours see more."""
    gap = DAY / (a_day / 2)
    try:
        while wait := await service.transact(_spend, name, gap, service.clock()):
            log.warning(
                "Too many %s today, so the next waits %d s. Is the bot crashing?", name, wait
            )
            await asyncio.sleep(wait)
    except Outage:
        await asyncio.sleep(gap)  # with no count to go by, keep to the trickle


async def _spend(connection: AsyncConnection, name: str, gap: float, now: Moment) -> float:
    stored: float = await install.setdefault(connection, name, 0)
    restored_at = (now if is_impossible(stored, now) else max(stored, now)) + gap
    if (wait := restored_at - now - DAY) > 0:
        return wait
    await install.put(connection, name, restored_at)
    return 0
