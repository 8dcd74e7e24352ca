"""The REST routes of the Discord stand-in."""

import json
import re
import time
from http import HTTPStatus
from itertools import chain

from aiohttp import web

from tests.standins.discord_api import payloads
from tests.standins.discord_api.buttons import check_buttons
from tests.standins.discord_api.commands import check_command, without_localizations
from tests.standins.discord_api.interactions import Refusal
from tests.standins.loopback import Window

HANG = "hang"


def respond(body, status=200, **headers):
    """JSON with no charset in its content type, or discord.py would leave it unparsed."""
    data = json.dumps(body).encode()
    return web.Response(body=data, status=status, content_type="application/json", headers=headers)


class Rest:
    """Each handler takes the decoded body and the path's parameters, and returns JSON."""

    def __init__(self, server, rate_limits):
        self._server = server
        self._window = Window(50, 1) if rate_limits else None
        self._nonces = {}
        self.faults = []
        self.limited_until = 0.0

    def routes(self):
        commands = "/applications/{application}/commands"
        webhook = "/webhooks/{application}/{token}"
        emoji = "/applications/{application}/emojis"
        post = "/channels/{channel}/messages/{message}"
        table = [
            ("GET", "/gateway/bot", self._gateway),
            ("GET", "/users/@me", lambda _: payloads.BOT),
            ("GET", "/oauth2/applications/@me", self._application),
            ("GET", "/applications/@me", self._application),
            ("GET", commands, self._commands),
            ("PUT", commands, self._sync),
            ("GET", emoji, self._server.emoji.list),
            ("POST", emoji, self._server.emoji.create),
            ("DELETE", emoji + "/{emoji}", self._server.emoji.delete),
            ("POST", "/users/@me/channels", self._open_dm),
            ("GET", "/channels/{channel}", lambda _, channel: self._channel(channel)),
            ("POST", "/channels/{channel}/messages", self._post),
            ("PATCH", post, self._edit_post),
            ("DELETE", post, self._delete_post),
            ("POST", "/interactions/{interaction}/{token}/callback", self._callback),
            ("POST", webhook, self._follow_up),
            ("GET", webhook + "/messages/{message}", self._fetch),
            ("PATCH", webhook + "/messages/{message}", self._edit),
            ("DELETE", webhook + "/messages/{message}", self._delete),
            ("*", "/{path:.*}", self._unknown),
        ]
        return [web.route(verb, "/api/v10" + path, self._wrap(do)) for verb, path, do in table]

    def _wrap(self, handler):
        async def handle(request):
            try:
                if (fault := await self._fault(request)) is not None:
                    return fault
                # Interaction routes carry their own token and are outside the global limit.
                if "token" not in request.match_info:
                    if request.headers.get("Authorization") != f"Bot {self._server.token}":
                        raise Refusal(401, 0, "401: Unauthorized")
                    if (refusal := self._throttle()) is not None:
                        return refusal
                body = await self._read(request)
                if isinstance(body, dict):
                    self._check(body.get("data") or body)
                answer = handler(body, **request.match_info)
                return web.Response(status=204) if answer is None else respond(answer)
            except Refusal as refusal:
                self._server.refusals.append((request.path, refusal.body["code"]))
                return respond(refusal.body, refusal.status)
            except ConnectionError:
                return web.Response(status=400)
            finally:
                self._server.wake()

        return handle

    async def _fault(self, request):
        named = f"{request.method} {request.path}"
        fault = next((fault for fault in self.faults if re.search(fault[0], named)), None)
        if not fault:
            return None
        self.faults.remove(fault)
        if isinstance(answer := fault[1], Refusal):
            raise answer
        if answer == HANG:
            await self._server.until(lambda: self._server.closing, None)
            raise ConnectionError
        page = f"<html>\n<h1>{answer}: {HTTPStatus(answer).phrase}</h1>\n</html>"
        return web.Response(status=answer, text=page, content_type="text/html")

    def _throttle(self):
        now = time.monotonic()
        if now < self.limited_until:
            return self._too_many(self.limited_until - now)
        if not self._window:
            return None
        if wait := self._window.wait(now):
            return self._too_many(wait)
        return self._window.take(now)

    def _too_many(self, wait):
        self._server.too_many += 1
        body = {"message": "You are being rate limited.", "retry_after": wait, "global": True}
        # Without Via, discord.py takes a 429 for a ban and does not retry.
        return respond(body, 429, Via="1.1 google")

    async def _read(self, request):
        """Decode JSON or multipart, turning uploads into attachments."""
        if request.method == "GET":
            return request.query
        if request.content_type != "multipart/form-data":
            return json.loads(await request.read() or b"{}")
        form = _form(await request.read())
        body = json.loads(form["payload_json"][1])
        for attachment in body.get("data", body).get("attachments", []):
            if upload := form.get(f"files[{attachment['id']}]"):
                file_id = str(self._server.snowflake())
                filename, data = upload
                if len(data) > self._server.upload_limit:
                    raise Refusal(413, 40005, "Request entity too large")
                self._server.files[file_id] = data
                url = f"{self._server.url}/attachments/{file_id}"
                stored = {"id": file_id, "filename": filename, "size": len(data)}
                attachment["upload"] = attachment | stored | {"url": url, "proxy_url": url}
        return body

    def _check(self, message):
        if len(message.get("content") or "") > 2000:
            raise Refusal(400, 50035, "Invalid Form Body")
        check_buttons(message)
        self._server.emoji.check(message)

    def _unknown(self, body, path):
        raise Refusal(404, 0, "404: Not Found")

    def _gateway(self, body):
        server = self._server
        limit = {"total": 1000, "remaining": 1000 - server.logins}
        limit |= {"reset_after": 86_400_000, "max_concurrency": 1}
        return {"url": server.gateway_url, "shards": server.shards, "session_start_limit": limit}

    def _application(self, body):
        return self._server.application | {"approximate_guild_count": len(self._server.guilds)}

    def _commands(self, query, application):
        if query.get("with_localizations") == "true":
            return self._server.commands
        return [without_localizations(command) for command in self._server.commands]

    def _sync(self, body, application):
        server = self._server
        before, after = ({c.get("type") for c in commands} for commands in (server.commands, body))
        if payloads.ENTRY_POINT in before - after:
            raise Refusal(400, 50240, "You cannot remove this app's Entry Point command")
        installs = {str(kind) for sent in body for kind in sent.get("integration_types") or ()}
        if installs - server.application["integration_types_config"].keys():
            raise Refusal(400, 0, "Not a supported installation context")  # its code is unknown
        for sent in body:
            check_command(sent)
        ids = {command["name"]: command["id"] for command in server.commands}
        server.syncs += 1
        server.commands = [
            payloads.command(sent, ids.get(sent["name"]) or server.snowflake(), server.syncs)
            for sent in body
        ]
        return server.commands

    def _open_dm(self, body):
        return self._channel(self._server.dm(int(body["recipient_id"])))

    def _channel(self, channel):
        if int(channel) not in self._server.channels:
            raise Refusal(404, 10003, "Unknown Channel")
        if not self._server.has_access(self._server.channels[int(channel)]):
            raise Refusal(403, 50001, "Missing Access")
        return self._server.channels[int(channel)]

    def _post(self, body, channel):
        self._channel(channel)
        server, nonce = self._server, str(body.get("nonce", ""))
        if len(nonce) > 25:
            raise Refusal(400, 50035, "Invalid Form Body")
        # A nonce is unique per author rather than per channel, and for a few minutes only.
        earlier, expiry = self._nonces.get(nonce, (None, 0))
        if body.get("enforce_nonce") and server.clock() < expiry:
            return earlier
        message = payloads.edited(payloads.message(server.snowflake(), channel), body)
        if nonce:
            message["nonce"] = nonce
            self._nonces[nonce] = (message, server.clock() + 180)
        server.posts[int(channel)].append(message)
        return message

    def _posted(self, channel, message):
        """One that the channel's routes reach, which an ephemeral message is not."""
        self._channel(channel)
        server = self._server
        answers = (m for sent in server.interactions.values() for m in reversed(sent.messages))
        for found in chain(server.posts.get(int(channel), ()), answers):
            reached = found["channel_id"] == channel and not found["flags"] & payloads.EPHEMERAL
            if found["id"] == message and reached and message not in server.deleted:
                return found
        raise Refusal(404, 10008, "Unknown Message")

    def _edit_post(self, body, channel, message):
        edited = payloads.edited(self._posted(channel, message), body)
        self._server.attached[message] = edited["attachments"]
        self._server.replace_post(edited)
        return edited

    def _delete_post(self, body, channel, message):
        self._server.delete_message(self._posted(channel, message))

    def _callback(self, body, interaction, token):
        if token not in self._server.interactions:
            raise Refusal(404, 10062, "Unknown interaction")
        return self._server.interactions[token].respond(body["type"], body.get("data") or {})

    def _acknowledged(self, token):
        interaction = self._server.interactions.get(token)
        if not interaction or interaction.acknowledged_after is None:
            raise Refusal(404, 10015, "Unknown Webhook")
        if self._server.clock() > interaction.expires:
            raise Refusal(401, 50027, "Invalid Webhook Token")
        return interaction

    def _follow_up(self, body, application, token):
        return self._acknowledged(token).follow_up(body)

    def _fetch(self, body, application, token, message):
        return self._acknowledged(token).message(message)

    def _edit(self, body, application, token, message):
        return self._acknowledged(token).edit(message, body)

    def _delete(self, body, application, token, message):
        if token not in self._server.forgotten:
            self._server.delete_message(self._acknowledged(token).message(message))


def _form(content):
    """Name to (filename, data). aiohttp's reader would take CPU from the bot in a benchmark."""
    boundary, _, parts = content.partition(b"\r\n")
    form = {}
    for part in parts.split(b"\r\n" + boundary)[:-1]:
        headers, _, data = part.partition(b"\r\n\r\n")
        names = dict(re.findall(r'(\w+)="([^"]*)"', headers.decode()))
        form[names["name"]] = names.get("filename"), data
    return form
