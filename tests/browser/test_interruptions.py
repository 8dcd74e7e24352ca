"""Other tabs, the chat, and a network that comes and goes."""

import time

import pytest
from playwright.async_api import expect

from tests.browser.tab import misses

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_stale_tab_spends_no_turn_and_keeps_its_row(site, tab, new_tab):
    await tab.press("Code Breaker")
    other = await new_tab(site.install, beside=tab)
    await other.visit(site.url + "?open=go:breaker")
    first, second = misses(await tab.code("classic"), 2)
    await other.guess(first)
    await tab.guess(second)
    await expect(tab.notice).to_contain_text("out of date")
    assert (await tab.played.count(), await tab.row()) == (1, second)
    await tab.press("Check")
    assert (await tab.played.count(), await tab.row()) == (2, "0000")


async def test_a_guess_whose_answer_was_lost_counts_once(tab):
    await tab.press("Code Breaker")
    [miss] = misses(await tab.code("classic"), 1)
    await tab.lose_answers()
    tab.requests.clear()
    await tab.guess(miss)
    await expect(tab.notice).to_contain_text("Your row is kept")
    assert (await tab.played.count(), await tab.row()) == (0, miss)
    await tab.page.unroute_all(behavior="wait")
    await expect(tab.played).to_have_count(1)  # with no further tap
    assert (await tab.row(), await tab.notice.count()) == ("0000", 0)
    events = [action["event"] for action in tab.actions()]
    assert len(events) > 1
    assert len(set(events)) == 1


async def test_a_row_that_got_through_is_owned_up_to_once(tab):
    await tab.press("Code Breaker")
    [miss] = misses(await tab.code("classic"), 1)
    changed = miss[:3] + ("1" if miss[3] != "1" else "2")
    await tab.page.clock.install()
    await tab.page.clock.pause_at(time.time() + 1)  # so that no retry comes first
    await tab.lose_answers()
    await tab.guess(miss)
    await expect(tab.notice).to_contain_text("No connection")
    await tab.page.unroute_all(behavior="wait")
    await tab.page.keyboard.press("Backspace")
    await tab.page.clock.resume()
    await tab.guess(changed[3])
    await expect(tab.notice).to_contain_text("Your earlier row got through")
    assert (await tab.played.count(), await tab.row()) == (1, changed)
    await tab.reload()
    assert (await tab.notice.count(), await tab.row()) == (0, changed)


async def test_a_row_that_was_changed_while_offline_is_not_played(tab):
    await tab.press("Code Breaker")
    first, second = misses(await tab.code("classic"), 2)
    await tab.page.clock.install()
    await tab.page.context.set_offline(True)
    await tab.guess(first)
    await expect(tab.notice).to_contain_text("No connection")
    for _ in first:
        await tab.page.keyboard.press("Backspace")
    assert await tab.row() == "0000"
    tab.requests.clear()
    await tab.page.context.set_offline(False)
    await tab.page.clock.run_for(60_000)
    await tab.guess(second)
    assert [action["text"] for action in tab.actions()] == [second]
    await expect(tab.played).to_have_count(1)


async def test_it_plays_where_storage_and_the_clipboard_are_refused(site, new_tab, user):
    tab = await new_tab(site.install)
    await tab.page.add_init_script("""
        const refuse = () => { throw new DOMException("refused", "SecurityError"); };
        Object.defineProperty(window, "localStorage", {get: refuse});
        navigator.clipboard.writeText = refuse;""")
    await tab.visit(await site.link(user))
    await tab.press("Fruit Code")
    await tab.guess(await tab.code("fruit"))
    await tab.press("Share")
    assert "1/5" in await tab.notice.get_by_role("textbox").input_value()


async def test_two_tabs_keep_their_own_half_rows_across_a_reload(site, tab, new_tab):
    await tab.press("Code Breaker")
    other = await new_tab(site.install, beside=tab)
    await other.visit(site.url + "?open=go:breaker")
    await tab.tap("12")
    await other.tap("345")
    for each in (tab, other):
        await each.reload()
    assert (await tab.row(), await other.row()) == ("1200", "3450")


async def test_a_check_is_tried_for_as_long_as_the_notice_says_so(tab):
    await tab.press("Code Breaker")
    await tab.page.clock.install()
    await tab.page.route("**/api/act", lambda route: route.abort())
    await tab.guess(*misses(await tab.code("classic"), 1))
    for _ in range(8):
        await tab.page.clock.fast_forward(30_000)
        await tab.loaded()
    await expect(tab.notice).to_contain_text("Your row is kept")
    await tab.page.unroute_all(behavior="wait")
    await tab.page.clock.fast_forward(30_000)
    await expect(tab.played).to_have_count(1)
