"""A challenge's link in a browser."""

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.async_api import expect

from tests.browser.test_screens import _AXE, _CRAMPED
from tests.web.test_guests import CODE, TELEGRAM, set_by

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def faults(tab):
    await tab.page.evaluate(AXE_SCRIPT)
    return await tab.page.evaluate(_AXE, {}) + await tab.page.evaluate(_CRAMPED)


async def test_a_guest_plays_at_once_and_a_reload_carries_on(timed, new_tab):
    timed.world.service.bots.note(TELEGRAM)
    challenge, tab = await set_by(timed.world.person("Ann")), await new_tab(None)
    await tab.visit(f"{timed.url}?challenge={challenge.lower()}).")
    await tab.says("Ann set this code")
    assert await tab.page.evaluate("localStorage.length") == 0
    assert await faults(tab) == []
    await expect(tab.page.locator("#home")).to_be_hidden()
    await tab.guess("1122")
    await tab.tap(CODE[:2])
    await tab.press("Rules")
    await tab.page.locator("#back").click()
    await expect(tab.played).to_have_count(1)
    await expect(tab.page.locator("#back")).to_be_hidden()
    await tab.reload()
    await expect(tab.played).to_have_count(1)
    await tab.guess(CODE[2:])
    await tab.says("Solved!")
    await expect(tab.page.get_by_role("link")).to_have_attribute("href", TELEGRAM.url)
    assert await faults(tab) == []
    await tab.visit(f"{timed.url}?challenge={challenge[:5]}")
    await tab.says("its link is not complete")
    assert await faults(tab) == []


async def test_whoever_is_signed_in_opens_it_as_themselves_until_that_ends(timed, new_tab):
    ann, bob = timed.world.person("Ann"), timed.world.person("Bob")
    link, tab = f"{timed.url}?challenge={await set_by(ann)}", await new_tab(None)
    await tab.visit(await timed.link(bob))
    await tab.visit(link)
    await tab.guess("1122")
    assert tab.page.url == timed.url
    await tab.visit(await timed.link(ann))
    await tab.visit(link)
    await tab.says("Bob is at 1/5")
    await expect(tab.page.locator(".key")).to_have_count(0)
    await ann.tap(await ann.command("web"), "Sign out everywhere")
    await tab.visit(link)
    await tab.says("Ann set this code")
