"""The system's WebKitGTK, which shares Safari's engine, on a virtual screen."""

import asyncio
import shutil
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial

import aiohttp

from tests.browser.needs import need
from tests.browser.webdriver import PATIENCE, Window, dead_end, once_started, running
from tests.process.install import free_port

_PATHS = {
    "Navigate": "url",
    "Refresh": "refresh",
    "SetWindowRect": "window/rect",
    "ExecuteScript": "execute/sync",
    "FindElement": "element",
    "ElementClick": "element/{id}/click",
}


@asynccontextmanager
async def webkit(home):
    driver, xvfb = (need(shutil.which(name), name) for name in ("WebKitWebDriver", "Xvfb"))
    async with AsyncExitStack() as stack:
        proxy = f"127.0.0.1:{stack.enter_context(dead_end())}"
        display = await stack.enter_async_context(_screen(xvfb, home))
        port = free_port()
        command = driver, "--host=127.0.0.1", f"--port={port}"
        process = await stack.enter_async_context(
            running(*command, home=home, DISPLAY=display, GSETTINGS_BACKEND="memory")
        )
        http = await stack.enter_async_context(
            aiohttp.ClientSession(
                f"http://127.0.0.1:{port}", timeout=aiohttp.ClientTimeout(PATIENCE)
            )
        )
        await once_started(process, lambda: _ask(http, "GET", "/status"))
        proxies = {"httpProxy": proxy, "sslProxy": proxy, "noProxy": ["127.0.0.1"]}
        wanted = {"alwaysMatch": {"proxy": {"proxyType": "manual", **proxies}}}
        session = await _ask(http, "POST", "/session", {"capabilities": wanted})
        yield Window(partial(_send, http, session["sessionId"]))


@asynccontextmanager
async def _screen(xvfb, home):
    """Xvfb finds a free display, and writes its number once it is ready."""
    command = xvfb, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"
    async with running(*command, home=home, stdout=asyncio.subprocess.PIPE) as process:
        number = await asyncio.wait_for(process.stdout.readline(), PATIENCE)
        assert number, "Xvfb exited: see the captured output"
        yield f":{int(number)}"


async def _send(http, session, command, **parameters):
    path = f"/session/{session}/{_PATHS[command].format(**parameters)}"
    return await _ask(http, "POST", path, parameters)


async def _ask(http, method, path, body=None):
    async with http.request(method, path, json=body) as response:
        value = (await response.json())["value"]
    assert response.ok, f"{path}: {value}"
    return value
