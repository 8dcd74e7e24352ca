"""Try an installed bot. Usage: python tests/smoke_installed.py PATH_TO_CLUEPEG

The bot runs in an empty folder, so whatever the wheel left out is missed here.
"""

import asyncio
import os
import re
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tests.process.install import ROOT, free_port, get
from tests.standins.telegram import FakeTelegram

TIMEOUT = 60
PAGE_FILES = [f.name for f in (ROOT / "adapters/web/page").iterdir() if f.suffix != ".html"]
LANGUAGES = ["en", *(file.stem for file in (ROOT / "bot/languages").glob("*.po"))]
# The caller's own tokens, database and import path must not reach the bot.
NOT_INHERITED = (
    "DISCORD_",
    "TELEGRAM_",
    "WEB_",
    "DATABASE_URL",
    "TIMEZONE",
    "DEFAULT_LANGUAGE",
    "DAILY_SEED",
    "PYTHONPATH",
)


async def check_answer(server, bot, text, expected, language="en"):
    """Wait for a newcomer's answer, but no longer than the bot lives."""
    ann = server.user("Ann", language)
    ann.send(text)
    answer = asyncio.create_task(server.until(lambda: ann.chat.messages, None))
    death = asyncio.create_task(bot.wait())
    await asyncio.wait([answer, death], timeout=TIMEOUT, return_when=asyncio.FIRST_COMPLETED)
    assert answer.done(), f"{text} got no answer. Exit status: {bot.returncode}."
    assert expected in ann.chat.messages[0].text, f"{text} got {ann.chat.messages[0].text!r}"


async def fetch(port, path):
    status, text = await get(port, path)
    assert status == 200, f"{path} gave {status}"
    return text


async def check_page(port):
    """Every file of the checkout's page, and its words in every language."""
    assets = re.search(r"assets/\w+", await fetch(port, "/"))[0]
    for name in ("styles.css", *(name for name in PAGE_FILES if not name.endswith(".css"))):
        await fetch(port, f"/{name}" if name == "worker.js" else f"/{assets}/{name}")
    words = {await fetch(port, f"/api/words/{language}") for language in LANGUAGES}
    assert len(words) == len(LANGUAGES), "Some languages have the same words"


async def play(cluepeg, folder, data):
    async with FakeTelegram() as server:
        env = {k: v for k, v in os.environ.items() if not k.upper().startswith(NOT_INHERITED)}
        env.update(DATA_DIR=str(data), TELEGRAM_TOKEN=server.token, TELEGRAM_API_URL=server.url)
        env.update(WEB_PORT=str(port := free_port()))
        bot = await asyncio.create_subprocess_exec(
            cluepeg, "run", cwd=folder, env=env, stdin=asyncio.subprocess.DEVNULL
        )
        try:
            await check_answer(server, bot, "/guess 1122 breaker", "1/10")
            await check_answer(server, bot, "/help", "Cómo jugar", language="es")
            await check_answer(server, bot, "/timezone Hartford, CT", "New York")
            await check_page(port)
            bot.terminate()
            status = await asyncio.wait_for(bot.wait(), TIMEOUT)
        finally:
            if bot.returncode is None:
                bot.kill()
                await bot.wait()
        assert status == 0, f"SIGTERM ended the bot with status {status}"
        assert not server.violations, server.violations


def main(cluepeg):
    with TemporaryDirectory() as folder, TemporaryDirectory() as data:
        asyncio.run(play(Path(cluepeg).resolve(), folder, data))
        with closing(sqlite3.connect(Path(data, "cluepeg.db"))) as database:
            [(revision,)] = database.execute("SELECT version_num FROM alembic_version")
            [(games,)] = database.execute("SELECT count(*) FROM games")
        assert games == 1, f"{games} games were stored"
    print(
        f"Installed, it migrated to {revision}, scored a guess, spoke Spanish, found a town, "
        f"served its page in {len(LANGUAGES)} languages and stopped."
    )


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
