"""A stand-in for Telegram Web. The browser answers for its name, so nothing leaves loopback."""

from pathlib import Path

from tests.browser.tab import Tab

_HOST_PAGE = Path(__file__).with_suffix(".html")
# What a browser that blocks third parties' storage does to a frame.
BLOCKED_STORAGE = """
    for (const name of ["localStorage", "sessionStorage"]) {
        Object.defineProperty(window, name, {
            get() { throw new DOMException("Access is denied.", "SecurityError"); },
        });
    }"""


class _FrameAsPage:
    def __init__(self, frame):
        self._frame, self.on = frame, frame.page.on

    def __getattr__(self, name):
        return getattr(self._frame if hasattr(self._frame, name) else self._frame.page, name)


class TelegramWeb:
    def __init__(self, tab):
        self.page, self._install = tab.page, tab.install

    async def open(self, address, origin="https://web.telegram.org"):
        """The Mini App, as a Tab."""
        await self.page.route(f"{origin}/**", lambda route: route.fulfill(path=_HOST_PAGE))
        # A real board has a public address.
        await self.page.context.grant_permissions(["local-network-access"], origin=origin)
        await self.page.goto(f"{origin}/k/")
        await self.page.evaluate(
            "address => new Promise(onload => Object.assign(frame, {onload, src: address}))",
            address,
        )
        return Tab(_FrameAsPage(self.page.frames[1]), self._install)

    async def tell(self, name, **data):
        await self.page.evaluate("event => tell(...event)", [name, data])

    async def heard(self, name):
        """Wait for the page to send this event, and take the data of all such, oldest first."""
        name = f"web_app_{name}"
        await self.page.wait_for_function("name => heard.some(e => e.eventType === name)", arg=name)
        return await self.page.evaluate(
            """name => {
                const all = heard.splice(0);
                heard.push(...all.filter(event => event.eventType !== name));
                return all.filter(event => event.eventType === name).map(event => event.eventData);
            }""",
            name,
        )
