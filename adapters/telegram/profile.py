"""The bot's command menus and descriptions. It plays just as well without them."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection, Coroutine, Mapping
from functools import partial
from typing import Any, TypeVar

import telegram
from telegram import Bot, BotCommand, BotCommandScope
from telegram.error import RetryAfter, TelegramError

from adapters.listings import listings
from adapters.telegram.sending import seconds_asked
from bot.commands.table import COMMANDS
from bot.languages.catalogues import best_match
from storage.database import Outage

log = logging.getLogger(__name__)

FIRST_PAUSE, LONGEST_PAUSE = 30, 3600
_EVERYONE = ""  # the language code for those whose language has nothing of its own

T = TypeVar("T")
Menu = tuple[BotCommand, ...]
# Notes descriptions as ours, and returns all that ever were: a reworded one is not the operator's.
Remember = Callable[[Collection[str]], Coroutine[Any, Any, Collection[str]]]


async def remember_nothing(descriptions: Collection[str]) -> Collection[str]:
    return descriptions


def menus(default_language: str) -> dict[tuple[BotCommandScope, str], Menu]:
    """By scope and language code."""
    for_groups = [c for c in COMMANDS.values() if c.for_rooms]
    listed = {
        telegram.BotCommandScopeDefault(): [c for c in COMMANDS.values() if c.everyday],
        telegram.BotCommandScopeAllGroupChats(): [c for c in for_groups if not c.admin],
        telegram.BotCommandScopeAllChatAdministrators(): for_groups,
    }
    wanted = {}
    for scope, commands in listed.items():
        translated = {
            language: tuple(BotCommand(c.name, listing.labels[c.description]) for c in commands)
            for language, listing in listings().items()
        }
        for code, menu in _by_code(translated, default_language).items():
            wanted[scope, code] = menu or ()
    return wanted


def _by_code(by_language: Mapping[str, T], default_language: str) -> dict[str, T | None]:
    """Telegram's codes have two letters. None where the default says the same."""
    default = by_language[default_language]
    return {_EVERYONE: default} | {
        language[:2]: None if value == default else value
        for language, value in by_language.items()
        if best_match(language[:2]) == language
    }


async def publish_profile(api: Bot, default_language: str, remember: Remember) -> None:
    await asyncio.gather(
        _keep_trying("command menu", partial(_set_menus, api, default_language)),
        _keep_trying("description", partial(_set_descriptions, api, default_language, remember)),
    )


async def _keep_trying(what: str, step: Callable[[], Awaitable[None]]) -> None:
    pause = FIRST_PAUSE
    while True:
        try:
            return await step()
        except (TelegramError, Outage) as error:
            log.warning("Telegram's %s is not updated yet; the bot still works: %s", what, error)
            asked = seconds_asked(error) if isinstance(error, RetryAfter) else 0
        except Exception:
            log.exception("Telegram's %s cannot be updated; the bot still works", what)
            return None
        await asyncio.sleep(max(pause, asked))
        pause = min(pause * 2, LONGEST_PAUSE)


async def _set_menus(api: Bot, default_language: str) -> None:
    for (scope, code), menu in menus(default_language).items():
        if await api.get_my_commands(scope, code or None) == menu:
            continue
        if menu:
            await api.set_my_commands(menu, scope, code or None)
        else:
            await api.delete_my_commands(scope, code or None)


async def _set_descriptions(api: Bot, default_language: str, remember: Remember) -> None:
    async def read_long(code: str | None) -> str:
        return (await api.get_my_description(code)).description

    async def read_short(code: str | None) -> str:
        return (await api.get_my_short_description(code)).short_description

    listed = listings()
    long = {language: listing.description for language, listing in listed.items()}
    short = {language: listing.short_description for language, listing in listed.items()}
    ours = await remember([*long.values(), *short.values()])
    await _describe(read_long, api.set_my_description, _by_code(long, default_language), ours)
    await _describe(
        read_short, api.set_my_short_description, _by_code(short, default_language), ours
    )


async def _describe(
    read: Callable[[str | None], Awaitable[str]],
    write: Callable[[str, str | None], Awaitable[bool]],
    wanted: Mapping[str, str | None],
    ours: Collection[str],
) -> None:
    """What the operator has written stays, and their default is hidden in no language."""
    found = {code: await read(code or None) for code in wanted}
    operators = {code for code, text in found.items() if text and text not in ours}
    for code, translation in wanted.items():
        text = "" if _EVERYONE in operators else translation or ""
        if code not in operators and found[code] != text:
            await write(text, code or None)
