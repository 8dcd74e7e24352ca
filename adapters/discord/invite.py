"""The link that adds the bot to a server."""

import discord

_NEEDED = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True
)
_SCOPES = ("bot", "applications.commands")


def invite_link(application: int) -> str:
    return discord.utils.oauth_url(application, permissions=_NEEDED, scopes=_SCOPES)
