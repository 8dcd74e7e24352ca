"""The web board served from the test's own process, so that the test can move its clock."""

from contextlib import asynccontextmanager
from typing import NamedTuple

from aiohttp.test_utils import TestServer

from adapters.telegram.connection import TelegramConnection
from adapters.web.server import web_board
from bot.service.web import WebBoard
from storage.database import Database
from tests.browser.site import Site
from tests.standins.telegram.launching import launch_data
from tests.worlds.direct import DirectWorld

_TOKEN = "42:TEST"


class TimedSite(NamedTuple):
    world: DirectWorld
    url: str
    server: TestServer

    async def link(self, person):
        rows = (await person.command("web")).message.buttons
        [link] = [button.url for row in rows for button in row if button.url]
        return link

    def mini_app(self, person):
        """For a person on the platform "telegram", whose name is their id."""
        user = {"id": int(person.name), "first_name": "Ann"}
        return Site(None, self.url).mini_app(launch_data(_TOKEN, user, self.world.clock(), None))


@asynccontextmanager
async def timed_site(database_file, clock):
    database = Database(f"sqlite:///{database_file}")
    try:
        async with DirectWorld(database, clock) as world:
            telegram = TelegramConnection(world.bot, clock, _TOKEN, default_language="en")
            async with TestServer(web_board(world.bot, [telegram.mini_app])) as server:
                url = str(server.make_url("/"))
                world.service.web = WebBoard(url.rstrip("/"))
                yield TimedSite(world, url, server)
    finally:
        await database.close()
