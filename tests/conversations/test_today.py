"""Who is counted and who is named in a chat."""

import pytest

from bot.chat import Room
from tests.conversations.test_privacy import everything

ROOM = Room("server")


async def named(direct, *names):
    people = [direct.person(name, ROOM) for name in names]
    for person in people:
        await person.tap(await person.command("today"), "Name me here")
    return people


async def test_those_who_asked_and_played_are_named_in_alphabetical_order(direct):
    zoe, emile, ann, lou, _ = await named(direct, "Zoe", "Émile", "ann", "Lou", "Away")
    for person in (zoe, emile, direct.person("Shy", ROOM), ann):
        await person.win()
    await lou.lose()
    today = await ann.command("today")
    assert today.text == (
        "Monday 15 June, so far\n5 people played.\n"
        "Thank you, ann, Émile, Lou, Zoe and 1 more!\nOur streak: 1 day."
    )
    assert today.labels == ["Play", "Stop naming me"]
    elsewhere = await direct.person("Zoe", Room("other")).command("today")
    assert "Zoe" not in elsewhere
    assert elsewhere.labels == ["Play", "Name me here"]


async def test_a_day_that_is_not_played_yet_has_not_ended_the_streak(direct, clock):
    ann = direct.person("Ann", ROOM)
    await ann.lose()
    clock.advance(days=1)
    assert "today!\nOur streak: 1 day, and there is still time." in await ann.command("today")
    clock.advance(days=1)
    assert "streak" not in await ann.command("today")


async def test_a_member_whose_date_is_ahead_is_named_on_each_of_their_dates(direct, clock):
    [ann] = await named(direct, "Ann")
    await ann.command("timezone", zone="tokyo")
    await ann.win()
    clock.set("2026-06-15 20:00")
    await ann.win(day=167)
    assert "1 person played.\nThank you, Ann!\nOur streak: 1 day." in await ann.command("today")
    clock.set("2026-06-16 02:00")
    assert "1 person played.\nThank you, Ann!\nOur streak: 2 days." in await ann.command("today")


async def test_a_name_is_exported_and_goes_with_a_tap_or_with_the_players_data(direct):
    ann, bob = await named(direct, "Ann", "Bob")
    for person in (ann, bob):
        await person.win()
    export = await ann.tap(await ann.command("privacy"), "Send me")
    assert b'"name": "Ann"' in export.message.document.content
    assert "you, Bob and 1 more!" in await ann.tap(await ann.command("today"), "Stop naming me")
    await bob.tap(await bob.tap(await bob.command("privacy"), "Delete"), "Yes")
    assert "Bob" not in str(await everything(direct))


async def test_one_tap_brings_in_a_member_who_plays_in_private(telegram):
    ann = telegram.person("<b>Ann")
    await ann.win()
    today = await ann.in_room("today")
    assert "Be the first here to play a daily today!\n\nTap Name me here" in today
    joined = await ann.tap(today, "Name me here")
    assert "will see your name" in joined
    assert not joined.public
    assert "1 person played.\nThank you, <b>Ann!" in await ann.in_room("today")
    assert "no longer" in await ann.tap(telegram.public_messages()[-1], "Stop naming me")
    assert "Your own day" in await ann.command("today")


@pytest.mark.parametrize(("button", "counts"), [("counted", True), ("named:0", False)])
async def test_a_button_that_promised_no_name_shows_none(direct, button, counts):
    await direct.person("Ann").win()
    today = await direct.person("Ann", ROOM).press(None, button)
    assert ("1 person played." in today) is counts
    assert "Ann" not in today


@pytest.mark.usefixtures("known_code")
@pytest.mark.parametrize("whispers", [True, False])
async def test_a_guess_on_the_shared_board_counts_as_being_here(direct, clock, whispers):
    ann, bob = direct.person("Ann", ROOM), direct.person("Bob", ROOM)
    ann.can_whisper = bob.can_whisper = whispers
    await ann.command("together")
    assert "shared board" not in await ann.command("today")
    await direct.person("Ann").win()
    await ann.guess("1122", "together")
    clock.advance(seconds=5)
    await bob.guess("3344", "together")
    assert "1 person played.\nThe shared board has been busy" in await ann.command("today")
    await direct.person("Bob").win()
    assert "2 people played." in await ann.command("today")
    clock.advance(hours=13)
    assert "shared board" not in await ann.command("today")
