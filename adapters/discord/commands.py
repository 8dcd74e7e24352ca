"""The command table as slash commands."""

import logging
from typing import Any

import discord

from bot.commands.declarations import Command, Option
from bot.commands.table import COMMANDS

log = logging.getLogger(__name__)

Definition = dict[str, Any]

_SERVER, _BOT_DM, _OTHER_DM = 0, 1, 2
_TO_SERVER, _TO_USER = 0, 1  # where the app is installed
_INVALID_BODY = 50035
_MANAGE_SERVER = str(discord.Permissions(manage_guild=True).value)


def definitions(user_install: bool = True) -> list[Definition]:
    return [_command(command, user_install and not command.admin) for command in COMMANDS.values()]


async def sync(client: discord.Client, application: int) -> None:
    """Upload the commands if they differ from Discord's, since uploads are rationed."""
    found = await client.http.get_global_commands(application)
    try:
        await _upload(client, application, definitions(), found)
    except discord.HTTPException as error:
        if error.code != _INVALID_BODY:
            raise
        await _upload(client, application, definitions(user_install=False), found)
        log.info("For the games to work in any DM, allow User Install in the developer portal")


async def _upload(client: discord.Client, application: int, wanted: Any, found: Any) -> None:
    if not _matches(sorted(wanted, key=_name), sorted(found, key=_name)):
        await client.http.bulk_upsert_global_commands(application, wanted)
        log.info("Discord's slash commands are updated")


def _command(command: Command, anywhere: bool) -> Definition:
    with_the_bot = [_SERVER] if command.admin else [_SERVER, _BOT_DM]
    return {
        "type": discord.AppCommandType.chat_input.value,
        "name": command.name,
        "description": command.description,
        "options": [_option(option) for option in command.options],
        "contexts": [*with_the_bot, _OTHER_DM] if anywhere else with_the_bot,
        "integration_types": [_TO_SERVER, _TO_USER] if anywhere else [_TO_SERVER],
        "default_member_permissions": _MANAGE_SERVER if command.admin else None,
    }


def _option(option: Option) -> Definition:
    return {
        "type": discord.AppCommandOptionType.string.value,
        "name": option.name,
        "description": option.description,
        "required": option.required,
        "autocomplete": option.suggest is not None,
        "choices": [{"name": label, "value": value} for value, label in option.choices.items()],
    }


def _name(definition: Any) -> str:
    return str(definition["name"])


def _matches(wanted: Any, found: Any) -> bool:
    """Discord adds fields of its own, and leaves out those that are empty or false."""
    if isinstance(wanted, dict):
        return all(_matches(value, found.get(key)) for key, value in wanted.items())
    if isinstance(wanted, list):
        return len(wanted) == len(found or ()) and all(map(_matches, wanted, found or ()))
    return bool((wanted or None) == (found or None))
