"""Keeping each platform connected, and saying when an outage may have cost players a streak."""

import asyncio
import logging
import traceback
from collections.abc import Sequence
from contextlib import suppress

from adapters.cli.invocation import command
from adapters.connection import Connection, Rejected, Unreachable
from bot.engine.days import Day, date_of
from bot.service.core.outages import missed_days, note_reachable
from bot.service.service import GameService
from storage.database import Outage

log = logging.getLogger(__name__)

FIRST_PAUSE, LONGEST_PAUSE = 1, 30
SETTLED_AFTER = 60  # seconds of service after which the pauses start again
LOOK_EVERY = 30
DATES_SPELLED_OUT = 10


async def keep_up(connection: Connection) -> None:
    """Return only if the token is refused. Each try gets one line, and each bug one traceback."""
    loop, pause, bugs_seen = asyncio.get_running_loop(), FIRST_PAUSE, set()
    while True:
        began, bug = loop.time(), None
        try:
            await connection.serve()
            trouble = "closed the connection"
        except Rejected as rejected:
            log.error("%s", rejected)
            return
        except Unreachable as error:
            trouble = f"is out of reach: {error}"
        except Exception as error:
            trouble = f"is off because of a bug in Cluepeg: {error!r}"
            place = type(error), str(traceback.extract_tb(error.__traceback__)[-1])
            bug = None if place in bugs_seen else error
            bugs_seen.add(place)
        if (task := asyncio.current_task()) and task.cancelling():
            return
        pause = FIRST_PAUSE if loop.time() - began > SETTLED_AFTER else pause
        level = logging.ERROR if bug else logging.WARNING
        line = trouble if trouble.endswith((".", "?")) else f"{trouble}."
        log.log(level, "%s %s Trying again in %d s", connection.name, line, pause, exc_info=bug)
        await asyncio.sleep(pause)
        pause = min(pause * 2, LONGEST_PAUSE)


class ExcuseAdviser:
    def __init__(self, service: GameService) -> None:
        self._service = service
        self._suggested: set[Day] = set()

    async def after_downtime(self) -> None:
        service = self._service
        days = await service.transact(missed_days, service.install.zone, service.clock())
        self._suggest("The bot was down", days)

    async def watch(self, connections: Sequence[Connection]) -> None:
        while True:
            await asyncio.sleep(LOOK_EVERY)
            with suppress(Outage):
                await self.look_at(connections)

    async def look_at(self, connections: Sequence[Connection]) -> None:
        service = self._service
        for connection in connections:
            if connection.healthy:
                zone, now = service.install.zone, service.clock()
                days = await service.transact(note_reachable, connection.key, zone, now)
                self._suggest(f"{connection.name} was out of reach", days)

    def _suggest(self, what: str, days: Sequence[Day]) -> None:
        if self._suggested.issuperset(days):
            return
        self._suggested.update(days)
        dates = [str(date_of(day)) for day in days]
        many = len(dates) > DATES_SPELLED_OUT
        log.warning(
            "%s for a while%s. So that nobody loses a streak, run: %s excuse %s",
            what,
            ", unless this machine's date is wrong" if many else "",
            command(),
            f"{dates[0]}..{dates[-1]}" if many else " ".join(dates),
        )
