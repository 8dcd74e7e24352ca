"""The game service: the one way to a player's state, for every platform."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Self, TypeVar, TypeVarTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.chat import Reply, Request
from bot.engine.days import Moment
from bot.service.bots import Bots
from bot.service.coaching import Coach
from bot.service.core.allowances import Allowances
from bot.service.core.batch import Batch
from bot.service.core.batched_reads import BatchedRead
from bot.service.core.fairness import FairLine
from bot.service.core.install import Install
from bot.service.core.runner import Repeated, Runner
from bot.service.core.state import State
from bot.service.languages import Languages
from bot.service.web import WebBoard
from storage import chats, events, everyone, web
from storage.database import Database

T = TypeVar("T")
Args = TypeVarTuple("Args")
Clock = Callable[[], Moment]


class GameService:
    def __init__(self, database: Database, install: Install, clock: Clock) -> None:
        self.database = database
        self.install = install
        self.clock = clock
        self.coach = Coach()
        self.languages = Languages(database)
        self.web = WebBoard()
        self.bots = Bots()
        self.refreshers: dict[str, Callable[[Reply], None] | None] = {}  # by platform
        self.sessions = BatchedRead(database, web.find_sessions)
        self.solves = BatchedRead(database, everyone.find_solves)
        self.allowances = Allowances()
        self.exporting = asyncio.Lock()  # one at a time, which leaves readers for everyone else
        self.searching = FairLine()  # for a place by its name
        self._reading, self._writing = FairLine(), FairLine()
        self._runner = Runner(database, install, clock)

    @classmethod
    async def start(
        cls,
        database: Database,
        clock: Clock,
        zone: str = "UTC",
        seed: str | None = None,
        records_settings: bool = True,
    ) -> Self:
        """A game in the terminal records no settings, since it may lack the bot's."""
        load = Install.record if records_settings else Install.follow
        async with database.write() as connection:
            install = await load(connection, zone, seed, clock())
        return cls(database, install, clock)

    async def finish(self) -> None:
        """Wait until every move that was handed in is saved."""
        await self._runner.finish()

    def write(
        self,
        request: Request,
        use_case: Callable[[State, *Args], T],
        *args: *Args,
        once: bool = True,
    ) -> Awaitable[T]:
        """Run a use case, and return its result after the commit.

        With `once`, an event that was acted on before raises `Repeated` instead.
        """
        return self._runner.submit(request, lambda state: use_case(state, *args), once)

    async def read(
        self, request: Request, use_case: Callable[[State, *Args], T], *args: *Args
    ) -> T:
        """Run a use case without waiting for the writer, and save nothing."""
        async with self._reading.turn(), self.database.read() as connection:
            batch = Batch(connection, self.install, self.clock())
            await batch.load([request], lock=False)
            result = await batch.apply(request, lambda state: use_case(state, *args))
        if isinstance(result, Exception):
            raise result
        return result

    async def transact(
        self, use_case: Callable[[AsyncConnection, *Args], Awaitable[T]], *args: *Args
    ) -> T:
        """Run a use case that is about more than one player's state, in its own transaction."""
        async with self._writing.turn(), self.database.write() as connection:
            return await use_case(connection, *args)

    async def query(
        self, use_case: Callable[[AsyncConnection, *Args], Awaitable[T]], *args: *Args
    ) -> T:
        """Like `transact`, for what only reads."""
        async with self._reading.turn(), self.database.read() as connection:
            return await use_case(connection, *args)

    async def transact_once(
        self,
        request: Request,
        use_case: Callable[[AsyncConnection, *Args], Awaitable[T]],
        *args: *Args,
    ) -> T:
        """Like `transact`, for what must not happen again when an event is redelivered."""
        async with self._writing.turn(), self.database.write() as connection:
            if not await events.claim(
                connection, [(request.platform, request.event)], self.clock()
            ):
                raise Repeated
            return await use_case(connection, *args)

    async def chat_token(self, platform: str, chat: str) -> str:
        """What stands for a chat in a link."""
        return str((await self.transact(chats.ensure, platform, chat)).id)
