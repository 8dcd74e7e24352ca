"""An outage excuses itself: for each player, in their own zone, with nobody asking."""

import asyncio
import re
from dataclasses import dataclass

import pytest
from sqlalchemy import select

from adapters.server import heartbeat as recording
from adapters.server.heartbeat import Heartbeat
from bot.chat import Room
from bot.engine import uptime
from bot.engine.days import HOUR
from bot.service import heartbeat
from bot.service.core import outages
from bot.service.heartbeat import Shards
from bot.service.reminders import reminder
from storage.tables import players
from tests.process.install import eventually
from tests.worlds.clock import Clock

APOLOGY = "Sorry, I was away for a while. Your streak is safe."
LOS_ANGELES = "America/Los_Angeles"
STEP = HOUR / 2


@dataclass
class Connection:
    key: str
    healthy: bool = True
    answers: bool = True

    @property
    def name(self):
        return self.key.title()

    async def in_reach(self):
        return self.healthy and self.answers


class Bot:
    """`cluepeg run`, as far as its heartbeat goes."""

    def __init__(self, world, *platforms, **shards):
        self.clock = world.clock
        self.connections = {key: Connection(key) for key in platforms}
        self.heartbeat = Heartbeat(world.service, list(self.connections.values()), shards)

    async def look(self):
        for connection in self.connections.values():
            await self.heartbeat.beat_if_due(connection)

    async def serve_until(self, when, *others):
        end = Clock(f"2026-06-{when}")()
        while True:
            for process in (self, *others):
                await process.look()
            if self.clock() >= end:
                return
            self.clock.now = min(self.clock() + STEP, end)

    async def stop_until(self, when):
        self.clock.set(f"2026-06-{when}")
        await self.look()


@pytest.fixture(autouse=True)
def slow_heartbeat(monkeypatch):
    """So that days pass in a few hundred beats."""
    for module in (uptime, heartbeat):
        monkeypatch.setattr(module, "LONGEST_SILENCE", STEP)


@pytest.fixture
async def running(direct):
    process = Bot(direct, "discord", "telegram")
    await process.look()
    return process


async def player(world, name="Ann", zone="UTC", platform="telegram", room=None):
    """With a streak of 1."""
    person = world.person(name, room, platform=platform)
    await person.command("timezone", zone=zone)
    await person.win(day=world.clock.day(zone))
    return person


async def streak(person):
    shown = re.search(r"streak (\d+)", (await person.command("play")).text)
    return int(shown[1]) if shown else 0


async def linked(world, name="Hal"):
    here, there = await player(world, name), world.person(name, platform="discord")
    [code] = re.findall(r"/link (\S+)", (await here.command("link")).text)
    await there.tap(await there.command("link", code=code), "Confirm")
    return here


async def test_each_player_is_judged_in_their_own_zone(direct, running, caplog):
    ann, bob = await player(direct, "Ann", LOS_ANGELES), await player(direct, "Bob", "Asia/Tokyo")
    cy = await player(direct, "Cy", "Europe/Berlin")
    await running.serve_until("16 19:30")
    await running.stop_until("16 23:00")  # Los Angeles's afternoon, Berlin's end, Tokyo's dawn
    await running.serve_until("17 12:00")
    assert [await streak(person) for person in (ann, bob, cy)] == [1, 0, 1]
    assert "Streak 2" in await ann.win()
    for line, platform in zip(caplog.messages, ("Discord", "Telegram"), strict=True):
        assert line.startswith(
            f"Players on {platform} could not reach the bot from 2026-06-16 19:30 to "
            "2026-06-16 23:00 (UTC). Excused, for those whose day that cut into: "
            "2026-06-16 2026-06-17."
        )


async def test_a_short_stop_excuses_nothing_and_is_not_logged(direct, running, caplog):
    ann = await player(direct)
    await running.serve_until("16 10:00")
    await running.stop_until("16 10:55")
    await running.serve_until("17 01:00")
    assert await streak(ann) == 0
    assert not caplog.messages


async def test_a_player_is_told_once_in_private_and_only_if_it_saved_a_streak(direct, running):
    ann, bob = await player(direct), direct.person("Bob", platform="telegram")
    await bob.lose()
    await running.stop_until("22 12:00")
    in_group = direct.person("Ann", Room("-1"), platform="telegram")
    in_group.can_whisper = False
    assert APOLOGY not in await in_group.command("share")
    assert APOLOGY not in await ann.command("share")
    assert (await ann.command("play")).text.endswith(APOLOGY)
    await running.serve_until("23 12:00")
    assert APOLOGY not in await ann.command("play")
    assert APOLOGY not in await bob.command("play")
    await running.stop_until("25 12:00")
    board = await ann.win()
    assert "Streak 2" in board
    assert APOLOGY in board


async def test_a_loss_stays_a_loss_and_a_begun_daily_is_excused(direct, running):
    ann, bob = await player(direct), await player(direct, "Bob")
    await running.serve_until("16 08:00")
    await ann.lose()
    await bob.guess(*await direct.wrong("fruit"), "fruit")
    await running.stop_until("17 08:00")
    assert (await streak(ann), await streak(bob)) == (0, 1)


async def test_a_move_that_comes_before_the_first_heartbeat_is_excused_too(direct, running):
    ann = await player(direct)
    direct.clock.advance(days=3)
    assert "Streak 2" in await ann.win()


async def test_losing_all_of_the_hour_of_grace_excuses_only_a_begun_daily(direct, running):
    ann, bob = await player(direct), await player(direct, "Bob")
    await running.serve_until("16 23:40")
    await ann.guess(*await direct.wrong("fruit"), "fruit")
    await running.stop_until("17 01:10")
    assert (await streak(ann), await streak(bob)) == (1, 0)


async def test_the_log_knows_of_zones_that_are_off_the_hour(direct, running, caplog):
    ann = await player(direct, zone="Asia/Kolkata")
    await running.serve_until("16 17:25")
    await running.stop_until("16 18:35")
    assert await streak(ann) == 1
    assert "cut into: 2026-06-16." in caplog.text


async def test_a_reminder_does_not_rest_because_of_a_long_outage(direct, running):
    ann = await player(direct)
    await ann.command("remind", time="19:00")
    direct.clock.advance(days=20)
    await running.look()
    found = await direct.service.read(ann.request(), reminder)
    assert [daily.variant.key for daily in found.unfinished] == ["fruit"]


async def test_a_bug_ends_no_heartbeat_and_a_hung_platform_holds_up_no_other(
    direct, running, monkeypatch, caplog
):
    async def slip_once():
        del telegram.in_reach
        raise ZeroDivisionError

    async def beaten():
        direct.clock.now += 60
        return (await direct.service.query(outages.load_outages)).uptimes["telegram"].last > began

    monkeypatch.setattr(recording, "CHECK_EVERY", 0.01)
    telegram, began = running.connections["telegram"], direct.clock()
    telegram.in_reach, running.connections["discord"].in_reach = slip_once, asyncio.Event().wait
    async with running.heartbeat.running():
        await eventually(beaten)
    assert caplog.messages == ["Could not record that Telegram is in reach"]


@pytest.mark.parametrize("fault", ["healthy", "answers"])
async def test_only_those_with_no_platform_left_are_excused(direct, running, fault):
    ann, bob = await player(direct), await player(direct, "Bob", platform="discord")
    hal = await linked(direct)
    setattr(running.connections["telegram"], fault, False)
    await running.serve_until("17 02:00")
    setattr(running.connections["telegram"], fault, True)
    await running.serve_until("17 03:00")
    assert [await streak(person) for person in (ann, bob, hal)] == [1, 0, 0]


async def test_an_excuse_outlasts_a_link_and_a_change_of_zone(direct, running):
    ann = await player(direct)
    await running.serve_until("16 22:30")
    running.connections["telegram"].healthy = False
    await running.serve_until("17 00:30")
    running.connections["telegram"].healthy = True
    await running.serve_until("17 12:00")
    await ann.command("timezone", zone="Berlin")
    there = direct.person("Ann", platform="discord")
    [code] = re.findall(r"/link (\S+)", (await there.command("link")).text)
    await ann.tap(await ann.command("link", code=code), "Confirm")
    assert "Streak 2" in await there.win()


async def test_a_change_of_zone_wins_no_excuse_for_a_date_that_is_over(direct, running):
    ann = await player(direct)
    await running.serve_until("16 00:30")
    await running.stop_until("16 05:00")
    await running.serve_until("17 08:00")
    await ann.command("timezone", zone="Asia/Tokyo")
    assert await streak(ann) == 0


async def test_a_second_process_keeps_the_bot_in_reach_unless_it_lacks_a_shard(direct):
    ann, bob = await player(direct), await player(direct, "Bob", platform="discord")
    one, other = (Bot(direct, "discord", "telegram", discord=Shards([n], 2)) for n in (0, 1))
    await one.serve_until("15 18:00", other)
    await one.serve_until("17 02:00")
    await one.serve_until("17 12:00", other)
    assert (await streak(ann), await streak(bob)) == (0, 1)
    await bob.win()
    await one.serve_until("19 01:00", other)
    assert await streak(bob) == 0


async def test_a_clock_that_is_a_day_ahead_for_a_while_costs_no_streak(direct, running):
    ann = await player(direct)
    await running.serve_until("16 12:00")
    await running.stop_until("17 12:00")
    assert "Streak 2" in await ann.win()
    await running.serve_until("17 13:00")
    await running.stop_until("16 13:00")
    await running.serve_until("18 12:00")
    assert "Streak 3" in await ann.win()
    await running.serve_until("20 01:00")
    assert await streak(ann) == 0


async def test_a_clock_that_was_a_year_ahead_does_not_excuse_the_year(direct, running):
    ann = await player(direct)
    direct.clock.advance(days=365)
    await running.look()
    await ann.command("fruit")
    await running.stop_until("15 13:00")
    await running.serve_until("17 12:00")
    assert "Streak 2" in await ann.win()
    await running.serve_until("19 01:00")
    assert await streak(ann) == 0


async def test_the_operator_takes_an_excuse_back_and_gives_it_again(direct, running):
    ann, bob = await player(direct), await player(direct, "Bob")
    await running.stop_until("17 08:00")
    assert "Streak 2" in await ann.win()
    await direct.service.transact(outages.withdraw, [167], direct.clock())
    assert (await streak(ann), await streak(bob)) == (1, 0)
    await direct.service.transact(outages.pardon, [167])
    assert (await streak(ann), await streak(bob)) == (2, 1)


async def test_calling_off_planned_downtime_does_not_bar_a_real_outage(direct, running):
    ann = await player(direct)
    await direct.service.transact(outages.pardon, [167])
    await direct.service.transact(outages.withdraw, [167], direct.clock())
    await running.stop_until("17 08:00")
    assert await streak(ann) == 1


async def test_playing_with_no_bot_records_no_outage(direct, running):
    ann, hal = await player(direct, platform="terminal"), await player(direct, "Hal")
    at_the_terminal = direct.person("Hal", platform="terminal")
    [code] = re.findall(r"/link (\S+)", (await hal.command("link")).text)
    await at_the_terminal.tap(await at_the_terminal.command("link", code=code), "Confirm")
    direct.clock.advance(days=3)
    assert (await streak(ann), await streak(at_the_terminal)) == (0, 0)


async def test_the_end_of_an_outage_writes_to_no_player(direct, running):
    async def rows(connection):
        return (await connection.execute(select(players))).all()

    ann = await player(direct)
    before = await direct.service.query(rows)
    await running.stop_until("22 12:00")
    assert await direct.service.query(rows) == before
    assert await streak(ann) == 1
