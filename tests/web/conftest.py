"""The web board's server on loopback, and a tab that talks to it as the page does."""

from uuid import uuid4

import pytest
from aiohttp.test_utils import TestClient, TestServer

from adapters.telegram.connection import TelegramConnection
from adapters.web.server import web_board
from bot.commands.router import Router
from bot.service.service import GameService
from bot.service.web import WebBoard
from tests.standins.telegram.launching import launch_data

TOKEN = "42:TEST"


class Shown(dict):
    status = 200

    @property
    def scene(self):
        return self["scene"]

    @property
    def text(self):
        scene = self.scene or {}
        blocks = scene.get("status", []) + self["text"] + scene.get("note", [])
        blocks += [[control["about"]] for control in self.controls.values()]
        return "\n".join(_words(line) for block in blocks for line in block)

    @property
    def controls(self):
        return {
            each["name"]: each for group in (self.scene or {}).get("groups", []) for each in group
        }

    @property
    def buttons(self):
        sections = (self.scene or {}).get("sections", [])
        actions = {a["label"]: a for section in sections for a in section.get("actions", [])}
        return actions | {_words(b["label"]): b for row in self["buttons"] for b in row}


def _words(line):
    return "".join(piece["text"] for piece in line)


class Tab:
    def __init__(self, http, token="", opens=""):
        self.http, self.token, self.opens = http, token, opens

    async def post(self, path, body, **headers):
        headers["Authorization"] = f"Bearer {self.token}"
        async with self.http.post(path, json=body, headers=headers) as response:
            shown = Shown(await response.json())
        shown.status = response.status
        return shown

    async def press(self, button, **fields):
        return await self.post("/api/act", {"event": uuid4().hex, "button": button, **fields})

    async def look(self, shown):
        """As the page does by itself, when a screen is out of date."""
        return await self.press(shown["here"], look=True)

    async def tap(self, shown, label, **fields):
        return await self.press(shown.buttons[label]["press"], **fields)

    async def check(self, board, row, **fields):
        return await self.press(board.scene["check"], text=row, **fields)


class Site:
    def __init__(self, world, http, service):
        self.world, self.http, self.service = world, http, service

    async def link_for(self, person):
        [url] = [
            b.url for row in (await person.command("web")).message.buttons for b in row if b.url
        ]
        return url.partition("#link=")[2]

    def launch(self, user=7, name="Ann", token=TOKEN, age=0, start_param=None):
        person = {"id": user, "first_name": name}
        return launch_data(token, person, self.world.clock() - age, start_param)

    async def sign_in(self, headers=None, **proofs):
        return await Tab(self.http).post("/api/sign-in", proofs, **headers or {})

    async def tab(self, person=None, **proofs):
        answer = await self.sign_in(**proofs or {"link": await self.link_for(person)})
        assert answer.status == 200, answer
        return Tab(self.http, answer["token"], answer["opens"])


@pytest.fixture
async def serve(direct):
    """Each call is another process on the same database."""
    clients = []

    async def start(owner=None):
        service = await GameService.start(direct.database, direct.clock, seed="tests")
        service.web = direct.service.web = WebBoard("https://play.test")
        router = Router(service)
        telegram = TelegramConnection(router, direct.clock, TOKEN, default_language="en")
        clients.append(TestClient(TestServer(web_board(router, [telegram.mini_app], owner))))
        await clients[-1].start_server()
        return Site(direct, clients[-1], service)

    yield start
    for client in clients:
        await client.close()


@pytest.fixture
async def site(serve):
    return await serve()


@pytest.fixture
def ann(direct):
    return direct.person("Ann")


@pytest.fixture
async def tab(site, ann):
    return await site.tab(ann)
