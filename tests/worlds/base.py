"""What a world and its people can do on any platform."""

import asyncio
from contextlib import AsyncExitStack
from dataclasses import dataclass, field

from bot.commands.router import Router
from bot.engine.variants import VARIANTS
from bot.palettes import peg_of
from bot.reading.game_names import find_variant
from bot.scheduler.scheduler import Scheduler
from bot.service.service import GameService

ALL_FITTED = "\n🎯 Every guess fitted the clues."  # after the share of a daily won at once


@dataclass
class Screen:
    """A message or a toast, as its reader saw it when it came."""

    text: str
    rows: list = field(default_factory=list)  # of (label, data or link)
    public: bool = False
    message: object = field(default=None, repr=False)
    picture: object = field(default=None, repr=False)  # differs for each upload

    def __contains__(self, words):
        return words in self.text

    @property
    def labels(self):
        return [label for row in self.rows for label, _ in row]

    @property
    def slots(self):
        return " ".join(label for label, _ in self.rows[0])

    def data(self, label):
        """Of the button with this label or, failing that, with a label that contains it."""
        buttons = [button for row in self.rows for button in row]
        found = [data for text, data in buttons if text == label]
        found += [data for text, data in buttons if label in text]
        assert found, f"no button {label!r} among {self.labels} under {self.text!r}"
        return found[0]


class World:
    """A subclass gives `open`, `person` and a `platform`."""

    def __init__(self, database, clock):
        self.database, self.clock = database, clock
        self.stack = AsyncExitStack()

    async def __aenter__(self):
        # simcord must be left by the task that entered it, and fixtures use two.
        self._leave, entered = asyncio.Event(), asyncio.Event()
        self._life = asyncio.create_task(self._live(entered))
        await entered.wait()
        if self._life.done():
            await self._life
        return self

    async def __aexit__(self, *_):
        self._leave.set()
        await self._life

    async def _live(self, entered):
        try:
            async with self.stack:
                await self.boot()
                await self.open()
                entered.set()
                await self._leave.wait()
            await self.service.finish()
        finally:
            entered.set()

    async def boot(self, zone="UTC", seed="tests"):
        self.service = await GameService.start(self.database, self.clock, zone, seed)
        self.bot = Router(self.service)

    async def restart(self, **settings):
        """Forget all but the database."""
        await self.service.finish()
        await self.boot(**settings)

    async def tick(self):
        """One tick of the scheduler, and all the deliveries that it starts."""
        scheduler = Scheduler(self.service, [self.platform])
        await scheduler.tick()
        await scheduler.finish()

    async def at(self, when, zone="UTC"):
        self.clock.set(when, zone)
        await self.tick()

    def countdown(self, hours, ago=0):
        """As the text of a message has it, which was sent `ago` hours back."""
        return f"in {hours} h"

    async def code(self, game, day=None):
        return await self.service.transact(
            self.service.install.code, find_variant(game, "en"), day or self.clock.day()
        )

    async def wrong(self, game, count=1, day=None):
        code = await self.code(game, day)
        others = (other for other in find_variant(game, "en").codes() if other != code)
        return [next(others) for _ in range(count)]


class Person:
    """A subclass gives `command`, `say` and `press`, each returning the Screen that answers."""

    def __init__(self, world, name):
        self.world, self.name = world, name

    async def tap(self, screen, label):
        return await self.press(screen, screen.data(label))

    async def fill(self, board, code, variant="fruit"):
        for digit in code:
            board = await self.tap(board, peg_of(VARIANTS[variant], digit).emoji)
        return board

    async def guess(self, code, game=None):
        return await self.command("guess", code=code, **({"game": game} if game else {}))

    async def give_up(self, board):
        return await self.tap(await self.tap(board, "Give up"), "Yes, give up")

    async def win(self, game="fruit", day=None):
        return await self.guess(await self.world.code(game, day), game)

    async def lose(self, game="fruit", day=None):
        for guess in await self.world.wrong(game, find_variant(game, "en").turns, day):
            board = await self.guess(guess, game)
        return board
