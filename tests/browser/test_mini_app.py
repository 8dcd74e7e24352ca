"""The page inside Telegram, whose app is played by a script of the same shape as its own."""

import time

import pytest
from playwright.async_api import expect

from tests.browser.site import NATIVE_APP
from tests.browser.tab import misses

pytestmark = pytest.mark.asyncio(loop_scope="session")

_DARK = {"bg_color": "#17212b", "button_color": "#64b5ef", "button_text_color": "#000000"}


async def launch(site, new_tab, launch_data, **options):
    tab = await new_tab(site.install)
    await tab.page.add_init_script(NATIVE_APP)
    await tab.visit(site.mini_app(launch_data, **options))
    return tab


async def told(tab, name):
    """The data of the latest event of this name that the page sent to Telegram."""
    return await tab.page.evaluate(
        """async name => {
            while (!told[name]) await new Promise(requestAnimationFrame);
            return told[name];
        }""",
        name,
    )


async def tell(tab, name, **data):
    await tab.page.evaluate("event => Telegram.WebView.receiveEvent(...event)", [name, data])


async def test_a_game_begun_in_the_chat_is_finished_and_shared_in_the_mini_app(site, new_tab):
    ann = site.install.telegram.user("Ann")
    await site.install.ask(ann, "/breaker")
    tab = await launch(site, new_tab, ann.launch_data("go_breaker"))
    code = await tab.code("classic")
    await site.install.ask(ann, f"/guess {misses(code, 1)[0]}")
    await tab.reload()
    await expect(tab.played).to_have_count(1)
    assert [await told(tab, name) for name in ("ready", "expand")] == [{}, {}]
    await tab.tap(code)
    assert (await told(tab, "trigger_haptic_feedback"))["type"] == "impact"
    await tab.press("Check")
    assert (await told(tab, "trigger_haptic_feedback"))["notification_type"] == "success"

    await tab.press("Share")
    prepared = site.install.telegram.prepared[(await told(tab, "send_prepared_message"))["id"]]
    assert "2/10" in prepared["result"]["input_message_content"]["message_text"]
    assert "token" not in await tab.page.evaluate("JSON.stringify(localStorage)")

    assert await told(tab, "setup_back_button") == {"is_visible": True}
    await tell(tab, "back_button_pressed")
    await expect(tab.page.locator(".card")).to_have_count(3)
    assert await told(tab, "setup_back_button") == {"is_visible": False}


async def test_it_follows_the_theme_and_the_safe_areas(site, new_tab):
    bob = site.install.telegram.user("Bob")
    tab = await launch(site, new_tab, bob.launch_data("go_challenge"), **_DARK)
    root, go = tab.page.locator("html"), tab.page.locator(".field .go")
    await expect(root).to_have_css("background-color", "rgb(23, 33, 43)")
    await expect(go).to_have_css("background-color", "rgb(100, 181, 239)")
    assert await told(tab, "set_header_color") == {"color": "#17212b"}
    unreadable = {"bg_color": "#ffffff", "button_color": "#eeeeee", "button_text_color": "#ffffff"}
    await tell(tab, "theme_changed", theme_params=unreadable)
    await expect(root).to_have_css("background-color", "rgb(44, 108, 116)")
    await expect(go).to_have_css("background-color", "rgb(252, 216, 56)")

    await tell(tab, "safe_area_changed", top=40, bottom=20)
    await tell(tab, "content_safe_area_changed", top=10)
    await tab.page.evaluate("""() => new Promise(heard => {
        addEventListener("message", () => heard());
        const notFromTelegram = {eventType: "safe_area_changed", eventData: {top: 99}};
        postMessage(JSON.stringify(notFromTelegram));
    })""")
    await expect(tab.page.locator("body")).to_have_css("padding", "50px 0px 20px")


async def test_an_older_telegram_shares_by_a_link(site, new_tab):
    cy = site.install.telegram.user("Cy")
    tab = await launch(site, new_tab, cy.launch_data("go_fruit"), version="7.0")
    await tab.guess(await tab.code("fruit"))
    await tab.press("Share")
    assert (await told(tab, "open_tg_link"))["path_full"].startswith("/share/url?")


async def test_a_telegram_too_old_to_ask_for_leave_goes_by_the_launch(site, new_tab):
    di = site.install.telegram.user("Di")
    for said in ("reminder is not set", "I will message you"):
        tab = await launch(site, new_tab, di.launch_data("go_remind"), version="6.8")
        await tab.page.get_by_label("Reminder").select_option("20:00")
        await expect(tab.page.locator("main")).to_contain_text(said)
        await site.install.ask(di, "/timezone UTC")  # which starts the chat


async def test_forged_and_old_launches_are_refused_even_beside_a_session(site, tab):
    eve = site.install.telegram.user("Eve")
    forged = eve.launch_data().replace("Eve", "Ann")
    for launch_data in (forged, eve.launch_data(signed_at=time.time() - 2 * 86_400)):
        await tab.page.goto("about:blank")
        await tab.visit(site.mini_app(launch_data))
        await expect(tab.page.locator("main")).to_contain_text("open it again")


async def test_a_boards_own_button_opens_that_game(site, new_tab):
    ann = site.install.telegram.user("Ann")
    await site.install.ask(ann, "/practice hard")
    [(key,)] = await site.install.sql(
        "SELECT current_game FROM players JOIN identities ON players.id = player_id "
        "WHERE identities.id = :user",
        user=str(ann.id),
    )
    tab = await new_tab(site.install)
    await tab.visit(site.mini_app(ann.launch_data()).replace("#", f"?open=open%3A{key}#"))
    await expect(tab.page.locator("h1")).to_have_text("Code Breaker, hard (practice)")
