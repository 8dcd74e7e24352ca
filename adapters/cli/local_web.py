"""`cluepeg web`: the web board for this machine's browser, as the terminal's player."""

import threading
import webbrowser
from contextlib import AsyncExitStack, suppress

import typer

from adapters.server.listening import listening
from adapters.server.serving import stop_signal
from adapters.startup.opening import open_service
from adapters.startup.settings import Settings, Unusable
from adapters.web.server import web_board
from bot.commands.router import Router
from bot.service.web import SignedInUser

# Never WEB_HOST or WEB_PORT: a proxy may lead there, and this board asks nobody who they are.
HOST, USUAL_PORT = "127.0.0.1", 8642
# These would take over the terminal, and cannot run the page.
_TEXT_BROWSERS = {"www-browser", "links", "elinks", "lynx", "w3m"}


async def serve_locally(settings: Settings, user: str, port: int | None, browser: bool) -> None:
    stop = stop_signal()
    async with open_service(settings, records_settings=False) as service, AsyncExitStack() as stack:

        async def listen(wanted: int) -> int:
            app = web_board(Router(service), owner=SignedInUser("terminal", user, ""))
            return await stack.enter_async_context(listening(app, HOST, wanted, f"Port {wanted}"))

        try:
            port = await listen(port or USUAL_PORT)
        except Unusable:
            if port:
                raise
            port = await listen(0)
        address = f"http://{HOST}:{port}/"
        typer.echo(f"Play at {address}\nCtrl+C stops it.")
        if browser:
            threading.Thread(target=_open, args=[address], daemon=True).start()
        await stop


def _open(address: str) -> None:
    with suppress(webbrowser.Error):
        if (found := webbrowser.get()).name not in _TEXT_BROWSERS:
            found.open(address)
