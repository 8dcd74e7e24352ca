"""The command table as slash commands."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import discord

from adapters.listings import listings
from bot.commands.declarations import Command, Option
from bot.commands.table import COMMANDS
from bot.languages.catalogues import best_match

Definition = dict[str, Any]
_Labels = Mapping[str, Mapping[str, str]]  # by Discord's locale, and then by their English

_SERVER, _BOT_DM, _OTHER_DM = 0, 1, 2
_TO_SERVER, _TO_USER = 0, 1  # where the app is installed
_MANAGE_SERVER = str(discord.Permissions(manage_guild=True).value)


class Installs(NamedTuple):
    """Where the app's settings let it be installed."""

    server: bool
    user: bool


def definitions(installs: Installs, web_board: bool) -> list[Definition]:
    listed = listings()
    labels = {
        locale.value: listed[language].labels
        for locale in discord.Locale
        if (language := best_match(locale.value))
    }
    useful = (command for command in COMMANDS.values() if web_board or command.name != "web")
    offered = (command for command in useful if installs.server or not command.admin)
    return [_command(c, installs.server, installs.user and not c.admin, labels) for c in offered]


def _command(command: Command, to_server: bool, anywhere: bool, labels: _Labels) -> Definition:
    with_the_bot = [_SERVER] if command.admin else [_SERVER, _BOT_DM]
    return {
        "type": discord.AppCommandType.chat_input.value,
        **_described(command, labels),
        "options": [_option(option, labels) for option in command.options],
        "contexts": [*with_the_bot, _OTHER_DM] if anywhere else with_the_bot,
        "integration_types": [_TO_SERVER] * to_server + [_TO_USER] * anywhere,
        "default_member_permissions": _MANAGE_SERVER if command.admin else None,
    }


def _option(option: Option, labels: _Labels) -> Definition:
    return {
        "type": discord.AppCommandOptionType.string.value,
        **_described(option, labels),
        "required": option.required,
        "autocomplete": bool(option.complete),
        "choices": [
            {"name": label, "name_localizations": _translations(label, labels), "value": value}
            for value, label in option.choices.items()
        ],
    }


def _described(item: Command | Option, labels: _Labels) -> Definition:
    return {
        "name": item.name,
        "name_localizations": None,  # so that help text holds in every language
        "description": item.description,
        "description_localizations": _translations(item.description, labels),
    }


def _translations(english: str, labels: _Labels) -> dict[str, str] | None:
    """Discord ignores one that equals the default."""
    return {
        key: local[english] for key, local in labels.items() if local[english] != english
    } or None
