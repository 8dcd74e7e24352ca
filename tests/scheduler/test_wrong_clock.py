"""A clock that was wrong leaves no lasting damage, and the tick survives a step either way."""

import asyncio
from datetime import datetime, timedelta

import pytest

from bot.chat import Room
from bot.scheduler import ticker
from bot.scheduler.upkeep import Upkeep
from bot.service.core import login_budget


async def boot_at(world, when):
    world.clock.set(when)
    await world.restart()
    await Upkeep(world.service).run()
    await world.tick()


@pytest.mark.parametrize("wrong", ["2027-06-16 12:00", "2026-02-01 12:00", "1970-01-02 12:00"])
async def test_each_date_gets_one_post_around_a_boot_with_a_wrong_date(direct, wrong):
    await direct.person(room=Room("server"), admin=True).command("announce", time="9 UTC")
    await boot_at(direct, "2026-06-16 09:00")
    await boot_at(direct, wrong)
    for when in ("2026-06-16 13:00", "2026-06-17 09:00", "2026-06-18 09:00"):
        await boot_at(direct, when)
    dates = [text.partition(":")[0] for text in direct.platform.texts if "#16" in text]
    assert dates == ["Tuesday 16 June", "Wednesday 17 June", "Thursday 18 June"]


async def test_players_carry_on_after_a_boot_a_year_ahead(direct, clock):
    ann, bob = (direct.person(name, Room("server"), admin=True) for name in ("Ann", "Bob"))
    await ann.command("announce", time="9 UTC")
    await ann.win()
    challenge = (await ann.command("challenge", code="1356")).text.split()[-1]
    await boot_at(direct, "2026-06-15 13:00")

    await boot_at(direct, "2027-06-16 12:00")
    await ann.win()
    await ann.command("timezone", zone="berlin")
    await bob.guess("1122", "breaker")
    await bob.command("timezone")

    await boot_at(direct, "2026-06-16 12:00")
    assert "Solved! Streak 2" in await ann.win()
    assert "Played 2," in await ann.command("stats")
    assert "#167" in await ann.command("review")
    assert "Which game" in await direct.person("Bob").say("1133")
    assert not any("Finish" in label for label in (await bob.command("play")).labels)
    await bob.command("timezone", zone="tokyo")
    assert "#167" in await bob.command("fruit")
    assert "0/10" in await bob.command("challenge", code=challenge)
    await boot_at(direct, "2026-06-17 09:00")
    assert "1 person played" in direct.platform.texts[-1]


async def test_a_login_made_a_year_ahead_holds_up_no_other(service, clock):
    for days in (365, -365):
        clock.advance(days=days)
        await asyncio.wait_for(login_budget.take(service, "logins", 800), 30)
    assert await service.transact(login_budget.install.get, "logins") == clock() + 216


async def test_old_things_go_a_week_after_a_long_gap_that_was_real(direct):
    await direct.person().command("challenge", code="1356")
    await boot_at(direct, "2026-06-15 13:00")
    for when, left in (("2026-12-01 12:00", 1), ("2026-12-08 12:00", 0)):
        await boot_at(direct, when)
        async with direct.database.read() as connection:
            found = await connection.exec_driver_sql("SELECT count(*) FROM challenges")
        assert found.scalar() == left


@pytest.mark.parametrize("step", [timedelta(hours=-2), timedelta(days=36500)])
async def test_the_tick_survives_a_step_of_the_wall_clock(monkeypatch, step):
    class Stepped(datetime):
        @classmethod
        def now(cls, tz=None):
            return datetime.now(tz) + step

    ticks, timer = asyncio.Queue(), ticker.Ticker()

    async def tick():
        ticks.put_nowait(True)

    timer.every(0.05, tick)
    timer.start()
    await ticks.get()
    for module in ("apscheduler.schedulers.base", "bot.scheduler.ticker"):
        monkeypatch.setattr(f"{module}.datetime", Stepped)
    async with asyncio.timeout(30):
        assert all([await ticks.get() for _ in range(5)])
    timer.pause()
    timer.shut_down()
