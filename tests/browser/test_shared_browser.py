"""Two players in one browser, and sessions that end while a tab is open."""

import pytest
import pytest_asyncio
from playwright.async_api import expect

from tests.browser.site import NATIVE_APP

pytestmark = pytest.mark.asyncio(loop_scope="session")


@pytest.fixture
def ann(timed):
    return timed.world.person("Ann")


@pytest.fixture
def bob(timed):
    return timed.world.person("Bob")


@pytest_asyncio.fixture(loop_scope="session")
async def tab(timed, new_tab, ann):
    """Ann's, on her Fruit Code."""
    tab = await new_tab(None)
    await tab.visit(await timed.link(ann))
    await tab.press("Fruit Code")
    return tab


@pytest.fixture
def beside(tab, new_tab):
    async def beside(address):
        other = await new_tab(None, beside=tab)
        await other.visit(address)
        return other

    return beside


async def delete_in_the_chat(person):
    asked = await person.tap(await person.command("privacy"), "Delete my data")
    await person.tap(asked, "Yes, delete everything")


async def test_a_failed_link_opens_nobodys_board_unasked(timed, tab, beside, bob, clock):
    await tab.guess(await timed.world.code("fruit"))
    link = await timed.link(bob)
    clock.advance(minutes=11)
    await tab.page.goto(link)  # pasted over her open board
    for each in (tab, await beside(link)):
        await each.says("used or too old")
        await expect(each.button("Continue as Ann")).to_be_visible()
        await each.reload()
        await each.home()
        await each.says("send /web")
        await each.press("Continue as Ann")
        await each.says("Playing as Ann")


async def test_a_link_outlasts_a_sign_in_that_fails_on_the_network(timed, tab, new_tab, bob):
    other = await new_tab(None, beside=tab)
    await other.page.route("**/api/sign-in", lambda route: route.abort(), times=1)
    await other.page.goto(await timed.link(bob))
    await expect(other.notice).to_contain_text("cannot be reached")
    await other.reload()
    await other.says("Playing as Bob")


async def test_a_tab_stays_its_players_and_then_is_signed_out(timed, tab, beside, ann, bob):
    await tab.tap("12")
    bobs = await beside(await timed.link(bob))
    await bobs.press("Fruit Code")
    await bobs.tap("34")
    await tab.reload()
    assert await tab.row() == "1200"

    await ann.tap(await ann.command("web"), "Sign out everywhere")
    tab.requests.clear()
    await tab.guess("56")
    await tab.says("You are signed out here")
    await expect(tab.button("Continue as Bob")).to_be_visible()
    assert len(tab.actions()) == 1
    await tab.reload()
    await expect(tab.button("Continue as Bob")).to_be_visible()
    assert "0/5" in await ann.command("fruit")
    assert "0/5" in await bob.command("fruit")
    await bobs.reload()
    assert await bobs.row() == "3400"
    kept = await tab.page.evaluate("JSON.parse(localStorage['cluepeg:/:drafts'])")
    assert [draft["row"]["pegs"] for draft in kept] == ["3400"]


async def test_an_ended_session_cannot_delete_the_next_players_data(timed, tab, beside, ann, bob):
    await bob.win("fruit")
    await tab.home()
    await tab.press("Settings", "Account and data", "Delete my data")
    await beside(await timed.link(bob))
    await ann.tap(await ann.command("web"), "Sign out everywhere")
    await tab.press("Yes, delete everything")
    await tab.says("You are signed out here")
    assert "Solved!" in await bob.command("fruit")


async def test_a_deletion_whose_answer_is_lost_says_so_and_leaves_nothing(timed, tab, beside):
    other = await beside(timed.url + "?open=go:breaker")
    await other.tap("12")
    await tab.home()
    await tab.press("Settings", "Account and data", "Delete my data")
    await tab.lose_answers()
    await tab.press("Yes, delete everything")
    await expect(tab.notice).to_contain_text("No connection")
    await tab.page.unroute_all(behavior="wait")
    for each in (tab, other):
        await expect(each.page.locator("main")).to_contain_text(
            "Everything about you is deleted", timeout=10_000
        )
        assert await each.page.evaluate("Object.values(sessionStorage)") == ["{}"]
    await tab.page.wait_for_function("() => localStorage.length === 0")


async def test_no_half_row_comes_back_after_a_deletion_in_the_chat(timed, new_tab, clock):
    ann, tab = timed.world.person("7", platform="telegram"), await new_tab(None)
    await tab.page.add_init_script(NATIVE_APP)

    async def launch():
        await tab.page.goto("about:blank")
        clock.advance(minutes=1)
        await tab.visit(timed.mini_app(ann))
        await tab.press("Fruit Code")
        return await tab.row()

    await launch()
    await tab.tap("12")
    assert await launch() == "1200"
    await delete_in_the_chat(ann)
    assert await launch() == "0000"


async def test_the_offer_to_continue_follows_the_browsers_session(timed, tab, beside, ann, bob):
    await ann.tap(await ann.command("web"), "Sign out everywhere")
    await tab.guess("1234")
    await tab.says("You are signed out here")
    bobs = await beside(await timed.link(bob))
    await expect(tab.button("Continue as Bob")).to_be_visible()
    await bobs.press("Settings", "Account and data", "Delete my data", "Yes, delete everything")
    await expect(tab.button("Continue as")).to_have_count(0)
    await tab.says("You are signed out here")


@pytest.mark.parametrize("woken", [True, False])
async def test_nobody_is_told_of_anothers_deletion(timed, tab, beside, ann, woken):
    await tab.tap("12")
    await tab.page.goto("about:blank")
    other = await beside(timed.url + "#link=spent")
    await expect(other.button("Continue as Ann")).to_be_visible()
    await other.loaded()
    await delete_in_the_chat(ann)
    if woken:
        await other.page.evaluate("dispatchEvent(new Event('focus'))")
    else:
        await other.press("Continue as Ann")
    await expect(other.button("Continue as")).to_have_count(0)
    await other.says("used or too old")
    assert await other.page.evaluate("localStorage.length") == 0
