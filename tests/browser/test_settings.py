"""Settings save at once, say how that went, and leave the focus where it is."""

import pytest
from playwright.async_api import expect

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_changes_made_offline_say_so_and_are_all_saved_later(tab):
    await tab.press("Settings")
    notes, strict = tab.page.get_by_role("switch", name="Notes"), tab.page.get_by_label("Strict")
    await tab.page.route("**/api/act", lambda route: route.abort())
    await notes.check()
    await strict.check()
    await expect(tab.page.locator(".not_saved")).to_have_count(2)
    await tab.page.unroute_all()
    await expect(tab.page.locator(".saved")).to_have_count(2)
    await expect(tab.spoken).to_have_text("Logic check: Saved")
    await expect(strict).to_be_focused()
    await tab.reload()
    assert (await notes.is_checked(), await strict.is_checked()) == (True, True)


async def test_leaving_with_a_change_unsaved_says_so(tab):
    async def lose_changes(route):
        changes = route.request.post_data_json["button"].startswith("aid:")
        await (route.abort() if changes else route.continue_())

    await tab.press("Settings")
    await tab.page.route("**/api/act", lose_changes)
    await tab.switch_on("Notes")
    await tab.says("Not saved")
    await tab.home()
    await expect(tab.notice).to_contain_text("Notes: Not saved")


async def test_a_zone_and_a_language_by_keyboard(tab):
    await tab.press("Settings")
    await tab.page.get_by_label("Time zone").fill("reykj")
    await tab.page.keyboard.press("Enter")
    await expect(tab.button("Reykjavik")).to_be_focused()
    await tab.page.keyboard.press("Enter")
    await tab.says("follow Reykjavik time")
    await expect(tab.page.locator(".search")).to_be_focused()
    language = tab.page.locator("#language-input")
    await language.focus()
    await language.select_option("Deutsch")
    await expect(tab.spoken).to_contain_text("Gespeichert")
    await expect(language).to_be_focused()


async def test_a_theme_beats_the_systems_and_is_there_before_the_page_starts(tab):
    async def scheme():
        return await tab.page.evaluate("getComputedStyle(document.documentElement).colorScheme")

    await tab.press("Settings")
    await tab.page.emulate_media(color_scheme="dark")
    for theme, wanted in (("Light", "light"), ("Automatic", "dark")):
        await tab.page.get_by_label(theme).check()
        assert wanted in await scheme()
    await tab.page.emulate_media(color_scheme="light")
    await tab.page.get_by_label("Dark").check()
    await tab.page.route("**/main.js", lambda route: route.fulfill(content_type="text/javascript"))
    await tab.page.reload()
    assert await scheme() == "dark"
