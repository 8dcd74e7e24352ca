"""The writer of players' moves: it commits whatever is waiting at once, and only then answers.

The cost of a write is the round trip per statement, so a batch costs little more than one guess.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from bot.chat import Request
from bot.engine.days import Moment
from bot.service.core.batch import Batch
from bot.service.core.boards import Board
from bot.service.core.install import Install
from bot.service.core.state import State
from storage import events
from storage.database import Database, Deadlock, Outage

T = TypeVar("T")

BATCH_SIZE = 256
QUEUE_SIZE = 10_000
_QUIET_TURNS = 3


class Repeated(Exception):
    """The platform delivered this event before, and it was acted on then."""


class _Job(NamedTuple):
    request: Request
    use_case: Callable[[State], Any]
    answer: asyncio.Future[Any]
    once: bool


class Runner:
    def __init__(self, database: Database, install: Install, clock: Callable[[], Moment]) -> None:
        self._database = database
        self._install = install
        self._clock = clock
        self._waiting: deque[_Job] = deque()
        self._writer: asyncio.Task[None] | None = None

    def submit(
        self, request: Request, use_case: Callable[[State], T], once: bool = True
    ) -> asyncio.Future[T]:
        """Use cases run in the order in which they are submitted."""
        if len(self._waiting) >= QUEUE_SIZE:
            raise Outage("too many moves are waiting to be saved")
        job = _Job(request, use_case, asyncio.get_running_loop().create_future(), once)
        self._waiting.append(job)
        if not self._writer or self._writer.done():
            self._writer = asyncio.create_task(self._drain())
        return job.answer

    async def finish(self) -> None:
        if self._writer:
            await self._writer

    async def _drain(self) -> None:
        while self._waiting:
            await self._let_others_join()
            size = min(len(self._waiting), BATCH_SIZE)
            await self._settle([self._waiting.popleft() for _ in range(size)])

    async def _let_others_join(self) -> None:
        """A crowd's moves come a few turns of the loop apart. A lone move waits for no timer."""
        seen = 0
        while seen < len(self._waiting) < BATCH_SIZE:
            seen = len(self._waiting)
            for _ in range(_QUIET_TURNS):
                await asyncio.sleep(0)

    async def _settle(self, jobs: list[_Job], last_try: bool = False) -> None:
        try:
            results = await self._commit(jobs)
        except Exception as error:
            lasting = isinstance(error, Outage) and not isinstance(error, Deadlock)
            if not (last_try or lasting):
                # One bad row or a race with another process: nothing was saved, so try each alone.
                for job in jobs:
                    await self._settle([job], last_try=True)
                return
            results = [error] * len(jobs)
        for job, result in zip(jobs, results, strict=True):
            if job.answer.cancelled():
                continue
            if isinstance(result, Exception):
                job.answer.set_exception(result)
            else:
                job.answer.set_result(result)

    async def _commit(self, jobs: list[_Job]) -> list[Any]:
        results: list[Any] = []
        async with self._database.write() as connection:
            now = self._clock()
            batch = Batch(connection, self._install, now)
            await batch.load((job.request for job in jobs), lock=True)
            sent = [(job.request.platform, job.request.event) for job in jobs]
            new = await events.claim(connection, set(sent), now)
            for job, event in zip(jobs, sent, strict=True):
                if event in new or not job.once:
                    new.discard(event)
                    results.append(await batch.apply(job.request, job.use_case))
                else:
                    results.append(Repeated())
            await batch.save()
            games = {
                event: result.game.key
                for event, result in zip(sent, results, strict=True)
                if isinstance(result, Board)
            }
            await events.note_games(connection, games, now)
        return results
