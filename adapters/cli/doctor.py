"""`cluepeg doctor`: checks that change nothing, each failure with its cure."""

import asyncio
import os
import secrets
import time
from collections.abc import AsyncIterator, Awaitable
from contextlib import suppress
from pathlib import Path

from adapters.connection import Finding
from adapters.server import daily_backup
from adapters.startup import recovery
from adapters.startup.opening import home_of, open_own_database
from adapters.startup.settings import Settings, Unusable, reveal
from bot.engine.days import DAY, HOUR
from bot.service.web import identity_answer
from storage import disk, files, identity, install, schedules
from storage.database import Outage
from storage.known_install import Home, WrongDatabase
from storage.schema import revision_of, revisions

ANSWER_TIMEOUT = 15  # seconds
LEAST_ROOM = 50 * 2**20
_PAUSED_SHOWN = 20


async def examine(settings: Settings) -> AsyncIterator[Finding]:
    yield Finding("The settings can be read")
    for warning in settings.warnings():
        yield Finding(warning)
    served: list[str] = []
    challenge, answer = secrets.token_hex(16), None
    try:
        async with open_own_database(settings) as database:
            async for finding in _database(home_of(settings, database), settings.backups):
                yield finding
            with suppress(Outage):  # then no bot can be running on this database
                async with database.read() as connection:
                    # Those of the last `cluepeg run`, which should have registered the commands.
                    served = await install.get(connection, "platforms") or []
                    answer = await identity_answer(connection, challenge)
    except Unusable as problem:
        yield Finding("The database cannot be used", str(problem))
    if settings.web_port:
        from adapters.cli.web_checkup import check_web_board

        for finding in await check_web_board(settings, challenge, answer):
            yield finding
    if not (settings.discord_token or settings.telegram_token):
        yield Finding("No platform has a token", "Set DISCORD_TOKEN, TELEGRAM_TOKEN or both.")
    if token := reveal(settings.discord_token):
        from adapters.discord.checkup import check_discord, check_gateway

        findings = await _ask_platform(
            "Discord",
            check_discord(
                token, settings.discord_api_url, "discord" in served, bool(settings.web_url)
            ),
        )
        if not findings[0].cure:
            findings.append(await check_gateway(settings.discord_gateway_url))
        for finding in findings:
            yield finding
    if token := reveal(settings.telegram_token):
        from adapters.telegram.checkup import check_telegram

        checking = check_telegram(
            token,
            settings.telegram_api_url,
            settings.telegram_webhook_url,
            "telegram" in served,
            settings.web_url,
            settings.default_language,
        )
        for finding in await _ask_platform("Telegram", checking):
            yield finding


async def _database(home: Home, backups: bool) -> AsyncIterator[Finding]:
    database = home.database
    if (database.file or backups) and (trouble := await asyncio.to_thread(_disk, home.file)):
        yield trouble
        return
    finding, found = await _contents(home)
    yield finding
    if not found:
        return
    yield await _backups(home, found) if backups else Finding("BACKUPS is off, so none are made")
    revision = await revision_of(database)
    if revision != revisions()[-1]:
        yield Finding("Migrations are waiting, and `cluepeg run` will apply them")
        return
    yield Finding("The migrations are up to date")
    async with database.write() as connection:
        paused = await schedules.paused_posts(connection)
    if not paused:
        yield Finding("No daily post is paused")
    for post in paused[:_PAUSED_SHOWN]:
        channel = f", channel {post.channel}," if post.channel else ""
        yield Finding(
            f"The daily post in {post.platform} chat {post.external_id}{channel} is paused "
            f"({post.obstacle})",
            "An admin there sends /announce, which says why and offers Resume or Stop.",
        )
    if len(paused) > _PAUSED_SHOWN:
        yield Finding(f"{len(paused) - _PAUSED_SHOWN} more posts are paused", "As above.")


def _disk(file: Path) -> Finding | None:
    """What would keep the database or its backups from being written."""
    folder = next(folder for folder in file.absolute().parents if folder.exists())
    if not (folder.is_dir() and all(os.access(p, os.W_OK) for p in (folder, file) if p.exists())):
        cure = "Set DATA_DIR to a folder that this user may write to."
        return Finding(f"{file if file.exists() else file.parent} cannot be written", cure)
    if disk.free(folder) < LEAST_ROOM:
        return Finding(f"The disk of {folder} is nearly full", "Free some space.")
    return None


async def _contents(home: Home) -> tuple[Finding, identity.Contents | None]:
    """A finding about the database, and what it holds if it can be examined."""
    database, file = home.database, home.database.file
    try:
        found = await home.check()
    except WrongDatabase as wrong:
        return Finding(recovery.cause(wrong), await asyncio.to_thread(recovery.advice, wrong)), None
    if found.fault in (identity.MISSING, identity.EMPTY):
        when = "will be made" if file else "answers, and will be filled"
        return Finding(f"{database} {when} at the first start"), None
    if file and (damage := await asyncio.to_thread(files.damage, file)):
        cure = await asyncio.to_thread(recovery.how_to_restore, file, found.install)
        return Finding(f"{file} is damaged: {damage}", cure), None
    return Finding(f"{file} is sound" if file else f"{database} answers"), found


async def _backups(home: Home, found: identity.Contents) -> Finding:
    status = await daily_backup.status_of(home)
    if status.shortage:
        return Finding(f"No backup can be made: {status.shortage}", "Free some space.")
    if not status.newest:
        return Finding("There is no daily backup yet; `cluepeg run` makes them")
    age = status.age or 0
    old = f"{age / HOUR:.0f} h" if age < daily_backup.OVERDUE else f"{age // DAY:.0f} days"
    text = f"The newest daily backup is {old} old, in {status.newest.folder}"
    # A bot that has been stopped since has nothing new to save.
    if age - max(time.time() - found.alive_at, 0) > daily_backup.OVERDUE:
        return Finding(text, "The bot has run since, and its log says why the backup failed.")
    return Finding(text)


async def _ask_platform(platform: str, checking: Awaitable[list[Finding]]) -> list[Finding]:
    try:
        return await asyncio.wait_for(checking, ANSWER_TIMEOUT)
    except Exception as error:
        cure = f"Check the network, and {platform.upper()}_API_URL if it is set."
        return [Finding(f"{platform} is out of reach: {str(error) or 'no answer'}", cure)]
