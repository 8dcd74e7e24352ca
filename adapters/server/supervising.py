"""Keeping each platform connected."""

import asyncio
import logging
import traceback

from adapters.connection import Connection, Rejected, Unreachable

log = logging.getLogger(__name__)

FIRST_PAUSE, LONGEST_PAUSE = 1, 30
SETTLED_AFTER = 60  # seconds of service after which the pauses start again


async def keep_connected(connection: Connection) -> None:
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
