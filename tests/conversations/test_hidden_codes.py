"""A code stays hidden from whoever may still play it, and whoever knows it cannot play."""

import pytest

from bot.chat import Room
from tests.conversations.test_challenge import id_in

pytestmark = pytest.mark.usefixtures("known_code")


async def test_whoever_chose_a_code_cannot_play_it(direct):
    ann = direct.person()
    ready = await ann.command("challenge", code="1356", mode="classic")
    assert "0/10" not in await ann.command("challenge", code=id_in(ready))
    assert "0/10" in await direct.person("Bob").command("challenge", code=id_in(ready))


async def test_whoever_asked_for_a_random_code_is_not_told_it_and_can_play_it(direct):
    ann = direct.person()
    ready = await ann.tap(await ann.command("challenge", mode="classic"), "at random")
    assert "Show my code" not in ready.labels
    assert b'"1356"' not in await exported(ann)
    assert "0/10" in await ann.tap(ready, "Play")


async def test_a_challenge_can_be_played_until_its_thirtieth_day(direct, clock):
    ready = await direct.person("Ann").command("challenge", code="1356", mode="classic")
    clock.advance(days=29, hours=23)
    assert "0/10" in await direct.person("Bob").command("challenge", code=id_in(ready))


async def test_an_export_has_the_code_of_a_game_only_once_it_has_ended(direct):
    ann = direct.person()
    await ann.command("practice", mode="classic")
    assert b'"1356"' not in await exported(ann)
    await ann.say("give up")
    assert b'"1356"' in await exported(ann)


async def test_no_board_opens_where_a_reply_cannot_be_private(direct):
    ann = direct.person(room=Room("group"))
    await ann.win()
    reply = await ann.send(ann.request(command="fruit", can_whisper=False))
    assert "1/5" not in reply
    assert "1/5" in await ann.command("fruit")


async def exported(person):
    sent = await person.tap(await person.command("privacy"), "Send me")
    return sent.message.document.content
