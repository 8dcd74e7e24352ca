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


async def test_only_those_who_asked_and_solved_are_named_in_alphabetical_order(direct):
    zoe, emile, ann, loser = await named(direct, "Zoe", "Émile", "ann", "Loser")
    for person in (zoe, emile, direct.person("Shy", ROOM), ann):
        await person.win()
    await loser.lose()
    today = await ann.command("today")
    assert "Fruit Code: 4 solved.\nWell done, ann, Émile and Zoe!\nOur streak: 1 day." in today
    assert "Loser" not in today
    assert "Well done" not in await direct.person("Zoe", Room("other")).command("today")


async def test_a_couples_recap_has_their_names_and_their_streak(direct):
    await direct.person("Admin", ROOM, admin=True).command("announce", time="9 UTC")
    for person in await named(direct, "Ben", "Ann"):
        await person.win()
    await direct.at("2026-06-16 09:00")
    assert direct.platform.texts[-1].endswith(
        "Fruit Code\nWell done, Ann and Ben!\nOur streak: 1 day."
    )


@pytest.mark.parametrize(
    ("turns", "shown"), [([1, 2], False), ([2, 2, 2], False), ([1, 2, 2], True)]
)
async def test_the_spread_is_left_out_where_it_would_give_away_a_named_players(
    direct, turns, shown
):
    people = [*await named(direct, "Ann"), direct.person("Bob", ROOM), direct.person("Cat", ROOM)]
    await direct.person("Admin", ROOM, admin=True).command("announce", time="9 UTC")
    await direct.person("Dan", ROOM).lose()
    for person, turn in zip(people, turns, strict=False):
        for guess in await direct.wrong("fruit", turn - 1):
            await person.guess(guess, "fruit")
        await person.win()
    assert "took" not in await people[0].command("today")
    await direct.at("2026-06-16 09:00")
    assert ("took" in direct.platform.texts[-1]) is shown


async def test_a_name_is_exported_and_goes_with_a_tap_or_with_the_players_data(direct):
    ann, bob = await named(direct, "Ann", "Bob")
    for person in (ann, bob):
        await person.win()
    export = await ann.tap(await ann.command("privacy"), "Send me")
    assert b'"name": "Ann"' in export.message.document.content
    assert "Well done, Bob!" in await ann.tap(await ann.command("today"), "Stop naming me")
    await bob.tap(await bob.tap(await bob.command("privacy"), "Delete"), "Yes")
    assert "Bob" not in str(await everything(direct))


async def test_a_member_who_plays_in_private_is_told_how_to_be_counted(telegram):
    ann = telegram.person("<b>Ann")
    await ann.win()
    today = await ann.in_room("today")
    assert "Nobody has played here today.\n\nPlaying in private? Tap Count me in" in today
    assert not (await ann.tap(today, "Count me in")).public
    assert "will see your name" in await ann.tap(today, "Name me here")
    assert "Fruit Code\nWell done, <b>Ann!" in await ann.in_room("today")
    assert "no longer" in await ann.tap(telegram.public_messages()[-1], "Stop naming me")
    assert "Your own day" in await ann.command("today")
