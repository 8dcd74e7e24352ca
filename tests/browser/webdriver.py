"""A browser's window, driven by WebDriver's commands. Playwright needs its own builds of these."""

import asyncio
import os
import signal
import socket
from contextlib import asynccontextmanager, contextmanager, suppress

from tests.browser.tab import READY
from tests.process.install import eventually

PATIENCE = 120  # seconds, for a browser's first start on a busy machine
_WATCH = """
    const page = document.documentElement;
    page.dataset.errors = "";
    for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"]) {
        window.addEventListener(kind, (event) => {
            page.dataset.errors += `${kind}: ${event.message ?? event.reason ?? event.blockedURI} `;
        });
    }"""


class Window:
    """`send(command, **parameters)` takes Marionette's names for WebDriver's commands."""

    def __init__(self, send):
        self._send = send

    async def resize(self, width, height):
        await self._send("SetWindowRect", width=width, height=height)

    async def visit(self, address):
        await self._send("Navigate", url=address)
        await self._loaded()

    async def reload(self):
        await self._send("Refresh")
        await self._loaded()

    async def _loaded(self):
        await self.run(_WATCH)
        await self.shows(READY)

    async def run(self, script, *arguments):
        return await self._send("ExecuteScript", script=script, args=arguments)

    async def errors(self):
        """Since the last load."""
        return await self.run("return document.documentElement.dataset.errors")

    async def read(self, selector, expression="part.textContent"):
        """For each part that matches."""
        parts = "[...document.querySelectorAll(arguments[0])]"
        return await self.run(f"return {parts}.map((part) => {expression})", selector)

    async def shows(self, selector):
        try:
            async with asyncio.timeout(PATIENCE):
                await eventually(lambda: self.read(selector, "true"), PATIENCE)
        except TimeoutError:
            raise AssertionError(f"no {selector} in {await self.read('main')}") from None

    async def tap(self, selector):
        """As a pointer does, so it fails if something else covers the part."""
        await self.shows(f"{READY} {selector}")
        found = await self._send("FindElement", using="css selector", value=selector)
        [reference] = found.values()
        await self._send("ElementClick", id=reference)


@contextmanager
def dead_end():
    """A loopback port that is ours and refuses everyone. As a proxy, it keeps a browser at home."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


@asynccontextmanager
async def running(*command, home, stdout=None, **variables):
    """A program that knows nothing of the user's desktop. Its children end with it."""
    environment = {
        "PATH": os.environ["PATH"],
        "HOME": str(home),
        "TMPDIR": str(home),
        "LANG": "C.UTF-8",
        "TZ": "UTC",
        "DBUS_SESSION_BUS_ADDRESS": "disabled:",  # or GTK starts a bus, which outlives it
        "DBUS_SYSTEM_BUS_ADDRESS": "disabled:",
        "NO_AT_BRIDGE": "1",
    }
    process = await asyncio.create_subprocess_exec(
        *command,
        env=environment | variables,
        stdin=asyncio.subprocess.DEVNULL,
        stdout=stdout,
        process_group=0,
    )
    try:
        yield process
    finally:
        with suppress(ProcessLookupError, TimeoutError):
            os.killpg(process.pid, signal.SIGTERM)  # first, so that Xvfb removes its socket
            await asyncio.wait_for(process.wait(), 10)
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        await process.wait()


async def once_started(process, ask):
    """The first true answer. Until the program is ready, asking may fail."""
    async with asyncio.timeout(PATIENCE):
        while process.returncode is None:
            with suppress(OSError):
                if answer := await ask():
                    return answer
            await asyncio.sleep(0.1)
    raise AssertionError(f"it exited with {process.returncode}: see the captured output")
