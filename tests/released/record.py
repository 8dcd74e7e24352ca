"""Record what release 0.1.0 stored, sent and offered, as the fixtures beside this file.

It must run on the released code. From the top of the repository:

    released=$(mktemp -d)
    git archive 2c5d4d3 | tar -x -C "$released"
    PYTHONPATH="$released" .venv/bin/python tests/released/record.py
"""

import ast
import asyncio
import importlib
import inspect
import json
import pkgutil
import re
import sys
import tempfile
from enum import Enum
from pathlib import Path

from snapshot import FIXTURES, SAVED_AT, find, parameters, press_each, read_rows

import bot
from bot.chat import News, Room
from bot.commands.table import COMMANDS, ROUTES
from storage.database import Database
from storage.schema import migrate, revisions
from tests.worlds.clock import Clock
from tests.worlds.direct import DirectPerson, DirectWorld

PUBLIC_PACKAGES = ("bot.engine", "bot.coach")
PUBLIC_MODULES = (
    "bot.chat",
    "bot.spans",
    "bot.commands.router",
    "bot.service.service",
    "bot.service.play",
    "bot.service.typed",
    "storage.database",
    "storage.schema",
)
CLUB, ATTIC = Room("100", "101"), Room("200", "201")


class RecordedPerson(DirectPerson):
    """Notes each button that they are sent."""

    async def send(self, request):
        screen = await super().send(request)
        sender = {"platform": self.platform, "user": self.name, "room": self.room}
        for button in (button for row in screen.message.buttons for button in row if button.data):
            sent = {"data": button.data, **sender, "public": screen.public and bool(self.room)}
            self.world.buttons.setdefault(json.dumps(sent), sent)
        return screen

    async def follow(self, screen, start):
        """Press the first button whose data begins so."""
        found = [data for row in screen.rows for _, data in row if data.startswith(start)]
        return await self.press(screen, found[0])


class RecordedWorld(DirectWorld):
    async def open(self):
        await super().open()
        self.platform.key = "discord"
        self.buttons = {}

    def person(self, name, room=None, admin=True, platform="discord"):
        return RecordedPerson(self, name, room, admin, platform)


async def play_past_days(world):
    """Ann solves Fruit Code on five dates, and Bob on four around one that his flight skips."""
    ann, bob = world.person("Ann", CLUB), world.person("Bob", platform="telegram")
    await ann.command("announce", time="12:05", timezone="UTC", recap="on")
    await world.person("Ann", ATTIC).command("announce", time="9:00", timezone="Berlin")
    await bob.command("timezone", zone="Los Angeles")
    for date in range(10, 15):
        await world.at(f"2026-06-{date} 12:06")
        await ann.win()
        if date == 11:
            await ann.lose("breaker")
            await ann.follow(await ann.command("remind", time="20:00"), "remind:1200:UTC")
        if date == 12:
            await bob.command("timezone", zone="Kiritimati")
        await bob.win(day=world.clock.day("Pacific/Kiritimati" if date >= 12 else "UTC"))
        await world.at(f"2026-06-{date} 20:00")
    leaver = world.person("Ann", ATTIC)
    await leaver.send(leaver.request(news=News.LEFT))


async def leave_dailies_open(world):
    ann, cy, dee = world.person("Ann", CLUB), world.person("Cy"), world.person("Dee")
    await ann.fill(await ann.guess(*await world.wrong("fruit"), "fruit"), "25")
    await cy.fill(await cy.command("breaker"), await world.code("breaker"), "classic")
    await dee.say(await world.code("fruit"))  # digits suit both games, so it is kept


async def play_for_fun(world):
    eve = world.person("Eve")
    await eve.command("archive", date="100 fruit")
    await eve.guess(await world.code("fruit", 100))
    await eve.command("archive", date="101 fruit")
    await eve.guess(*await world.wrong("fruit", day=101))
    await eve.tap(await eve.command("practice", mode="fruit"), "Give up")
    for setting in ("logic:warn", "hints:on", "notes:on"):
        aids = await eve.follow(await eve.command("settings"), "aid:")
        await eve.follow(aids, f"aid:{setting}")
    await eve.command("practice", mode="hard")
    await eve.command("practice", mode="unique")
    await eve.guess("1111")
    await eve.follow(await eve.guess("1112"), "hint:")
    await eve.command("settings", style="words")
    await eve.command("play")


async def play_with_friends(world):
    fay, gus = world.person("Fay", CLUB), world.person("Gus", CLUB)
    issued = await fay.command("challenge", code="1356", mode="classic")
    await gus.follow(await fay.follow(issued, "invite:"), "go:challenge-")
    await gus.guess("1122")
    await fay.fill(await fay.command("challenge", mode="fruit"), "12")
    board = await fay.command("together", mode="fruit")
    await fay.follow(board, "mode:")
    await fay.guess("1122", "together")
    await fay.fill(board, "3")
    await gus.fill(board, "45")
    elsewhere = world.person("Gus", Room(CLUB.chat, "102"))
    await elsewhere.command("together", mode="classic")
    [_, code] = sorted(
        (row["channel"], row["code"]) for row in (await read_rows(world.database))["group_games"]
    )
    await elsewhere.guess(code[1], "together")


async def link_accounts(world):
    """Hal's accounts become one. Ivy's wait for her to confirm."""
    for name in ("Hal", "Ivy"):
        here, there = world.person(name), world.person(name, platform="telegram")
        await here.win()
        await there.lose()
        [code] = re.findall(r"/link (\S+)", (await here.command("link")).text)
        proposal = await there.command("link", code=code)
        if name == "Hal":
            await there.tap(proposal, "Confirm")
            await here.tap(await here.command("link"), "Unlink")


async def look_around(world):
    jo = world.person("Jo", CLUB)
    for name in sorted(COMMANDS.keys() - {"together", "fruit", "breaker"}):
        await jo.command(name)
    await jo.follow(await jo.command("privacy"), "erase:")
    await jo.command("timezone", zone="Australia")
    await world.person("Jo", Room(CLUB.chat, "102")).command("announce")
    await world.person("Ann").command("remind")
    in_group = world.person("Kim", Room("-300"), platform="telegram")
    await in_group.send(in_group.request(command="play", can_whisper=False))


async def play(folder):
    database = Database(f"sqlite:///{folder}/cluepeg.db")
    await migrate(database)
    async with RecordedWorld(database, Clock("2026-06-10 08:00")) as world:
        await play_past_days(world)
        world.clock.set(SAVED_AT)
        for scene in (
            leave_dailies_open,
            play_for_fun,
            play_with_friends,
            link_accounts,
            look_around,
        ):
            await scene(world)
        rows, sent = await read_rows(database), list(world.buttons.values())
        buttons = [{**b, "outcome": outcome} async for b, outcome in press_each(world, sent)]
    await database.close()
    assert not (empty := [table for table in rows if not rows[table]]), empty
    routes = {
        b["data"].partition(":")[0].partition("|")[0] for b in buttons if b["outcome"] == "answered"
    }
    assert not (missing := {*ROUTES, "go", "in"} - routes), missing
    return rows, buttons


def defined_names(body):
    for node in body:
        match node:
            case ast.FunctionDef(name) | ast.AsyncFunctionDef(name) | ast.ClassDef(name):
                yield name
            case ast.AnnAssign(ast.Name(name)):
                yield name
            case ast.Assign(targets):
                yield from (n.id for t in targets for n in ast.walk(t) if isinstance(n, ast.Name))


def public_names(module):
    body = ast.parse(inspect.getsource(importlib.import_module(module))).body
    classes = {node.name: node.body for node in body if isinstance(node, ast.ClassDef)}
    for name in defined_names(body):
        yield f"{module}:{name}"
        for member in defined_names(classes.get(name, ())):
            if hasattr(find(f"{module}:{name}"), member):
                yield f"{module}:{name}.{member}"


def signatures():
    modules = list(PUBLIC_MODULES)
    for package in PUBLIC_PACKAGES:
        path = importlib.import_module(package).__path__
        modules += [found.name for found in pkgutil.iter_modules(path, f"{package}.")]
    names = (name for module in sorted(modules) for name in public_names(module))
    public = {name: find(name) for name in names if not re.search("[:.]_", name)}
    return {
        name: parameters(found) if has_own_signature(found) else None
        for name, found in public.items()
    }


def has_own_signature(found):
    """Not one that comes with Python, and differs between its versions."""
    ours = str(getattr(found, "__module__", "")).startswith(("bot.", "storage."))
    if inspect.isclass(found) and (issubclass(found, Enum) or "Protocol" in str(found.__bases__)):
        return False
    return ours and callable(found)


def one_a_line(items, indent=""):
    lines = (f"{indent} {json.dumps(item, ensure_ascii=False)}" for item in items)
    return "[\n" + ",\n".join(lines) + f"\n{indent}]"


def write_object(name, texts):
    lines = ",\n".join(f' "{key}": {text}' for key, text in texts.items())
    (FIXTURES / f"{name}.json").write_text(f"{{\n{lines}\n}}\n", encoding="utf-8")


def main():
    if revisions() != ["0001"] or FIXTURES.resolve().is_relative_to(Path(bot.__file__).parents[1]):
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as folder:
        rows, buttons = asyncio.run(play(folder))
    write_object("rows", {table: one_a_line(rows[table], " ") for table in sorted(rows)})
    write_object("names", {name: json.dumps(found) for name, found in signatures().items()})
    (FIXTURES / "buttons.json").write_text(one_a_line(buttons) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
