"""What Discord knows about a server: who manages it, and where the bot may post."""

from collections.abc import Mapping

import discord

from bot.chat import Lack
from bot.languages import tr, tr_context

_HIDDEN_NAME = "___hidden___"
_PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True
)
_SCOPES = ("bot", "applications.commands")


class Server:
    hides_admins = False

    def __init__(self, interaction: discord.Interaction) -> None:
        self._interaction = interaction

    async def is_admin(self) -> bool:
        permissions = self._interaction.permissions
        return permissions.manage_guild or permissions.administrator

    async def lacks(self, channel: str, role: str) -> list[Lack]:
        interaction, guild = self._interaction, self._interaction.guild
        # Translators: name each permission exactly as Discord's own settings do.
        view = Lack(tr_context("Discord permission", "View Channel"))
        if channel == str(interaction.channel_id):
            place, granted = interaction.channel, interaction.app_permissions
        elif guild and channel and (place := guild.get_channel_or_thread(int(channel))):
            granted = place.permissions_for(guild.me)
        else:
            return [view]
        pinged = guild.get_role(int(role)) if guild and role else None
        in_thread = isinstance(place, discord.Thread)
        needs = {
            view: granted.view_channel,
            Lack(tr_context("Discord permission", "Send Messages")): (
                granted.send_messages or in_thread
            ),
            Lack(tr_context("Discord permission", "Send Messages in Threads")): (
                granted.send_messages_in_threads or not in_thread
            ),
            Lack(
                tr_context("Discord permission", "Attach Files"),
                # Translators: ends the sentence "Without the Attach Files permission, …".
                tr("the recap has no chart"),
            ): granted.attach_files,
            Lack(
                tr_context("Discord permission", "Mention All Roles"),
                # Translators: ends the sentence "Without the Mention All Roles permission, …".
                tr("that role is not notified"),
            ): granted.mention_everyone or not pinged or pinged.mentionable,
        }
        return [] if granted.administrator else [lack for lack, met in needs.items() if not met]

    def channels(self) -> Mapping[str, str]:
        guild = self._interaction.guild
        places: list[discord.TextChannel | discord.Thread]
        places = [*guild.text_channels, *guild.threads] if guild else []
        return {str(place.id): place.name for place in places if not _is_hidden(place)}

    def roles(self) -> Mapping[str, str]:
        guild = self._interaction.guild
        return {str(r.id): r.name for r in guild.roles if not r.is_default()} if guild else {}


class UnjoinedServer(Server):
    """The app was added without the `bot` scope: its commands work, but it has no member there."""

    def invite_link(self) -> str:
        return invite_link(self._interaction.application_id)


def _is_hidden(place: discord.TextChannel | discord.Thread) -> bool:
    """Discord lists a channel that the bot may not view, but withholds its name."""
    return place.name == _HIDDEN_NAME


def greeting_channel(guild: discord.Guild) -> discord.TextChannel | None:
    """Where to say hello: the server's own welcome channel, or else the first that is open."""
    for channel in filter(None, (guild.system_channel, *guild.text_channels)):
        granted = channel.permissions_for(guild.me)
        if granted.view_channel and granted.send_messages:
            return channel
    return None


def invite_link(application: int) -> str:
    """The link that adds the bot to a server."""
    return discord.utils.oauth_url(application, permissions=_PERMISSIONS, scopes=_SCOPES)
