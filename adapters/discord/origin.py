"""The interaction that a request came by, for work that outlasts the answer to it."""

import asyncio

import discord

from adapters.discord.sent import TOKEN_TTL, Sent, Token


class Origin:
    def __init__(self, interaction: discord.Interaction, now: float) -> None:
        self.interaction = interaction
        self.answered = asyncio.Event()  # set when the answer fails, too
        self.answer: Sent | None = None
        self._expires = now + TOKEN_TTL

    @property
    def has_member(self) -> bool:
        """Whether the bot is in this server, and so may use its channels' routes."""
        return self.interaction.client.get_guild(self.interaction.guild_id or 0) is not None

    def reaching(self, message: discord.Message, follow_up: bool = False) -> Sent:
        token = Token(self.interaction.followup, self._expires, message.id if follow_up else 0)
        return Sent(self.interaction.channel_id or 0, message.id, token, message.flags.ephemeral)

    def finish(self) -> None:
        # An interaction refers to itself, so only a sweep frees it. Its large parts need not wait.
        self.interaction.message = self.interaction.data = None
        self.answered.set()
