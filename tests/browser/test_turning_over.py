"""Tabs that are left open. The device's clock is years off, and says nothing of the date."""

import pytest
import pytest_asyncio
from playwright.async_api import expect

from tests.browser.site import NATIVE_APP

pytestmark = pytest.mark.asyncio(loop_scope="session")


@pytest.fixture
def ann(timed):
    return timed.world.person("Ann")


@pytest_asyncio.fixture(loop_scope="session")
async def tab(timed, new_tab, ann, clock):
    clock.set("2026-06-15 23:50")
    tab = await new_tab(None, timezone_id="Asia/Tokyo")
    await tab.page.clock.install(time="2001-01-01T07:13:21")
    await tab.visit(await timed.link(ann))
    return tab


async def wait_until(when, tab, clock):
    """With the tab in view all the while."""
    before = clock()
    clock.set(when)
    await tab.page.clock.fast_forward(int((clock() - before) * 1000))


async def test_home_turns_over_at_midnight_and_at_the_end_of_grace(timed, tab, ann, clock):
    await ann.guess(*await timed.world.wrong("breaker"), "breaker")
    cards = tab.page.locator(".card")
    await wait_until("2026-06-15 23:58", tab, clock)
    await tab.says("New puzzles in 2 min")
    await cards.first.focus()
    await cards.first.evaluate("card => card.id = 'untouched'")
    await wait_until("2026-06-15 23:59", tab, clock)
    await tab.says("New puzzles in 1 min")
    await expect(tab.page.locator("#untouched")).to_be_focused()

    await wait_until("2026-06-16 00:00", tab, clock)
    await expect(tab.title).to_contain_text("16 June")
    await expect(cards.first).to_contain_text("Code Breaker #166")
    await expect(cards.first).to_contain_text("Finish within 1 h")
    await wait_until("2026-06-16 01:00", tab, clock)
    await expect(cards).to_have_count(3)
    assert "Finish within" not in await tab.page.inner_text("main")


async def test_a_begun_board_counts_down_its_grace_and_then_leads_to_todays(timed, tab, clock):
    await tab.press("Code Breaker")
    await tab.guess(*await timed.world.wrong("breaker"))
    await tab.tap("66")
    await wait_until("2026-06-16 00:20", tab, clock)
    await tab.says("Finish within 40 min")
    await expect(tab.spoken).to_contain_text("yesterday's puzzle")
    await tab.press("Cross out")
    await wait_until("2026-06-16 00:59", tab, clock)
    await tab.says("Finish within 1 min")
    await expect(tab.button("Cross out")).to_have_attribute("aria-pressed", "true")
    await expect(tab.notice).to_contain_text("cross them out")

    await wait_until("2026-06-16 01:00", tab, clock)
    await tab.says("too late to count")
    assert (await tab.played.count(), await tab.row()) == (1, "6600")
    await tab.page.locator("main").get_by_role("button", name="Today's puzzle").click()
    await expect(tab.title).to_have_text("Code Breaker #167")


async def test_a_finished_board_keeps_its_offer_and_tells_the_truth_two_days_on(timed, tab, clock):
    await tab.press("Fruit Code")
    await tab.guess(await timed.world.code("fruit"))
    await tab.says("Is it 08:50")
    await wait_until("2026-06-15 23:52", tab, clock)
    await tab.says("Next puzzle in 8 min")
    await tab.says("Is it 08:5")

    await tab.page.context.set_offline(True)
    clock.advance(days=2)  # asleep: no timer runs, and no event tells of waking
    await tab.page.clock.set_system_time("2001-01-03T07:20:00")
    await expect(tab.notice).to_contain_text("may be out of date")
    await tab.page.context.set_offline(False)
    await tab.says("Streak 0, best 1")
    await tab.says("Today's puzzle is ready")
    assert (await tab.notice.count(), "Is it" in await tab.page.inner_text("main")) == (0, False)
    await tab.press("Play Fruit Code")
    await expect(tab.title).to_have_text("Fruit Code #168")


async def test_typing_survives_a_refresh_and_an_old_question_gives_way(tab, clock):
    await tab.press("Settings")
    await tab.page.fill("#zone-input", "berl")
    await wait_until("2026-06-15 23:53", tab, clock)
    await tab.says("23:53")
    await expect(tab.page.locator("#zone-input")).to_be_focused()
    assert await tab.page.input_value("#zone-input") == "berl"

    await tab.home()
    await tab.press("Settings", "Account and data", "Delete my data")
    async with tab.page.expect_response("**/api/act"):
        await tab.page.evaluate("dispatchEvent(new Event('focus'))")
    await tab.loaded()
    await tab.says("cannot be undone")
    await wait_until("2026-06-16 00:04", tab, clock)
    await expect(tab.button("Send me my data")).to_be_visible()


async def test_a_move_in_the_chat_is_there_on_any_kind_of_waking(timed, new_tab):
    ann, tab = timed.world.person("7", platform="telegram"), await new_tab(None)
    await tab.page.add_init_script(NATIVE_APP)
    await tab.page.add_init_script("setInterval = () => {}")  # so that only waking can do it
    await tab.visit(timed.mini_app(ann))
    await tab.press("Code Breaker")
    await tab.tap("66")
    wakings = [
        "document.dispatchEvent(new Event('visibilitychange'))",
        "dispatchEvent(new Event('focus'))",
        "dispatchEvent(new Event('pageshow'))",
        "Telegram.WebView.receiveEvent('visibility_changed', {is_visible: true})",
    ]
    misses = await timed.world.wrong("breaker", len(wakings))
    for turn, (miss, waking) in enumerate(zip(misses, wakings, strict=True), 1):
        await ann.guess(miss, "breaker")
        await ann.command("fruit")
        await tab.page.evaluate(waking)
        await expect(tab.played).to_have_count(turn)
    assert await tab.row() == "6600"
    assert "Fruit Code" in await ann.say("1122")  # which the chat had open
