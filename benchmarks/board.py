"""A daily tapped out in the Mini App, at full speed and on a slow phone, over a slow network.

Each tap is timed in the page, from the moment that the finger lifts until it has painted the first
frame that holds its peg or clue. A clue needs one round trip.
"""

import asyncio
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.async_api import Browser, CDPSession, Page

from benchmarks.latency import delayed, round_trips
from benchmarks.population import Populations
from benchmarks.process import complaints, upkeep_is_done
from benchmarks.report import check, note
from benchmarks.tapping import TAPS_A_SECOND, five_guesses, on_the_beat
from tests.browser.chromium import chromium
from tests.browser.site import NATIVE_APP, Site
from tests.browser.tab import PHONE, Tab
from tests.process.install import Install, free_port

SLOWDOWN = 4
FINGER_DOWN = 0.08  # seconds
_PHONE = PHONE | {"viewport": {"width": 390, "height": 700}, "reduced_motion": "no-preference"}

_FRAMES = """async () => {
    const times = [];
    while (times.length < 31) times.push(await new Promise(requestAnimationFrame));
    return times.slice(1).map((time, index) => time - times[index]);
}"""
# A message posted from a frame's callback is taken once that frame has been laid out and painted.
_STOPWATCH = """() => {
    const [screen, channel] = [document.getElementById("screen"), new MessageChannel()];
    const [pressed, painted] = [[], []];
    const count = (selector) => screen.querySelectorAll(selector).length;
    window.took = () => painted.map((time, tap) => time - pressed[tap]);
    addEventListener("pointerup", (event) => pressed.push(event.timeStamp), true);
    channel.port1.onmessage = ({data: tapsShown}) => {
        while (painted.length < tapsShown) painted.push(performance.now());
    };
    const report = () => channel.port2.postMessage(5 * count(".played") + count(".slot .peg"));
    new MutationObserver(() => requestAnimationFrame(report))
        .observe(screen, {childList: true, subtree: true});
}"""
_BARE_PAGE = """<meta name="viewport" content="width=device-width">
<div id="screen" style="height: 90vh"><p class="slot"></p></div><script>
    document.getElementById("screen").addEventListener("touchend", (event) => {
        event.preventDefault();
        document.querySelector(".slot").insertAdjacentHTML("beforeend", "<b class=peg>o</b>");
    });
</script>"""
_KEYS = """keys => Object.fromEntries(keys.map((key) => {
    const {x, y, width, height} = key.getBoundingClientRect();
    return [key.dataset.digit ?? "check", [x + width / 2, y + height / 2]];
}))"""


class _Game(NamedTuple):
    frame: float  # milliseconds, as are the pegs and clues
    pegs: list[float]
    clues: list[float]
    calls: int  # to the Bot API
    errors: int


async def board(_: Populations, folder: Path) -> None:
    port = free_port()
    async with Install(folder) as install, delayed(port) as near, chromium() as browser:
        site = Site(install, f"http://127.0.0.1:{near}/")
        process = await install.serve(WEB_PORT=port, WEB_URL=site.url, DISCORD_TOKEN="")
        await upkeep_is_done(install)
        async with round_trips() as bare:
            quick, slow = [await _game(site, install, browser, rate) for rate in (1, SLOWDOWN)]
        errors = quick.errors + slow.errors + complaints(process)
        floor = median(await _bare_taps(browser))
    note("A frame", quick.frame, "ms")
    note(f"  the median of {len(quick.pegs)} pegs is painted after", median(quick.pegs), "ms")
    check("  that, in frames", median(quick.pegs) / quick.frame, "<=", 1, "×")
    check("At a quarter of the speed, the median peg", median(slow.pegs), "<=", 50, "ms")
    note("  on a bare page, the median tap paints a letter after", floor, "ms")
    note("A bare round trip", median(bare), "ms")
    note(f"  the median of {len(slow.clues)} clues is painted after", median(slow.clues), "ms")
    slowest = max(quick.clues + slow.clues)
    check("  the slowest clue, in round trips", slowest / median(bare), "<=", 1.5, "×")
    check("Bot API calls, the long poll aside", quick.calls + slow.calls, "=", 0)
    check("Errors on the web board", errors, "=", 0)


async def _game(site: Site, install: Install, browser: Browser, slowdown: int) -> _Game:
    player = install.telegram.user("Ann")
    await install.ask(player, "/fruit")  # so there is a board in the chat, too
    tab = Tab(await browser.new_page(**_PHONE), install)
    await tab.page.add_init_script(NATIVE_APP)
    await tab.visit(site.mini_app(player.launch_data("go_fruit")))
    devtools = await _slow_down(tab.page, slowdown)
    frame = median(await tab.page.evaluate(_FRAMES))
    install.telegram.calls.clear()
    pegs, clues = await _play(tab.page, devtools, await five_guesses(install))
    calls = sum(method != "getUpdates" for method, _ in install.telegram.calls)
    await tab.page.close()
    return _Game(frame, pegs, clues, calls, len(tab.errors))


async def _play(
    page: Page, devtools: CDPSession, guesses: list[str]
) -> tuple[list[float], list[float]]:
    """The milliseconds that each peg took, and each clue."""
    keys = await page.locator(".key[data-digit], .key.check").evaluate_all(_KEYS)
    await page.evaluate(_STOPWATCH)
    taps = []
    async for tap in on_the_beat(guesses):
        taps.append(tap)
        await _tap(devtools, *keys["check" if tap.is_check else tap.row[-1]])
    timed = list(zip(taps, await _took(page, len(taps)), strict=True))
    assert await page.locator(".won").count() == 1
    return [t for tap, t in timed if not tap.is_check], [t for tap, t in timed if tap.is_check]


async def _bare_taps(browser: Browser) -> list[float]:
    """What the browser alone takes, which no page can beat."""
    page, taps = await browser.new_page(**_PHONE), 11
    await page.set_content(_BARE_PAGE)
    devtools = await _slow_down(page, SLOWDOWN)
    await page.evaluate(_STOPWATCH)
    for _ in range(taps):
        await asyncio.sleep(1 / TAPS_A_SECOND)
        await _tap(devtools, 200, 300)
    return await _took(page, taps)


async def _slow_down(page: Page, times: int) -> CDPSession:
    devtools = await page.context.new_cdp_session(page)
    await devtools.send("Emulation.setCPUThrottlingRate", {"rate": times})
    return devtools


async def _tap(devtools: CDPSession, x: float, y: float) -> None:
    down = {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
    await devtools.send("Input.dispatchTouchEvent", down)
    await asyncio.sleep(FINGER_DOWN)
    await devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


async def _took(page: Page, taps: int) -> list[float]:
    await page.wait_for_function(f"() => took().length === {taps}", polling=500, timeout=10_000)
    return await page.evaluate("took()")
