"""The real Telegram adapter, on the loopback Bot API server."""

import asyncio
from contextlib import suppress
from unittest.mock import AsyncMock, patch
from urllib.parse import parse_qs, urlsplit

from adapters.telegram.connection import TelegramConnection
from tests.standins.telegram import FakeTelegram
from tests.standins.telegram.chats import address_of
from tests.worlds.base import Person, Screen, World
from tests.worlds.timer import FakeTimer


def screen_of(message):
    rows = [
        [(b["text"], b.get("callback_data") or address_of(b)) for b in r] for r in message.buttons
    ]
    return Screen(message.text, rows, message.chat.type != "private", message, message.file_id)


class TelegramWorld(World):
    publishes_profile = False  # its menus and descriptions take eighty calls at each start

    async def open(self):
        if not self.publishes_profile:
            unpublished = patch("adapters.telegram.connection.publish_profile", AsyncMock())
            self.stack.enter_context(unpublished)
        self.server = await self.stack.enter_async_context(FakeTelegram(self.clock))
        self.timer = FakeTimer()
        self.group = self.server.group("Puzzlers")
        self.stack.callback(self._check_limits)
        self.stack.push_async_callback(self.stop)
        await self.start()

    async def start(self):
        calls = len(self.server.calls)
        self.platform = TelegramConnection(
            self.bot,
            self.clock,
            self.server.token,
            self.server.url,
            timer=self.timer,
            default_language="en",
        )
        self._serving = asyncio.create_task(self.platform.serve())
        await self.server.until(lambda: "getUpdates" in dict(self.server.calls[calls:]))

    async def stop(self):
        self.timer.release()
        self._serving.cancel()
        with suppress(asyncio.CancelledError):
            await self._serving

    async def restart(self, **settings):
        await self.stop()
        await super().restart(**settings)
        await self.start()

    def person(self, name="Ann", admin=False, language="en"):
        person = TelegramPerson(self, name, language)
        if admin:
            self.group.admins.append(person.user)
        return person

    async def document(self, screen):
        return screen.message.document[1]

    def refuse_picture(self):
        for method in ("sendPhoto", "editMessageMedia"):
            self.server.fail(method, 400, "IMAGE_PROCESS_FAILED")

    def public_messages(self, chat=None):
        return [screen_of(message) for message in (chat or self.group).messages]

    async def at_rest(self):
        """Wait until the adapter has nothing to do but wait for the timer."""
        async with asyncio.timeout(30):
            while len(self.platform.inbox.in_flight) > self.timer.sleeping:
                await asyncio.sleep(0.001)

    async def answer_to(self, update, chat):
        """The message that an update brings or changes, else its toast, else None."""
        before = {message: message.edits for message in chat.messages}
        if not self.timer.held:
            self.timer.advance(60)  # so that no limit of the chat is near
        await self.server.confirmed(update)
        await self.at_rest()
        toast = None
        if query := update.get("callback_query"):
            await self.server.until(lambda: query["id"] in self.server.answers)
            toast = self.server.answers[query["id"]].get("text")
        changed = [message for message in chat.messages if before.get(message) != message.edits]
        changed = [message for message in changed if not message.stripped]  # a retired board
        if changed:
            return screen_of(changed[-1])
        return Screen(toast) if toast else None

    def _check_limits(self):
        assert self.server.violations == []


class TelegramPerson(Person):
    """Talks to the bot in their private chat, unless `in_room`."""

    def __init__(self, world, name, language="en"):
        super().__init__(world, name)
        self.user = world.server.user(name, language.replace("_", "-").lower())

    async def command(self, name, /, **options):
        return await self.say(" ".join([f"/{name}", *options.values()]))

    async def in_room(self, name, /, **options):
        return await self.say(" ".join([f"/{name}", *options.values()]), self.world.group)

    async def say(self, text, chat=None, **how):
        return await self.world.answer_to(self.user.send(text, chat, **how), chat or self.user.chat)

    def direct_messages(self):
        return [screen_of(message) for message in self.user.chat.messages]

    async def press(self, screen, data):
        if data.startswith("https://"):
            return await self.say(f"/start {parse_qs(urlsplit(data).query)['start'][0]}")
        message = screen.message
        answer = await self.world.answer_to(self.user.press(message, data=data), message.chat)
        return answer or screen_of(message)
