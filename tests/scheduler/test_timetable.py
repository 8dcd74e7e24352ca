"""When posts go out, on a simulated clock."""

import asyncio
import random
import re
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
from sqlalchemy import event

from bot.chat import Room
from bot.engine.days import day_of
from bot.scheduler.claims import LEASE, claim
from bot.service.core.schedules import Schedule, save

WHOLE_YEAR = date(2027, 1, 1), 365
ZONES = ["America/New_York", "Europe/Berlin", "Australia/Sydney", "America/Santiago"]


def stretches(zone):
    """The first date and the length of the three weeks around each change of its clocks."""
    year = [WHOLE_YEAR[0] + timedelta(offset) for offset in range(365)]
    offsets = [datetime.combine(day, time(12), ZoneInfo(zone)).utcoffset() for day in year]
    changes = [year[n] for n in range(1, 365) if offsets[n] != offsets[n - 1]]
    assert len(changes) == 2
    return [(change - timedelta(10), 21) for change in changes]


RUNS = [
    pytest.param("Europe/Berlin", *WHOLE_YEAR, id="whole_year", marks=pytest.mark.long),
    pytest.param("Asia/Kolkata", date(2027, 12, 20), 21, id="Asia/Kolkata"),
    *(
        pytest.param(zone, first, days, id=f"{zone} {first}")
        for zone in ZONES
        for first, days in stretches(zone)
    ),
]


def numbers(world, channel="", skip=0):
    texts = [text for _, address, text in world.platform.sent if address.channel == channel]
    return [int(re.search(r"#(\d+)", text)[1]) for text in texts[skip:]]


async def announce(world, time, zone="UTC", channel=""):
    admin = world.person("Admin", Room("server", channel), admin=True)
    return await admin.command("announce", time=time, timezone=zone)


@pytest.mark.parametrize(("zone", "first", "days"), RUNS)
async def test_each_date_has_exactly_one_post_despite_restarts(direct, clock, zone, first, days):
    chance = random.Random(zone)
    times = {"1": time(0, 0), "2": time(2, 30), "3": time(9, 0)}
    clock.set(f"{first - timedelta(1)} 12:00", zone)
    for channel, when in times.items():
        await announce(direct, f"{when:%H:%M} no recap", zone, channel)
    for offset in range(days):
        for channel, when in times.items():
            due = datetime.combine(first + timedelta(offset), when, ZoneInfo(zone))
            clock.now = due.timestamp() - 1
            await direct.tick()
            assert len(numbers(direct, channel, skip=offset)) == 0
            if chance.random() < 0.05:
                await direct.restart()
                clock.advance(seconds=chance.uniform(0, 3000))
            clock.advance(seconds=1)
            await direct.tick()
            assert numbers(direct, channel, skip=offset) == [day_of(first) + offset]


async def test_a_time_in_the_repeated_hour_posts_once(direct, clock):
    clock.set("2026-10-24 12:00")
    await announce(direct, "2:30", "berlin")
    for when in ["00:30", "01:00", "01:30", "02:30"]:
        await direct.at(f"2026-10-25 {when}")
    assert numbers(direct) == [298]


async def test_a_time_in_a_skipped_last_hour_still_posts_on_its_date(direct, clock):
    clock.set("2027-03-27 12:00")
    await announce(direct, "23:30", "America/Nuuk")
    await direct.at("2027-03-27 22:59", "America/Nuuk")
    assert numbers(direct) == [451]


async def test_after_downtime_only_todays_post_goes_out_and_never_early(direct):
    await announce(direct, "9")
    await direct.at("2026-06-19 08:00")
    assert numbers(direct) == []
    await direct.at("2026-06-22 23:00")
    await direct.at("2026-06-22 23:01")
    assert numbers(direct) == [173]


@pytest.mark.parametrize(
    ("time", "zone"), [("15:00", "UTC"), ("9", "honolulu"), ("23:00", "tokyo")]
)
async def test_a_new_time_or_zone_never_gives_a_date_two_posts(direct, clock, time, zone):
    await announce(direct, "9")
    await direct.at("2026-06-16 09:00")
    await announce(direct, "off")
    await announce(direct, time, zone)
    for _ in range(36):
        clock.advance(hours=1)
        await direct.tick()
    assert numbers(direct) == [167, 168]


async def test_a_post_claimed_by_a_process_that_died_goes_out_after_the_lease(direct, clock):
    await announce(direct, "9")
    clock.set("2026-06-16 09:00")
    await direct.service.transact(claim, "direct", clock(), 10, 0)
    await direct.tick()
    assert numbers(direct) == []
    clock.advance(seconds=LEASE)
    await asyncio.gather(direct.tick(), direct.tick())
    assert numbers(direct) == [167]


async def test_with_100000_subscriptions_and_none_due_a_tick_is_one_indexed_query(direct, clock):
    waiting = [Schedule(n, "direct", minute=0, due_at=clock() + 1 + n) for n in range(100_000)]
    await direct.service.transact(save, waiting)
    queries = []

    def note(connection, cursor, statement, parameters, *_):
        if statement != "BEGIN":
            queries.append((statement, parameters))

    async with direct.database.read() as connection:
        engine, sqlite = connection.sync_engine, connection.dialect.name == "sqlite"
    event.listen(engine, "before_cursor_execute", note)
    await direct.tick()
    event.remove(engine, "before_cursor_execute", note)
    [(statement, parameters)] = queries
    async with direct.database.read() as connection:
        explain = "EXPLAIN QUERY PLAN" if sqlite else "EXPLAIN"
        plan = (await connection.exec_driver_sql(f"{explain} {statement}", parameters)).all()
    assert "ix_schedules_platform_due_at" in str(plan)
