"""Photograph the web board for the README, in Chromium: python -m scripts.photograph_web_board"""

import asyncio
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from tests.browser.chromium import chromium
from tests.browser.tab import PHONE, Tab
from tests.process.install import Install, free_port

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "pictures"
CAMERA = PHONE | {"viewport": {"width": 390, "height": 720}, "device_scale_factor": 1.5}


async def photograph(tab: Tab, name: str) -> None:
    await tab.page.mouse.move(0, 0)
    await tab.page.evaluate("document.activeElement.blur()")
    picture = Image.open(BytesIO(await tab.page.screenshot())).convert("RGB")
    small = picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=1, dither=Image.Dither.NONE)
    small.save(FOLDER / f"web-{name}.png", optimize=True)


async def open_puzzle(tab: Tab, name: str, variant: str, code: str) -> None:
    """With a code of our choosing, so that the same guesses tell the same story on any day."""
    await tab.press(name)
    statement = "UPDATE games SET code = :code WHERE variant = :variant"
    await tab.install.sql(statement, code=code, variant=variant)


async def play(tab: Tab) -> None:
    await open_puzzle(tab, "Fruit Code", "fruit", "6415")
    await tab.guess("1122", "3145", "4615", "6415")
    await photograph(tab, "fruit-code")
    await tab.home()
    await tab.page.emulate_media(color_scheme="dark")
    await open_puzzle(tab, "Code Breaker", "classic", "5316")
    await tab.guess("1122", "3344", "3515", "6531")
    await tab.page.keyboard.type("x24x53")
    await photograph(tab, "code-breaker")


async def main(folder: Path) -> None:
    async with Install(folder) as install, chromium() as browser:
        port = free_port()
        process = await install.start("web", "--no-browser", "--port", port)
        await process.says("Play at")
        tab = Tab(await browser.new_page(**CAMERA), install)
        await tab.visit(f"http://127.0.0.1:{port}/")
        await play(tab)


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        asyncio.run(main(Path(temporary)))
