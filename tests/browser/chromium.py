"""The system's Chromium, kept from reaching beyond loopback."""

import shutil
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright

PATH = shutil.which("chromium") or shutil.which("chromium-browser")
_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    # The browser's own toolbar pages would cost each test more than ours does.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,"
    "InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI,SpareRendererForSitePerProcess",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


@asynccontextmanager
async def chromium():
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=PATH, args=_FLAGS)
        try:
            yield browser
        finally:
            await browser.close()


def profile(browser, folder):
    """An ordinary window. The contexts of other tests count as private ones."""
    return browser.browser_type.launch_persistent_context(folder, executable_path=PATH, args=_FLAGS)
