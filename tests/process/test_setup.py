"""`cluepeg setup`, answered on a terminal."""

import asyncio
import os
import pty
import stat
import sys

import pytest

from tests.process.install import ROOT, free_port

NO_TOKENS = {"DISCORD_TOKEN": "", "TELEGRAM_TOKEN": ""}


async def answer(install, *dialogue):
    """Type each answer once its question has come. Return the exit status and the screen."""
    ours, theirs = pty.openpty()
    given = install.settings | NO_TOKENS | {"PYTHONPATH": str(ROOT), "TZ": "Asia/Tokyo"}
    child = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "adapters.cli", "setup"),
        cwd=install.folder,
        env=os.environ | given | {"TIMEZONE": "", "NO_PROXY": "127.0.0.1"},
        stdin=theirs,
        stdout=theirs,
        stderr=theirs,
        start_new_session=True,
    )
    os.close(theirs)
    screen, unread, waiting = "", "", list(dialogue)
    async with asyncio.timeout(120):
        while chunk := await asyncio.to_thread(read, ours):
            screen, unread = screen + chunk, unread + chunk
            if waiting and waiting[0][0] in unread and unread.endswith(": "):
                os.write(ours, f"{waiting.pop(0)[1]}\n".encode())
                unread = ""
    os.close(ours)
    return await child.wait(), screen


def read(terminal):
    try:
        return os.read(terminal, 4096).decode()
    except OSError:  # the other end has closed
        return ""


async def test_a_newcomer_gets_from_nothing_to_a_running_bot(install):
    discord, telegram = install.discord.token, install.telegram.token
    status, screen = await answer(
        install,
        ("discord.com/developers", telegram),
        ("looks like a Telegram token", discord),
        ("BotFather", "12:mistyped"),
        ("refused", f" {telegram} "),
        ("[Asia/Tokyo]", ""),
    )
    assert status == 0
    for words in ("as Cluepeg", "as @cluepeg_bot", "oauth2/authorize", "t.me/cluepeg_bot", " run"):
        assert words in screen
    assert not any(token in screen for token in (discord, telegram, "mistyped"))
    assert stat.S_IMODE((install.folder / "data/.env").stat().st_mode) == 0o600

    process = await install.start("run", **NO_TOKENS)
    for platform in ("Discord", "Telegram"):
        await process.says(f"{platform} is ready")
    assert "Tokyo" in await install.ask(install.telegram.user("Ann"), "/timezone")
    version = (await install.command("--version"))[1].strip()
    assert f"{version} " in process.output.splitlines()[0]


async def test_it_can_be_run_again_and_keeps_what_was_there(install):
    file, token = install.folder / ".env", install.telegram.token
    before = f"# Café\r\nHTTP_HOST='::1'\r\nTELEGRAM_TOKEN={token}\r\nTIMEZONE=Mars\r\n"
    file.write_bytes(before.encode("utf-16"))
    status, _ = await answer(
        install, ("skip", ""), ("keep it", ""), ("City", "usa"), ("Which of", "chicago")
    )
    assert status == 0
    assert file.read_text().splitlines() == [*before.splitlines()[:3], "TIMEZONE=America/Chicago"]
    assert stat.S_IMODE(file.stat().st_mode) == 0o600


@pytest.mark.parametrize(
    ("misses", "zone"), [(["Lisbn"], "Europe/Lisbon"), (["Lisbn", "xyzzy"], "Asia/Tokyo")]
)
async def test_enter_takes_the_zone_that_is_the_only_suggestion(install, misses, zone):
    typed = [("City", text) for text in (*misses, "")]
    status, _ = await answer(install, ("skip", ""), ("BotFather", install.telegram.token), *typed)
    assert status == 0
    assert f"TIMEZONE={zone}" in (install.folder / "data/.env").read_text()


async def test_a_dead_token_goes_and_another_programs_bytes_stay(install):
    file, theirs = install.folder / ".env", "# мой бот\nOTHER=Иван\n".encode("cp1251")
    file.write_bytes(theirs + b"DISCORD_TOKEN=dead.for.good\ntelegram_token=1:old\n")
    token = install.telegram.token
    status, _ = await answer(install, ("skip", ""), ("BotFather", token), ("City", ""))
    assert status == 0
    assert file.read_bytes().startswith(theirs + f"DISCORD_TOKEN=\ntelegram_token={token}".encode())


async def test_doctor_names_a_gateway_that_is_out_of_reach(install):
    status, output = await install.command(
        "doctor", DISCORD_GATEWAY_URL=f"ws://127.0.0.1:{free_port()}"
    )
    assert (status, "FAIL  Discord's gateway" in output) == (1, True)


async def test_with_no_token_nothing_is_saved(install):
    status, screen = await answer(install, ("skip", ""), ("BotFather", ""))
    assert (status, "nothing was saved" in screen) == (1, True)
    assert not list(install.folder.rglob(".env"))


async def test_without_a_terminal_it_says_what_to_set_and_run_mentions_it(install):
    status, output = await install.command("setup", **NO_TOKENS)
    assert status == 1
    assert all(name in output for name in ("DISCORD_TOKEN", "TELEGRAM_TOKEN", "TIMEZONE"))
    assert "cluepeg setup" in (await install.command("run", **NO_TOKENS))[1]
