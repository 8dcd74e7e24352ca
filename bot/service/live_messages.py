"""Each game's live message in each chat. An outage only leaves an old board standing."""

from collections.abc import Callable
from contextlib import suppress

from bot.chat import Reply, fingerprint
from bot.service.service import GameService
from storage import live_messages
from storage.database import Outage


class StoredLiveMessages:
    def __init__(self, service: GameService) -> None:
        self._service = service

    async def swap(self, platform: str, chat: str, live: str, handle: str) -> str:
        where, now = fingerprint(platform, chat), self._service.clock()
        with suppress(Outage):
            return await self._service.transact(
                live_messages.swap, platform, where, live, handle, now
            )
        return ""

    async def handles(self, platform: str, live: str) -> list[str]:
        with suppress(Outage):
            return await self._service.query(live_messages.handles, platform, live)
        return []

    def attach(self, platform: str, refresh: Callable[[Reply], None] | None) -> None:
        self._service.refreshers[platform] = refresh
