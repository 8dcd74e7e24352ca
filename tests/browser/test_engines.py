"""The board in a browser that repaints it, or that is old."""

import re
from io import BytesIO

import pytest
from PIL import Image

from tests.browser.site import NATIVE_APP
from tests.browser.tab import misses

pytestmark = pytest.mark.asyncio(loop_scope="session")

# Whether each mark is dark at its centre and at two points on its rim, in hundredths of its size.
_POINTS = {"square": [(50, 50), (50, 5), (30, 5)], "dot": [(50, 50), (50, 25), (50, 11)]}
_SHAPES = {
    "square-exact": [True, True, True],
    "square-elsewhere": [False, True, True],
    "square-nothing": [False, True, False],
    "dot-exact": [True, True, True],
    "dot-elsewhere": [False, False, True],
    "dot-nothing": [True, False, False],
}
# What the styles use that the oldest browsers in docs/web.md lack.
_NEWER = re.compile(r"dvh|cqh|aspect-ratio|container|has(?=\()|focus-visible|text-wrap")
_SIZES = """parts => parts.map(([selector, pseudo]) => {
    const {width, height} = getComputedStyle(document.querySelector(selector), pseudo);
    return [selector, Math.round(Math.min(parseFloat(width), parseFloat(height)))];
})"""


async def test_the_marks_keep_their_inks_and_shapes_in_a_forced_dark_mode(site, new_tab):
    tab = await new_tab(site.install, device_scale_factor=6)
    await tab.page.add_init_script(NATIVE_APP)
    launch_data = site.install.telegram.user("Ann").launch_data()
    await tab.visit(site.mini_app(launch_data, bg_color="#ffffff"))
    browser = await tab.page.context.new_cdp_session(tab.page)
    await browser.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    # Chromium lets a page opt out only if the system is dark as well.
    for game, kind in (("Fruit Code", "square"), ("Code Breaker", "dot")):
        await tab.home()
        await tab.press(game)
        for system, repainted in (("light", True), ("dark", False)):
            await tab.page.emulate_media(color_scheme=system)
            assert await _dark_at(tab.page.locator(".current"), [(95, 95)]) == [repainted]
            for name in (name for name in _SHAPES if name.startswith(kind)):
                mark = tab.page.locator(f".legend [data-art={name}]")
                await mark.evaluate("mark => mark.style.padding = 0")
                assert await _dark_at(mark, _POINTS[kind]) == _SHAPES[name], (name, system)


async def _dark_at(locator, points):
    picture = Image.open(BytesIO(await locator.screenshot())).convert("L")
    width, height = picture.size
    return [picture.getpixel((width * x // 100, height * y // 100)) < 150 for x, y in points]


async def test_an_old_engine_shows_the_same_pegs_and_keeps_the_keys_in_the_window(tab):
    async def without_newer_css(route):
        styles = await (await route.fetch()).text()
        await route.fulfill(body=_NEWER.sub("unknown", styles), content_type="text/css")

    parts = [
        [".played .peg > .art"],
        [".slot .art"],
        [".slot[aria-current=true]", "::before"],
        [".slot:empty", "::after"],
        [".key .art"],
    ]
    for game, variant in (("Fruit Code", "fruit"), ("Code Breaker", "classic")):
        await tab.home()
        await tab.press(game)
        await tab.guess(*misses(await tab.code(variant), 3))
        await tab.tap("12")
        modern = await tab.page.evaluate(_SIZES, parts)
        await tab.page.route("**/*.css", without_newer_css)
        await tab.reload()
        assert await tab.page.evaluate(_SIZES, parts) == modern
        assert min(size for _, size in modern) >= 14
        assert await tab.page.evaluate("document.documentElement.scrollHeight <= innerHeight")
        await tab.page.unroute("**/*.css")
        await tab.reload()
