"""A second tap that lands on the screen which the first one brought."""

import pytest
from playwright.async_api import expect

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def tap_twice(tab, first, then):
    """The second tap hits `then`, 200 ms after the new screen, wherever the layout has put it."""
    await tab.page.clock.pause_at(await tab.page.evaluate("Date.now() / 1000 + 1"))
    await tab.button(first).tap()
    await expect(tab.button(then)).to_be_visible()
    await tab.page.clock.run_for(200)
    tab.requests.clear()
    await tab.button(then).tap(force=True)
    await tab.button(then).click(force=True)
    await tab.page.clock.resume()
    await tab.loaded()
    assert tab.actions() == []
    await expect(tab.button(then)).to_be_visible()


async def test_it_skips_no_win_confirms_nothing_and_signs_nobody_out(tab):
    await tab.page.clock.install()
    await tap_twice(tab, "Fruit Code", "apple")
    assert await tab.row() == "0000"
    await tab.tap(await tab.code("fruit"))
    await tap_twice(tab, "Check", "Play Code Breaker")
    await tab.home()
    await tab.press("Practice", "Fruit Code")
    await tap_twice(tab, "Give up", "Yes, give up")
    await tab.home()
    await tab.press("Settings")
    await tap_twice(tab, "Account and data", "Sign out everywhere")
    await tab.press("Sign out everywhere", "Yes, sign out")
    await tab.says("signed out")


async def test_a_second_enter_does_not_play_a_row_that_was_waiting(tab):
    await tab.press("Fruit Code")
    await tab.tap("1234")
    await tab.home()
    await tab.page.clock.install()
    await tab.page.clock.pause_at(await tab.page.evaluate("Date.now() / 1000 + 1"))
    await tab.button("Fruit Code").press("Enter")
    await expect(tab.button("Check")).to_be_visible()
    await tab.page.keyboard.press("Enter")
    await tab.page.clock.resume()
    await tab.loaded()
    assert await tab.played.count() == 0
    await tab.guess("")
    assert await tab.played.count() == 1
