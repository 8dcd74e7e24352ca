"""The Mini App in a sandboxed frame, as Telegram's web clients host it."""

import json
from urllib.parse import unquote

import pytest
from playwright.async_api import expect

from tests.browser.tab import misses
from tests.browser.telegram_web import BLOCKED_STORAGE, TelegramWeb

pytestmark = pytest.mark.asyncio(loop_scope="session")


@pytest.fixture
def ann(site):
    return site.install.telegram.user("Ann")


@pytest.mark.parametrize(("client", "storage_blocked"), [("web", False), ("webk", True)])
async def test_a_whole_daily_is_played_and_shared(site, new_tab, ann, client, storage_blocked):
    host = TelegramWeb(await new_tab(site.install))
    if storage_blocked:
        await host.page.add_init_script(BLOCKED_STORAGE)
    app = await host.open(site.mini_app(ann.launch_data()), f"https://{client}.telegram.org")
    assert await host.heard("ready") == [{}]
    await host.page.evaluate("frame.contentWindow.postMessage('not an event', '*')")
    await host.tell("theme_changed", theme_params={"bg_color": "#17212b"})
    await expect(app.page.locator("html")).to_have_css("background-color", "rgb(23, 33, 43)")

    await app.press("Code Breaker")
    code = await app.code("classic")
    for row in misses(code, 2):
        await app.tap(row)
        await app.press("Check")
    async with app.page.expect_navigation():
        await app.page.evaluate("location.reload()")
    await expect(app.played).to_have_count(2)
    await app.tap(code)
    await app.press("Check")
    await expect(app.page.locator("main")).to_contain_text("Streak 1")

    for error in ("USER_DECLINED", "MESSAGE_SEND_FAILED"):
        await app.press("Share")
        [sent] = await host.heard("send_prepared_message")
        assert sent["id"] in site.install.telegram.prepared
        await host.tell("prepared_message_failed", error=error)
    [link] = await host.heard("open_tg_link")  # only one: a player who declines is left in peace
    assert link["path_full"].startswith("/share/url?")
    assert "3/10" in unquote(link["path_full"])


async def test_back_goes_back_whatever_telegram_adds_to_the_history(site, new_tab, ann):
    host = TelegramWeb(await new_tab(site.install))
    app = await host.open(site.mini_app(ann.launch_data()))
    entries = await host.page.evaluate("history.length")
    for name in ("Settings", "Account and data", "Delete my data"):
        await app.press(name)
        await host.page.evaluate("history.pushState({}, '')")
    for text in ("Send me my data", "Colour-blind mode", "Fruit Code"):
        assert (await host.heard("setup_back_button"))[-1] == {"is_visible": True}
        await host.tell("back_button_pressed")
        await expect(app.page.locator("main")).to_contain_text(text)
    assert (await host.heard("setup_back_button"))[-1] == {"is_visible": False}
    assert await host.page.evaluate("[history.length, popped]") == [entries + 3, 0]


async def test_no_other_site_may_frame_it(site, new_tab, ann):
    tab = await new_tab(site.install)
    app = await TelegramWeb(tab).open(site.mini_app(ann.launch_data()), "https://nottelegram.test")
    assert await app.page.locator("#screen").count() == 0
    assert "frame-ancestors" in tab.errors.pop()


async def test_a_reminder_is_set_only_with_leave_to_write(site, new_tab, ann):
    async def reminders():
        query = "SELECT minute FROM schedules WHERE user_id = :user"
        return await site.install.sql(query, user=str(ann.id))

    async def answer(status):
        await host.heard("request_write_access")
        await host.tell("write_access_requested", status=status)

    await site.install.ask(ann, "/timezone UTC")
    host = TelegramWeb(await new_tab(site.install))
    app = await host.open(site.mini_app(ann.launch_data("go_remind")))
    times = app.page.get_by_label("Reminder")
    await times.select_option("19:30")
    await answer("cancelled")
    await expect(app.notice).to_contain_text("reminder is not set")
    await expect(times).to_have_value("unremind")
    await app.says("Not saved")
    assert await reminders() == []

    await times.select_option("19:30")
    await answer("allowed")
    await expect(app.page.locator("main")).to_contain_text("I will message you")
    assert await reminders() == [(19 * 60 + 30,)]
    await times.select_option("Off")  # which needs no leave
    await expect(app.page.locator("main")).to_contain_text("your reminder is off")


async def test_my_data_comes_to_the_private_chat_or_i_am_told_why_not(site, new_tab, ann):
    async def ask_for_it(status):
        await app.press("Send me my data")
        await host.heard("request_write_access")
        await host.tell("write_access_requested", status=status)

    host = TelegramWeb(await new_tab(site.install))
    app = await host.open(site.mini_app(ann.launch_data("go_privacy")))
    for status in ("cancelled", "allowed"):  # Telegram refuses the second: she has no chat yet
        await ask_for_it(status)
        await expect(app.notice).to_contain_text("I am not allowed to message you")
        await app.press("Dismiss")

    await site.install.ask(ann, "/start")
    await ask_for_it("allowed")
    await expect(app.notice).to_contain_text("I have sent your data")
    [(name, content)] = [message.document for message in ann.chat.messages if message.document]
    assert name == "cluepeg-data.json"
    assert str(ann.id) in json.dumps(json.loads(content))
