"""Replies as Discord messages."""

import io
import logging
import re
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any

import aiohttp
import discord

from adapters.discord.failures import cause
from bot.chat import Button, Reply, Rows, Tone
from bot.spans import Span, render

log = logging.getLogger(__name__)

_MOST_ROWS = 5
_LONGEST_ALT = 1024
_ROW, _BUTTON = discord.ComponentType.action_row.value, discord.ComponentType.button.value
_STYLES = {
    Tone.PLAIN: discord.ButtonStyle.secondary,
    Tone.HIGHLIGHT: discord.ButtonStyle.primary,
    Tone.GO: discord.ButtonStyle.success,
    Tone.DANGER: discord.ButtonStyle.danger,
}
_MENTIONS = {Span.CHANNEL: "#", Span.ROLE: "@&"}
# An escape inside an address would break it.
_ADDRESS_OR_MARK = re.compile(r"(https://\S+)|[\\*_~`|]")
_TOO_LARGE = "The file is too large for Discord. Please ask whoever runs this bot for it."
_NOT_SENT = "Discord did not take the file. Please try again."


def new_message(reply: Reply) -> dict[str, Any]:
    message = {
        "content": render(reply.text, _markup),
        "view": _view(reply.buttons),
        "files": _files(reply),
    }
    return {part: value for part, value in message.items() if value}


def edited_message(reply: Reply, attached: list[discord.Attachment]) -> dict[str, Any]:
    """Discord may drop any attachment that an edit does not list."""
    return {
        "content": render(reply.text, _markup),
        "view": _view(reply.buttons),
        "attachments": attached if keeps_picture(reply) else _files(reply),
    }


def keeps_picture(reply: Reply) -> bool:
    return bool(reply.picture and reply.picture.unchanged)


async def or_as_text(send: Callable[[Reply], Awaitable[object]], reply: Reply) -> None:
    """Send the reply and, if its picture or document is refused, words instead."""
    try:
        await send(reply)
    except (discord.HTTPException, aiohttp.ClientError, TimeoutError) as error:
        if not (reply.picture or reply.document) or isinstance(error, discord.NotFound):
            raise
        kind = "document" if reply.document else "picture"
        log.warning("Discord did not take a %s: %s", kind, cause(error))
        await send(_without_document(reply, error) if reply.document else reply.as_text())


def _without_document(reply: Reply, error: Exception) -> Reply:
    too_large = isinstance(error, discord.HTTPException) and error.status == 413
    return replace(reply, text=_TOO_LARGE if too_large else _NOT_SENT, document=None)


def _files(reply: Reply) -> list[discord.File]:
    if reply.document:
        return [discord.File(io.BytesIO(reply.document.content), reply.document.name)]
    if not reply.picture:
        return []
    alt = reply.picture.alt[-_LONGEST_ALT:]  # the latest guesses matter most
    return [discord.File(io.BytesIO(reply.picture.png), "cluepeg.png", description=alt)]


def _markup(span: Span | None, text: str) -> str:
    if span is Span.LINK:
        return ""
    if span in _MENTIONS:
        return f"<{_MENTIONS[span]}{text}>"
    if span is Span.LITERAL:
        return f"`{text.replace('`', 'ˋ')}`"  # nothing inside a code span is markup or a link
    text = _ADDRESS_OR_MARK.sub(lambda found: found[1] or f"\\{found[0]}", text)
    return f"**{text}**" if span is Span.BOLD else text


class _Buttons(discord.ui.View):
    """Only ever sent, so it holds plain payloads: presses reach us through on_interaction."""

    def __init__(self, rows: Rows) -> None:
        super().__init__(timeout=None)
        self._rows = rows
        self.stop()  # or the library would keep it in memory

    def to_components(self) -> list[dict[str, Any]]:
        return [{"type": _ROW, "components": [_button(b) for b in row]} for row in self._rows]


def _view(rows: Rows) -> discord.ui.View | None:
    rows = [shown for row in rows if (shown := [button for button in row if not button.shares])]
    return _Buttons(_folded(rows)) if rows else None


def _folded(rows: Rows) -> Rows:
    """Discord has five rows, so past that the shortest neighbours share one."""
    while len(rows) > _MOST_ROWS:
        at = min(range(len(rows) - 1), key=lambda n: len(rows[n]) + len(rows[n + 1]))
        rows = [*rows[:at], [*rows[at], *rows[at + 1]], *rows[at + 2 :]]
    return rows


def _button(button: Button) -> dict[str, Any]:
    style = _STYLES[button.tone].value
    return {"type": _BUTTON, "style": style, "label": button.label, "custom_id": button.data}
