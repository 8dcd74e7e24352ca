"""Real touches: two thumbs at once, a finger that slides, and keys that must stay put."""

import time

import pytest
from playwright.async_api import expect

pytestmark = pytest.mark.asyncio(loop_scope="session")


class Fingers:
    """Each goes by the key that it landed on. Their time is `now`, however slow the test runs."""

    @classmethod
    async def on_a_board(cls, tab, row=""):
        await tab.press("Code Breaker")
        await tab.tap(row)
        return cls(tab.page, await tab.page.context.new_cdp_session(tab.page))

    def __init__(self, page, devtools):
        self._page, self._devtools, self._down = page, devtools, {}
        self.now = time.time()

    async def land(self, *keys):
        for key in keys:
            box = await self._page.locator(f"[data-focus={key}]").bounding_box()
            self._down[key] = {"x": box["x"] + 20, "y": box["y"] + 20, "id": len(self._down)}
            await self._send("touchStart", list(self._down.values()))

    async def slide(self, key, right=0, down=0):
        finger = self._down[key]
        for _ in range(4):
            finger |= {"x": finger["x"] + right / 4, "y": finger["y"] + down / 4}
            await self._send("touchMove", list(self._down.values()))

    async def lift(self, *keys):
        for key in keys:
            await self._send("touchEnd", [self._down.pop(key)])

    async def _send(self, kind, points):
        self.now += 0.02
        touch = {"type": kind, "touchPoints": points, "timestamp": self.now}
        await self._devtools.send("Input.dispatchTouchEvent", touch)


@pytest.mark.parametrize("lifted", [1, -1], ids=["rolled", "nested"])
async def test_overlapping_taps_count_once_each_in_the_order_of_landing(tab, lifted):
    fingers = await Fingers.on_a_board(tab)
    for keys, row in [
        (("peg-1", "peg-2"), "1200"),
        (("delete", "peg-5"), "1500"),
        (("slot-3", "peg-6"), "1506"),
        (("pencil", "peg-4"), "1506"),
    ]:
        await fingers.land(*keys)
        await fingers.lift(*keys[::lifted])
        assert await tab.row() == row
    await expect(tab.key(4)).to_have_accessible_name("green, crossed out")


async def test_check_counts_when_rolled_onto_but_not_when_rested_on_or_slid_off(tab):
    fingers = await Fingers.on_a_board(tab, "123")
    await fingers.land("check", "peg-4")
    await fingers.lift("peg-4", "check")
    await fingers.land("check")
    await fingers.slide("check", right=-120)
    await fingers.lift("check")
    await tab.press("Delete")
    assert (await tab.row(), await tab.played.count()) == ("1230", 0)
    await fingers.land("peg-5", "check")
    await fingers.lift("peg-5", "check")
    await expect(tab.played).to_have_count(1)


async def test_a_resting_thumb_spends_no_turn(tab):
    fingers = await Fingers.on_a_board(tab, "123")
    await fingers.land("peg-6")
    fingers.now += 0.5
    await fingers.land("check")
    await fingers.lift("check", "peg-6")
    await tab.tap("4")
    await fingers.land("check")
    fingers.now += 1
    await fingers.lift("check")
    await tab.loaded()
    assert (await tab.row(), await tab.played.count()) == ("1234", 0)


async def test_a_scroll_may_begin_on_a_key(tab):
    await tab.page.set_viewport_size({"width": 320, "height": 330})
    fingers = await Fingers.on_a_board(tab)
    await tab.page.evaluate("scrollTo(0, 0)")
    await fingers.land("peg-3")
    await fingers.slide("peg-3", down=-80)
    await fingers.lift("peg-3")
    await tab.page.wait_for_function("() => scrollY > 0")
    assert await tab.row() == "0000"


@pytest.mark.parametrize("size", [(320, 568), (568, 320), (640, 360), (844, 390), (1200, 800)])
async def test_a_notice_does_not_move_the_keys(tab, size):
    """Or a tap that was aimed at a peg could land on Check."""
    await tab.page.set_viewport_size({"width": size[0], "height": size[1]})
    await tab.press("Code Breaker")
    keypad = tab.page.locator(".keypad")
    before = await keypad.bounding_box()
    assert before["x"] + before["width"] <= size[0]
    for keys, words in [("12346", "The row is full"), ("x", "Cross out again")]:
        await tab.page.keyboard.type(keys)
        await expect(tab.notice).to_contain_text(words)
        assert await keypad.bounding_box() == before
