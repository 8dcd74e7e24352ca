"""The connections of one HTTP port: how many may be open, and how long a client may take."""

import asyncio
import logging
import math
import socket
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import islice, takewhile
from typing import cast

from aiohttp import web
from aiohttp.http import HttpProcessingError
from aiohttp.typedefs import Handler

from adapters.lanes import InFlight

log = logging.getLogger(__name__)

REQUEST_TIMEOUT = 10.0  # seconds to send a whole request, headers and body
IDLE_TIMEOUT = 30.0  # seconds to read an answer and begin the next request
ROOM_TIMEOUT = 1.0  # seconds that a full port lets a newcomer wait
LOG_INTERVAL = 60  # seconds between warnings about one port
CLIENT_FAULTS = (ConnectionError, HttpProcessingError, web.RequestPayloadError)

# A full port pauses, again and again, until there is room. A stall is counted in those pauses and
# not in seconds, so that a busy event loop does not make a prompt client look stalled.
_PAUSE = 0.01  # seconds
_PAUSES_UNTIL_STALLED = 10
_DROPPED_AT_ONCE = 16
_BUSY = (
    b"HTTP/1.1 503 Service Unavailable\r\n"
    b"Retry-After: 1\r\nContent-Length: 0\r\nConnection: close\r\n\r\n"
)


class HttpPort:
    """Accepts by itself, since asyncio's server takes a whole backlog before anyone can count."""

    def __init__(self, name: str, most: int, http: Callable[[], asyncio.Protocol]) -> None:
        self._name, self._most, self._http = name, most, http
        self._open: set[_Connection] = set()
        self._connecting = InFlight()
        # Those where it is the client's turn, longest first, each with the pause when that began.
        self._waiting: dict[_Connection, int] = {}
        self._pauses = 0
        self._full_since: float | None = None
        self._warned_at = -math.inf

    @property
    def full(self) -> bool:
        return self._full_since is not None

    async def accept_from(self, listener: socket.socket) -> None:
        while True:
            try:
                client, _ = await asyncio.get_running_loop().sock_accept(listener)
            except OSError as error:
                if not isinstance(error, ConnectionError):
                    self._warn(f"cannot accept a connection: {error.strerror}")
                await asyncio.sleep(_PAUSE)
            else:
                await self._admit(client)

    def drop_all(self) -> None:
        for connection in list(self._open):
            connection.drop()

    def wait_for(self, connection: "_Connection") -> None:
        self._waiting.setdefault(connection, self._pauses)

    def stop_waiting_for(self, connection: "_Connection") -> None:
        self._waiting.pop(connection, None)

    def forget(self, connection: "_Connection") -> None:
        self.stop_waiting_for(connection)
        self._open.discard(connection)

    async def _admit(self, client: socket.socket) -> None:
        try:
            has_room = await self._make_room()
        except asyncio.CancelledError:
            client.close()
            raise
        if has_room:
            self._open.add(connection := _Connection(self, self._http()))
            self._connecting.start(self._connect(connection, client))
            return
        with client, suppress(OSError):
            client.send(_BUSY)
            client.recv(2**16)  # closing with the request unread would reset the connection
        await asyncio.sleep(0)

    async def _connect(self, connection: "_Connection", client: socket.socket) -> None:
        try:
            await asyncio.get_running_loop().connect_accepted_socket(lambda: connection, client)
        except OSError:
            client.close()
            self.forget(connection)

    async def _make_room(self) -> bool:
        while len(self._open) >= self._most:
            self._full_since = self._full_since or time.monotonic()
            self._warn(f"is at its limit of {self._most} connections; stalled ones are dropped")
            if stalled := self._longest_stalled():
                for connection in stalled:
                    connection.drop()
                await asyncio.sleep(0)  # their files are closed on the loop's next turn
            elif not self._waiting and time.monotonic() - self._full_since > ROOM_TIMEOUT:
                return False
            else:
                await asyncio.sleep(_PAUSE)
                self._pauses += 1
        self._full_since = None
        return True

    def _longest_stalled(self) -> list["_Connection"]:
        since = self._pauses - _PAUSES_UNTIL_STALLED
        stalled = takewhile(lambda connection: self._waiting[connection] <= since, self._waiting)
        return list(islice(stalled, _DROPPED_AT_ONCE))

    def _warn(self, trouble: str) -> None:
        if time.monotonic() - self._warned_at >= LOG_INTERVAL:
            self._warned_at = time.monotonic()
            log.warning("%s %s", self._name, trouble)


class _Connection(asyncio.Protocol):
    """aiohttp's protocol, with a deadline running whenever it is the client's turn."""

    def __init__(self, port: HttpPort, http: asyncio.Protocol) -> None:
        self.port, self._http = port, http
        self._transport: asyncio.Transport | None = None
        self._deadline: asyncio.TimerHandle | None = None
        self._idle = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._wait(REQUEST_TIMEOUT)
        self._http.connection_made(transport)

    def data_received(self, data: bytes) -> None:
        if self._idle:
            self._idle = False
            self._wait(REQUEST_TIMEOUT)
        try:
            self._http.data_received(data)
        except ValueError:  # aiohttp lets it through for some malformed addresses
            self.drop()

    def pause_writing(self) -> None:
        self._http.pause_writing()

    def resume_writing(self) -> None:
        self._http.resume_writing()

    def connection_lost(self, exc: Exception | None) -> None:
        self._transport = None
        self._cancel_deadline()
        self.port.forget(self)
        self._http.connection_lost(exc)

    def begin_answer(self) -> None:
        self._idle = False
        self._cancel_deadline()
        self.port.stop_waiting_for(self)

    def end_answer(self) -> None:
        self._idle = True
        self._wait(IDLE_TIMEOUT)

    def drop(self) -> None:
        if self._transport:
            self._transport.abort()  # `close` would wait for the client to read
        self.port.stop_waiting_for(self)

    def _wait(self, seconds: float) -> None:
        self._cancel_deadline()
        if self._transport:
            self._deadline = asyncio.get_running_loop().call_later(seconds, self.drop)
            self.port.wait_for(self)

    def _cancel_deadline(self) -> None:
        if self._deadline:
            self._deadline.cancel()


@web.middleware
async def whole_requests(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Read the body before the handler runs, so that no handler ever waits for a client."""
    try:
        await request.read()
    except CLIENT_FAULTS:
        raise web.HTTPBadRequest from None
    if not request.transport:
        return await handler(request)
    connection = cast(_Connection, request.transport.get_protocol())
    connection.begin_answer()
    try:
        response = await handler(request)
    except web.HTTPException as refusal:
        _close_if_port_is_full(connection, refusal)
        raise
    finally:
        connection.end_answer()
    _close_if_port_is_full(connection, response)
    return response


def _close_if_port_is_full(connection: _Connection, response: web.StreamResponse) -> None:
    """End the keep-alive, or clients that never pause could hold every place for good."""
    if connection.port.full:
        response.force_close()
