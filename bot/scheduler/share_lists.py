"""Keeping the message of each list of shares up to date.

A list is due while its version is ahead of the one shown. It is claimed as a schedule is, by a
lease, so any number of shares make one edit, and a crash or a second process needs no special path.
"""

import asyncio
import logging
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.chat import Reply, fingerprint
from bot.engine.days import HOUR, Moment
from bot.languages import speaking
from bot.posting import (
    MOST_COPIES,
    Address,
    MessageGone,
    Platform,
    TryLater,
    Unconfirmed,
    Undeliverable,
)
from bot.scheduler.claims import LEASE
from bot.scheduler.courier import AT_ONCE, PING_TIMEOUT, SEND_TIMEOUT
from bot.service.membership import move_chat
from bot.service.service import GameService
from bot.service.share_lists import find
from bot.views.chat.share_lists import list_view
from bot.views.parts.buttons import from_chat
from storage import share_lists
from storage.database import Outage
from storage.statements import StoredRow

log = logging.getLogger(__name__)

GAP = 10  # seconds between two edits: under a third of what a Telegram group may be sent
OLD_GAP = 60  # Discord has a further, unpublished limit on edits of a message over an hour old
RETRY = 30
LONGEST_WAIT = HOUR

Changes = dict[str, Any]  # to a list's columns


class ListKeeper:
    def __init__(self, service: GameService) -> None:
        self._service = service
        self._under_way = 0

    async def run(self, platforms: Mapping[str, Platform]) -> None:
        """Show some of those that are due. Runs may overlap, so a slow chat holds up no other."""
        room, now = max(0, AT_ONCE - self._under_way), self._service.clock()
        try:
            claimed = await self._service.transact(_claim, list(platforms), now, room)
        except Outage as outage:
            log.warning("Cannot see which lists are due: %s", outage)
            return
        await asyncio.gather(*(self._keep(platforms[row.platform], row, now) for row in claimed))

    async def _keep(self, platform: Platform, row: StoredRow, claimed_at: Moment) -> None:
        clock = self._service.clock
        self._under_way += 1
        try:
            changes = await self._show(platform, row)
            old = clock() - changes.get("posted_at", row.posted_at) >= HOUR
            changes["due_at"] = clock() + (OLD_GAP if old else GAP)
        except (TryLater, Outage, TimeoutError) as error:
            log.warning("Will try a list on %s again: %s", row.platform, str(error) or "no answer")
            wait = min(max(RETRY, getattr(error, "seconds", 0)), LONGEST_WAIT)
            copies = row.copies + isinstance(error, Unconfirmed)
            changes = {"due_at": clock() + wait, "copies": copies}
        except Exception as error:
            bug = not isinstance(error, Undeliverable)
            log.warning(
                "A list on %s waits for its next share: %s", row.platform, error, exc_info=bug
            )
            changes = _shown(row) | {"due_at": clock() + RETRY, "refused": True}
        finally:
            self._under_way -= 1
        await self._record(row, claimed_at, changes)

    async def _show(self, platform: Platform, row: StoredRow) -> Changes:
        deadline = asyncio.get_running_loop().time() + SEND_TIMEOUT
        if not (shared := await self._service.query(find, row.platform, row.id)):
            return _shown(row)
        with speaking(self._service.languages.first_of(row.language)):
            reply = list_view(shared)
        reply = replace(reply, buttons=from_chat(reply.buttons, row.chat_id))
        address = Address(row.external_id, row.channel)
        try:
            if row.message:
                async with asyncio.timeout_at(deadline):
                    await platform.edit(address._replace(message=row.message), reply)
                return _shown(row)
        except MessageGone:
            pass
        # Only a share brings a deleted list back, since nobody else has asked for a message.
        if not (shared.lines and row.shared > row.shown):
            return _shown(row)
        return await self._post(platform, row, address, reply, deadline)

    async def _post(
        self, platform: Platform, row: StoredRow, address: Address, reply: Reply, deadline: float
    ) -> Changes:
        if row.copies >= MOST_COPIES:
            log.warning("A list on %s may be there already, so it awaits a share", row.platform)
            return _shown(row)
        if row.copies:  # so that an outage does not use up the last try
            async with asyncio.timeout(PING_TIMEOUT):
                await platform.ping()
        try:
            async with asyncio.timeout_at(deadline):
                # With the last nonce, the platform would answer with the deleted message.
                used = await platform.post(address, reply, fingerprint(row.id, row.message))
        except TimeoutError:
            raise Unconfirmed("it timed out") from None
        posted = {"message": used.message, "posted_at": self._service.clock(), "chat": used.chat}
        # A repeated nonce brings the earlier message, which may lack the latest shares.
        behind = {"shown": row.shown} if row.copies and platform.honours_nonces else {}
        return _shown(row) | posted | behind

    async def _record(self, row: StoredRow, claimed_at: Moment, changes: Changes) -> None:
        """A post that goes unrecorded is made again when its lease ends, so this keeps trying."""
        while True:
            try:
                return await self._service.transact(_settle, row, claimed_at + LEASE, changes)
            except Outage:
                await asyncio.sleep(1)


def _shown(row: StoredRow) -> Changes:
    return {"shown": row.version, "copies": 0, "refused": False}


def list_horizon(now: Moment) -> Moment:
    return now + 2 * LONGEST_WAIT


async def _claim(
    connection: AsyncConnection, platforms: Collection[str], now: Moment, limit: int
) -> Sequence[StoredRow]:
    """Until it is settled a try counts as a possible copy, since its process may die."""
    rows = await share_lists.lock_due(connection, platforms, now, list_horizon(now), limit)
    for row in rows:
        leased = {"due_at": now + LEASE, "copies": row.copies + 1}
        await share_lists.change(connection, row.id, row.due_at, **leased)
    return rows


async def _settle(
    connection: AsyncConnection, row: StoredRow, leased_until: Moment, changes: Changes
) -> None:
    values = dict(changes)
    if (chat := values.pop("chat", row.external_id)) != row.external_id:
        await move_chat(connection, row.platform, row.external_id, chat)
    await share_lists.change(connection, row.id, leased_until, **values)
