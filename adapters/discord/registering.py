"""Keeping Discord's copy of the slash commands up to date."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Any

import discord
from discord.http import Route

from adapters.discord.commands import Definition, Installs, definitions
from adapters.discord.failures import TROUBLE, cause
from adapters.discord.markup import Markup
from bot.commands.table import COMMANDS

log = logging.getLogger(__name__)

FIRST_PAUSE, LONGEST_PAUSE = 5, 900
FAILED = "Could not register Discord's slash commands"
_ENTRY_POINT = 4  # launches an app's Activity; Discord refuses an upload that leaves it out
_READ_ONLY = {"application_id", "version", "name_localized", "description_localized"}


async def keep_trying(job: Callable[[], Awaitable[None]], failed: str) -> None:
    """Runs beside the connection, since buttons, posts and earlier commands work without it."""
    pause, traced = FIRST_PAUSE, False
    while True:
        try:
            return await job()
        except Exception as error:
            trace = not (traced or isinstance(error, TROUBLE))
            log.warning("%s; trying again in %d s: %s", failed, pause, cause(error), exc_info=trace)
            traced |= trace
        await asyncio.sleep(pause)
        pause = min(pause * 2, LONGEST_PAUSE)


async def sync_commands(client: discord.Client, markup: Markup, web_board: bool) -> None:
    """Upload the commands only if they differ from Discord's, since uploads are rationed."""
    application = await client.application_info()
    found = await registered(client, application.id)
    markup.use_commands(_ids(found))
    if not difference(application, found, web_board):
        return
    installs = installs_of(application)
    kept = [_writable(command) for command in found if command["type"] == _ENTRY_POINT]
    upload: Any = definitions(installs, web_board) + kept
    stored: Any = await client.http.bulk_upsert_global_commands(application.id, upload)
    markup.use_commands(_ids(stored))
    log.info("Discord's slash commands are updated")
    if not installs.user:
        log.info("For the games to work in any DM, allow User Install in the developer portal")


def _ids(found: list[Definition]) -> dict[str, str]:
    return {c["name"]: c["id"] for c in without_entry_point(found) if c["name"] in COMMANDS}


async def registered(client: discord.Client, application: int) -> list[Definition]:
    route = Route("GET", "/applications/{application_id}/commands", application_id=application)
    # Without its translations, uploading the Entry Point again would erase them.
    return list(await client.http.request(route, params={"with_localizations": "true"}))


def installs_of(application: discord.AppInfo) -> Installs:
    user = application.user_integration_config is not None
    return Installs(server=application.guild_integration_config is not None or not user, user=user)


def without_entry_point(found: list[Definition]) -> list[Definition]:
    return [command for command in found if command["type"] != _ENTRY_POINT]


def difference(application: discord.AppInfo, found: list[Definition], web_board: bool) -> str:
    """In words; empty if Discord has the right commands."""
    ours = {
        command["name"]: command for command in definitions(installs_of(application), web_board)
    }
    theirs = {command["name"]: command for command in without_entry_point(found)}
    if not theirs:
        return "it has none"
    kinds = {
        "missing": ours.keys() - theirs,
        "out of date": {n for n in ours.keys() & theirs if not _matches(ours[n], theirs[n])},
        "not this bot's": theirs.keys() - ours,
    }
    return "; ".join(f"/{', /'.join(sorted(n))} {kind}" for kind, n in kinds.items() if n)


def _writable(command: Definition) -> Definition:
    return {key: value for key, value in command.items() if key not in _READ_ONLY}


def _matches(wanted: Any, found: Any) -> bool:
    """Discord adds fields of its own, and leaves out those that are empty or false."""
    if isinstance(wanted, dict):
        return all(_field_matches(key, value, found) for key, value in wanted.items())
    if isinstance(wanted, list):
        return len(wanted) == len(found or ()) and all(map(_matches, wanted, found or ()))
    return bool((wanted or None) == (found or None))


def _field_matches(key: str, wanted: Any, found: Definition) -> bool:
    if not key.endswith("_localizations"):
        return _matches(wanted, found.get(key))
    default = found.get(key.removesuffix("_localizations"))
    theirs = {locale: text for locale, text in (found.get(key) or {}).items() if text != default}
    return theirs == (wanted or {})
