"""What must hold on every screen."""

import pytest
from axe_playwright_python.base import AXE_SCRIPT

from tests.browser.tab import PHONE
from tests.browser.test_layout import set_type
from tests.browser.tour import tour

pytestmark = pytest.mark.asyncio(loop_scope="session")

_AXE = """async options => {
    const {violations} = await axe.run({resultTypes: ["violations"], preload: false, ...options});
    return violations.flatMap(({id, nodes}) => nodes.map((node) => `${id}: ${node.html}`));
}"""
_CRAMPED = """() => {
    const faults = [...document.querySelectorAll("button, a, input, select")]
        .map((control) => control.closest("label") ?? control)
        .filter((control) => control.checkVisibility())
        .filter(({offsetWidth, offsetHeight}) => Math.min(offsetWidth, offsetHeight) < 44)
        .map((control) => `too small: ${control.outerHTML}`);
    const page = document.documentElement;
    if (page.scrollWidth > page.clientWidth) faults.push("scrolls sideways");
    for (const marks of document.querySelectorAll(".marks:has(.art)")) {
        const tray = marks.getBoundingClientRect();
        if (marks.firstChild.getBoundingClientRect().top < tray.top) faults.push("marks spill");
    }
    for (const part of document.querySelectorAll(".slot, .key, .playing .played:last-child")) {
        const {left, right, top, bottom} = part.getBoundingClientRect();
        const seen = (y) => part.contains(document.elementFromPoint((left + right) / 2, y));
        if (!seen(top + 2) || !seen(bottom - 2)) faults.push(`out of sight: ${part.outerHTML}`);
    }
    return faults;
}"""

_TORN = r"""() => {
    const page = document.documentElement;
    const faults = page.scrollWidth > page.clientWidth ? ["scrolls sideways"] : [];
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let text; (text = texts.nextNode()); ) {
        const parent = text.parentElement;
        if (/\d$/.test(text.data) && text.nextSibling?.matches?.(".run")) faults.push(text.data);
        if (parent.closest(".unseen")) continue;
        if (!parent.closest("h1, .button, .card, .row, .chart")) continue;
        for (const {0: word, index} of text.data.matchAll(/\w+/g)) {
            const range = new Range();
            range.setStart(text, index);
            range.setEnd(text, index + word.length);
            if (range.getClientRects().length > 1) faults.push(`torn: ${word}`);
        }
    }
    for (const key of document.querySelectorAll(".key")) {
        if (key.getBoundingClientRect().bottom + scrollY > innerHeight) faults.push("key too low");
    }
    return faults;
}"""


async def test_every_screen_passes_axe_in_light_and_dark_and_fits_320_px_in_large_type_too(tab):
    await tab.page.evaluate(AXE_SCRIPT)
    faults = {}
    async for screen in tour(tab):
        found = await tab.page.evaluate(_AXE, {}) + await tab.page.evaluate(_CRAMPED)
        await tab.page.emulate_media(color_scheme="dark")  # which changes nothing but colours
        found += await tab.page.evaluate(_AXE, {"runOnly": ["color-contrast"]})
        await tab.page.emulate_media(color_scheme="light")
        if screen in ("breaker-new", "breaker-crossing", "hard-last-turn"):
            found += await _cramped_on_its_side(tab)
        await set_type(tab, 200)
        faults[screen] = found + await tab.page.evaluate(_TORN)
        await set_type(tab, 100)
    assert {screen: found for screen, found in faults.items() if found} == {}
    assert "hard-last-turn" in faults


async def _cramped_on_its_side(tab):
    await _turn(tab, {"width": 667, "height": 375})
    faults = await tab.page.evaluate(_CRAMPED)
    await _turn(tab, PHONE["viewport"])
    return faults


async def _turn(tab, size):
    await tab.page.set_viewport_size(size)
    await tab.page.evaluate("new Promise(drawn => requestAnimationFrame(() => setTimeout(drawn)))")
