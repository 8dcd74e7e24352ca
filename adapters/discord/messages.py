"""Replies as Discord messages."""

from typing import Any

import discord

from bot.chat import Reply, Rows, Span, Tone, render

_STYLES = {
    Tone.PLAIN: discord.ButtonStyle.secondary,
    Tone.HIGHLIGHT: discord.ButtonStyle.primary,
    Tone.GO: discord.ButtonStyle.success,
    Tone.DANGER: discord.ButtonStyle.danger,
}
_MENTIONS = {Span.CHANNEL: "#", Span.ROLE: "@&"}
_ESCAPES = str.maketrans({mark: "\\" + mark for mark in "\\*_~`|"})


def new_message(reply: Reply) -> dict[str, Any]:
    view = _view(reply.buttons)
    return {"content": render(reply.text, _dress)} | ({"view": view} if view else {})


def edited_message(reply: Reply) -> dict[str, Any]:
    return {"content": render(reply.text, _dress), "view": _view(reply.buttons)}


def _dress(span: Span | None, text: str) -> str:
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
            if button.data:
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
