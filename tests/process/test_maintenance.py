"""`cluepeg doctor`, `backup`, `restore` and `excuse`."""

import asyncio
import re
import sqlite3
import time
from contextlib import closing
from datetime import date

import pytest

from adapters.cli import maintenance, restoring
from adapters.startup.settings import Settings, Unusable
from bot.engine.days import day_of
from storage import backup_folder, files
from storage.database import Database
from storage.schema import migrate
from tests.worlds.direct import DirectWorld


@pytest.fixture
async def settings(install):
    """Of an install with an empty database. The many refusals need no process each."""
    settings = Settings(data_dir=install.file.parent)
    database = Database(settings.database)
    await migrate(database)
    await database.close()
    return settings


def failures(output):
    return dict(re.findall(r"^FAIL +(.*)\n +(.*)", output, re.MULTILINE))


def foreign_database(file):
    with closing(sqlite3.connect(file)) as connection:
        connection.execute("CREATE TABLE recipes (name)")


async def test_the_doctor_passes_a_new_install_and_changes_nothing(install):
    status, output = await install.command("doctor")
    assert (status, failures(output)) == (0, {})
    assert "as @cluepeg_bot" in output
    assert not install.file.parent.exists()
    assert install.discord.logins == 0


async def test_the_doctor_names_whatever_would_swallow_updates_or_posts(install):
    ann = install.telegram.user("Ann")
    group = install.telegram.group("Puzzlers", [ann])
    process = await install.serve(DISCORD_TOKEN="")
    await install.telegram.confirmed(ann.send("/announce 9:00 UTC", group))
    await install.menus_are_set()
    await process.stop()
    await install.sql("UPDATE schedules SET obstacle = 'forbidden'")
    install.discord.application["interactions_endpoint_url"] = "https://127.0.0.1/other"
    install.telegram.webhook = {"url": "https://127.0.0.1/a-secret-path"}
    status, output = await install.command("doctor")
    assert status == 1
    paused, interactions, webhook = (" ".join(found) for found in failures(output).items())
    assert re.search(f"{group.id} is paused.*/announce", paused)
    assert re.search("Interactions Endpoint URL.*Clear that field", interactions)
    assert re.search("a webhook at 127.0.0.1 Stop the program", webhook)


async def test_the_doctor_has_a_cure_for_a_damaged_file_and_for_each_bad_token(install, settings):
    install.damage()
    tokens = {"DISCORD_TOKEN": "wrong.discord.token", "TELEGRAM_TOKEN": "12:wrong-telegram"}
    status, output = await install.command("doctor", **tokens)
    assert status == 1
    file, discord, telegram = failures(output).values()
    assert "cluepeg restore" in file
    assert "Reset it" in discord
    assert "BotFather" in telegram
    assert "wrong" not in output


async def test_the_doctor_notices_a_lost_file_and_a_platform_out_of_reach(install, settings, clock):
    database = Database(settings.database)
    async with DirectWorld(database, clock) as world:
        await world.person().guess("1122", "fruit")
    await database.close()
    files.copy(install.file, backup_folder.daily_path(install.file, date(2026, 6, 15)))
    install.file.unlink()
    install.telegram.fail("getMe", 502)
    status, output = await install.command("doctor", DISCORD_TOKEN="")
    assert status == 1
    file, telegram = failures(output).values()
    assert "cluepeg restore" in file
    assert "Check the network" in telegram
    assert install.telegram.token not in output


async def test_a_backup_made_during_play_is_restored_once_the_bot_has_stopped(install):
    process = await install.serve(DISCORD_TOKEN="")
    ann = install.telegram.user("Ann")
    await install.ask(ann, "/guess 1122 breaker")
    backing_up = asyncio.create_task(install.command("backup", "saved.db"))
    while not backing_up.done():
        await install.ask(install.telegram.user("Passer-by"), "/guess 1122 fruit")
        await asyncio.sleep(0.05)
    assert backing_up.result()[0] == 0
    await install.ask(ann, "/guess 3344 breaker")

    status, output = await install.command("restore", "saved.db")
    assert status == 1
    assert "Stop that one first" in output
    await process.kill()  # so the last guess is only in the write-ahead log
    status, output = await install.command("restore", "saved.db")
    assert status == 0
    query = "SELECT guesses FROM games WHERE variant = 'classic'"
    assert await install.sql(query) == [("1122",)]
    kept = re.search(r"What it replaced is in (.*)\.", output)[1]
    assert await install.sql(query, f"sqlite:///{kept}") == [("1122 3344",)]


async def test_a_bad_file_is_never_restored(install, settings, tmp_path):
    whole = install.file.read_bytes()
    for name, content in {"text": b"hello" * 100, "cut": whole[:9000], "newer": whole}.items():
        (tmp_path / name).write_bytes(content)
    await install.sql("UPDATE alembic_version SET version_num = '9'", f"sqlite:///{tmp_path}/newer")
    foreign_database(tmp_path / "foreign")
    for name, reason in {
        "missing": "no such file",
        "text": "not a database",
        "cut": "malformed",
        "newer": "newer release",
        "foreign": "no Cluepeg data",
    }.items():
        with pytest.raises(Unusable, match=f"{reason}.*Nothing was changed"):
            await restoring.restore(settings, tmp_path / name)
    assert install.file.read_bytes() == whole


async def test_a_backup_overwrites_nothing_but_a_backup(install, settings, tmp_path):
    foreign_database(tmp_path / "foreign")
    (tmp_path / "text").write_text("hello")
    for name in ("foreign", "text", "data", "data/cluepeg.db", "data/cluepeg.db.lock"):
        with pytest.raises(Unusable, match=r"Choose another name|Name a file"):
            await maintenance.backup(settings, tmp_path / name)
    for _ in range(2):
        assert "Backed up" in await maintenance.backup(settings, tmp_path / "saved.db")


async def test_a_backup_makes_no_folder_and_takes_no_folders_name(install, settings, tmp_path):
    for name, cause in {"new/": "Name a file", "not/mounted/x.db": "no folder not"}.items():
        status, output = await install.command("backup", name)
        assert status == 1
        assert cause in output
    assert {path.name for path in tmp_path.iterdir() if path.suffix != ".log"} == {"data"}


async def test_damage_never_displaces_a_good_backup_which_then_mends_it(install, settings):
    saved = install.folder / "saved.db"
    await maintenance.backup(settings, saved)
    install.damage()
    with pytest.raises(Unusable, match="damaged"):
        await maintenance.backup(settings, saved)
    assert [path.name for path in install.folder.glob("saved*")] == ["saved.db"]
    await restoring.restore(settings, saved)
    assert files.damage(install.file) is None


async def test_after_a_long_gap_a_streak_stands_until_the_operator_says_no(install, settings):
    # It is noon here, so the dates hold while the test runs.
    install.settings |= {"TIMEZONE": f"Etc/GMT{time.gmtime().tm_hour - 12:+d}", "DISCORD_TOKEN": ""}
    ann, then = install.telegram.user("Ann"), time.time() - 3 * 86400
    stopped = f'{{"telegram": [{then}, {then}, 0, []]}}'
    await install.sql("UPDATE install SET value = :stopped WHERE name = 'uptimes'", stopped=stopped)
    process = await install.serve()

    async def solve(sent_at):
        await install.telegram.confirmed(ann.send("/fruit", sent_at=sent_at))
        [(code,)] = await install.sql("SELECT code FROM puzzles ORDER BY day DESC LIMIT 1")
        await install.telegram.confirmed(ann.send(f"/guess {code} fruit", sent_at=sent_at))

    await solve(then)
    await install.ask(ann, "/play")
    told = list(ann.chat.messages)
    await solve(time.time())
    assert sum("Your streak is safe" in message.text for message in told) == 1
    await process.says("Players on Telegram could not reach the bot")
    assert len(re.search(r"cut into: ([^.]*)", process.output)[1].split()) >= 4
    assert "Streak 2" in await install.ask(ann, "/fruit")
    assert (await install.command("excuse", "--undo", "yesterday"))[0] == 0
    assert "Streak 1" in await install.ask(ann, "/fruit")


@pytest.mark.parametrize(
    "text",
    [
        "soon",
        "3/4/2026",
        "2026-03-05..2026-03-01",
        "2999-01-01",
        "14",
        "07",
        "14.",
        "2026-03-01..14",
    ],
)
async def test_an_unclear_date_excuses_nothing(install, settings, text):
    with pytest.raises(Unusable, match=re.escape(text.removeprefix("2026-03-01.."))):
        await maintenance.excuse(settings, ["2026-01-01", text], undo=False)
    assert await install.sql("SELECT * FROM install WHERE name = 'excused_days'") == []


async def test_a_puzzles_number_is_excused_if_it_can_be_nothing_else(settings):
    assert (await maintenance.excuse(settings, ["#14", "32"], False)).endswith(
        "2026-01-14, 2026-02-01"
    )


async def test_a_date_just_ahead_is_not_taken_for_last_years(settings, monkeypatch):
    monkeypatch.setattr(maintenance, "local_day", lambda *_: day_of(date(2027, 6, 15)))
    with pytest.raises(Unusable, match="not one clear date"):
        await maintenance.excuse(settings, ["20 June"], undo=False)
    assert (await maintenance.excuse(settings, ["10 June"], undo=False)).endswith("2027-06-10")
