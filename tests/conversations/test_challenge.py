"""Setting a code for friends, on each platform."""

import re

from bot.scheduler.upkeep import Upkeep
from tests.conversations.test_privacy import everything
from tests.worlds.base import ALL_FITTED


def id_in(screen):
    return re.search(r"/challenge (\w+)", screen.text)[1]


async def test_a_code_is_set_by_taps_passed_on_played_once_and_reported(world):
    ann, bob, cat = world.person("@everyone"), world.person("<b>Bob"), world.person("Cat")
    draft = await ann.tap(await ann.tap(await ann.command("play"), "Friends"), "No repeats")
    repeated = await ann.tap(await ann.fill(draft, "1355", "unique"), "Check")
    assert "no repeats" in repeated
    ready = await ann.tap(await ann.fill(await ann.tap(repeated, "Delete"), "6", "unique"), "Check")
    assert "🔴" not in ready
    assert "🔴⭐🟦💜" in await ann.tap(ready, "Show my code")
    assert not ready.public

    if "Post it here" in ready.labels:
        invitation = await ann.tap(ready, "Post it here")
    else:
        invitation = await ann.in_room("challenge", code=id_in(ready))
    assert invitation.public
    assert "@everyone has a challenge" in invitation
    assert not re.search("1356|🔴", invitation.text + invitation.data("Play"))

    assert not (await bob.tap(invitation, "Play")).public
    await bob.say("1122")
    await world.restart()
    await bob.say("1356")
    shared = await bob.tap(await bob.tap(invitation, "Play"), "Share")
    assert f"(challenge {id_in(ready)}) · 2/10\n●···\n●●●●" in shared
    assert "Solved!" in await bob.tap(invitation, "Play")
    await cat.command("challenge", code=id_in(ready).lower())
    report = await ann.tap(invitation, "Play")
    assert "<b>Bob solved it in 2/10" in report
    assert "Cat is at 0/10" in report
    assert "Played" not in await bob.command("stats")


async def test_a_typed_codes_id_works_on_the_other_platform(discord, telegram):
    ready = await discord.person().command("challenge", code="apple pear pear grapes")
    assert not ready.public
    assert discord.public_messages() == []
    bob = telegram.person()
    assert "Fruit Code (challenge" in await bob.command("challenge", code=id_in(ready))
    assert "Solved!" in await bob.say("1336")
    assert "cut short" in await bob.command("challenge", code=id_in(ready)[1:])


async def test_an_open_draft_takes_no_guess_command(direct):
    ann = direct.person()
    await ann.command("challenge", mode="classic")
    assert "Is that guess for Code Breaker?" in await ann.guess("red red green blue")


async def test_a_random_code_is_kept_from_its_setter_who_may_play_it(world, known_code):
    ann = world.person()
    ready = await ann.command("challenge", code="random", mode="classic")
    assert "🔴" not in ready
    sent = await ann.tap(await ann.command("privacy"), "Send me my data")
    assert b'"1356"' not in await world.document(sent)
    await ann.tap(ready, "Play")
    assert "Solved!" in await ann.say("1356")


async def test_a_code_typed_in_a_telegram_group_is_not_used(telegram):
    ann = telegram.person()
    assert "Choose a new one" in await ann.in_room("challenge", code="1356")
    assert (await everything(telegram))["challenges"] == []
    assert "Set a code" in await ann.tap(
        await ann.in_room("challenge", mode="hard"), "private chat"
    )
    ready = await ann.say("pink pink cyan red red")
    link = re.search(r"https://\S+", ready.text)[0]
    assert "hard (challenge" in await telegram.person("Bob").press(ready, link)


async def test_a_challenge_and_its_names_go_after_thirty_days(direct, clock):
    ann, bob = direct.person("Ann"), direct.person("Bob")
    ready = await ann.command("challenge", code="1356")
    await bob.command("challenge", code=id_in(ready))
    await bob.say("1356")
    clock.advance(days=30, seconds=1)
    assert "no such challenge" in await direct.person("Cat").command("challenge", code=id_in(ready))
    await Upkeep(direct.service).run()
    left = await everything(direct)
    assert left["challenges"] == left["challenge_plays"] == []
    assert "Solved!" in await bob.command("challenge", code=id_in(ready))


async def test_inline_mode_offers_only_ones_own_and_is_never_cached(telegram):
    ann, bob, server = telegram.person("<b>Ann"), telegram.person("Bob"), telegram.server
    await ann.win()
    ready = await ann.command("challenge", code="1356")
    answers = []
    for person in (ann, bob):
        query = person.user.inline("")["inline_query"]["id"]
        answers.append(await server.until(lambda query=query: server.inline_answers.get(query)))
    assert [(answer["is_personal"], answer["cache_time"]) for answer in answers] == [(True, 0)] * 2
    result, challenge, _ = answers[0]["results"]
    assert (
        result["input_message_content"]["message_text"]
        == "Fruit Code #166 · 1/5\n⬛⬛⬛⬛" + ALL_FITTED
    )
    assert "&lt;b&gt;Ann" in challenge["input_message_content"]["message_text"]
    [[play]] = challenge["reply_markup"]["inline_keyboard"]
    assert id_in(ready) in await bob.press(ready, play["url"])
    assert [offer["title"] for offer in answers[1]["results"]] == ["Invite to today's puzzles"]


async def test_an_answer_that_is_no_code_is_told_why_and_can_be_tried_again(direct):
    ann = direct.person()
    await ann.command("challenge")
    assert "asdf is not one of the six colours" in await ann.say("asdf qwer")
    assert direct.replies[-1].asks
