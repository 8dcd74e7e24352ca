"""The command table as slash commands."""

from typing import Any, NamedTuple

import discord

from bot.commands.declarations import Command, Option
from bot.commands.table import COMMANDS

Definition = dict[str, Any]

_SERVER, _BOT_DM, _OTHER_DM = 0, 1, 2
_TO_SERVER, _TO_USER = 0, 1  # where the app is installed
_MANAGE_SERVER = str(discord.Permissions(manage_guild=True).value)


class Installs(NamedTuple):
    """Where the app's settings let it be installed."""

    server: bool
    user: bool


def definitions(installs: Installs) -> list[Definition]:
    offered = (command for command in COMMANDS.values() if installs.server or not command.admin)
    return [_command(c, installs.server, installs.user and not c.admin) for c in offered]


def _command(command: Command, to_server: bool, anywhere: bool) -> Definition:
    with_the_bot = [_SERVER] if command.admin else [_SERVER, _BOT_DM]
    return {
        "type": discord.AppCommandType.chat_input.value,
        "name": command.name,
        "description": command.description,
        "options": [_option(option) for option in command.options],
        "contexts": [*with_the_bot, _OTHER_DM] if anywhere else with_the_bot,
        "integration_types": [_TO_SERVER] * to_server + [_TO_USER] * anywhere,
        "default_member_permissions": _MANAGE_SERVER if command.admin else None,
    }


def _option(option: Option) -> Definition:
    return {
        "type": discord.AppCommandOptionType.string.value,
        "name": option.name,
        "description": option.description,
        "required": option.required,
        "autocomplete": bool(option.suggest or option.complete),
        "choices": [{"name": label, "value": value} for value, label in option.choices.items()],
    }
