"""The bot serves only the database that it knows, and copy-db leaves no stale one behind."""

import asyncio
import re
import shutil
from functools import partial

import pytest

from adapters.cli import doctor, maintenance, restoring
from adapters.server import database_watch
from adapters.startup.opening import open_service
from adapters.startup.settings import Unusable
from storage import backup_folder
from tests.databases import POSTGRES
from tests.storage.test_restoring import erase, joined, people, person

on_postgres = pytest.mark.skipif(not POSTGRES, reason="needs PostgreSQL")


async def refusal(site):
    with pytest.raises(Unusable) as refused:
        await site.run_a_day()
    return str(refused.value)


async def lose(site, how):
    await site.empty("tables" if how == "tables" else "rows")
    if how == "swapped":
        other = site.with_settings(site.folder / "other", url=site.url if POSTGRES else None)
        await joined(other, "Stranger")
        if not POSTGRES:
            other.file.replace(site.file)


@pytest.mark.parametrize("how", ["rows", "tables", "swapped"])
async def test_a_lost_database_stops_every_command_and_each_way_on_works(site, how):
    await joined(site, "Ann")
    await site.run_a_day()
    [backup] = site.backups.glob("*.db")
    await lose(site, how)
    said = await refusal(site)
    assert f"`cluepeg restore {backup}`" in said
    assert ("is another install's" in said) == (how == "swapped")
    assert said == await refusal(site)
    cures = [cure async for _, cure in doctor.examine(site.settings)]
    assert any(str(backup) in (cure or "") for cure in cures)
    with pytest.raises(Unusable, match="cluepeg restore"):
        await maintenance.backup(site.settings, backup)
    with pytest.raises(Unusable, match="cluepeg restore"):
        await maintenance.excuse(site.settings, ["2026-03-14"], undo=False)

    await site.restore(backup)
    await site.run_a_day()
    assert "Nothing was changed" in await restoring.start_afresh(site.settings)
    assert await people(site) == ["Ann"]

    old = backup.read_bytes()
    await lose(site, "rows")
    if how == "rows":
        await site.sql("DELETE FROM alembic_version")
    assert "`cluepeg start-afresh`" in await refusal(site)
    await restoring.start_afresh(site.settings)
    await site.run_a_day()
    assert await people(site) == []
    assert old in [path.read_bytes() for path in site.backups.glob("*replaced*.db")]
    assert backup.read_bytes() != old


async def test_it_needs_no_backup_to_notice(site):
    site = site.with_settings(backups="off")
    await joined(site, "Ann")
    await site.empty("tables")
    assert "a backup of your own" in await refusal(site)


async def test_without_its_note_the_backups_tell(site):
    await joined(site, "Ann")
    await site.run_a_day()
    (site.folder / "install.json").write_text("{spoilt")
    await site.run_a_day()
    (site.folder / "install.json").unlink()
    await site.empty("tables")
    assert "`cluepeg restore " in await refusal(site)


async def test_a_running_bot_stops_once_another_database_is_in_its_place(site, monkeypatch):
    monkeypatch.setattr(database_watch, "CHECK_EVERY", 0.01)

    async def serve():
        async with site.running() as world, world.database_watch.running():
            await site.sql("UPDATE install SET value = '\"other\"' WHERE name = 'daily_key'")
            assert "was not counted" in await world.person("Bob").guess("1122", "fruit")
            await asyncio.wait_for(world.database_watch.lost, 30)

    await joined(site, "Ann")
    await site.run_a_day()
    with pytest.raises(Unusable, match=r"is another install's.*cluepeg restore /"):
        await serve()
    assert await people(site) == ["Ann"]


async def test_a_game_in_the_terminal_ties_the_folder_to_nothing(site):
    async with open_service(site.settings, records_settings=False):
        await site.empty("rows")
    await site.run_a_day()


async def test_a_data_folder_can_be_moved(site):
    first = site.with_settings(site.folder / "first", url=None)
    await joined(first, "Ann")
    shutil.move(first.folder, site.folder / "second")
    await site.with_settings(site.folder / "second", url=None).run_a_day()


@on_postgres
async def test_postgres_is_served_from_a_folder_that_cannot_be_written(site, caplog):
    (site.folder / "file").touch()
    await joined(site.with_settings(site.folder / "file/data", backups="off"), "Ann")
    assert "Check DATA_DIR" in caplog.text


@on_postgres
@pytest.mark.parametrize("name", [None, "elsewhere/games.db"])
async def test_the_file_is_retired_once_its_copy_is_in_use(site, name):
    before = site.with_settings(url=name and f"sqlite:///{site.folder / name}")
    await joined(before, "Ann")
    await before.run_a_day()
    assert "`cluepeg copy-db`" in await refusal(site)
    await restoring.copy_database(before.settings, site.url)
    assert before.file.exists()
    async with site.running() as world:
        await erase(person(world, "Ann"))
        assert not before.file.exists()
        assert [backup.daily for backup in backup_folder.listing(site.file)].count(False) == 1

    said = await refusal(before)
    assert "last served postgresql://" in said
    assert "Set DATABASE_URL" in said
    assert not before.file.exists()

    [retired] = site.backups.glob("*replaced*.db")
    shutil.copy(retired, before.file)
    assert "is an outdated copy" in await refusal(before)
    before.file.unlink()

    site.clock.advance(days=7)
    await site.run_a_day()
    [left] = [path for path in site.folder.rglob("*.db") if path.stat().st_size]
    assert b"Ann" not in left.read_bytes()


@on_postgres
async def test_a_copy_is_refused_if_the_file_was_served_after_it(site):
    before = site.with_settings(url=None)
    await joined(before, "Ann")
    await restoring.copy_database(before.settings, site.url)
    site.clock.advance(minutes=1)
    await joined(before, "Bob")
    assert re.search("is an outdated copy.*Unset DATABASE_URL", await refusal(site))
    (site.folder / "install.json").unlink()  # as before the first upgrade
    assert re.search("is an outdated copy.*Unset DATABASE_URL", await refusal(site))
    assert await people(before) == ["Ann", "Bob"]


@on_postgres
async def test_another_programs_tables_are_neither_copied_nor_dropped(site):
    await joined(site, "Ann")
    await site.sql("CREATE TABLE recipes AS SELECT 'soup' AS name")
    saved = await site.back_up()
    assert b"soup" not in saved.read_bytes()
    await site.sql("DROP TABLE games")
    with pytest.raises(Unusable, match="lacks games"):
        await site.back_up()
    await site.restore(saved)
    assert await site.sql("SELECT name, guesses FROM recipes, games") == [("soup", "1122")]

    await site.empty("tables")
    await site.sql("CREATE TABLE events AS SELECT 'party' AS name")
    for attempt in (partial(site.restore, saved), partial(restoring.start_afresh, site.settings)):
        with pytest.raises(Unusable, match="another program's"):
            await attempt()
    assert await site.sql("SELECT * FROM events") == [("party",)]
