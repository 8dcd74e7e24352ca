"""The websocket side of the Discord stand-in."""

import asyncio
from contextlib import suppress

from aiohttp import WSMsgType, web

from tests.standins.discord_api import payloads

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11


class Session:
    """One gateway connection, which sends its events in order."""

    def __init__(self, server):
        self.server = server
        self.socket = web.WebSocketResponse(compress=False, timeout=1)
        self.shard = self.shards = None
        self._sequence = 0
        self._outbox = asyncio.Queue()

    def serves(self, guild_id):
        """Whether a guild's events belong here; those of direct messages go to shard 0."""
        return self.shards and ((guild_id or 0) >> 22) % self.shards == self.shard

    def dispatch(self, event, data):
        self._sequence += 1
        self._outbox.put_nowait({"op": DISPATCH, "t": event, "s": self._sequence, "d": data})

    async def run(self, request):
        await self.socket.prepare(request)
        if self.server.gateway_fault == "hangs up":
            await self.socket.close(code=1011)
            return self.socket
        if self.server.gateway_fault != "silent":
            self._outbox.put_nowait({"op": HELLO, "d": {"heartbeat_interval": 41250}})
        writer = asyncio.create_task(self._write())
        self.server.sessions.append(self)
        try:
            async for frame in self.socket:
                if frame.type is WSMsgType.TEXT:
                    await self._receive(frame.json())
        finally:
            writer.cancel()
            self.server.sessions.remove(self)
            self.server.wake()
        return self.socket

    async def _write(self):
        with suppress(ConnectionError):
            while True:
                await self.socket.send_json(await self._outbox.get())

    async def _receive(self, frame):
        if frame["op"] == HEARTBEAT:
            # Not at once: discord.py would see the answer before it has noted the question.
            asyncio.get_running_loop().call_later(
                0.2, self._outbox.put_nowait, {"op": HEARTBEAT_ACK}
            )
        elif frame["op"] == RESUME:
            # No events are kept for replay, so the client has to identify again.
            self._outbox.put_nowait({"op": INVALID_SESSION, "d": False})
        elif frame["op"] == IDENTIFY and isinstance(self.server.gateway_fault, int):
            await self.socket.close(code=self.server.gateway_fault)
        elif frame["op"] == IDENTIFY and frame["d"]["token"] != self.server.token:
            await self.socket.close(code=4004)
        elif frame["op"] == IDENTIFY and frame["d"].get("shard", (0, 1))[1] < self.server.shards:
            await self.socket.close(code=4011)
        elif frame["op"] == IDENTIFY:
            self._identify(frame["d"])

    def _identify(self, identity):
        server = self.server
        server.logins += 1
        server.intents = identity.get("intents")
        self.shard, self.shards = identity.get("shard", (0, 1))
        guilds = [guild for guild in server.guilds if self.serves(guild.id)]
        ready = {
            "v": 10,
            "user": payloads.BOT,
            "application": payloads.APPLICATION,
            "session_id": f"session{server.logins}",
            "resume_gateway_url": server.gateway_url,
            "shard": [self.shard, self.shards],
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
        }
        self.dispatch("READY", ready)
        for guild in guilds:
            if guild.available:
                self.dispatch("GUILD_CREATE", payloads.guild(guild.id, guild.channels))
        server.wake()
