"""`cluepeg doctor`: checks that change nothing, each failure with its cure."""

import asyncio
import os
import secrets
import time
from collections.abc import AsyncIterator, Awaitable
from contextlib import suppress
from pathlib import Path

from adapters.cli import recovery
from adapters.cli.file_health import BACKUP_OVERDUE
from adapters.cli.settings import Settings, Unusable, reveal
from adapters.cli.startup import installs_database
from adapters.connection import Finding
from bot.engine.days import DAY, HOUR
from bot.service.web import identity_answer
from storage import backup_folder, disk, files, install, loss, schedules
from storage.database import Database, Outage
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
        async with installs_database(settings) as database:
            async for finding in _database(database):
                yield finding
            served = await _platforms_served(database)
            answer = await _own_answer(database, challenge)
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

        findings = await _asking(
            "Discord", check_discord(token, settings.discord_api_url, "discord" in served)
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
        for finding in await _asking("Telegram", checking):
            yield finding


async def _platforms_served(database: Database) -> list[str]:
    """By the last `cluepeg run`, which should have registered the commands there."""
    with suppress(Outage):
        async with database.read() as connection:
            return await install.get(connection, "platforms") or []
    return []


async def _own_answer(database: Database, challenge: str) -> str | None:
    """None if no bot can be running on this database."""
    with suppress(Outage):
        async with database.read() as connection:
            return await identity_answer(connection, challenge)
    return None


async def _database(database: Database) -> AsyncIterator[Finding]:
    if file := database.file:
        finding, in_use = await asyncio.to_thread(_file, file)
        yield finding
        if finding.cure or not in_use:
            return
        yield await _backups(database, file)
    revision = await revision_of(database)
    if not file:
        yield Finding(f"{database} answers")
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


def _file(file: Path) -> tuple[Finding, bool]:
    """And whether there is a database in it to examine."""
    folder = next(folder for folder in file.absolute().parents if folder.exists())
    if not (folder.is_dir() and all(os.access(p, os.W_OK) for p in (folder, file) if p.exists())):
        cure = "Set DATA_DIR to a folder that this user may write to."
        return Finding(f"{file} cannot be written", cure), False
    if disk.free(folder) < LEAST_ROOM:
        return Finding(f"The disk of {folder} is nearly full", "Free some space."), False
    if shortage := disk.shortage(file, backup_folder.folder_of(file)):
        return Finding(f"No backup can be made: {shortage}", "Free some space."), False
    return _contents(file)


def _contents(file: Path) -> tuple[Finding, bool]:
    try:
        fault = loss.check(file).fault
    except loss.Lost as lost:
        return Finding(str(lost), recovery.advice(lost)), False
    if fault in (loss.MISSING, loss.EMPTY):
        if backup_folder.listing(file):
            cure = "Restore a backup of your own, or `cluepeg run` will start afresh."
            return Finding(f"{file} is {fault}, and no backup has a player", cure), False
        return Finding(f"{file} will be made at the first start"), False
    if damage := files.damage(file):
        return Finding(f"{file} is damaged: {damage}", recovery.how_to_restore(file)), False
    return Finding(f"{file} is sound"), True


async def _backups(database: Database, file: Path) -> Finding:
    age = await asyncio.to_thread(backup_folder.newest_age, file)
    if age is None:
        return Finding("There is no daily backup yet; `cluepeg run` makes them")
    old = f"{age / HOUR:.0f} h" if age < BACKUP_OVERDUE else f"{age // DAY:.0f} days"
    async with database.read() as connection:
        alive_at = await install.get(connection, "alive_at") or 0
    # A bot that has been stopped since has nothing new to save.
    overdue = age - max(time.time() - alive_at, 0) > BACKUP_OVERDUE
    text = f"The newest daily backup is {old} old"
    if overdue:
        return Finding(text, "The bot has run since, and its log says why the backup failed.")
    return Finding(text)


async def _asking(platform: str, checking: Awaitable[list[Finding]]) -> list[Finding]:
    try:
        return await asyncio.wait_for(checking, ANSWER_TIMEOUT)
    except Exception as error:
        cure = f"Check the network, and {platform.upper()}_API_URL if it is set."
        return [Finding(f"{platform} is out of reach: {str(error) or 'no answer'}", cure)]
