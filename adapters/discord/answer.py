"""Answering one interaction within Discord's three seconds."""

import asyncio

import discord

from adapters.discord.messages import edited_message, new_message, or_as_text
from bot.chat import Place, Reply, Request, Responder

DIRECT_WITHIN = 1.5


class Answer:
    def __init__(self, interaction: discord.Interaction, request: Request) -> None:
        self._interaction = interaction
        self._request = request
        self._deferred_as: Place | None = None

    async def give(self, bot: Responder, turn: asyncio.Event) -> None:
        """The move is made at once; only showing it waits for the player's earlier replies."""
        handling = asyncio.ensure_future(bot.handle(self._request))
        try:
            async with asyncio.timeout(DIRECT_WITHIN):
                await turn.wait()
                await asyncio.shield(handling)
        except TimeoutError:
            await self._defer(bot.place(self._request))
            await turn.wait()
        reply, pressed = await handling, self._interaction.message
        if not reply.text:
            await self._say_nothing()
            return
        if reply.picture and reply.picture.unchanged and not (pressed and pressed.attachments):
            reply = reply.as_text()
        await or_as_text(self._show, reply)

    def _ephemeral(self, place: Place | None) -> bool:
        return place is Place.NOTICE or (place is not Place.PUBLIC and bool(self._request.room))

    async def _defer(self, place: Place) -> None:
        # A silent defer makes the pressed message the one that we edit later, so only an edit
        # in place may use it.
        thinking = place is not Place.EDIT
        await self._interaction.response.defer(ephemeral=self._ephemeral(place), thinking=thinking)
        self._deferred_as = place

    async def _say_nothing(self) -> None:
        """Discord wants every interaction acknowledged, and only a press can be in silence."""
        if not self._deferred_as:
            await self._defer(Place.EDIT if self._request.button else Place.NOTICE)
        if self._deferred_as is not Place.EDIT:
            await self._interaction.delete_original_response()

    async def _show(self, reply: Reply) -> None:
        interaction, deferred = self._interaction, self._deferred_as
        ephemeral = self._ephemeral(reply.place)
        if not deferred and reply.place is Place.EDIT:
            await interaction.response.edit_message(**edited_message(reply))
        elif not deferred:
            await interaction.response.send_message(**new_message(reply), ephemeral=ephemeral)
        elif deferred is Place.EDIT and reply.place is not Place.EDIT:
            await interaction.followup.send(**new_message(reply), ephemeral=ephemeral)
        elif deferred is Place.EDIT or self._ephemeral(deferred) == ephemeral:
            await interaction.edit_original_response(**edited_message(reply))
        else:
            # Who sees a spinner is fixed, and a follow-up would take its place. So retire it.
            await interaction.edit_original_response(content="…")
            await interaction.followup.send(**new_message(reply), ephemeral=ephemeral)
            await interaction.delete_original_response()
