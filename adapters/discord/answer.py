"""Answering one interaction within Discord's three seconds."""

import asyncio
import time

import discord

from adapters.discord.attachments import Attachments
from adapters.discord.messages import edited_message, keeps_picture, new_message, or_as_text
from bot.chat import Place, Reply, Request, Responder

DIRECT_WITHIN = 1.5  # seconds from receipt
DEFER_BY = 2.0  # from the tap, as are Discord's three
UPLOAD_BY = 1.5  # from the tap, since an upload counts toward the three


class Answer:
    def __init__(
        self, interaction: discord.Interaction, request: Request, age: float, files: Attachments
    ) -> None:
        self._interaction = interaction
        self._request = request
        self._tapped_at = time.monotonic() - age
        self._files = files
        self._deferred_as: Place | None = None

    async def give(self, bot: Responder, turn: asyncio.Event) -> None:
        """The move is made at once; only showing it waits for the player's earlier replies."""
        handling = asyncio.ensure_future(bot.handle(self._request))
        try:
            async with asyncio.timeout(min(DIRECT_WITHIN, DEFER_BY - self._age())):
                await turn.wait()
                await asyncio.shield(handling)
        except TimeoutError:
            await self._defer(bot.place(self._request))
            await turn.wait()
        reply, pressed = await handling, self._interaction.message
        if not reply.text:
            await self._say_nothing()
            return
        if keeps_picture(reply) and not self._files.of(pressed):
            reply = reply.as_text()
        if not self._deferred_as and self._may_miss_deadline(reply):
            await self._defer(reply.place or Place.PRIVATE)
        await or_as_text(self._show, reply)

    def _age(self) -> float:
        return time.monotonic() - self._tapped_at

    def _may_miss_deadline(self, reply: Reply) -> bool:
        """A document can be megabytes, so it may however young the interaction is."""
        uploads_picture = reply.picture and not keeps_picture(reply)
        return bool(reply.document or (uploads_picture and self._age() > UPLOAD_BY))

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
        if reply.place is Place.EDIT and deferred in (None, Place.EDIT):
            await self._edit_pressed(reply)
        elif not deferred:
            await interaction.response.send_message(**new_message(reply), ephemeral=ephemeral)
        elif deferred is Place.EDIT:
            await interaction.followup.send(**new_message(reply), ephemeral=ephemeral)
        elif self._ephemeral(deferred) == ephemeral:
            await interaction.edit_original_response(**edited_message(reply, []))
        else:
            # Who sees a spinner is fixed, and a follow-up would take its place. So retire it.
            await interaction.edit_original_response(content="…")
            await interaction.followup.send(**new_message(reply), ephemeral=ephemeral)
            await interaction.delete_original_response()

    async def _edit_pressed(self, reply: Reply) -> None:
        interaction, pressed = self._interaction, self._interaction.message
        changes = edited_message(reply, self._files.of(pressed))
        if pressed:
            self._files.forget(pressed)  # an edit that seems to fail may have landed
        if self._deferred_as:
            edited: object = await interaction.edit_original_response(**changes)
        else:
            response = await interaction.response.edit_message(**changes)
            edited = response and response.resource
        if isinstance(edited, discord.Message):
            self._files.remember(edited)
