"""Upgrading from the last release's own code and going back to it, by the steps in the docs."""

import re
import shutil
import subprocess
from functools import partial

import pytest

from tests.databases import POSTGRES
from tests.process.install import ROOT, Install

LAST_RELEASE = "5a86aba"


@pytest.fixture
def released_code(tmp_path):
    if subprocess.run(["git", "cat-file", "-e", LAST_RELEASE], cwd=ROOT, check=False).returncode:
        pytest.skip("the release's code is in the history, and this is no full clone")
    archive, folder = tmp_path / "release.zip", tmp_path / "release"
    packages = "adapters", "bot", "migrations", "storage"
    subprocess.run(["git", "archive", "-o", archive, LAST_RELEASE, *packages], cwd=ROOT, check=True)
    shutil.unpack_archive(archive, folder)
    return folder


@pytest.fixture
async def install(tmp_path, empty_database_url):
    async with Install(tmp_path) as install:
        install.settings["DISCORD_TOKEN"] = ""
        if POSTGRES:
            install.settings["DATABASE_URL"] = empty_database_url
        yield install


async def delete_data(install, user):
    def label(words):
        rows = user.chat.messages[-1].json().get("reply_markup", {}).get("inline_keyboard", ())
        return next((b["text"] for row in rows for b in row if words in b["text"]), None)

    await install.ask(user, "/privacy")
    for words in ("Delete my data", "Yes"):
        await install.telegram.until(partial(label, words), 20)
        await install.telegram.confirmed(user.press(user.chat.messages[-1], label(words)))


async def test_an_upgrade_can_be_taken_back_and_made_again(install, released_code):
    old = {"PYTHONPATH": released_code}
    ann, bob, cy = (install.telegram.user(name) for name in ("Ann", "Bob", "Cy"))
    process = await install.serve(**old)
    for user in (ann, bob, cy):
        assert "1/10" in await install.ask(user, "/guess 1122 breaker")
    assert (await install.command("backup", "old.db", **old))[0] == 0
    await delete_data(install, cy)
    await process.stop()

    process = await install.serve()
    backup = re.search(r"Backed up revision 0005 to (.*) before", process.output)[1]
    assert "Applying migration 0006: " in process.output
    assert "2/10" in await install.ask(ann, "/guess 3344 breaker")
    await delete_data(install, bob)
    await process.stop()
    status, output = await install.command("run", **old)
    assert status == 1
    assert "newer release" in output

    status, output = await install.command("restore", backup)
    assert status == 0
    assert "1 player and 0 chats stay deleted" in output
    process = await install.serve(**old)
    assert "2/10" in await install.ask(ann, "/guess 5566 breaker")
    await process.stop()
    assert await install.sql("SELECT guesses FROM games") == [("1122 5566",)]

    assert "2 players and 0 chats stay deleted" in (await install.command("restore", "old.db"))[1]
    await install.serve()
    assert await install.sql("SELECT guesses FROM games") == [("1122",)]
