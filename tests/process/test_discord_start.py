"""`cluepeg run` on Discord, when the way there is not clear."""

import asyncio
import re
from contextlib import suppress

import pytest

from tests.process.install import free_port
from tests.standins.discord_api.interactions import Refusal


class Proxy:
    """Passes plain HTTP on to one loopback port, whatever the address, and refuses tunnels."""

    def __init__(self, port):
        self.port, self.seen = port, b""

    async def serve(self, reader, writer):
        first = await reader.readuntil(b"\r\n\r\n")
        self.seen += first
        if first.startswith(b"CONNECT"):
            writer.write(b"HTTP/1.1 407 Who are you\r\nContent-Length: 0\r\n\r\n")
            writer.close()
            return
        answers, onward = await asyncio.open_connection("127.0.0.1", self.port)
        onward.write(first)
        await asyncio.gather(self._copy(reader, onward), self._copy(answers, writer))

    async def _copy(self, reader, writer):
        with suppress(ConnectionError):
            while data := await reader.read(2**16):
                self.seen += data
                writer.write(data)
        writer.close()


@pytest.fixture(autouse=True)
def discord_alone(install):
    install.settings["TELEGRAM_TOKEN"] = ""


@pytest.fixture
async def proxy(install):
    proxy = Proxy(int(install.discord.url.rpartition(":")[2]))
    server = await asyncio.start_server(proxy.serve, "127.0.0.1", 0)
    proxy.url = f"http://ann:a-password@127.0.0.1:{server.sockets[0].getsockname()[1]}"
    yield proxy
    server.close()


async def test_it_outlasts_a_booting_proxy_a_dead_gateway_and_a_refused_sync(install):
    discord = install.discord
    discord.guild()
    discord.fail("users/@me", 401)
    discord.fail("PUT .*/commands", Refusal(400, 30034, "No more creates today"), times=100)
    discord.gateway_fault = "down"
    process = await install.start("run")
    await process.says("the gateway is down")
    discord.gateway_fault = None
    await process.says("Discord is ready")
    refused_dials = discord.dials - 1  # counted now, since the doctor dials too
    assert "0/5" in await install.slash(7, "fruit")
    await process.says("No more creates today")
    status, output = await install.command("doctor")
    assert status == 1
    assert re.search("FAIL .*slash commands are not registered", output)
    assert re.search("ok .*User Install is on", output)
    assert await process.stop() == 0
    assert process.output.count("the gateway is down") == refused_dials
    assert "Is a proxy in the way?" in process.output
    assert not re.search("Traceback|ERROR|DISCORD_TOKEN", process.output)


async def test_requests_replies_and_the_gateway_all_go_through_the_proxy(install, proxy):
    nobody = f"127.0.0.1:{free_port()}"
    process = await install.serve(
        DISCORD_API_URL=f"http://{nobody}/api/v10",
        DISCORD_GATEWAY_URL=f"ws://{nobody}/gateway",
        http_proxy=proxy.url,
        no_proxy="",
    )
    assert "0/5" in await install.slash(7, "fruit")
    assert all(part in proxy.seen for part in (b"/users/@me", b"/gateway?", b"/callback"))
    assert await process.stop() == 0


async def test_a_refusal_by_the_https_proxy_is_named_without_its_password(install, proxy):
    secure = install.discord.gateway_url.replace("ws:", "wss:")
    process = await install.start(
        "run", DISCORD_GATEWAY_URL=secure, https_proxy=proxy.url, http_proxy="", no_proxy=""
    )
    await process.says("the proxy answered 407")
    assert proxy.seen.startswith(b"CONNECT 127.0.0.1:")
    assert b"Proxy-Authorization: Basic" in proxy.seen
    assert "a-password" not in process.output
