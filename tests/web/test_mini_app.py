"""What the bot does differently for a page inside Telegram."""

import pytest


@pytest.fixture
async def app(site):
    return await site.tab(telegram=site.launch())


@pytest.mark.parametrize(
    ("button", "text"),
    [
        ("remind:1140:", ""),
        ("remind:1140:Europe/Berlin", ""),
        ("remindin:1140:Asia/Tokyo", ""),
        ("answer:remind", "7pm"),
        ("answer:remind", "7pm tokyo"),
    ],
)
async def test_no_way_of_setting_a_reminder_works_without_leave(app, button, text):
    refused = await app.press(button, text=text, mini_app=True)
    assert refused["needs_leave"]
    assert "reminder is not set" in refused.text
    assert "your reminder is off" in (await app.press("go:remind", mini_app=True)).text

    await app.press(button, text=text, mini_app=True, leave=True)
    assert "I will message you" in (await app.press("go:remind", mini_app=True)).text
    stopped = await app.press("answer:remind", text="off", mini_app=True)
    assert (stopped.text, stopped["needs_leave"]) == ("Your reminder is off.", False)


async def test_an_export_that_telegram_cannot_be_given_is_not_said_to_be_sent(app):
    answer = await app.press("export:", mini_app=True, leave=True)  # the bot is not logged in
    assert "could not send your data" in answer.text
    assert not answer["download"]
    assert (await app.press("export:"))["download"]["name"] == "cluepeg-data.json"
