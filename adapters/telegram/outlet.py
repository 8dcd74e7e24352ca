"""Reaching a group on the sender's behalf, from wherever they are."""

from dataclasses import dataclass

from telegram import Bot

from adapters.telegram.group import may_write
from adapters.telegram.outbox import Outbox
from bot.chat import Reply, Request, Room


@dataclass(frozen=True, slots=True)
class TelegramOutlet:
    api: Bot
    outbox: Outbox
    request: Request

    async def may_write(self, room: Room) -> bool:
        request = self.request
        if room == request.room and not (request.button or request.edited or request.news):
            return True  # they just have
        return bool(request.user) and await may_write(self.api, int(room.chat), int(request.user))

    async def post(self, room: Room, reply: Reply) -> None:
        await self.outbox.post(room, reply)

    def refresh(self, reply: Reply) -> None:
        self.outbox.refresh(reply)
