"""What a port does with clients that are slow, silent, malformed or too many."""

import asyncio
import gc
import gzip
from contextlib import AsyncExitStack, suppress

import pytest
from aiohttp import web

from adapters.server import http_port, listening

GET = b"GET / HTTP/1.1\r\nHost: a\r\n\r\n"
SLOW = b"GET /slow HTTP/1.1\r\nHost: a\r\n\r\n"
HALF_A_POST = b"POST / HTTP/1.1\r\nHost: a\r\nContent-Length: 100\r\n\r\n{"
MOST = 8
HUGE = 2**25  # more than the kernel buffers


class Client:
    def __init__(self, reader, writer):
        self.reader, self.writer = reader, writer

    async def status(self, request=b""):
        """Of the next answer, whose headers and body are kept."""
        self.writer.write(request)
        async with asyncio.timeout(10):
            self.headers = await self.reader.readuntil(b"\r\n\r\n")
            length = int(self.headers.partition(b"Content-Length: ")[2].split()[0])
            self.body = await self.reader.readexactly(length)
        return int(self.headers.split()[1])

    async def until_closed(self):
        """How many more bytes came."""
        size = 0
        async with asyncio.timeout(10):
            with suppress(ConnectionError):
                while chunk := await self.reader.read(2**20):
                    size += len(chunk)
        return size


class Server:
    def __init__(self, stack):
        self._stack = stack
        self.may_answer, self.begun = asyncio.Event(), asyncio.Semaphore(0)
        self.app = web.Application(client_max_size=1000)
        self.app.router.add_route("*", "/{name:.*}", self._answer)

    async def _answer(self, request):
        name = request.match_info["name"]
        if name == "slow":
            self.begun.release()
            await self.may_answer.wait()
        if name == "bug":
            raise RuntimeError("a bug")
        return web.Response(body=bytes(HUGE) if name == "huge" else await request.read())

    async def connect(self, sent=b""):
        client = Client(*await asyncio.open_connection("127.0.0.1", self.port))
        self._stack.callback(client.writer.close)
        client.writer.write(sent)
        return client


@pytest.fixture
async def server(monkeypatch):
    monkeypatch.setattr(listening, "MOST_CONNECTIONS", MOST)
    async with AsyncExitStack() as stack:
        server = Server(stack)
        serving = listening.listening(server.app, "127.0.0.1", 0, "The port")
        server.port = await stack.enter_async_context(serving)
        yield server
        server.may_answer.set()


@pytest.mark.parametrize("after_an_answer", [False, True])
@pytest.mark.parametrize(
    "begun", [b"GET / HTTP/1.1\r\nX-Slow: ", HALF_A_POST], ids=["head", "body"]
)
async def test_a_trickle_does_not_put_off_a_requests_deadline(
    server, monkeypatch, caplog, begun, after_an_answer
):
    client = await server.connect()
    if after_an_answer:
        assert await client.status(GET) == 200
    monkeypatch.setattr(http_port, "REQUEST_TIMEOUT", 0.1)
    client = client if after_an_answer else await server.connect()
    client.writer.write(begun)
    closed = asyncio.create_task(client.until_closed())
    while not closed.done():
        client.writer.write(b"a")
        await asyncio.wait([closed], timeout=0.03)
    assert await closed == 0
    assert not caplog.records


async def test_a_silent_or_idle_connection_is_closed(server, monkeypatch):
    monkeypatch.setattr(http_port, "IDLE_TIMEOUT", 0.1)
    idle = await server.connect()
    assert await idle.status(GET) == 200
    monkeypatch.setattr(http_port, "REQUEST_TIMEOUT", 0.1)
    silent = await server.connect()
    assert [await idle.until_closed(), await silent.until_closed()] == [0, 0]


@pytest.mark.parametrize("connection", [b"keep-alive", b"close"])
async def test_an_answer_that_is_not_read_is_given_up(server, monkeypatch, caplog, connection):
    monkeypatch.setattr(http_port, "IDLE_TIMEOUT", 0.1)
    client = await server.connect(
        b"GET /huge HTTP/1.1\r\nHost: a\r\nConnection: %b\r\n\r\n" % connection
    )
    await client.reader.readexactly(1)
    await asyncio.sleep(0.2)
    assert await client.until_closed() < HUGE
    assert not caplog.records


async def test_no_deadline_runs_while_the_server_is_the_slow_one(server, monkeypatch):
    monkeypatch.setattr(http_port, "REQUEST_TIMEOUT", 0.5)
    client = await server.connect(SLOW)
    await asyncio.sleep(0.6)
    server.may_answer.set()
    assert await client.status() == 200


async def test_the_longest_stalled_make_room_and_the_log_says_so_once(server, caplog):
    working = await server.connect(SLOW)
    await server.begun.acquire()
    stalled = [await server.connect(HALF_A_POST) for _ in range(5 * MOST)]
    assert await (await server.connect()).status(GET) == 200
    assert [await client.until_closed() for client in stalled[:-MOST]] == [0] * 4 * MOST
    server.may_answer.set()
    assert await working.status() == 200
    assert caplog.messages == [
        "The port is at its limit of 8 connections; stalled ones are dropped"
    ]


async def test_a_crowd_of_prompt_clients_is_served_in_turn(server):
    async def ask():
        return await (await server.connect()).status(GET)

    assert await asyncio.gather(*(ask() for _ in range(10 * MOST))) == [200] * 10 * MOST


async def test_a_port_that_is_all_at_work_refuses_and_then_frees_its_places(server, monkeypatch):
    monkeypatch.setattr(http_port, "ROOM_TIMEOUT", 0.05)
    working = [await server.connect(SLOW) for _ in range(MOST)]
    for _ in working:
        await server.begun.acquire()
    assert [await (await server.connect()).status(GET) for _ in range(3)] == [503] * 3
    server.may_answer.set()
    for client in working:
        assert await client.status() == 200
        assert b"Connection: close" in client.headers
    assert await (await server.connect()).status(GET) == 200


@pytest.mark.parametrize(
    "sent",
    [
        b"\x16\x03\x01\x02\x00",
        b"GET / HTTP/9.9\r\n\r\n",
        b"GET / HTTP/1.1\r\nHost a\r\n\r\n",
        b"GET /" + b"a" * 9000 + b" HTTP/1.1\r\n\r\n",
        b"GET http://[ HTTP/1.1\r\nHost: a\r\n\r\n",
        b"GET http://a:port/ HTTP/1.1\r\nHost: a\r\n\r\n",
        b"GET http://a:99999/ HTTP/1.1\r\nHost: a\r\n\r\n",
        b"GET http://xn--a/ HTTP/1.1\r\nHost: a\r\n\r\n",
        b"CONNECT a:port HTTP/1.1\r\nHost: a\r\n\r\n",
        b"POST / HTTP/1.1\r\nHost: a\r\nContent-Length: -1\r\n\r\n",
        b"POST / HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n\r\nzz\r\n",
    ],
    ids=lambda sent: repr(sent[:24]),
)
async def test_a_malformed_request_is_closed_and_not_logged(server, caplog, sent):
    await (await server.connect(sent)).until_closed()
    assert await (await server.connect()).status(GET) == 200
    gc.collect(1)  # a task's failure is logged only when the task is collected
    assert not caplog.records


async def test_a_body_is_not_unpacked(server):
    body = gzip.compress(bytes(100_000))
    head = b"POST / HTTP/1.1\r\nHost: a\r\nContent-Encoding: gzip\r\nContent-Length: %d\r\n\r\n"
    client = await server.connect()
    assert await client.status(head % len(body) + body) == 200
    assert client.body == body


async def test_a_failure_of_our_own_is_logged_but_not_each_time(server, caplog):
    for _ in range(3):
        assert await (await server.connect()).status(GET.replace(b"/", b"/bug", 1)) == 500
    [record] = caplog.records
    assert str(record.exc_info[1]) == "a bug"
