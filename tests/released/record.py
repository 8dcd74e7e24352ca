"""Record what a release stored and sent, as fixtures named for its last migration.

It must run on the released code, so each release has the recorder adapted to it. This one is for
0005; git has the one for 0001. From the top of the repository:

    released=$(mktemp -d)
    git archive 5a86aba | tar -x -C "$released"
    PYTHONPATH="$released" .venv/bin/python tests/released/record.py
"""

import asyncio
import json
import re
import sys
import tempfile
from pathlib import Path

from snapshot import FIXTURES, SAVED_AT, SESSION, press_each, read_rows

import bot
from bot.chat import News, Room
from bot.commands.routes import BUTTONS
from bot.commands.table import COMMANDS
from bot.scheduler.upkeep import Upkeep
from bot.service import web
from bot.service.core import outages
from storage.database import Database
from storage.schema import migrate, revisions
from tests.worlds.clock import Clock
from tests.worlds.direct import DirectPerson, DirectWorld

REVISION = "0005"
CLUB, ATTIC, DEN = Room("100", "101"), Room("200", "201"), Room("400", "401")
USUAL = {"on_web": False, "can_whisper": True}


class RecordedPerson(DirectPerson):
    """Notes each button that they are sent."""

    async def send(self, request):
        screen = await super().send(request)
        sender = {"platform": self.platform, "user": self.name, "room": self.room}
        if unusual := {n: getattr(request, n) for n in USUAL if getattr(request, n) != USUAL[n]}:
            sender["with"] = unusual
        for button in (button for row in screen.message.buttons for button in row if button.data):
            sent = {"data": button.data, **sender, "public": screen.public and bool(self.room)}
            self.world.buttons.setdefault(json.dumps(sent), sent)
        for data in re.findall(r'"(?:press|check)": "([^"]+)"', json.dumps(screen.message.scene)):
            sent = {"data": data, **sender, "public": False}
            if data.startswith("submit:"):
                sent["with"] = {"on_web": True, "text": "1234"}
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

    def person(self, name, room=None, admin=True, platform="discord", language=""):
        return RecordedPerson(self, name, room, admin, platform, language)


async def keep_a_chats_streak(world):
    """The den plays from 1 June, but for the 6th, which the operator excused."""
    lea, max_, zoe = (world.person(name, DEN) for name in ("Lea", "Max", "Zoë"))
    await lea.command("announce", time="23:00", timezone="UTC", recap="on")
    await lea.follow(await lea.command("today"), "named:1")
    await zoe.follow(await zoe.command("today"), "named:1")
    await max_.follow(await max_.command("today"), "counted")
    await zoe.command("today")
    await world.service.transact(outages.mark_outage, [157])
    for date in (1, 2, 3, 4, 5, 7, 8, 9):
        world.clock.set(f"2026-06-{date:02} 10:00")
        await lea.win()
        await (max_.win("breaker") if date % 2 else zoe.lose())
        await world.at(f"2026-06-{date:02} 23:00")
    world.clock.set("2026-06-10 08:00")


async def play_past_days(world):
    """Ann solves Fruit Code on five dates, and Bob on four around one that his flight skips."""
    ann, bob = world.person("Ann", CLUB), world.person("Bob", platform="telegram")
    await ann.command("announce", time="12:05", timezone="UTC", recap="on")
    await world.person("Ann", ATTIC).command("announce", time="9:00", timezone="Berlin")
    await bob.command("timezone", zone="Los Angeles")
    for date in range(10, 15):
        await world.at(f"2026-06-{date} 12:06")
        await ann.win()
        await world.person("Lea", DEN).win()
        if date == 11:
            await ann.lose("breaker")
            await ann.follow(await ann.command("remind", time="20:00"), "remind:1200:UTC")
        if date == 12:
            await bob.command("timezone", zone="Kiritimati")
        await bob.win(day=world.clock.day("Pacific/Kiritimati" if date >= 12 else "UTC"))
        await world.at(f"2026-06-{date} 20:00")
        await world.at(f"2026-06-{date} 23:00")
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
    await eve.give_up(await eve.command("practice", mode="fruit"))
    for setting in ("logic:warn", "notes:on"):
        aids = await eve.follow(await eve.command("settings"), "aid:")
        await eve.follow(aids, f"aid:{setting}")
    await eve.command("practice", mode="hard")
    await eve.command("practice", mode="unique")
    await eve.guess("1111")
    await eve.follow(await eve.guess("1112"), "hint:")
    await eve.command("practice", mode="classic")
    await eve.command("settings", style="words")
    await eve.command("play")
    newcomer = world.person("Nat")
    await newcomer.follow(await newcomer.command("play"), "spoken")


async def play_with_friends(world):
    fay, gus = world.person("Fay", CLUB), world.person("Gus", CLUB)
    issued = await fay.command("challenge", code="1356", mode="classic")
    await gus.follow(await fay.follow(issued, "invite:"), "go:challenge-")
    await gus.guess("1122")
    await fay.fill(await fay.command("challenge", mode="fruit"), "12")
    board = await fay.command("together", mode="fruit")
    await fay.follow(await fay.follow(board, "tap:"), "mode:")
    await fay.guess("1122", "together")
    await fay.fill(await fay.follow(board, "tap:"), "3")
    await gus.fill(await gus.follow(board, "tap:"), "45")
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


async def share_and_speak(world):
    """Oz has a question open, and Pia a language, a share and a way back to her group."""
    oz = world.person("Oz")
    for mode in ("fruit", "classic", "hard"):
        await oz.command("practice", mode=mode)
    await oz.command("play")
    await oz.command("remind", time="8pm JST")
    await oz.command("remind", time="8pm australia")
    await oz.command("timezone")
    await oz.say("nowhere at all")
    pia = world.person("Pia", Room("-500"), platform="telegram", language="es")
    pia.can_whisper = False
    await pia.follow(await pia.command("language", language="de"), "chatlanguage:de")
    await pia.command("today")
    [link] = [data for _, data in (await pia.command("fruit")).rows[0]]
    await pia.command("together", mode="classic")
    await pia.command("guess", code="1122")
    await pia.follow(await pia.command("together"), "end:")
    pia = world.person("Pia", platform="telegram", language="es")
    await pia.send(pia.request(command="start", text=link))
    await pia.follow(await pia.win(), "shareback")
    await world.person("Lea", DEN).command("announce", shares="here")
    await world.person("Lea", Room(DEN.chat, "402")).command("announce")


async def use_the_web_board(world):
    """Quin has a session and a link, and Rae has signed out."""
    world.service.web = web.WebBoard("https://play.example.org")
    quin, rae = world.person("Quin"), world.person("Rae")
    await quin.command("web")
    await world.service.write(quin.request(), web.begin_session, SESSION, once=False)
    for button in ("go:play", "go:fruit", "go:settings", "go:timezone", "go:archive", "go:stats"):
        await quin.send(quin.request(button=button, on_web=True))
    await rae.follow(await rae.command("web"), "signout")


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


def is_telling(button):
    """Keypads are much alike, and pressing everyone's would only take time."""
    return button["user"] in ("Ann", "Cy", "Fay") or not re.match("peg|slot", button["data"])


async def play(folder):
    database = Database(f"sqlite:///{folder}/cluepeg.db")
    await migrate(database)
    async with RecordedWorld(database, Clock("2026-06-01 08:00")) as world:
        await keep_a_chats_streak(world)
        await play_past_days(world)
        world.clock.set(SAVED_AT)
        for scene in (
            leave_dailies_open,
            play_for_fun,
            play_with_friends,
            link_accounts,
            share_and_speak,
            use_the_web_board,
            look_around,
        ):
            await scene(world)
        await Upkeep(world.service).run()
        rows, sent = await read_rows(database), list(filter(is_telling, world.buttons.values()))
        buttons = [{**b, "outcome": outcome} async for b, outcome in press_each(world, sent)]
    await database.close()
    assert not (empty := [table for table in rows if not rows[table]]), empty
    routes = {
        b["data"].partition(":")[0].partition("|")[0] for b in buttons if b["outcome"] == "answered"
    }
    # The web adapter makes the buttons of "answer", and `tests/web` presses them.
    assert not (missing := {*BUTTONS, "go", "in"} - routes - {"answer"}), missing
    return rows, buttons


def one_a_line(items, indent=""):
    lines = (f"{indent} {json.dumps(item, ensure_ascii=False)}" for item in items)
    return "[\n" + ",\n".join(lines) + f"\n{indent}]"


def main():
    on_this_code = FIXTURES.resolve().is_relative_to(Path(bot.__file__).parents[1])
    if revisions()[-1] != REVISION or on_this_code:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        rows, buttons = asyncio.run(play(scratch))
    tables = ",\n".join(f' "{table}": {one_a_line(rows[table], " ")}' for table in sorted(rows))
    folder = FIXTURES / REVISION
    folder.mkdir(exist_ok=True)
    (folder / "rows.json").write_text(f"{{\n{tables}\n}}\n", encoding="utf-8")
    (folder / "buttons.json").write_text(one_a_line(buttons) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
