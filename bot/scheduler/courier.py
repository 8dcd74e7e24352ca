"""Delivering all that is due on one platform, a few messages at a time."""

import asyncio
import logging
from collections.abc import Callable

from bot.posting import MOST_COPIES, Platform, TryLater, Unconfirmed, Undeliverable
from bot.scheduler.claims import LEASE, Claim, DeliveryResult, claim, settle
from bot.scheduler.messages import Message, compose_posts, compose_reminder
from bot.service.core.schedules import Status
from bot.service.service import GameService
from bot.views.parts.drawing import drawn
from storage.database import Outage

log = logging.getLogger(__name__)

AT_ONCE = 40  # messages on their way: about a second's worth, so a lease is ample
SEND_TIMEOUT = LEASE - 5  # so that nobody else has taken over by the time we give up
PING_TIMEOUT = 5
LOOK_AGAIN = 3  # seconds after which a slow target stops holding up those due later
NONCE_LIFE = 120  # seconds; Discord says only that it is a few minutes
RECORD_EVERY = 0.2  # seconds, in a crowd, where a nonce makes a repeat after a crash harmless


class Courier:
    def __init__(
        self, service: GameService, platform: Platform, observe: Callable[[str, str], object]
    ) -> None:
        self._service = service
        self._platform = platform
        self._observe = observe
        self._nonce_life = NONCE_LIFE if platform.honours_nonces else 0
        self._deliveries: set[asyncio.Task[None]] = set()
        self._unrecorded: list[tuple[Claim, DeliveryResult]] = []
        self._recorder: asyncio.Task[None] | None = None
        self._next_record = 0.0
        self._one_at_a_time = asyncio.Lock()
        self.stopping = False

    async def run(self) -> None:
        """Claim a few at a time, so that other processes can share the work."""
        try:
            while not self.stopping and await self._take_more():
                pass
        except Outage as outage:
            log.warning("Cannot see what is due: %s", outage)
        except Exception:
            log.exception("Deliveries on %s stopped until the next tick", self._platform.key)
        await asyncio.gather(*self._deliveries)
        if self._recorder:
            await self._recorder

    async def _take_more(self) -> bool:
        now, room = self._service.clock(), AT_ONCE - len(self._deliveries)
        claims = await self._service.transact(
            claim, self._platform.key, now, room, self._nonce_life
        )
        try:
            posts = await compose_posts(self._service, claims or ())
        except Outage:
            for claimed in claims or ():  # or they would count as cut off on their way
                self._note(claimed, DeliveryResult(Status.RETRYING))
            raise
        for claimed in claims or ():
            delivery = asyncio.create_task(self._deliver(claimed, posts.get(claimed.schedule.id)))
            self._deliveries.add(delivery)
        if claims is None and not self._deliveries:
            return False
        await self._thin_out(0 if claims is None else AT_ONCE // 2)
        return True

    async def _thin_out(self, most: int) -> None:
        while len(self._deliveries) > most:
            done, self._deliveries = await asyncio.wait(
                self._deliveries, timeout=LOOK_AGAIN, return_when=asyncio.FIRST_COMPLETED
            )
            if not done and len(self._deliveries) < AT_ONCE:
                return

    async def _deliver(self, claimed: Claim, post: Message | None) -> None:
        schedule = claimed.schedule
        name = f"{'post' if schedule.chat_id else 'reminder'} {schedule.id} on {schedule.platform}"
        try:
            result = await self._send(claimed, post)
        except Undeliverable as refusal:
            log.warning("Paused %s: %s", name, refusal)
            result = DeliveryResult(Status.FAILED, refusal.obstacle)
        except (TryLater, Outage, TimeoutError) as error:
            log.warning("Will try %s again: %s", name, str(error) or "it timed out")
            result = DeliveryResult(Status.RETRYING, wait=getattr(error, "seconds", 0))
            if isinstance(error, Unconfirmed):
                claimed = claimed._replace(delivery=claimed.delivery.maybe_posted(self._nonce_life))
        except Exception:
            log.exception("Gave up on today's %s", name)
            result = DeliveryResult(Status.FAILED)
        if result.status is Status.UNCONFIRMED:
            log.warning("Today's %s may have gone out already, so it is not sent again", name)
        self._note(claimed, result)

    def _note(self, claimed: Claim, result: DeliveryResult) -> None:
        self._unrecorded.append((claimed, result))
        if not self._recorder or self._recorder.done():
            self._recorder = asyncio.create_task(self._record())

    async def _send(self, claimed: Claim, message: Message | None) -> DeliveryResult:
        is_post = bool(claimed.schedule.chat_id)
        deadline = asyncio.get_running_loop().time() + SEND_TIMEOUT
        delivery = claimed.delivery
        if delivery.copies and not delivery.repeats_copy(self._nonce_life):
            if delivery.copies >= MOST_COPIES:
                return DeliveryResult(Status.UNCONFIRMED)
            async with asyncio.timeout(PING_TIMEOUT):
                await self._platform.ping()
        # So that a player's picture or query waits behind one of ours at most.
        async with asyncio.timeout_at(deadline), self._one_at_a_time:
            message = message if is_post else await compose_reminder(self._service, claimed)
            if not message:
                return DeliveryResult(Status.FAILED if is_post else Status.NEEDLESS)
            reply = await drawn(message.reply)
        try:
            async with asyncio.timeout_at(deadline):
                used = await self._platform.post(message.address, reply, claimed.nonce)
        except TimeoutError:
            raise Unconfirmed("it timed out") from None
        moved = (message.address.chat, used.chat) if used.chat != message.address.chat else None
        return DeliveryResult(Status.SENT, channel=used.channel, moved=moved)

    async def _record(self) -> None:
        """What goes unrecorded is sent again when its lease ends, so this keeps trying."""
        loop = asyncio.get_running_loop()
        while self._unrecorded:
            if (
                self._deliveries
                and not self.stopping
                and (wait := self._next_record - loop.time()) > 0
            ):
                await asyncio.sleep(wait)
            if self._platform.honours_nonces:
                self._next_record = loop.time() + RECORD_EVERY
            results = self._unrecorded[:]
            try:
                await self._service.transact(settle, results, self._service.clock())
            except Outage:
                await asyncio.sleep(1)
                continue
            except Exception:
                log.exception("Deliveries were not recorded")
            del self._unrecorded[: len(results)]
            for _, result in results:
                self._observe(self._platform.key, result.status)
