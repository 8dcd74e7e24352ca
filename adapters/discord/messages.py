"""Replies as Discord messages."""

import io
import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any, TypeVar

import aiohttp
import discord

from adapters.discord.failures import cause
from adapters.discord.markup import UNICODE, Markup
from adapters.discord.network import FollowUpUnconfirmed
from bot.chat import Button, Reply, Rows, Tone
from bot.languages import speaking, tr
from bot.spans import without_markup

log = logging.getLogger(__name__)

_MOST_ROWS = 5
_LONGEST_ALT = 1024
_ROW, _BUTTON = discord.ComponentType.action_row.value, discord.ComponentType.button.value
_STYLES = {
    Tone.PLAIN: discord.ButtonStyle.secondary.value,
    Tone.HIGHLIGHT: discord.ButtonStyle.primary.value,
    Tone.GO: discord.ButtonStyle.success.value,
    Tone.DANGER: discord.ButtonStyle.danger.value,
}
_UNKNOWN_EMOJI, _BAD_FORM = 10014, 50035
_Shown = TypeVar("_Shown")


def new_message(reply: Reply, markup: Markup = UNICODE) -> dict[str, Any]:
    message = {
        "content": markup.text(reply),
        "view": _view(reply, markup),
        "files": _files(reply),
    }
    return {part: value for part, value in message.items() if value}


def edited_message(
    reply: Reply, attached: list[discord.Attachment], markup: Markup
) -> dict[str, Any]:
    """Discord may drop any attachment that an edit does not list."""
    return {
        "content": markup.text(reply),
        "view": _view(reply, markup),
        "attachments": attached if keeps_picture(reply) else _files(reply),
    }


def keeps_picture(reply: Reply) -> bool:
    return bool(reply.picture and reply.picture.unchanged)


async def with_fallbacks(
    send: Callable[[Reply], Awaitable[_Shown]], reply: Reply, markup: Markup
) -> _Shown:
    """Send the reply, with Unicode if our emoji are refused, and with words if its file is."""
    try:
        return await _or_in_unicode(send, reply, markup)
    except (discord.HTTPException, aiohttp.ClientError, TimeoutError) as error:
        has_file = reply.picture or reply.document
        if isinstance(error, FollowUpUnconfirmed) and not has_file:  # its one more try
            return await _or_in_unicode(send, reply, markup)
        if not has_file or isinstance(error, discord.NotFound):
            raise
        kind = "document" if reply.document else "picture"
        log.warning("Discord did not take a %s: %s", kind, cause(error))
        words = _without_document(reply, error) if reply.document else reply.as_text()
        return await _or_in_unicode(send, words, markup)


async def _or_in_unicode(
    send: Callable[[Reply], Awaitable[_Shown]], reply: Reply, markup: Markup
) -> _Shown:
    try:
        return await send(reply)
    except discord.HTTPException as error:
        if error.code not in (_UNKNOWN_EMOJI, _BAD_FORM) or "emoji" not in error.text.lower():
            raise
        log.warning("Discord did not take an emoji: %s", cause(error))
        markup.drop_emoji()
        return await send(reply)


def _without_document(reply: Reply, error: Exception) -> Reply:
    with speaking(reply.language):
        if isinstance(error, discord.HTTPException) and error.status == 413:
            text = tr("The file is too large for Discord. Please ask whoever runs this bot for it.")
        else:
            text = tr("Discord did not take the file. Please try again.")
    return replace(reply, text=text, document=None)


def _files(reply: Reply) -> list[discord.File]:
    if reply.document:
        return [discord.File(io.BytesIO(reply.document.content), reply.document.name)]
    if not reply.picture:
        return []
    alt = without_markup(reply.picture.alt)[-_LONGEST_ALT:]  # the latest guesses matter most
    return [discord.File(io.BytesIO(reply.picture.png), "cluepeg.png", description=alt)]


class _Buttons(discord.ui.View):
    """Only ever sent, so it holds plain payloads: presses reach us through on_interaction."""

    def __init__(self, rows: Rows, markup: Markup) -> None:
        super().__init__(timeout=None)
        self._rows = [[_button(button, markup) for button in row] for row in rows]
        self.stop()  # or the library would keep it in memory

    def to_components(self) -> list[dict[str, Any]]:
        return [{"type": _ROW, "components": row} for row in self._rows]


def _view(reply: Reply, markup: Markup) -> discord.ui.View | None:
    rows = [shown for row in reply.buttons if (shown := [b for b in row if not b.shares])]
    return _Buttons(_folded(rows), UNICODE if reply.verbatim else markup) if rows else None


def _folded(rows: Rows) -> Rows:
    """Discord has five rows, so past that the shortest neighbours share one."""
    while len(rows) > _MOST_ROWS:
        at = min(range(len(rows) - 1), key=lambda n: len(rows[n]) + len(rows[n + 1]))
        rows = [*rows[:at], [*rows[at], *rows[at + 1]], *rows[at + 2 :]]
    return rows


def _button(button: Button, markup: Markup) -> dict[str, Any]:
    if button.url:
        link = {"type": _BUTTON, "style": discord.ButtonStyle.link.value, "url": button.url}
        return {**link, **markup.face(button.label)}
    style = _STYLES[button.tone]
    return {"type": _BUTTON, "style": style, "custom_id": button.data, **markup.face(button.label)}
