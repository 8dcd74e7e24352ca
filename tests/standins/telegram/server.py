"""The HTTP side of the Telegram stand-in, its update queue and its injected faults."""

import asyncio
import inspect
import itertools
import json
import re
import time
from contextlib import suppress
from dataclasses import dataclass
from http import HTTPStatus
from urllib.parse import urlsplit

from aiohttp import ClientSession, web

from tests.standins.loopback import Loopback
from tests.standins.telegram.chats import Channel, Group
from tests.standins.telegram.limits import FloodControl, Refusal, Violation
from tests.standins.telegram.methods import Methods
from tests.standins.telegram.users import User

# Form values are JSON except for strings, and a string such as "1234" must stay one.
STRINGS = {"text", "caption", "callback_query_id", "inline_query_id", "secret_token", "next_offset"}


class HungUp(Exception):
    """The caller gets no answer."""


@dataclass(eq=False)
class Fault:
    """Something that goes wrong with the next `times` calls of a method."""

    method: str
    times: float
    chat_id: int | None = None
    seconds: float = 0
    refusal: Refusal | HungUp | None = None
    after_effect: bool = False


class FakeTelegram(Loopback):
    """A Bot API server for `telegram.Bot(server.token, base_url=server.url + "/bot")`."""

    token = "7000000001:" + "stand-in_" * 3 + "00000000"
    username = "cluepeg_bot"

    def __init__(self, clock=time.time, rate_limits=False, timer=time.monotonic):
        super().__init__()
        self.clock, self.timer = clock, timer
        self.me = {"id": 7000000001, "is_bot": True, "first_name": "Cluepeg"}
        self.me["username"] = self.username
        self.switches = {"can_join_groups": True, "supports_inline_queries": False}  # BotFather's
        self.switches["has_main_web_app"] = False
        self.profile, self.prepared = {}, {}
        self.callback_query_mode = "default"
        self.revoked, self.resolves_hosts = False, True
        self.proxy_status = None  # if set, a proxy answers with this and a page of its own
        self.trickles = False  # if set, an answer comes a space at a time and never ends
        self.flood_control = FloodControl(timer) if rate_limits else None
        self.too_many = 0
        self.calls, self.violations = [], []
        self.commands, self.answers, self.inline_answers = {}, {}, {}
        self.webhook = self.webhook_error = self.allowed_updates = None
        self.users, self.chats = {}, {}
        self.pending, self.repeats, self.open_queries = {}, set(), set()
        # Beyond 32 bits, as real ids are.
        self.ids = itertools.count(5_000_000_001)
        self._update_ids = itertools.count(1000)
        self._faults = []
        self._methods = Methods(self)

    def user(self, name, language="en"):
        user = User(self, next(self.ids), name, language)
        self.users[user.id] = user
        return user

    def group(self, title, admins=(), forum=False):
        """A group with the bot in it; the first admin is its owner."""
        kind = "supergroup" if forum else "group"
        group = Group(self, self.new_chat_id(kind), kind, title)
        group.admins, group.forum = list(admins), forum
        return group

    def channel(self, title, admins=()):
        channel = Channel(self, self.new_chat_id("channel"), "channel", title)
        channel.admins = list(admins)
        return channel

    def new_chat_id(self, kind):
        return -next(self.ids) - (0 if kind == "group" else 10**12)

    def queue(self, kind, body, heard=True):
        """Make an update, and queue it if the bot would get it."""
        if kind == "callback_query" and self.callback_query_mode == "inline":
            body = {key: body[key] for key in body if key != "message"} | {"inline_message_id": "A"}
        update = {"update_id": next(self._update_ids), kind: body}
        if heard and (not self.allowed_updates or kind in self.allowed_updates):
            self.pending[update["update_id"]] = update
            self.wake()
        return update

    def redeliver(self, update):
        """Hand out an update once more, whatever the offset."""
        self.pending[update["update_id"]] = update
        self.repeats.add(update["update_id"])
        self.wake()
        return update

    async def deliver(self, update, port, secret=None):
        """Post an update to the webhook, as if through a proxy to this port; return the status."""
        url = f"http://127.0.0.1:{port}{urlsplit(self.webhook['url']).path}"
        secret = self.webhook.get("secret_token", "") if secret is None else secret
        headers = {"X-Telegram-Bot-Api-Secret-Token": secret}
        async with ClientSession() as http, http.post(url, json=update, headers=headers) as answer:
            if answer.ok:
                self.pending.pop(update.get("update_id"), None)
                self.wake()
            else:
                self.webhook_error = f"Wrong response from the webhook: {answer.status}"
            return answer.status

    async def confirmed(self, update, timeout=10):  # noqa: ASYNC109
        """Wait until the update has left the queue, which a filtered one never entered."""
        await self.until(lambda: update["update_id"] not in self.pending, timeout)

    def fail(
        self,
        method,
        status=500,
        description=None,
        times=1,
        retry_after=None,
        chat=None,
        after_effect=False,
    ):
        """Refuse the next calls; with `after_effect` they do their work first."""
        status = 429 if retry_after is not None else status
        refusal = Refusal(description or HTTPStatus(status).phrase, status, retry_after=retry_after)
        chat_id = getattr(chat, "id", chat)
        self._faults.append(Fault(method, times, chat_id, 0, refusal, after_effect))

    def hang_up(self, method, times=1):
        """Do the work of the next calls, and drop the connection in place of an answer."""
        self._faults.append(Fault(method, times, refusal=HungUp(), after_effect=True))

    def stall(self, method, seconds, times=1, lost=False):
        """Delay the next calls. Unless `lost`, they take effect even if the caller has given up."""
        refusal = Refusal("Gateway Timeout", 504) if lost else None
        self._faults.append(Fault(method, times, seconds=seconds, refusal=refusal))

    def revoke(self):
        """Refuse the token from now on, in an open poll too."""
        self.revoked = True
        self.wake()

    def mend(self):
        """Drop the faults that no call has met yet, and end the stalls."""
        self._faults.clear()
        self.wake()

    def routes(self):
        return [web.route("*", "/bot{token}/{method:[A-Za-z]+}", self._handle)]

    async def _handle(self, request):
        method = request.match_info["method"]
        try:
            if self.proxy_status:
                page = f"<html>\n<p>Cannot POST {request.path}</p>\n</html>"
                return web.Response(status=self.proxy_status, text=page, content_type="text/html")
            if self.trickles:
                return await self._trickle(request)
            if not re.match(r"\d+:", request.match_info["token"]):
                raise Refusal("Not Found", 404)
            if request.match_info["token"] != self.token or self.revoked:
                raise Refusal("Unauthorized", 401)
            params = await read_params(request)
            self.calls.append((method, params))
            return web.json_response({"ok": True, "result": await self._call(method, params)})
        except Refusal as refusal:
            if isinstance(refusal, Violation):
                self.violations.append((method, refusal.description))
            body = {"ok": False, "error_code": refusal.status, "description": refusal.description}
            if refusal.parameters:
                body["parameters"] = refusal.parameters
            return web.json_response(body, status=refusal.status)
        except HungUp:
            request.transport.abort()
            return web.Response()
        except ConnectionError:
            return web.Response(status=400)
        finally:
            self.wake()

    async def _trickle(self, request):
        answer = web.StreamResponse()
        await answer.prepare(request)
        while not self.closing:
            await answer.write(b" ")
            await asyncio.sleep(0.02)
        return answer

    async def _call(self, method, params):
        handler = getattr(self._methods, re.sub(r"(?=[A-Z])", "_", method).lower(), None)
        if not handler:
            raise Violation("Not Found", 404)
        fault = self._take_fault(method, params)
        if fault.seconds:
            self.wake()
            with suppress(TimeoutError):
                await self.until(lambda: self.closing or fault not in self._faults, fault.seconds)
        if fault.refusal and not fault.after_effect:
            raise fault.refusal
        result = handler(params)
        if inspect.isawaitable(result):
            result = await result
        if fault.refusal:
            raise fault.refusal
        return result

    def _take_fault(self, method, params):
        for fault in self._faults:
            here = fault.chat_id in (None, params.get("chat_id"))
            if fault.method == method and fault.times > 0 and here:
                fault.times -= 1
                return fault
        return Fault(method, 0)


async def read_params(request):
    """Decode a form or multipart body; an upload becomes (name, bytes)."""
    params = {}
    for key, value in [*request.query.items(), *(await request.post()).items()]:
        params[key] = value
        if isinstance(value, web.FileField):
            with value.file as file:
                params[key] = (value.filename, file.read())
        elif key not in STRINGS:
            with suppress(ValueError):
                params[key] = json.loads(value)
    return params
