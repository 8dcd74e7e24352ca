"""The web board's Settings and Account pages."""

from uuid import uuid4

import pytest

from bot.service.web import SignedInUser


async def choose(tab, name, label):
    choices = (await tab.press("go:settings")).controls[name]["choices"]
    return await tab.press(next(c["press"] for c in choices if c["label"] == label))


def chosen(shown, name):
    control = shown.controls[name]
    [label] = [c["label"] for c in control["choices"] if c["press"] == control["chosen"]]
    return label


@pytest.mark.parametrize("name", ["language", "reminder", "logic", "notes", "colorblind"])
async def test_a_control_saves_its_last_choice_and_its_first_and_says_so(tab, name):
    choices = (await tab.press("go:settings")).controls[name]["choices"]
    for choice in (choices[-1], choices[0]):
        saved = await tab.press(choice["press"])
        again = await tab.look(saved)
        assert (saved.scene["saved"], again.scene["saved"]) == (name, "")
        assert saved.controls == again.controls
        assert saved.controls[name]["chosen"] == choice["press"]


@pytest.mark.parametrize(
    "data", ["go:timezone", "go:remind", "go:language", "aid::", "aid:hints:off"]
)
async def test_each_of_the_chats_screens_is_the_one_page(tab, data):
    assert await tab.press(data) == await tab.press("go:settings")


async def test_a_new_language_is_spoken_at_once(tab):
    shown = await choose(tab, "language", "Deutsch")
    assert (shown["language"], shown["title"]) == ("de", "Optionen")


async def test_a_search_gives_the_time_there_and_saves_nothing_until_a_tap(tab):
    search = (await tab.press("go:settings")).controls["zone"]["chosen"]
    found = await tab.press(search, text="toky", look=True)
    assert "follow UTC time" in (await tab.press("go:settings")).text
    saved = await tab.tap(found, "Tokyo 21:00")
    assert (saved.scene["saved"], "follow Tokyo time" in saved.text) == ("zone", True)


@pytest.mark.parametrize("route", ["zone", "mine"])
async def test_a_zone_that_would_end_the_day_asks_first(ann, tab, route):
    await ann.win("fruit")
    asked = await tab.press(f"{route}:Pacific/Kiritimati")
    assert "would end your day" in asked.text
    assert "follow UTC time" in (await tab.tap(asked, "No, keep my day")).text
    assert "follow Kiritimati time" in (await tab.tap(asked, "Yes, move my day")).text


@pytest.mark.parametrize(
    ("typed", "label"), [("7:05", "07:05"), ("9:00 tokyo", "09:00, Tokyo time")]
)
async def test_a_reminder_that_was_typed_in_the_chat_is_shown_as_it_is(ann, tab, typed, label):
    await ann.command("remind", time=typed)
    assert chosen(await tab.press("go:settings"), "reminder") == label


async def test_the_terminals_player_is_offered_no_reminder(serve):
    site = await serve(SignedInUser("terminal", "me", ""))
    origin = str(site.http.make_url("")).rstrip("/")
    token = (await site.sign_in({"Origin": origin}))["token"]
    action = {"event": uuid4().hex, "button": "go:settings"}
    headers = {"Authorization": f"Bearer {token}"}
    async with site.http.post("/api/act", json=action, headers=headers) as response:
        first, *_ = (await response.json())["scene"]["groups"]
    assert [control["name"] for control in first] == ["language", "zone"]


async def test_unlinking_and_deleting_ask_first(direct, tab):
    account = await tab.press("go:privacy")
    assert "Unlink" not in account.buttons
    code = (await tab.tap(account, "Link another platform")).text.split("/link ")[1].split()[0]
    other = direct.person("Ann", platform="telegram")
    await other.tap(await other.command("link", code=code), "Confirm")
    account = await tab.press("go:privacy")
    assert "Which side keeps" in (await tab.tap(account, "Unlink")).text
    assert "cannot be undone" in (await tab.tap(account, "Delete my data")).text
    assert await tab.press("go:privacy") == account


@pytest.mark.parametrize(("app", "on_page"), [("ru", "ru"), ("en-GB", "en"), ("it", "de")])
async def test_a_browser_and_a_chat_in_turn_each_keep_their_language(direct, site, app, on_page):
    ann = direct.person("Ann", language=app)
    await ann.command("fruit")
    tab, first = await site.tab(ann), (await ann.command("play")).message.text
    for _ in range(2):
        action = {"event": uuid4().hex, "button": "go:play"}
        shown = await tab.post("/api/act", action, **{"Accept-Language": "de"})
        assert shown["language"] == on_page
        assert (await ann.command("play")).message.text == first
