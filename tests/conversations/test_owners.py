"""What is one player's stays theirs, even when another's client sends the same button."""

import pytest

from bot.chat import Room
from tests.conversations.test_challenge import id_in
from tests.conversations.test_linking import code_in, link

CODE = "🔴⭐🟦💜"  # 1356


async def as_own(person, data):
    """Press a button as if it had been sent to this person."""
    marked = next(d for row in (await person.command("fruit")).rows for _, d in row if "|" in d)
    return await person.press(None, f"{data.partition('|')[0]}|{marked.partition('|')[2]}")


async def test_only_its_setter_sees_a_challenges_code(direct):
    ann, bob = direct.person("Ann"), direct.person("Bob")
    ready = await ann.command("challenge", code="1356", mode="classic")
    await bob.command("challenge", code=id_in(ready))
    assert CODE not in await bob.tap(ready, "Show my code")
    assert CODE not in await as_own(bob, ready.data("Show my code"))
    assert CODE in await as_own(ann, ready.data("Show my code"))


@pytest.mark.usefixtures("known_code")
async def test_not_even_its_setter_sees_a_random_code(direct):
    ann = direct.person()
    chosen = await ann.command("challenge", code="1356", mode="classic")
    dealt = await ann.command("challenge", code="random", mode="classic")
    assert CODE in await ann.tap(chosen, "Show my code")
    show = chosen.data("Show my code").replace(id_in(chosen), id_in(dealt))
    assert CODE not in await ann.press(dealt, show)


async def test_only_its_setter_sees_who_played_a_challenge(direct):
    ann, bob, cat = (direct.person(name) for name in ("Ann", "Bob", "Cat"))
    ready = await ann.command("challenge", code="1356", mode="classic")
    await cat.command("challenge", code=id_in(ready))
    assert "Cat" not in await as_own(bob, ready.data("how it went"))
    assert "Cat" in await ann.tap(ready, "how it went")


async def test_only_whoever_typed_a_link_code_can_confirm_it(direct):
    here = direct.person("Here", platform="discord")
    there, eve = (direct.person(name, platform="telegram") for name in ("There", "Eve"))
    await here.win()
    proposal = await there.command("link", code=code_in(await here.command("link")))
    await as_own(eve, proposal.data("Confirm"))
    assert "Played 1" not in await eve.command("stats")
    await as_own(there, proposal.data("Confirm"))
    assert "Played 1" in await there.command("stats")


async def test_a_personal_button_does_nothing_on_a_public_message(direct):
    ann = direct.person(room=Room("server"))
    board = await ann.fill(await ann.command("fruit"), *await direct.wrong("fruit"))
    refused = await ann.send(ann.request(button=board.data("Check"), pressed_in_public=True))
    assert not refused.rows
    assert "0/5" in await ann.command("fruit")
    assert "1/5" in await ann.tap(board, "Check")


async def test_a_personal_button_does_nothing_for_another_player_or_with_no_owner(direct):
    ann, bob = direct.person("Ann"), direct.person("Bob")
    blank = await bob.command("fruit")
    apple = (await ann.command("fruit")).data("🍎")
    assert not (await bob.press(None, apple)).rows
    assert not (await bob.press(None, apple.partition("|")[0])).rows
    assert (await bob.command("fruit")).slots == blank.slots


async def test_a_confirmation_cannot_join_two_accounts_of_one_platform(direct):
    here = direct.person("Here", platform="discord")
    there = direct.person("There", platform="telegram")
    await here.win()
    proposal = await there.command("link", code=code_in(await here.command("link")))
    await link(direct.person("Alt", platform="discord"), there)
    await there.tap(proposal, "Confirm")
    assert "Played 1" not in await there.command("stats")


async def test_an_old_unlink_button_gives_the_history_to_no_stranger(direct):
    here, there = direct.person(platform="discord"), direct.person(platform="telegram")
    await link(here, there)
    await here.win()
    question = await here.tap(await here.command("link"), "Unlink")
    await link(there, terminal := direct.person(platform="terminal"))
    await there.tap(await there.tap(await there.command("link"), "Unlink"), "Discord")
    await here.tap(question, "on Telegram")
    for person in (here, terminal):
        assert "Played 1" in await person.command("stats")


@pytest.mark.usefixtures("known_code")
async def test_deleting_takes_a_linked_accounts_name_off_the_shared_board(direct):
    ann, bob = direct.in_group("Ann"), direct.in_group("Bob")
    there = direct.person("There", platform="telegram")
    await bob.command("together")
    assert "Ann" in await ann.guess("1122", "together")
    await link(direct.person("Ann"), there)
    await there.tap(await there.tap(await there.command("privacy"), "Delete"), "Yes")
    direct.clock.advance(seconds=5)
    assert "Ann" not in await bob.guess("3344", "together")


async def test_only_an_admin_sets_the_daily_post(direct):
    room = Room("server")
    await direct.person("Bob", room).command("announce", time="9", timezone="UTC")
    await direct.at("2026-06-16 09:00")
    assert direct.platform.texts == []
    await direct.person("Ann", room, admin=True).command("announce", time="9", timezone="UTC")
    await direct.at("2026-06-17 09:00")
    assert len(direct.platform.texts) == 1
