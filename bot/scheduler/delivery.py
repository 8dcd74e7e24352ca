"""Writing and sending one claimed message."""

import asyncio
import logging

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.chat import Address, Platform, Request, TryLater, Undeliverable
from bot.scheduler.claims import LEASE, Claim, Result, settle
from bot.service.announcements import move_chat
from bot.service.recap import recap_of
from bot.service.reminders import reminder
from bot.service.schedules import Status
from bot.service.service import GameService
from bot.views.post import post_view
from bot.views.reminders import nudge_view
from bot.views.styles import drawn
from storage import chats
from storage.database import Outage

log = logging.getLogger(__name__)

SEND_WITHIN = LEASE - 5  # so that nobody else has taken over by the time we give up


class Errand:
    def __init__(self, service: GameService, platform: Platform, claimed: Claim) -> None:
        self._service = service
        self._platform = platform
        self._claimed = claimed
        self._streaks: object = None
        self._moved: tuple[str, str] | None = None

    async def run(self) -> Status:
        result = await self._attempt()
        # If this goes unrecorded, the message is sent again when the lease ends. So keep trying.
        while True:
            try:
                await self._service.transact(self._record, result)
            except Outage:
                await asyncio.sleep(1)
            else:
                return result.status

    async def _attempt(self) -> Result:
        schedule = self._claimed.schedule
        name = f"{'post' if schedule.chat_id else 'reminder'} {schedule.id} on {schedule.platform}"
        try:
            async with asyncio.timeout(SEND_WITHIN):
                return await (self._post(schedule.chat_id) if schedule.chat_id else self._remind())
        except Undeliverable as refusal:
            log.warning("Paused %s: %s", name, refusal)
            return Result(Status.FAILED, refusal.obstacle)
        except (TryLater, Outage, TimeoutError) as error:
            log.warning("Will try %s again: %s", name, str(error) or "it timed out")
            return Result(Status.RETRYING, wait=error.seconds if isinstance(error, TryLater) else 0)
        except Exception:
            log.exception("Gave up on today's %s", name)
            return Result(Status.FAILED)

    async def _post(self, chat_id: str) -> Result:
        schedule, day = self._claimed.schedule, self._claimed.delivery.day
        async with self._service.database.read() as connection:
            chat = await chats.get(connection, chat_id)
            if not chat:
                return Result(Status.NEEDLESS)
            now = self._service.clock()
            yesterday = await recap_of(connection, chat, day, now) if schedule.recap else None
        self._streaks = yesterday and yesterday.streaks
        address = Address(chat.external_id, schedule.channel, role=schedule.role)
        post = await drawn(post_view(day, yesterday, schedule.role, chat_id))
        used = await self._platform.post(address, post, self._claimed.nonce)
        if used.chat != address.chat:
            self._moved = address.chat, used.chat
        return Result(Status.SENT)

    async def _remind(self) -> Result:
        schedule = self._claimed.schedule
        asking = Request(schedule.platform, schedule.user_id, "", self._service.clock())
        found = await self._service.read(asking, reminder)
        if not found.unfinished:
            return Result(Status.NEEDLESS)
        address = Address(schedule.user_id, schedule.channel, private=True)
        used = await self._platform.post(address, nudge_view(found), self._claimed.nonce)
        return Result(Status.SENT, channel=used.channel)

    async def _record(self, connection: AsyncConnection, result: Result) -> None:
        schedule = self._claimed.schedule
        await settle(connection, self._claimed, result, self._service.clock())
        if schedule.chat_id and self._streaks:
            await chats.change(connection, schedule.chat_id, streaks=self._streaks)
        if self._moved:
            await move_chat(connection, schedule.platform, *self._moved)
