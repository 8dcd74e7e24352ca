"""Answering one interaction within Discord's three seconds."""

import asyncio
import time
from collections import deque
from typing import NamedTuple

import discord

from adapters.discord.crowd import Crowd
from adapters.discord.markup import Markup
from adapters.discord.messages import edited_message, keeps_picture, new_message, with_fallbacks
from adapters.discord.public_boards import PublicBoards
from adapters.discord.retiring import PrivateBoards
from adapters.discord.sent import Attachments, Origin, Sent
from bot.chat import Placement, Reply, Request, Responder

DIRECT_WITHIN = 1.5  # seconds from receipt
DEFER_BY = 2.0  # from the tap, as are Discord's three
UPLOAD_BY = 1.5  # from the tap, since an upload counts toward the three
_LAGS_KEPT = 32
_IMPOSSIBLE_LAG = 5  # seconds; an interaction dies at three


class Ages:
    """Measures how long ago a tap was, though this machine's clock may be off."""

    def __init__(self) -> None:
        self._lags: deque[float] = deque(maxlen=_LAGS_KEPT)

    def measure(self, sent: float, now: float) -> float:
        """`sent` is by Discord's clock. The promptest recent arrival shows how ours differs."""
        lag = now - sent
        if self._lags and lag - min(self._lags) > _IMPOSSIBLE_LAG:  # our clock has stepped ahead
            self._lags.clear()
        self._lags.append(lag)
        least = min(self._lags)
        # A small lag may be either the clock or a delay, and deferring is the harmless mistake.
        return lag if 0 <= least <= _IMPOSSIBLE_LAG else lag - least


class Display(NamedTuple):
    """What all of a client's answers share."""

    markup: Markup
    files: Attachments
    private: PrivateBoards
    public: PublicBoards


class Answer:
    def __init__(self, origin: Origin, request: Request, age: float, display: Display) -> None:
        self._origin = origin
        self._interaction = origin.interaction
        self._request = request
        self._tapped_at = time.monotonic() - age
        self._markup, self._files, self._private, self._public = display
        self._deferred_as: Placement | None = None

    async def give(self, bot: Responder, crowd: Crowd, turn: asyncio.Event) -> None:
        """Handle the request now, and show the reply once the player's earlier ones are out."""
        crowded, handling = crowd.has_long_line, crowd.handle(self._request)
        if crowded or not await self._is_ready_in_time(handling, turn):
            await self._defer(bot.place(self._request))
            await turn.wait()
        reply, pressed = await handling, self._interaction.message
        if not reply.text:
            await self._say_nothing()
            return
        if keeps_picture(reply) and not self._files.of(pressed):
            reply = reply.as_text()
        if not self._deferred_as and self._needs_token_for_pressed(reply):
            await self._defer(Placement.EDIT)
        if not self._deferred_as and self._may_miss_deadline(reply):
            await self._defer(reply.place or Placement.PRIVATE)
        await self._send(reply)

    async def _is_ready_in_time(self, handling: asyncio.Task[Reply], turn: asyncio.Event) -> bool:
        try:
            async with asyncio.timeout(min(DIRECT_WITHIN, DEFER_BY - self._age())):
                await turn.wait()
                await asyncio.shield(handling)
        except TimeoutError:
            return False
        return True

    async def _send(self, reply: Reply) -> None:
        request = self._request
        in_place = reply.place is Placement.EDIT and request.pressed_in_public
        if reply.live and request.room and (reply.place is Placement.PUBLIC or in_place):
            self._public.expect(reply, self._origin)
        sent = self._origin.answer = await with_fallbacks(self._show, reply, self._markup)
        if sent and (sent.ephemeral or not request.room):
            self._private.shown(request.user, reply, sent)

    def _needs_token_for_pressed(self, reply: Reply) -> bool:
        """A bot that is no member edits a public message by token. A silent defer gives one."""
        opens_board = reply.live and reply.place is Placement.PRIVATE
        return bool(
            opens_board and self._request.pressed_in_public and not self._origin.bot_is_member
        )

    def _age(self) -> float:
        return time.monotonic() - self._tapped_at

    def _may_miss_deadline(self, reply: Reply) -> bool:
        """Whether the upload may end too late. A document always may: it can be megabytes."""
        uploads_picture = reply.picture and not keeps_picture(reply)
        return bool(reply.document or (uploads_picture and self._age() > UPLOAD_BY))

    def _ephemeral(self, place: Placement | None) -> bool:
        return place is Placement.NOTICE or (
            place is not Placement.PUBLIC and bool(self._request.room)
        )

    async def _defer(self, place: Placement) -> None:
        # A silent defer makes the pressed message the one that we edit later, so only an edit
        # in place may use it.
        thinking = place is not Placement.EDIT
        await self._interaction.response.defer(ephemeral=self._ephemeral(place), thinking=thinking)
        self._deferred_as = place
        if not thinking and self._request.pressed_in_public and self._interaction.message:
            self._public.keep_token(self._origin.with_token(self._interaction.message))

    async def _say_nothing(self) -> None:
        """Discord wants every interaction acknowledged, and only a press can be in silence."""
        if not self._deferred_as:
            await self._defer(Placement.EDIT if self._request.button else Placement.NOTICE)
        if self._deferred_as is not Placement.EDIT:
            await self._interaction.delete_original_response()

    async def _show(self, reply: Reply) -> Sent | None:
        interaction, deferred = self._interaction, self._deferred_as
        ephemeral = self._ephemeral(reply.place)
        if reply.place is Placement.EDIT and deferred in (None, Placement.EDIT):
            return self._original(await self._edit_pressed(reply))
        if not deferred:
            message = new_message(reply, self._markup)
            response = await interaction.response.send_message(**message, ephemeral=ephemeral)
            return self._original(response.resource)
        if deferred is Placement.EDIT:
            return await self._follow_up(reply, ephemeral)
        if self._ephemeral(deferred) == ephemeral:
            changes = edited_message(reply, [], self._markup)
            return self._original(await interaction.edit_original_response(**changes))
        # Who sees a spinner is fixed, and a follow-up would take its place. So retire it.
        await interaction.edit_original_response(content="…")
        sent = await self._follow_up(reply, ephemeral)
        await interaction.delete_original_response()
        return sent

    def _original(self, shown: object) -> Sent | None:
        return self._origin.with_token(shown) if isinstance(shown, discord.Message) else None

    async def _follow_up(self, reply: Reply, ephemeral: bool) -> Sent:
        message = new_message(reply, self._markup)
        shown = await self._interaction.followup.send(**message, ephemeral=ephemeral, wait=True)
        return self._origin.with_token(shown, follow_up=True)

    async def _edit_pressed(self, reply: Reply) -> object:
        interaction, pressed = self._interaction, self._interaction.message
        changes = edited_message(reply, self._files.of(pressed), self._markup)
        if pressed:
            self._files.forget(pressed)  # an edit that seems to fail may have landed
        if self._deferred_as:
            edited: object = await interaction.edit_original_response(**changes)
        else:
            response = await interaction.response.edit_message(**changes)
            edited = response and response.resource
        if isinstance(edited, discord.Message):
            self._files.remember(edited)
        return edited
