"""An invitation's links, pasting one, and the setter's list."""

import re
from urllib.parse import unquote

import pytest

from adapters.startup.opening import open_service
from adapters.startup.settings import Settings
from bot.chat import Request, WebPage
from bot.commands import guests
from bot.commands.router import Router
from bot.languages.catalogues import offered
from bot.service.guests import Guest
from bot.service.web import WebBoard
from bot.views import routes
from tests.conversations.test_challenge import id_in

WEB = WebBoard("https://play.test/a_b")


def link_to(ready):
    return f"{WEB.url}/?challenge={id_in(ready)}"


async def test_each_invitation_has_the_pages_link_and_opens_when_pasted(world):
    world.service.web = WEB
    ann, bob = world.person("@everyone <b>"), world.person("Bob")
    ready = await ann.command("challenge", code="1356")
    posted = await ann.in_room("challenge", code=id_in(ready))
    if "Post it here" in ready.labels:
        posted = await ann.tap(ready, "Post it here")
    for invitation in (ready, posted, await ann.tap(ready, "See how it went")):
        assert link_to(ready) in invitation
        opened = await bob.command("challenge", code=invitation.text)
        assert "A challenge from @everyone <b>." in opened


async def test_telegrams_share_dialog_and_inline_offer_have_both_links(telegram):
    telegram.service.web = WEB
    ann, server = telegram.person(), telegram.server
    ready = await ann.command("challenge", code="1356")
    dialog = unquote(ready.data("Send to a friend"))
    assert link_to(ready) in dialog
    assert f"?start=go_challenge-{id_in(ready)}" in dialog
    query = ann.user.inline("")["inline_query"]["id"]
    offer = (await server.until(lambda: server.inline_answers.get(query)))["results"][0]
    assert link_to(ready) in offer["input_message_content"]["message_text"]


async def test_without_a_web_board_an_invitation_promises_no_browser(direct):
    assert "browser" not in await direct.person().command("challenge", code="1356")


async def test_a_whole_invitation_in_any_language_opens_it_and_costs_no_turn(direct):
    direct.service.web = WEB
    for language in offered():
        ann, bob = direct.person(f"Ann {language}", language=language), direct.person(language)
        ready = await ann.command("challenge", code="1356")
        await bob.command("breaker")
        pasted = f"[15.06.2026 12:00] Ann: red red green blue\n{ready.text}"
        assert len(pasted) > 200
        assert f"(challenge {id_in(ready)}) · 0/10" in await bob.say(pasted)
        assert "0/10" in await bob.command("breaker")


@pytest.mark.parametrize("command", ["guess", "challenge"])
async def test_a_cut_id_and_two_ids_are_told_why(direct, command):
    ann, link = direct.person(), "https://play.test/?challenge="
    await ann.command("breaker")
    for code, why in (
        (f"{link}MNVK", "cut short"),
        ("mnvkqtt", "cut short"),
        (f"{link}MNVKQTTNA", "no such challenge"),
        (f"{link}MNVKQTTNX {link}DFHJKMNQS", "more than one"),
        (f"{link}MNVKQTTNX " + "x" * 2000, "too long"),
    ):
        assert why in await ann.command(command, code=code)
    assert "0/10" in await ann.command("breaker")


async def test_a_cut_link_that_is_followed_sets_no_code(telegram):
    assert "cut short" in await telegram.person().say("/start go_challenge-MNVK")


async def test_a_pasted_id_outranks_an_open_question_but_not_a_groups_quiet(direct):
    challenge_id = id_in(await direct.person("Ann").command("challenge", code="1356"))
    bob = direct.person("Bob")
    await bob.command("timezone")
    assert "A challenge from Ann." in await bob.say(challenge_id.lower())
    assert not (await direct.in_group("Cat").say(challenge_id)).text


async def test_the_setters_name_goes_with_their_data(direct):
    ann, bob = direct.person("Ann"), direct.person("Bob")
    challenge_id = id_in(await ann.command("challenge", code="1356"))
    assert "Ann" in await bob.say(challenge_id)
    await ann.tap(await ann.tap(await ann.command("privacy"), "Delete my data"), "Yes")
    board = await bob.say(challenge_id)
    assert "0/10" in board
    assert "Ann" not in board


async def test_all_open_challenges_are_listed_by_date_and_mode(world, clock):
    ann, ids = world.person(), []
    for mode in ["classic"] * 11 + ["hard"]:
        clock.advance(days=1)
        ids.insert(0, id_in(await ann.command("challenge", code="random", mode=mode)))
    await world.person("Bob").command("challenge", code=ids[0])
    first = await ann.tap(await ann.command("challenge"), "Your challenges (12)")
    assert f"1) 27 Jun · Code Breaker, hard\n{ids[0]} · Began: 1. Solved: 0." in first
    second = await ann.tap(first, "Older")
    assert re.findall(r"[A-Z]{9}", first.text + second.text) == ids
    assert f"/challenge {ids[11]}" in await ann.tap(second, "12")
    clock.advance(days=28)
    assert re.findall(r"[A-Z]{9}", (await ann.tap(second, "Newer")).text) == ids[:2]


async def test_a_posted_invitation_counts_a_guest_and_a_player_on_another_platform(world, clock):
    ann = world.person("Ann")
    ready = await ann.command("challenge", code="1356")
    if "Post it here" in ready.labels:
        await ann.tap(ready, "Post it here")
    else:
        await ann.in_room("challenge", code=id_in(ready))
    clock.advance(hours=1)  # so that no interaction's token is left
    guest = Guest(id_in(ready), "secret")
    win = {"button": routes.SUBMIT(guest.key, 0, False, False), "text": "1356", "page": WebPage()}

    async def posted():
        await (world.client.in_flight.finish() if hasattr(world, "client") else world.at_rest())
        return world.public_messages()[-1]

    await guests.answer(world.service, Request("guest", "address", "", clock(), **win), guest)
    assert "Cracked by 1 so far" in await posted()
    await world.bot.handle(Request("other", "Bob", "event", clock(), **win))
    assert "Cracked by 2 so far" in await posted()


async def test_the_terminal_invites_to_the_page_but_signs_nobody_in_to_it(direct, tmp_path):
    settings = Settings(data_dir=tmp_path / "own", web_url=WEB.url, web_port=8090)
    async with open_service(settings, records_settings=False) as service:
        direct.bot, ann = Router(service), direct.person(platform="terminal")
        ready = await ann.command("challenge", code="1356")
        assert link_to(ready) in ready
        assert "#link" not in await ann.command("web")
