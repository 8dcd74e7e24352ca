"""Interactions and direct messages as Requests."""

from typing import Any

import discord

from adapters.discord.server import Server, UnjoinedServer
from bot.chat import News, Request, Room

PLATFORM = "discord"
_TOKEN_TTL = 15 * 60


def from_interaction(interaction: discord.Interaction, now: float) -> Request:
    data: Any = interaction.data or {}
    room = _room(interaction)
    pressed = interaction.message
    return Request(
        platform=PLATFORM,
        user=str(interaction.user.id),
        event=str(interaction.id),
        sent_at=_sent_at(interaction.id, now),
        command=data.get("name", ""),
        options={
            option["name"]: str(option.get("value", "")) for option in data.get("options", ())
        },
        button=data.get("custom_id", ""),
        name=interaction.user.display_name,
        room=room,
        pressed_in_public=bool(room and pressed and not pressed.flags.ephemeral),
        host=_host(interaction),
        locale=str(interaction.locale.value),
    )


def from_message(message: discord.Message, now: float) -> Request:
    forwards = message.message_snapshots
    text = (forwards[0] if forwards else message).content.strip()
    # A command that was typed out in full arrives as an ordinary message.
    command, _, tail = text[1:].partition(" ") if text.startswith("/") else ("", "", text)
    return Request(
        platform=PLATFORM,
        user=str(message.author.id),
        event=str(message.id),
        sent_at=_sent_at(message.id, now),
        command=command.lower(),
        text=tail,
        name=message.author.display_name,
        replying_to=_first_button(message.reference and message.reference.resolved),
        forwarded=bool(forwards),
    )


def from_news(news: News, guild: discord.Guild, now: float) -> Request:
    return Request(PLATFORM, "", "", now, room=Room(str(guild.id)), news=news)


def focused_option(interaction: discord.Interaction) -> str:
    data: Any = interaction.data or {}
    return next((str(o["name"]) for o in data.get("options", ()) if o.get("focused")), "")


def _first_button(message: object) -> str:
    rows = message.components if isinstance(message, discord.Message) else ()
    first = rows[0].children[0] if rows and isinstance(rows[0], discord.ActionRow) else None
    return (first and first.custom_id) or ""


def _room(interaction: discord.Interaction) -> Room | None:
    """A server's channel or, through a user's own install, a DM with someone other than the bot."""
    if interaction.guild_id or interaction.context.private_channel:
        return Room(
            str(interaction.guild_id or interaction.channel_id), str(interaction.channel_id)
        )
    return None


def _host(interaction: discord.Interaction) -> Server | None:
    """None where the app is present only through someone's own install."""
    if not interaction.guild_id:
        return None
    if interaction.client.get_guild(interaction.guild_id):
        return Server(interaction)
    return UnjoinedServer(interaction) if interaction.is_guild_integration() else None


def _sent_at(snowflake: int, now: float) -> float:
    """An id holds its time. One too old to be answered shows a wrong clock, not a late event."""
    sent = ((snowflake >> 22) + discord.utils.DISCORD_EPOCH) / 1000
    return sent if now - sent < _TOKEN_TTL else now
