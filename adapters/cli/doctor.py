"""`cluepeg doctor`: checks that change nothing, each failure with its cure."""

import asyncio
import os
import shutil
from collections.abc import AsyncIterator, Awaitable
from pathlib import Path

from adapters.cli.settings import Settings, Unusable, reveal
from adapters.cli.startup import installs_database
from adapters.connection import Finding
from storage import files, schedules
from storage.database import Database
from storage.schema import revision_of, revisions

ANSWER_WITHIN = 15  # seconds
LEAST_ROOM = 50 * 2**20
_PAUSED_SHOWN = 20


async def examine(settings: Settings) -> AsyncIterator[Finding]:
    yield Finding("The settings can be read")
    try:
        async with installs_database(settings) as database:
            async for finding in _database(database):
                yield finding
    except Unusable as problem:
        yield Finding("The database cannot be used", str(problem))
    if not (settings.discord_token or settings.telegram_token):
        yield Finding("No platform has a token", "Set DISCORD_TOKEN, TELEGRAM_TOKEN or both.")
    if token := reveal(settings.discord_token):
        from adapters.discord.checkup import check_discord

        for finding in await _asking("Discord", check_discord(token, settings.discord_api_url)):
            yield finding
    if token := reveal(settings.telegram_token):
        from adapters.telegram.checkup import check_telegram

        checking = check_telegram(token, settings.telegram_api_url, settings.telegram_webhook_url)
        for finding in await _asking("Telegram", checking):
            yield finding


async def _database(database: Database) -> AsyncIterator[Finding]:
    if file := database.file:
        finding, exists = await asyncio.to_thread(_file, file)
        yield finding
        if finding.cure or not exists:
            return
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
    folder = next(folder for folder in file.absolute().parents if folder.exists())
    exists = file.exists()
    if not (folder.is_dir() and all(os.access(p, os.W_OK) for p in (folder, file) if p.exists())):
        cure = "Set DATA_DIR to a folder that this user may write to."
        return Finding(f"{file} cannot be written", cure), exists
    if shutil.disk_usage(folder).free < LEAST_ROOM:
        return Finding(f"The disk of {folder} is nearly full", "Free some space."), exists
    restore = f"Run `cluepeg restore` with the newest daily backup in {files.backups_of(file)}"
    if not exists and any(files.backups_of(file).glob("*.db")):
        return Finding(f"{file} is missing", restore), exists
    if not exists:
        return Finding(f"{file} will be made at the first start"), exists
    if fault := files.damage(file):
        return Finding(f"{file} is damaged: {fault}", restore), exists
    return Finding(f"{file} is sound"), exists


async def _asking(platform: str, checking: Awaitable[list[Finding]]) -> list[Finding]:
    try:
        return await asyncio.wait_for(checking, ANSWER_WITHIN)
    except Exception as error:
        cure = f"Check the network, and {platform.upper()}_API_URL if it is set."
        return [Finding(f"{platform} is out of reach: {str(error) or 'no answer'}", cure)]
