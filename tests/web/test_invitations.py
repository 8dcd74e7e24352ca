"""Invitations that are made, pasted and listed on the page."""

import pytest

from bot.service.bots import BotLink


@pytest.fixture
async def ready(site, tab):
    site.service.bots.note(BotLink("Telegram", "@peg_bot", "https://t.me/peg_bot", starts=True))
    site.service.bots.note(BotLink("Discord", "Peg", "https://discord.com/users/1"))
    return await tab.check(await tab.press("go:challenge-classic"), "1356")


async def test_an_invitation_names_every_way_in(ready):
    copies = dict(ready.scene["copies"])
    link = copies["Copy the link"]
    challenge_id = link.removeprefix("https://play.test/?challenge=")
    assert ready.scene["message"].splitlines() == [
        "Can you crack my code? Code Breaker, one try.",
        f"Play in a browser, with no account: {link}",
        f"On Discord, send Peg this: /challenge {challenge_id}",
        f"On Telegram: https://t.me/peg_bot?start=go_challenge-{challenge_id}",
    ]
    assert copies["Copy the invitation"] == ready.scene["message"]
    assert ready.buttons["Send to a friend"]["share"] == ready.scene["message"]


async def test_the_field_takes_a_whole_invitation_and_names_a_cut_one(direct, site, ready):
    friend, message = await site.tab(direct.person("Bob")), ready.scene["message"]
    field = (await friend.press("go:challenge"))["field"]["press"]
    cut = await friend.press(field, text=message[: message.index("challenge=") + 14])
    assert cut["notice"]
    assert "cut short" in cut.text
    board = await friend.press(field, text=message.replace("\n", ""))
    assert board.scene["status"][0][0][1] == {"text": "Ann", "kind": "literal"}


async def test_the_list_leads_to_results_and_the_invitation(tab, ready):
    listed = await tab.tap(await tab.press("go:challenge"), "Your challenges (1)")
    [card] = listed.scene["cards"]
    assert (listed["title"], card["name"]) == ("Your challenges", "15 Jun · Code Breaker")
    results = await tab.press(card["press"])
    assert results.scene["message"] == ready.scene["message"]
    for shown in (ready, listed, results):
        assert (await tab.look(shown)).scene == shown.scene
    assert (await tab.press("challenges:7")).scene == listed.scene
