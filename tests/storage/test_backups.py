"""Which backups are made and which stay, whatever happens to the clock or the database."""

import asyncio
import os
from datetime import UTC, datetime, timedelta

import pytest

from adapters.cli import doctor
from adapters.server import daily_backup
from storage import backup_folder, backups, files, identity
from storage.database import Outage
from tests.databases import POSTGRES
from tests.storage.site import heartbeat

WEEK = list(range(-6, 1))


@pytest.fixture
async def world(site):
    async with site.running() as world:
        await world.person().guess("1122", "fruit")
        world.site, world.start = site, site.clock()
        yield world


def day(world, offset):
    return datetime.fromtimestamp(world.start, UTC).date() + timedelta(days=offset)


def daily(world, offset):
    return backup_folder.daily_path(world.site.file, day(world, offset))


def dailies(world):
    """The dates of the daily backups, in days from today."""
    found = backup_folder.listing(world.site.file)
    return sorted((backup.day - day(world, 0)).days for backup in found if backup.daily)


def go_to(world, offset):
    world.clock.advance(seconds=world.start + offset * 86400 - world.clock())


async def run_on(world, *offsets):
    for offset in offsets:
        go_to(world, offset)
        await heartbeat(world)
        await world.database_watch.backup.run()
    return dailies(world)


async def test_a_sound_backup_is_made_daily_and_kept_for_a_week(world):
    assert await run_on(world, -20, -7, -6, 0) == [-6, 0]
    assert files.damage(daily(world, 0)) is None
    with files.opened(daily(world, 0)) as saved:
        assert saved.execute("SELECT guesses FROM games").fetchall() == [("1122",)]


@pytest.mark.parametrize("how", ["rows", "tables"])
async def test_an_emptied_database_takes_no_move_and_displaces_no_backup(world, how):
    await run_on(world, 0)
    await world.site.empty(how)
    assert "was not counted" in await world.person().guess("3344", "fruit")
    assert not await world.database_watch.holds_its_data()
    for offset in (1, 8, 9):
        go_to(world, offset)
        await world.database_watch.backup.run()
    assert world.site.backup_names() == [daily(world, 0).name]


async def test_a_database_that_is_emptied_during_its_backup_leaves_none(world):
    install = (await identity.contents(world.database)).install
    await world.site.empty("rows")
    with pytest.raises(Outage, match="emptied"):
        await backups.save(world.database, daily(world, 0), install)
    assert world.site.backup_names() == []


async def test_one_of_several_processes_backs_up_and_all_are_healthy(world, monkeypatch):
    monkeypatch.setattr(daily_backup, "FIRST_WITHIN", 0)
    elsewhere = world.site.with_settings(world.site.folder / "elsewhere")
    async with elsewhere.running() as second:
        jobs = [world.database_watch.backup, second.database_watch.backup]
        await jobs[1].update_status()
        assert not jobs[1].healthy
        await asyncio.gather(*(job.run() for job in jobs))
        world.clock.advance(seconds=daily_backup.LEASE + 1)
        for job in jobs:
            await job.run()
            await job.update_status()
            assert job.healthy
            assert job.status.age < 600
    assert len(list(world.site.folder.rglob("backups/*"))) == 1
    for site in (world.site, elsewhere):
        findings = [finding async for finding in doctor.examine(site.settings)]
        assert any("newest daily backup is 0 h old" in text for text, _ in findings)


async def test_with_backups_off_none_is_made_and_old_ones_still_go(world):
    files.create(daily(world, -8))
    await world.site.with_settings(backups="off").run_a_day()
    assert world.site.backup_names() == []


@pytest.mark.skipif(bool(POSTGRES), reason="these rules know nothing of the database's kind")
class TestKeeping:
    @pytest.mark.parametrize("wrong", [[365], [365, 366, 367], [-365], [-20000], [-20]])
    async def test_a_wrong_clock_costs_no_backup_and_its_own_goes_later(self, world, wrong):
        assert await run_on(world, *WEEK, *wrong) == sorted(WEEK + wrong)
        assert backup_folder.newest_sound(world.site.file, None) == daily(world, 0)
        assert await run_on(world, 1) == [*WEEK[1:], 1]

    async def test_a_jump_costs_no_backup_before_the_heartbeat_has_seen_it(self, world):
        await run_on(world, 0)
        go_to(world, 365)
        await world.database_watch.backup.run()
        assert dailies(world) == [0, 365]

    async def test_after_a_long_stop_the_old_backups_go_within_a_week(self, world):
        assert await run_on(world, 0, 100, 106) == [0, 100, 106]
        assert await run_on(world, 107) == [106, 107]

    async def test_copies_from_upgrades_and_restores_have_a_week_and_others_stay(self, world):
        folder, today = world.site.backups, day(world, 0)
        ours = ["cluepeg-before-upgrade-0001.db", f"cluepeg-replaced-{today:%Y%m%d}-120000.db"]
        others = {"mine.db", "cluepeg-2026-01-01-keep.db", "cluepeg-2026-99-99.db"}
        for name in (*ours, *others):
            files.copy(world.site.file, folder / name)
        (folder / f"{ours[1]}-wal").touch()
        os.utime(folder / ours[1], (0, 0))  # a replaced file keeps the time of its last write
        await run_on(world, 6)
        assert all((folder / name).exists() for name in ours)
        await run_on(world, 8)
        assert set(world.site.backup_names()) == others | {daily(world, n).name for n in (6, 8)}

    async def test_a_damaged_database_displaces_no_backup(self, world, caplog):
        await run_on(world, 0)
        await world.site.sql("CREATE TABLE spoilt (id REFERENCES players)")
        with files.opened(world.site.file) as connection:
            connection.execute("INSERT INTO spoilt VALUES (1)")
        assert await run_on(world, 8) == [0]
        assert "damaged" in caplog.text

    async def test_an_empty_or_damaged_backup_is_passed_over_and_made_again(self, world):
        await run_on(world, -2, -1, 0)
        daily(world, 0).write_bytes(b"")
        os.truncate(daily(world, -1), 9000)
        assert backup_folder.newest_sound(world.site.file, None) == daily(world, -2)
        world.clock.advance(seconds=daily_backup.LEASE + 1)
        await world.site.run_a_day()
        assert backup_folder.newest_sound(world.site.file, None) == daily(world, 0)

    async def test_health_wants_a_recent_backup_once_there_was_time(self, world, monkeypatch):
        backup = world.database_watch.backup
        assert backup.healthy
        monkeypatch.setattr(daily_backup, "FIRST_WITHIN", 0)
        for offset, well in [(365, False), (-3, False), (0, True)]:
            await run_on(world, offset)
            await backup.update_status()
            assert backup.healthy == well
