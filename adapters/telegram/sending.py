"""One try at sending, editing or removing a message, as text if its picture is not taken."""

import asyncio
import logging
import warnings
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from datetime import timedelta
from typing import Any, NamedTuple

from telegram import Bot, InputMediaPhoto, Message
from telegram.constants import MessageLimit, ParseMode
from telegram.error import (
    BadRequest,
    ChatMigrated,
    Forbidden,
    NetworkError,
    RetryAfter,
    TelegramError,
)

from adapters.pacing import Pace, Timer
from adapters.telegram.api import NotSent
from adapters.telegram.limits import ChatLimits
from adapters.telegram.messages import Posted, html, keyboard
from adapters.telegram.requests import Origin
from bot.chat import Placement, Reply
from bot.posting import Address, MessageGone, Obstacle, TryLater, Unconfirmed, Undeliverable
from bot.spans import shown_length

log = logging.getLogger(__name__)

MESSAGES_A_SECOND = 30
LONGEST_WAIT = 5  # seconds that a post waits for its chat's limit
LONGEST_QUEUE = 10  # seconds that a post waits behind replies and other posts
_FILE = "cluepeg.png"
_PICTURE_PAUSE = 0.5  # seconds before a picture's second try
# Telegram has no error codes, only these words.
_OBSTACLES = {
    "blocked": Obstacle.BLOCKED,
    "can't initiate": Obstacle.BLOCKED,
    "kicked": Obstacle.REMOVED,
    "not a member": Obstacle.REMOVED,
    "deactivated": Obstacle.DELETED,
    "deleted": Obstacle.DELETED,
    "not found": Obstacle.DELETED,
    "closed": Obstacle.CLOSED,
    "rights": Obstacle.FORBIDDEN,
    "forbidden": Obstacle.FORBIDDEN,
    "restricted": Obstacle.FORBIDDEN,
}


def seconds_asked(error: RetryAfter) -> float:
    with warnings.catch_warnings(action="ignore"):  # the library warns that this type will change
        wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait


class Delivery(NamedTuple):
    message: Posted
    exact: bool = False  # the pressed message has been edited just as the reply asks


class MessageDeleted(Exception):
    """The message to edit is no more, and no new one is wanted in its place."""


class Unanswered(TelegramError):
    """A new message may have been posted. Telegram has no nonces, so another try may repeat it."""


MayResend = Callable[[bool], bool]  # is told whether the message was found to be deleted


class Sender:
    def __init__(self, api: Bot, timer: Timer) -> None:
        self.api = api
        self.timer = timer
        self.limits = ChatLimits(timer)
        self._pace = Pace(MESSAGES_A_SECOND)

    async def show(self, origin: Origin, reply: Reply, may_resend: MayResend) -> Delivery:
        if not (reply.picture and _can_show_picture(origin, reply)):
            return await self._place(origin, reply.as_text(), may_resend)
        try:
            return await self._place_picture(origin, reply, may_resend)
        except (Forbidden, RetryAfter, Unanswered):
            raise
        except TelegramError as error:
            log.warning("Telegram did not take a picture: %s", error)
        return Delivery((await self._place(origin, reply.as_text(), may_resend)).message)

    async def remove(self, message: Posted) -> None:
        """Delete it or, since Telegram allows that for only 48 hours, take its buttons."""
        try:
            await self.api.delete_message(message.chat, message.id)
        except TelegramError as error:
            if not _is_gone(error):
                await self._remove_buttons(message)

    async def _remove_buttons(self, message: Posted) -> None:
        while wait := self.limits.row_wait(message.chat, None):  # it leaves room for results
            await self.timer.sleep(wait)
        async with self._turn_to_reply(Origin(message.chat)):
            await self.api.edit_message_reply_markup(message.chat, message.id)

    async def post(self, address: Address, reply: Reply) -> Posted:
        """Send a message that answers nobody in its chat. Raises Undeliverable or TryLater."""
        origin = Origin(int(address.chat), int(address.channel or 0) or None)
        with _as_obstacles():
            try:
                return await self._post(origin, reply)
            except ChatMigrated as moved:
                new_address = address._replace(chat=str(moved.new_chat_id))
        return await self.post(new_address, reply)

    async def edit(self, address: Address, reply: Reply) -> None:
        """Of a message that nobody has pressed, so it leaves the group room for replies."""
        message = Posted.from_handle(address.message)
        if message.chat != int(address.chat):  # a group's messages stay behind when it is upgraded
            raise MessageGone
        origin = Origin(message.chat, message.topic)
        await self._wait_for_room(origin, lambda chat: self.limits.row_wait(chat, None))
        with _as_obstacles():
            try:
                async with self._turn_to_post():
                    with self._counted(origin):
                        await self._edit(origin, message, reply)
            except (BadRequest, ChatMigrated) as error:
                if isinstance(error, ChatMigrated) or _is_gone(error):
                    raise MessageGone from error
                if "not modified" not in error.message:
                    raise

    async def _wait_for_room(self, origin: Origin, wait_for: Callable[[int], float]) -> None:
        while wait := wait_for(origin.chat):
            if wait > LONGEST_WAIT:
                raise TryLater("the chat has had its messages for now", wait)
            await self.timer.sleep(wait)
        self.limits.reserve(origin.chat)

    async def _post(self, origin: Origin, reply: Reply) -> Posted:
        reply = reply if _can_show_picture(origin, reply) else reply.as_text()
        await self._wait_for_room(origin, self.limits.post_wait)
        try:
            async with self._turn_to_post():
                with self._counted(origin):
                    return await self._send(origin, reply)
        except BadRequest:
            if not reply.picture:
                raise
            return await self._post(origin, reply.as_text())

    async def _place_picture(self, origin: Origin, reply: Reply, may_resend: MayResend) -> Delivery:
        try:
            return await self._place(origin, reply, may_resend)
        except NetworkError as error:
            if isinstance(error, BadRequest):  # trying again cannot help
                raise
        await self.timer.sleep(_PICTURE_PAUSE)
        return await self._place(origin, reply, may_resend)

    async def _place(self, origin: Origin, reply: Reply, may_resend: MayResend) -> Delivery:
        pressed = origin.pressed if reply.place is Placement.EDIT else None
        # A photo cannot be edited back into text, so a new message takes its place.
        replaced = pressed if pressed and pressed.photo and not reply.picture else None
        if pressed and not replaced:
            try:
                async with self._turn_to_reply(origin):
                    return await self._edit(origin, pressed, reply)
            except BadRequest as error:
                if "not modified" in error.message:
                    return Delivery(pressed)
                if not may_resend(_is_gone(error)):
                    raise MessageDeleted from error
                if reply.picture:
                    raise
                log.debug("Sending anew what could not be edited: %s", error)
        async with self._turn_to_reply(origin):
            if pressed and not may_resend(False):
                raise MessageDeleted
            sent = await self._send(origin, reply)
        if replaced:
            with suppress(TelegramError):
                await self.api.delete_message(*replaced.key)
        return Delivery(sent)

    async def _send(self, origin: Origin, reply: Reply) -> Posted:
        try:
            return await self._new_message(origin, reply)
        except (BadRequest, NotSent):
            raise
        except NetworkError as error:
            raise Unanswered(error.message) from error

    async def _new_message(self, origin: Origin, reply: Reply) -> Posted:
        text, rest = html(reply, self.api.username), self._options(origin, reply)
        rest["message_thread_id"] = origin.topic
        if picture := reply.picture:
            sent = await self.api.send_photo(origin.chat, picture.png, text, filename=_FILE, **rest)
        elif document := reply.document:
            sent = await self.api.send_document(
                origin.chat, document.content, text, filename=document.name, **rest
            )
        else:
            sent = await self.api.send_message(origin.chat, text, **rest)
        return Posted.of(sent)

    async def _edit(self, origin: Origin, message: Posted, reply: Reply) -> Delivery:
        text, rest = html(reply, self.api.username), self._options(origin, reply)
        rest |= {"chat_id": origin.chat, "message_id": message.id}
        if not reply.picture:
            edited = await self.api.edit_message_text(text, **rest)
        elif reply.picture.unchanged:
            edited = await self.api.edit_message_caption(caption=text, **rest)
        else:
            photo = InputMediaPhoto(reply.picture.png, text, rest.pop("parse_mode"), filename=_FILE)
            edited = await self.api.edit_message_media(photo, **rest)
        return Delivery(Posted.of(edited) if isinstance(edited, Message) else message, exact=True)

    def _options(self, origin: Origin, reply: Reply) -> dict[str, Any]:
        markup = keyboard(reply.buttons, self.api.bot, origin.private)
        return {"parse_mode": ParseMode.HTML, "reply_markup": markup}

    @asynccontextmanager
    async def _turn_to_reply(self, origin: Origin) -> AsyncIterator[None]:
        while wait := self.limits.reply_wait(origin.chat):
            await self.timer.sleep(wait)
        with self._counted(origin):
            async with self._pace.reply():
                yield

    @asynccontextmanager
    async def _turn_to_post(self) -> AsyncIterator[None]:
        """Time out here, where it is certain that nothing was sent. The caller could not tell."""
        async with AsyncExitStack() as turn:
            try:
                async with asyncio.timeout(LONGEST_QUEUE):
                    await turn.enter_async_context(self._pace.post())
            except TimeoutError:
                raise TryLater("too many messages are waiting") from None
            yield

    @contextmanager
    def _counted(self, origin: Origin) -> Iterator[None]:
        self.limits.count(origin.chat)
        try:
            yield
        except RetryAfter as error:
            self.limits.hold(origin.chat, seconds_asked(error))
            raise


@contextmanager
def _as_obstacles() -> Iterator[None]:
    """Turns the library's expected errors into Undeliverable or TryLater."""
    try:
        yield
    except RetryAfter as error:
        raise TryLater("rate limited", seconds_asked(error)) from error
    except (BadRequest, Forbidden) as error:
        if obstacle := _obstacle(error):
            raise Undeliverable(obstacle) from error
        raise
    except Unanswered as error:
        raise Unconfirmed(str(error)) from error
    except TelegramError as error:
        raise TryLater(str(error)) from error


def _is_gone(error: TelegramError) -> bool:
    return isinstance(error, BadRequest) and "not found" in error.message


def _can_show_picture(origin: Origin, reply: Reply) -> bool:
    if reply.picture and reply.picture.unchanged and not (origin.pressed and origin.pressed.photo):
        return False
    return shown_length(reply.text) <= MessageLimit.CAPTION_LENGTH


def _obstacle(error: BadRequest | Forbidden) -> Obstacle | None:
    said = error.message.lower()
    usual = Obstacle.FORBIDDEN if isinstance(error, Forbidden) else None
    return next((obstacle for words, obstacle in _OBSTACLES.items() if words in said), usual)
