"""A released database is backed up as it is, migrated in the open, and can be restored."""

import asyncio
import logging

import pytest

from adapters.startup.settings import Unusable
from storage.database import Database
from storage.schema import revision_of, revisions
from tests.databases import POSTGRES
from tests.released.snapshot import SAVED_AT, read_rows
from tests.storage.site import Site
from tests.storage.test_restoring import erase, people, person
from tests.worlds.clock import Clock


@pytest.fixture
async def site(tmp_path, as_released, empty_database_url, caplog):
    caplog.set_level(logging.INFO)
    await as_released.close()
    return Site(tmp_path, empty_database_url, Clock(SAVED_AT))


async def state(url):
    database = Database(url)
    try:
        return await revision_of(database), await read_rows(database)
    finally:
        await database.close()


async def test_the_upgrade_is_backed_up_and_logged_and_can_be_undone(site, release, caplog):
    before, everyone = await state(site.url), await people(site)
    assert await state(f"sqlite:///{await site.back_up()}") == before
    async with site.running() as world:
        await erase(person(world, "Ann"))
    backup = site.backups / f"cluepeg-before-upgrade-{release.revision}.db"
    assert await state(f"sqlite:///{backup}") == before
    said = [line for line in caplog.messages if "igrati" in line]
    assert str(backup) in said[0]
    later = [revision for revision in revisions() if revision > release.revision]
    assert [line.split(":")[0] for line in said[1:]] == [f"Applying migration {r}" for r in later]

    assert "1 player and 0 chats stay deleted" in await site.restore(backup)
    revision, rows = await state(site.url)
    assert (revision, rows.keys()) == (release.revision, before[1].keys())
    assert await people(site) == [name for name in everyone if name != "Ann"]
    await site.run_a_day()


async def test_nothing_is_migrated_without_its_backup_unless_backups_are_off(site, release):
    site.backups.touch()
    with pytest.raises(Unusable, match=r"was not migrated.*BACKUPS=off"):
        await site.run_a_day()
    assert (await state(site.url))[0] == release.revision
    await site.with_settings(backups="off").run_a_day()
    assert (await state(site.url))[0] == revisions()[-1]


@pytest.mark.skipif(not POSTGRES, reason="only PostgreSQL is shared")
@pytest.mark.parametrize("release", ["0005"], indirect=True)
async def test_of_processes_that_upgrade_at_once_one_makes_the_backup(site, release):
    async def start(name):
        async with site.with_settings(site.folder / name).running():
            pass

    await asyncio.gather(*map(start, "abc"))
    [backup] = site.folder.glob("*/backups/*")
    assert (await state(f"sqlite:///{backup}"))[0] == release.revision
