"""The life of one interaction, from its first response to its follow-ups."""

import asyncio
import time

from tests.standins.discord_api import payloads
from tests.standins.discord_api.payloads import EPHEMERAL, LOADING
from tests.standins.discord_api.reading import read_message

MESSAGE, THINKING, SILENT_DEFER, UPDATE = 4, 5, 6, 7


class Refusal(Exception):
    """An error answer of the REST API."""

    def __init__(self, status, code, message):
        super().__init__(message)
        self.status, self.body = status, {"code": code, "message": message}


class Interaction:
    """A command or a press; `messages` holds each thing shown in answer, oldest first."""

    def __init__(self, server, channel_id, clicked):
        self.id = server.snowflake(server.delay)
        self.token = f"interaction-token-{self.id}"
        self.sent = time.monotonic() - server.delay
        self.delivered = self.deferred = False
        self.acknowledged_after = self.replied_after = self.response_type = None
        self.messages = []
        self.expires = server.clock() + 15 * 60
        self._server, self._channel_id, self._original = server, channel_id, clicked
        self._shown = asyncio.Event()

    async def reply(self, timeout=10):  # noqa: ASYNC109
        """Wait until more than a spinner is shown, and return the latest message, as it reads."""
        async with asyncio.timeout(timeout):
            await self._shown.wait()
        return read_message(self.messages[-1])

    def respond(self, kind, body):
        """Take the first response and return the callback route's answer."""
        if self.acknowledged_after is not None:
            raise Refusal(400, 40060, "Interaction has already been acknowledged.")
        if (elapsed := time.monotonic() - self.sent) > self._server.deadline:
            raise Refusal(404, 10062, "Unknown interaction")
        if kind in (SILENT_DEFER, UPDATE) and not self._original:
            raise Refusal(400, 50035, "Invalid Form Body")
        self.acknowledged_after, self.response_type = elapsed, kind
        self.deferred = kind in (THINKING, SILENT_DEFER)
        answer = {"interaction": {"id": str(self.id)}, "resource": {"type": kind}}
        if kind in (MESSAGE, THINKING):
            self._original = self._blank(body, LOADING)
        if kind in (MESSAGE, UPDATE):
            # Unlike a later edit, this one drops the attachments that it does not mention.
            answer["resource"]["message"] = self.edit("@original", {"attachments": []} | body)
        if self._original:
            answer["interaction"] |= {
                "response_message_id": self._original["id"],
                "response_message_loading": kind == THINKING,
                "response_message_ephemeral": bool(self._original["flags"] & EPHEMERAL),
            }
        return answer

    def message(self, message_id):
        message = self._reached(message_id)
        if message["id"] in self._server.deleted:
            raise Refusal(404, 10008, "Unknown Message")
        return message

    def _reached(self, message_id):
        if self._original and message_id in ("@original", self._original["id"]):
            return self._original
        for message in reversed(self.messages):
            if message["id"] == message_id:
                return message
        raise Refusal(404, 10008, "Unknown Message")

    def edit(self, message_id, body):
        old = self.message(message_id)
        # The message as it is now, which the player may not have seen when they pressed.
        files = self._server.attached.get(old["id"], old["attachments"])
        new = payloads.edited(old | {"attachments": files}, body)
        self._server.attached[new["id"]] = new["attachments"]
        if old is self._original:
            self._original = new
        self._server.replace_post(new)
        return self._show(new)

    def follow_up(self, body):
        # The first follow-up takes the place of a spinner, and with it its visibility.
        if self._original and self._original["flags"] & LOADING:
            return self.edit("@original", body)
        return self._show(payloads.edited(self._blank(body), body))

    def _blank(self, body, flags=0):
        blank = payloads.message(self._server.snowflake(), self._channel_id)
        return blank | {"flags": (body.get("flags") or 0) & EPHEMERAL | flags}

    def _show(self, message):
        if not self.messages:
            self.replied_after = time.monotonic() - self.sent
        self.messages.append(message)
        self._shown.set()
        return message
