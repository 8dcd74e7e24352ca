"""Play one guess through an installed bot. Usage: python tests/smoke_installed.py PATH_TO_CLUEPEG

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

from tests.process.install import free_port, get
from tests.standins.telegram import FakeTelegram

LOCK_TIMEOUT = 60
# The caller's own tokens, database and import path must not reach the bot.
NOT_INHERITED = (
    "DISCORD_",
    "TELEGRAM_",
    "WEB_",
    "DATABASE_URL",
    "TIMEZONE",
    "DAILY_SEED",
    "PYTHONPATH",
)


async def answered(server, bot):
    """Wait for the board, but no longer than the bot lives."""
    ann = server.user("Ann")
    ann.send("/guess 1122 breaker")
    board = asyncio.create_task(
        server.until(lambda: any("1/10" in m.text for m in ann.chat.messages), None)
    )
    death = asyncio.create_task(bot.wait())
    await asyncio.wait([board, death], timeout=LOCK_TIMEOUT, return_when=asyncio.FIRST_COMPLETED)
    texts = [message.text for message in ann.chat.messages]
    assert board.done(), f"No board came. Exit status: {bot.returncode}. Messages: {texts}"


async def check_page(port):
    status, index = await get(port, "/")
    assert status == 200, index
    for path in re.findall(r'"(assets/[^"]+)"', index):
        assert (await get(port, f"/{path}"))[0] == 200, path


async def play(cluepeg, folder, data):
    async with FakeTelegram() as server:
        env = {k: v for k, v in os.environ.items() if not k.upper().startswith(NOT_INHERITED)}
        env.update(DATA_DIR=str(data), TELEGRAM_TOKEN=server.token, TELEGRAM_API_URL=server.url)
        env.update(WEB_PORT=str(port := free_port()))
        bot = await asyncio.create_subprocess_exec(
            cluepeg, "run", cwd=folder, env=env, stdin=asyncio.subprocess.DEVNULL
        )
        try:
            await answered(server, bot)
            await check_page(port)
            bot.terminate()
            status = await asyncio.wait_for(bot.wait(), LOCK_TIMEOUT)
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
    print(f"Installed, it migrated to {revision}, scored a guess, served its page and stopped.")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
