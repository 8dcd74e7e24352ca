"""The board in large type and in windows with little room."""

import pytest
from playwright.async_api import expect

from bot.views.web.text import rich
from tests.browser.tab import misses

pytestmark = pytest.mark.asyncio(loop_scope="session")

_WINDOWS = (320, 480), (320, 568), (568, 320), (667, 375), (844, 390), (1280, 720)
_FAULTS = """async () => {
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    const all = (selector) => [...document.querySelectorAll(selector)];
    const spills = (key) => {
        const [box, label] = [key.getBoundingClientRect(), new Range()];
        label.selectNodeContents(key);
        const {left, right, top, bottom} = label.getBoundingClientRect();
        return left < box.left || right > box.right || top < box.top || bottom > box.bottom;
    };
    const covered = (part) => all(".notice").some((notice) => {
        const [a, b] = [part.getBoundingClientRect(), notice.getBoundingClientRect()];
        return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    });
    const page = document.documentElement;
    return [
        ...all(".tool, .check").filter(spills).map((key) => `spills: ${key.textContent}`),
        ...all(".rows, .key, .button, header")
            .filter(covered)
            .map((part) => `covered: ${part.className}`),
        ...all(".key")
            .filter((key) => Math.min(key.offsetWidth, key.offsetHeight) < 44)
            .map(() => "small key"),
        ...(page.scrollWidth > page.clientWidth ? ["scrolls sideways"] : []),
    ];
}"""
_IN_SIGHT = """async () => {
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    return [...document.querySelectorAll(".played, .current")].filter((row) => {
        const {left, right, top, bottom} = row.getBoundingClientRect();
        const seen = (y) => row.contains(document.elementFromPoint((left + right) / 2, y));
        return seen(top + 2) && seen(bottom - 2);
    }).map((row) => parseInt(row.querySelector(".number").textContent));
}"""


async def set_type(tab, percent):
    """As the browser's own setting does, which media queries see too."""
    devtools = await tab.page.context.new_cdp_session(tab.page)
    await devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 16 * percent // 100}})


async def faults_in_each_window(tab):
    faults = {}
    for width, height in _WINDOWS:
        await tab.page.set_viewport_size({"width": width, "height": height})
        if found := await tab.page.evaluate(_FAULTS):
            faults[width, height] = found
    return faults


@pytest.mark.parametrize("language", ["ru", "de"])
async def test_labels_stay_in_their_keys_and_a_notice_covers_nothing(timed, new_tab, language):
    ann = timed.world.person()
    link = await timed.link(ann)
    await ann.command("language", language=language)
    tab = await new_tab(None)
    await tab.visit(link)
    await tab.visit(timed.url + "?open=go:breaker")
    await expect(tab.page.locator("html")).to_have_attribute("lang", language)
    await tab.page.locator(".pencil").click()
    await expect(tab.notice).to_be_visible()
    for percent in (100, 150, 200):
        await set_type(tab, percent)
        size = await tab.page.evaluate("getComputedStyle(document.body).fontSize")
        assert (size, await faults_in_each_window(tab)) == (f"{16 * percent // 100}px", {})


async def test_a_lost_game_names_its_code_and_a_notice_leaves_share_in_reach(tab):
    await tab.press("Fruit Code")
    await tab.guess(*misses(await tab.code("fruit"), 5))
    await expect(tab.page.locator(".answer")).to_have_text("The code")
    await tab.press("Share")
    await expect(tab.notice).to_be_in_viewport()
    await tab.page.evaluate("scrollTo(0, 0)")
    assert await faults_in_each_window(tab) == {}


async def test_the_latest_guess_stays_in_sight_beside_the_clue_that_a_hint_points_at(tab):
    async def hint(words):
        async def about_the_first_clue(route):
            screen = await (await route.fetch()).json()
            screen["scene"] |= {
                "status": rich("A note. " * 10),
                "note": rich("Look. " * words),
                "spotlight": {"turn": 1, "clue_slots": [0], "guess_slots": []},
            }
            await route.fulfill(json=screen)

        await tab.page.route("**/api/act", about_the_first_clue, times=1)
        await tab.press("Hint")

    async def always_in_sight():
        """The rows' numbers, as the phone is turned on its side and back."""
        seen = []
        for width, height in (320, 568), (667, 375), (320, 568):
            await tab.page.set_viewport_size({"width": width, "height": height})
            seen.append(set(await tab.page.evaluate(_IN_SIGHT)))
        return set.intersection(*seen)

    await tab.press("Practice", "Hard")
    await tab.guess(*misses(await tab.code("hard"), 9))
    await hint(words=15)
    assert await always_in_sight() >= {1, 9, 10}
    await hint(words=60)  # which leaves room for two rows only
    assert await always_in_sight() >= {9, 10}
