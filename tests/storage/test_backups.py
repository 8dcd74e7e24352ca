"""Which backups stay, whatever happens to the clock or the database."""

import os
from datetime import UTC, datetime, timedelta

import pytest

from adapters.cli import file_health
from storage import backup_folder, backups, files, loss
from storage.database import Outage

TODAY = datetime.now(UTC).date()
WEEK = list(range(-6, 1))


@pytest.fixture
def database_url(sqlite_url):
    return sqlite_url


@pytest.fixture
async def file(direct):
    await direct.person().guess("1122", "fruit")
    return direct.database.file


def day(offset):
    return TODAY + timedelta(days=offset)


def run_on(file, *offsets):
    """The dates of the daily backups that are left, in days from today."""
    for offset in offsets:
        backups.back_up_daily(file, day(offset))
    return sorted((b.day - TODAY).days for b in backup_folder.listing(file) if b.daily)


@pytest.mark.parametrize("wrong", [[365], [365, 366, 367], [-365], [-20000]])
def test_a_wrong_clock_costs_no_backup_and_its_own_goes_later(file, wrong):
    assert run_on(file, *WEEK, *wrong) == sorted(WEEK + wrong)
    assert loss.backup_to_restore(file) == backup_folder.daily_path(file, TODAY)
    assert run_on(file, 1) == [*WEEK[1:], 1]


def test_a_backup_from_the_future_is_not_the_newest(file):
    run_on(file, 365)
    assert backup_folder.newest_age(file) is None
    run_on(file, -5)
    assert backup_folder.newest_age(file) // 86400 in (5, 6)  # midnight may pass meanwhile
    assert run_on(file, 2) == [2]


def test_backups_are_kept_for_a_week_however_few_they_are(file):
    assert run_on(file, -20, -9, -3, 0) == [-3, 0]


def test_after_a_long_stop_the_old_backups_go_within_a_week(file):
    assert run_on(file, -100, *WEEK[:-1]) == [-100, *WEEK[:-1]]
    assert run_on(file, 0) == WEEK


def test_copies_from_upgrades_and_restores_have_a_week_and_other_files_stay(file):
    folder = backup_folder.folder_of(file)
    ours = ["cluepeg-before-upgrade-0001.db", f"cluepeg-replaced-{TODAY:%Y%m%d}-120000.db"]
    others = {"mine.db", "cluepeg-2026-01-01-keep.db", "cluepeg-2026-99-99.db"}
    for name in (*ours, *others):
        files.copy(file, folder / name)
    (folder / f"{ours[1]}-wal").touch()
    os.utime(folder / ours[1], (0, 0))  # a replaced file keeps the time of its last write
    run_on(file, 6)
    assert all((folder / name).exists() for name in ours)
    run_on(file, 8)
    assert {path.name for path in folder.iterdir()} == others | {
        f"cluepeg-{day(offset)}.db" for offset in (6, 8)
    }


async def test_an_emptied_database_never_displaces_a_backup(direct, file):
    run_on(file, *WEEK)
    await direct.database.close()
    file.write_bytes(b"")
    for offset in range(1, 10):
        with pytest.raises(Outage, match="is empty"):
            run_on(file, offset)
    assert run_on(file) == WEEK


def test_an_empty_or_damaged_backup_is_passed_over_and_made_again(file):
    run_on(file, -2, -1, 0)
    backup_folder.daily_path(file, TODAY).write_bytes(b"")
    with backup_folder.daily_path(file, day(-1)).open("r+b") as spoilt:
        spoilt.truncate(9000)
    assert loss.backup_to_restore(file) == backup_folder.daily_path(file, day(-2))
    run_on(file, 0)
    assert loss.backup_to_restore(file) == backup_folder.daily_path(file, TODAY)


def test_health_wants_a_recent_backup_once_there_has_been_time_for_one(file, monkeypatch):
    health = file_health.FileHealth(file)
    assert health.can_be_backed_up()
    monkeypatch.setattr(file_health, "FIRST_BACKUP_WITHIN", 0)
    for offset, well in [(365, False), (-3, False), (0, True)]:
        run_on(file, offset)
        assert health.can_be_backed_up() == well
