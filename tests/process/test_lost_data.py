"""A lost database and a full disk, as the real commands report them."""

import asyncio
import json
import os
import re
import shutil
import subprocess
import sys
import time
from datetime import UTC, datetime, timedelta

import pytest

from adapters.startup.settings import Settings
from bot.service.service import GameService
from storage import backup_folder, files
from storage.database import Database
from storage.schema import migrate
from tests.process.install import ROOT, eventually, free_port, get
from tests.worlds.direct import DirectWorld


def days_ago(days):
    return datetime.now(UTC).date() - timedelta(days=days)


@pytest.fixture
async def backup(install, clock):
    """Of an install with one player, made three days ago."""
    install.settings["DISCORD_TOKEN"] = ""
    database = Database(f"sqlite:///{install.file}")
    await migrate(database)
    async with DirectWorld(database, clock) as world:
        await world.person().guess("1122", "fruit")
    await database.close()
    files.copy(install.file, backup_folder.daily_path(install.file, days_ago(3)))
    return backup_folder.daily_path(install.file, days_ago(3))


async def lose(install, how):
    files.remove(install.file)
    if how == "cut":
        install.file.touch()
    elif how == "overwritten":
        install.file.write_bytes(bytes(8192))
    elif how == "made anew":  # and backed up since
        database = Database(f"sqlite:///{install.file}")
        await migrate(database)
        await GameService.start(database, time.time)
        await database.close()
        files.copy(install.file, backup_folder.daily_path(install.file, days_ago(1)))


async def health(port):
    status, page = await get(port, "/healthz")
    return status, {part for part, state in json.loads(page).items() if state == "down"}


async def todays_backup(install):
    async def made():
        return backup_folder.daily_path(install.file, days_ago(0)).exists()

    await eventually(made)


def environment(install):
    inherited = {k: v for k, v in os.environ.items() if k.lower() not in Settings.model_fields}
    return inherited | install.settings | {"PYTHONPATH": str(ROOT)}


@pytest.mark.parametrize("how", ["cut", "deleted", "overwritten", "made anew"])
async def test_a_lost_database_stops_the_start_and_the_named_backup_mends_it(install, backup, how):
    files.copy(backup, backup_folder.daily_path(install.file, days_ago(-365)))
    await lose(install, how)
    for command in (["run"], ["doctor"], ["backup", "saved.db"]):
        status, output = await install.command(*command)
        assert status == 1
        assert f"`cluepeg restore {backup}`" in output
    assert (await install.command("restore", backup))[0] == 0
    await install.serve()
    assert await install.sql("SELECT guesses FROM games") == [("1122",)]


async def test_the_terminal_game_stops_too(install, backup):
    pty = pytest.importorskip("pty", reason="Windows has no pseudo-terminals")
    await lose(install, "cut")
    ours, theirs = pty.openpty()
    game = await asyncio.to_thread(
        subprocess.run,
        [sys.executable, "-m", "adapters.cli", "play"],
        cwd=install.folder,
        env=environment(install),
        stdin=theirs,
        stdout=theirs,
        stderr=subprocess.PIPE,
        text=True,
        timeout=60,
    )
    os.close(ours)
    os.close(theirs)
    assert game.returncode == 1
    assert f"`cluepeg restore {backup}`" in game.stderr
    assert install.file.stat().st_size == 0


async def test_the_advice_on_starting_afresh_works(install, backup):
    await lose(install, "overwritten")
    _, output = await install.command("run")
    assert (await install.command(re.search(r"run `cluepeg (\S+)`", output)[1]))[0] == 0
    await install.serve(HTTP_PORT=(port := free_port()))
    assert await health(port) == (200, set())


async def test_a_database_whose_last_player_left_is_not_lost(install, backup):
    await install.sql("DELETE FROM players")
    await install.serve(HTTP_PORT=(port := free_port()))
    await install.menus_are_set()
    assert await health(port) == (200, set())
    await todays_backup(install)
    assert (await install.command("doctor"))[0] == 0


async def test_a_file_cut_under_a_running_bot_is_down_and_stops_it(install, backup):
    process = await install.serve(HTTP_PORT=(port := free_port()))
    await todays_backup(install)
    assert await health(port) == (200, set())
    os.truncate(install.file, 0)
    assert await health(port) == (503, {"database"})
    assert await process.exit_status() == 1
    advice = f"restore {backup_folder.daily_path(install.file, days_ago(0))}`"
    assert advice in process.output
    status, output = await install.command("run")
    assert status == 1
    assert advice in output


async def test_the_doctor_and_the_metrics_know_the_newest_backups_age(install, backup):
    status, output = await install.command("doctor")
    assert status == 0
    assert "newest daily backup is 3 days old" in output
    await install.sql("INSERT INTO install VALUES ('alive_at', :at)", at=str(time.time()))
    assert "FAIL  The newest daily backup is 3 days old" in (await install.command("doctor"))[1]
    await install.serve(HTTP_PORT=(port := free_port()))
    await todays_backup(install)
    _, page = await get(port, "/metrics")
    assert 0 <= float(re.search(r"^cluepeg_backup_age_seconds (.*)", page, re.MULTILINE)[1]) < 3600
    assert 'cluepeg_up{part="backups"} 1.0' in page


@pytest.mark.skipif(sys.platform != "linux", reason="needs a sparse file")
async def test_no_room_for_a_backup_is_reported(install, backup):
    await install.serve(HTTP_PORT=(port := free_port()))
    await install.menus_are_set()
    await todays_backup(install)
    os.truncate(install.file, 2 * shutil.disk_usage(install.folder).total)
    assert await health(port) == (503, {"backups"})
    status, output = await install.command("doctor")
    assert status == 1
    assert "FAIL  No backup can be made: the disk has" in output


@pytest.mark.parametrize("existing", [True, False])
async def test_a_start_on_a_full_disk_says_so(install, backup, existing):
    """The disk is a small one in memory, which only that process can see."""
    (install.folder / "small").mkdir()

    def on_a_small_disk(script):
        mount = "mount -t tmpfs -o size=1m tmpfs small"
        command = ["unshare", "-rm", "sh", "-c", f"{mount} || exit; {script}", sys.executable]
        env = environment(install) | {"DATA_DIR": "small"}
        return subprocess.run(
            command, cwd=install.folder, env=env, capture_output=True, text=True, timeout=60
        )

    if not shutil.which("unshare") or on_a_small_disk("true").returncode:
        pytest.skip("no disk can be mounted here")
    copy = "cp data/cluepeg.db small;" if existing else ""
    fill = "head -c 2000000 /dev/zero >small/filler;"
    start = await asyncio.to_thread(on_a_small_disk, f'{copy}{fill} exec "$0" -m adapters.cli run')
    assert start.returncode == 1
    assert "its disk is full. Free some space." in start.stderr
