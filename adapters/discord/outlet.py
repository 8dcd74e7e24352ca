"""Reaching a server's channels on a member's behalf."""

import discord

from adapters.discord.failures import as_obstacles
from adapters.discord.public_boards import PublicBoards
from adapters.discord.sent import Origin
from bot.chat import Reply, Room
from bot.posting import Obstacle, Undeliverable


class DiscordOutlet:
    def __init__(self, origin: Origin, here: Room, boards: PublicBoards) -> None:
        self._origin, self._here, self._boards = origin, here, boards
        self._interaction = origin.interaction

    async def may_write(self, room: Room) -> bool:
        interaction, member = self._interaction, self._interaction.user
        if not isinstance(member, discord.Member):  # among friends, in a DM
            return room == self._here
        if room == self._here:
            granted = interaction.permissions
            heard = (
                self._origin.bot_is_member
                or interaction.is_guild_integration()
                or granted.use_external_apps
            )
            return heard and _can_send(granted, interaction.channel)
        try:
            with as_obstacles():
                return await _can_write_in(await self._channel(room), member)
        except Undeliverable:
            return False

    async def post(self, room: Room, reply: Reply) -> None:
        interaction = self._interaction
        if room == self._here and not (
            self._origin.bot_is_member
            and _can_send(interaction.app_permissions, interaction.channel)
        ):
            self._boards.follow_up(reply, self._origin)
            return
        with as_obstacles():
            channel = int(room.channel) if room == self._here else (await self._channel(room)).id
        with as_obstacles(posting=True):
            await self._boards.post(channel, reply)

    def refresh(self, reply: Reply) -> None:
        self._boards.refresh(reply, self._origin)

    async def _channel(self, room: Room) -> discord.abc.GuildChannel | discord.Thread:
        guild = self._interaction.guild
        if not (guild and self._origin.bot_is_member and room.chat == self._here.chat):
            raise Undeliverable(Obstacle.REMOVED)
        wanted = int(room.channel)
        try:
            # An archived thread is not in the cache.
            return guild.get_channel_or_thread(wanted) or await guild.fetch_channel(wanted)
        except discord.InvalidData:  # it is another server's
            raise Undeliverable(Obstacle.DELETED) from None


def _can_send(granted: discord.Permissions, channel: object) -> bool:
    if granted.administrator:
        return True
    if isinstance(channel, discord.Thread):
        unlocked = granted.manage_threads or not channel.locked
        return granted.view_channel and granted.send_messages_in_threads and unlocked
    return granted.view_channel and granted.send_messages


async def _can_write_in(
    channel: discord.abc.GuildChannel | discord.Thread, member: discord.Member
) -> bool:
    granted = channel.permissions_for(member)
    if not _can_send(granted, channel):
        return False
    if isinstance(channel, discord.Thread) and channel.is_private() and not granted.manage_threads:
        await channel.fetch_member(member.id)  # raises for someone who is not in it
    return True
