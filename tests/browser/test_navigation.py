"""Back, Forward and a reload land where a person expects, and change nothing."""

import pytest
from playwright.async_api import expect

from tests.browser.test_mini_app import launch, tell, told

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def at(tab, title):
    await expect(tab.title).to_contain_text(title)
    await tab.loaded()
    assert await tab.page.title() == f"{await tab.title.inner_text()} · Cluepeg"


async def test_help_is_one_step_from_its_board_however_it_is_left(tab):
    await tab.press("Practice", "Hard", "Rules")
    await tab.says("5 of 8 colours")
    await tab.press("Fruit Code")
    await tab.reload()
    await at(tab, "Help: Fruit Code")
    await tab.back()
    await at(tab, "hard (practice)")
    await tab.page.go_forward()
    await at(tab, "Help: Fruit Code")
    await tab.press("See the board")
    await at(tab, "hard (practice)")
    acts = tab.actions()
    await tab.back()
    await at(tab, "Practice")
    await tab.page.go_back()
    await expect(tab.page.locator(".card")).to_have_count(3)
    assert tab.actions() == acts


async def test_a_reload_keeps_a_question_and_the_history_never_reopens_it(site, tab):
    await tab.visit(f"{site.url}?open=go:privacy")
    before = await tab.title.inner_text()
    await tab.press("Delete my data")
    await tab.reload()
    await tab.says("cannot be undone")
    await tab.back()
    await at(tab, before)
    await tab.page.evaluate("""new Promise(returned => {
        addEventListener("popstate", () => history.state.trail.length === 1 && returned());
        history.forward();
    })""")
    await tab.reload()
    await at(tab, before)
    await expect(tab.button("Yes, delete")).to_have_count(0)


async def test_a_reload_keeps_a_link_code(site, tab):
    await tab.visit(f"{site.url}?open=go:link")
    code, acts = await tab.page.locator("code").inner_text(), tab.actions()
    await tab.reload()
    await tab.says(code)
    assert tab.actions() == acts


async def test_telegrams_back_retraces_the_steps_after_a_reload_too(site, new_tab):
    tab = await launch(site, new_tab, site.install.telegram.user("Bea").launch_data())
    await tab.press("Practice", "Hard", "Rules", "See the board", "Rules")
    await tab.reload()
    for title in ("Help: Code Breaker, hard", "hard (practice)", "Practice"):
        await at(tab, title)
        await tell(tab, "back_button_pressed")
    await expect(tab.page.locator(".card")).to_have_count(3)
    assert await told(tab, "setup_back_button") == {"is_visible": False}


async def test_a_guest_reads_the_rules_and_returns(site, new_tab, tab):
    await tab.visit(f"{site.url}?open=go:challenge-hard")
    await tab.guess("12345")
    key = await tab.page.evaluate("history.state.trail.pop().here")
    guest = await new_tab(site.install)
    await guest.visit(f"{site.url}?challenge={key.partition('.')[2]}")
    await guest.press("Rules")
    await guest.reload()
    await guest.says("5 of 8 colours")
    await guest.press("See the board")
    await guest.says("set this code")


async def test_the_archive_keeps_its_month_through_a_game_a_reload_and_home(timed, new_tab):
    tab = await new_tab(None)
    await tab.visit(await timed.link(timed.world.person()))
    await tab.press("Archive")
    await tab.page.get_by_label("Month").select_option(label="February 2026")
    await tab.press("14 February")
    await tab.back()
    await tab.press("Code Breaker archive")
    await tab.reload()
    await expect(tab.page.locator("caption")).to_have_text("February 2026")
    await tab.page.go_back()
    await expect(tab.page.locator(".card")).to_have_count(3)
    await tab.loaded()
    await tab.press("Archive")
    await expect(tab.page.locator("caption")).to_have_text("February 2026")


async def test_playing_again_does_not_lengthen_the_way_back(tab):
    await tab.press("Practice", "Hard", "Give up", "Yes, give up", "Play again")
    await tab.back()
    await expect(tab.title).to_have_text("Practice")


async def test_back_returns_as_far_down_as_the_screen_was_left(tab):
    await tab.press("Settings", "Account and data")
    assert await tab.page.evaluate("scrollY") == 0
    await tab.back()
    await expect(tab.button("Account and data")).to_be_in_viewport()
