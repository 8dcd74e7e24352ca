"""The bot's command menus and descriptions. It plays just as well without them."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

import telegram
from telegram import Bot, BotCommand, BotCommandScope
from telegram.error import RetryAfter, TelegramError

from adapters.telegram.sending import seconds_asked
from bot.commands.table import COMMANDS
from bot.views.profile import description, short_description

log = logging.getLogger(__name__)

FIRST_PAUSE, LONGEST_PAUSE = 30, 3600


def menus() -> dict[BotCommandScope, tuple[BotCommand, ...]]:
    for_groups = [c for c in COMMANDS.values() if c.for_rooms]
    listed = {
        telegram.BotCommandScopeDefault(): [c for c in COMMANDS.values() if c.everyday],
        telegram.BotCommandScopeAllGroupChats(): [c for c in for_groups if not c.admin],
        telegram.BotCommandScopeAllChatAdministrators(): for_groups,
    }
    return {
        scope: tuple(BotCommand(c.name, c.description) for c in commands)
        for scope, commands in listed.items()
    }


async def publish_profile(api: Bot) -> None:
    await asyncio.gather(
        _keep_trying("command menu", _set_menus, api),
        _keep_trying("description", _set_descriptions, api),
    )


async def _keep_trying(what: str, step: Callable[[Bot], Awaitable[None]], api: Bot) -> None:
    pause = FIRST_PAUSE
    while True:
        try:
            return await step(api)
        except TelegramError as error:
            log.warning("Telegram's %s is not updated yet; the bot still works: %s", what, error)
            asked = seconds_asked(error) if isinstance(error, RetryAfter) else 0
        except Exception:
            log.exception("Telegram's %s cannot be updated; the bot still works", what)
            return None
        await asyncio.sleep(max(pause, asked))
        pause = min(pause * 2, LONGEST_PAUSE)


async def _set_menus(api: Bot) -> None:
    for scope, commands in menus().items():
        await api.set_my_commands(commands, scope)


async def _set_descriptions(api: Bot) -> None:
    """What the operator has written in BotFather stays."""
    if not (await api.get_my_description()).description:
        await api.set_my_description(description())
    if not (await api.get_my_short_description()).short_description:
        await api.set_my_short_description(short_description())
