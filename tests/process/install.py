"""The real `cluepeg` command, in processes of its own, with both stand-ins to talk to."""

import asyncio
import os
import socket
import sys
import time
from contextlib import AsyncExitStack, suppress
from itertools import count, product
from pathlib import Path

import aiohttp
from sqlalchemy import text

from adapters.startup.settings import Settings
from adapters.telegram.profile import menus
from bot.engine.codes import daily_code
from bot.engine.days import live_days
from bot.engine.variants import DAILIES
from storage.database import Database
from tests.process.forked import Forked
from tests.standins.discord_api import FakeDiscord
from tests.standins.telegram import FakeTelegram

ROOT = Path(__file__).parents[2]
WEBHOOK = "https://127.0.0.1/my%20bot/"  # only registered: `FakeTelegram.deliver` names a port
# Below the ports that the kernel hands out, and apart for each worker, so that nothing else takes
# one before the bot has started.
_WORKER = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw"))
_PORTS = count(20_000 + 100 * _WORKER)


def _seed_that_misses(*guesses):
    """A process runs on the real date, and on some dates a fixed seed lets these guesses win."""
    puzzles = list(product(DAILIES, live_days(time.time())))
    seeds = (f"seed {number} for tests" for number in count())
    return next(s for s in seeds if all(daily_code(s.encode(), *p) not in guesses for p in puzzles))


SEED = _seed_that_misses("1122", "3344", "5566", "1234")


def free_port():
    while True:
        with suppress(OSError), socket.create_server(("127.0.0.1", next(_PORTS))) as listener:
            return listener.getsockname()[1]


async def get(port, path):
    """The status and the text of one of the bot's pages."""
    async with aiohttp.ClientSession() as http, http.get(f"http://127.0.0.1:{port}{path}") as page:
        return page.status, await page.text()


async def eventually(ask, within=30):
    """The first true answer."""
    for _ in range(within * 20):
        if answer := await ask():
            return answer
        await asyncio.sleep(0.05)
    raise AssertionError("it never came true")


class Process:
    def __init__(self, process, log):
        self.process, self._log = process, log

    @property
    def output(self):
        return self._log.read_text(encoding="utf-8")

    async def says(self, words, within=30):
        for _ in range(within * 50):
            if words in self.output:
                return
            await asyncio.sleep(0.02)
        raise AssertionError(f"never said {words!r}:\n{self.output}")

    async def exit_status(self):
        return await asyncio.wait_for(self.process.wait(), 60)

    async def stop(self):
        self.process.terminate()
        return await self.exit_status()

    async def kill(self):
        if self.process.returncode is None:
            self.process.kill()
        await self.process.wait()


class Install:
    def __init__(self, folder, forked=False, **standins):
        self.folder, self._forked = folder, forked
        self.file = folder / "data/cluepeg.db"
        self.telegram, self.discord = FakeTelegram(**standins), FakeDiscord(**standins)
        self._stack = AsyncExitStack()
        self._numbers = count()

    async def __aenter__(self):
        await self._stack.enter_async_context(self.telegram)
        await self._stack.enter_async_context(self.discord)
        self.settings = {
            "DATA_DIR": str(self.folder / "data"),
            "DAILY_SEED": SEED,
            "TELEGRAM_TOKEN": self.telegram.token,
            "TELEGRAM_API_URL": self.telegram.url,
            "DISCORD_TOKEN": self.discord.token,
            "DISCORD_API_URL": self.discord.api_url,
            "DISCORD_GATEWAY_URL": self.discord.gateway_url,
        }
        return self

    async def __aexit__(self, *_):
        await self._stack.aclose()

    async def start(self, *arguments, **settings):
        inherited = {k: v for k, v in os.environ.items() if k.lower() not in Settings.model_fields}
        python = {"PYTHONPATH": str(ROOT), "PYTHONUTF8": "1", "NO_PROXY": "127.0.0.1"}
        given = {name: str(value) for name, value in (self.settings | settings).items()}
        log = self.folder / f"{next(self._numbers)}.log"
        arguments, environment = list(map(str, arguments)), inherited | python | given
        with log.open("w") as file:
            if self._forked and "PYTHONPATH" not in given:
                child = Forked(arguments, self.folder, environment, log)
            else:
                child = await asyncio.create_subprocess_exec(
                    *(sys.executable, "-m", "adapters.cli", *arguments),
                    cwd=self.folder,
                    env=environment,
                    stdin=asyncio.subprocess.DEVNULL,
                    stdout=file,
                    stderr=file,
                )
        process = Process(child, log)
        self._stack.push_async_callback(process.kill)
        return process

    async def serve(self, **settings):
        process = await self.start("run", **settings)
        for platform in ("Telegram", "Discord"):
            if (self.settings | settings)[f"{platform.upper()}_TOKEN"]:
                await process.says(f"{platform} is ready")
        return process

    async def menus_are_set(self):
        """Telegram's follow the start, and until then the doctor would miss them."""
        wanted = sum(map(bool, menus("en").values()))
        await self.telegram.until(lambda: len(self.telegram.commands) == wanted, 60)

    async def command(self, *arguments, **settings):
        """The exit status and the output."""
        process = await self.start(*arguments, **settings)
        return await process.exit_status(), process.output

    async def sql(self, statement, url=None, **values):
        """Run a statement on the install's database, behind the bot's back, and return its rows."""
        database = Database(url or self.settings.get("DATABASE_URL") or f"sqlite:///{self.file}")
        try:
            reading = statement.startswith("SELECT")
            async with database.read() if reading else database.write() as connection:
                result = await connection.execute(text(statement), values)
                return [tuple(row) for row in result] if reading else None
        finally:
            await database.close()

    def damage(self):
        """Spoil some pages in the middle of the database."""
        with self.file.open("r+b") as file:
            file.seek(5 * 4096)
            file.write(b"x" * 8192)

    async def slash(self, user, name, guild=None, **options):
        """What a Discord user reads in answer."""
        interaction = await self.discord.slash(user, name, guild, **options)
        return (await interaction.reply(20))["content"]

    async def ask(self, user, text):
        """What a Telegram user reads in answer."""
        before = set(user.chat.messages)  # not their number, since a new board deletes the last
        user.send(text)
        await self.telegram.until(lambda: set(user.chat.messages) - before, 20)
        return user.chat.messages[-1].text
