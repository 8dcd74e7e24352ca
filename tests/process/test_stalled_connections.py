"""More unfinished requests than the bot may have open files."""

import asyncio
import socket
from contextlib import ExitStack, suppress
from pathlib import Path

import pytest

from tests.process.install import free_port, get

resource = pytest.importorskip("resource")

FILES, STALLED = 1024, 1050
HALF_A_POST = b"POST /api/act HTTP/1.1\r\nHost: a\r\nContent-Length: 100\r\n\r\n{"


@pytest.fixture
def room_for_sockets():
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if not hasattr(resource, "prlimit") or hard < 3 * STALLED:
        pytest.skip("needs Linux, and a higher limit of open files")
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 3 * STALLED), hard))
    yield
    resource.setrlimit(resource.RLIMIT_NOFILE, (soft, hard))


async def test_the_chats_and_the_board_carry_on_and_the_stalled_time_out(install, room_for_sockets):
    web_port, http_port, loop = free_port(), free_port(), asyncio.get_running_loop()
    process = await install.start("run", WEB_PORT=web_port, HTTP_PORT=http_port)
    resource.prlimit(process.process.pid, resource.RLIMIT_NOFILE, (FILES, FILES))
    await process.says("Telegram is ready")
    await process.says("Discord is ready")
    before, stalled = process.output, []
    with ExitStack() as stack:
        for port in (web_port, http_port) * STALLED:
            stalled.append(client := stack.enter_context(socket.socket()))
            client.setblocking(False)
            await loop.sock_connect(client, ("127.0.0.1", port))
            await loop.sock_sendall(client, HALF_A_POST)

        assert (await get(web_port, "/"))[0] == 200
        assert (await get(http_port, "/healthz"))[0] == 200
        assert "1/10" in await install.slash(7, "guess", code="1122", game="breaker")
        assert "1/10" in await install.ask(install.telegram.user("Ann"), "/guess 1122 breaker")
        assert _open_files(process) < FILES * 0.6

        async with asyncio.timeout(60):
            for client in stalled:
                await _closed(client)
    said = process.output.removeprefix(before)
    assert said.count("is at its limit of 256 connections") == said.count("WARNING") == 2
    assert "ERROR" not in said
    assert await process.stop() == 0


def _open_files(process):
    return len(list(Path(f"/proc/{process.process.pid}/fd").iterdir()))


async def _closed(client):
    with suppress(ConnectionResetError):
        while answer := await asyncio.get_running_loop().sock_recv(client, 1024):
            assert answer.startswith(b"HTTP/1.1 403")  # HTTP_PORT waits for no stranger's body
