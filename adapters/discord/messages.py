"""Replies as Discord messages."""

import io
import logging
from collections.abc import Awaitable, Callable
from typing import Any

import aiohttp
import discord

from bot.chat import Reply, Rows, Span, Tone, render

log = logging.getLogger(__name__)

_LONGEST_ALT = 1024
_STYLES = {
    Tone.PLAIN: discord.ButtonStyle.secondary,
    Tone.HIGHLIGHT: discord.ButtonStyle.primary,
    Tone.GO: discord.ButtonStyle.success,
    Tone.DANGER: discord.ButtonStyle.danger,
}
_MENTIONS = {Span.CHANNEL: "#", Span.ROLE: "@&"}
_ESCAPES = str.maketrans({mark: "\\" + mark for mark in "\\*_~`|"})


def new_message(reply: Reply) -> dict[str, Any]:
    message = {
        "content": render(reply.text, _dress),
        "view": _view(reply.buttons),
        "files": _files(reply),
    }
    return {part: value for part, value in message.items() if value}


def edited_message(reply: Reply) -> dict[str, Any]:
    message = {"content": render(reply.text, _dress), "view": _view(reply.buttons)}
    kept = reply.picture and reply.picture.unchanged
    return message if kept else message | {"attachments": _files(reply)}


async def or_as_text(send: Callable[[Reply], Awaitable[object]], reply: Reply) -> None:
    """Send the reply and, if its picture is refused, its text instead."""
    try:
        await send(reply)
    except (discord.HTTPException, aiohttp.ClientError) as error:
        if not reply.picture or isinstance(error, discord.NotFound):
            raise
        log.warning("Discord did not take a picture: %s", error)
        await send(reply.as_text())


def _files(reply: Reply) -> list[discord.File]:
    if reply.document:
        return [discord.File(io.BytesIO(reply.document.content), reply.document.name)]
    if not reply.picture:
        return []
    alt = reply.picture.alt[-_LONGEST_ALT:]  # the latest guesses matter most
    return [discord.File(io.BytesIO(reply.picture.png), "cluepeg.png", description=alt)]


def _dress(span: Span | None, text: str) -> str:
    if span is Span.LINK:
        return ""
    if span in _MENTIONS:
        return f"<{_MENTIONS[span]}{text}>"
    if span is Span.LITERAL:
        return f"`{text.replace('`', 'ˋ')}`"  # nothing inside a code span is markup or a link
    text = text.translate(_ESCAPES)
    return f"**{text}**" if span is Span.BOLD else text


def _view(rows: Rows) -> discord.ui.View | None:
    view = discord.ui.View(timeout=None)
    for number, row in enumerate(rows):
        for button in row:
            if not button.shares:
                view.add_item(
                    discord.ui.Button(
                        label=button.label,
                        custom_id=button.data,
                        style=_STYLES[button.tone],
                        row=number,
                    )
                )
    # A stopped view is sent but not kept in memory; presses reach us through on_interaction.
    view.stop()
    return view if view.children else None
