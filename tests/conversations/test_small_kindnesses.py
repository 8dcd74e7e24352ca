"""Questions before a loss, ways back, and offers that are made once."""

import pytest

from bot.commands.table import COMMANDS

pytestmark = pytest.mark.usefixtures("known_code")


async def test_give_up_asks_first_and_the_row_is_still_there(world):
    ann = world.person()
    board = await ann.fill(await ann.command("practice", mode="classic"), "12", "classic")
    question = await ann.tap(board, "Give up")
    assert "The code was" not in question
    assert (await ann.tap(question, "Keep playing")).slots == board.slots


@pytest.mark.parametrize(("answer", "then"), [("yes", "X/10"), ("no", "0/10"), ("1122", "1/10")])
async def test_the_question_takes_a_typed_answer_or_a_guess(direct, answer, then):
    ann = direct.person()
    board = await ann.command("practice", mode="classic")
    await ann.tap(board, "Give up")
    await ann.say(answer)
    assert then in await ann.tap(board, "Delete")


async def test_the_switch_to_words_can_be_undone(world):
    ann = world.person()
    words = await ann.tap(await ann.command("fruit"), "Words for screen readers")
    assert not words.picture
    assert (await ann.tap(words, "Back to pictures")).picture


@pytest.mark.parametrize(("game", "rule"), [("fruit", "its own mark"), ("breaker", "●○··")])
async def test_a_board_leads_to_its_own_rules(world, game, rule):
    ann = world.person()
    board = await ann.command(game)
    assert ("they do not point at them" in board) is (game == "breaker")
    assert rule in await ann.tap(board, "Rules")


async def test_a_reminder_is_offered_once_on_the_third_day(direct, clock):
    ann, bob = direct.person(), direct.person("Bob")
    await bob.command("remind", time="20:00 london")
    offers = []
    for _ in range(5):
        boards = [await ann.win(), await ann.win("breaker"), await bob.win()]
        offers.append(sum("Remind me" in board.labels for board in boards))
        clock.advance(days=1)
    assert offers == [0, 0, 1, 0, 0]


async def test_the_daily_post_leads_to_a_reminder(world):
    await world.person("Admin", admin=True).in_room("announce", time="13:00 UTC")
    await world.at("2026-06-15 13:00")
    answer = await world.person().tap(world.public_messages()[-1], "Remind me")
    assert not answer.public
    assert "remind" in answer.text.casefold()


async def test_naming_only_a_channel_moves_the_post_with_its_role(discord):
    admin, other = discord.person(admin=True), discord.guild.create_text_channel("other")
    role = discord.guild.create_role("Puzzlers")
    await admin.command("announce", time="13:00 UTC", role="Puzzlers")
    await admin.command("announce", channel="other")
    await discord.at("2026-06-15 13:00")
    assert discord.public_messages() == []
    [post] = discord.public_messages(other)
    assert f"<@&{role.id}>" in post

    setting = await admin.command("announce")
    assert "Manage #other" in setting.labels
    await admin.tap(setting, "Move it here")
    await discord.at("2026-06-15 13:01")
    assert discord.public_messages() == []
    await discord.at("2026-06-16 13:00")
    assert (len(discord.public_messages()), len(discord.public_messages(other))) == (1, 1)


async def test_a_topic_is_listed_by_its_name(telegram):
    ann, forum = telegram.person(), telegram.server.group("Forum", forum=True)
    forum.admins.append(ann.user)
    games, talk = forum.topic("Games"), forum.topic("Talk")
    await ann.say("/announce 9:00 berlin", forum, thread=games)
    elsewhere = await ann.say("/announce", forum, thread=talk)
    assert "Daily post in Games" in elsewhere
    assert "Manage Games" in elsewhere.labels


async def test_a_guess_is_completed_to_its_row_and_board_and_nothing_is_played(discord):
    ann = discord.person()

    async def suggested(text):
        [choice] = await ann.member.autocomplete(discord.channel, "guess", "code", text)
        assert choice["value"] == text
        return choice["name"]

    assert await suggested("apple apple pear pear") == "🍎🍎🍐🍐 → Fruit Code #166"
    assert await suggested("1122") == "1122 → 🍎🍎🫐🫐 or 🔴🔴🔶🔶: I will ask which game"
    await ann.command("practice", mode="classic")
    assert await suggested("1356") == "🔴⭐🟦💜 → Code Breaker (practice)"
    assert "a guess needs four" in await suggested("13")
    assert "· 1/10" in await ann.guess(await suggested("1356"))
    assert "0/5" in await ann.command("fruit")
    winning = await discord.code("fruit")
    assert (await suggested(winning)).endswith("→ Fruit Code #166")
    await ann.win()
    assert "which you have finished" in await suggested("1122 fruit")


async def test_telegram_never_hears_of_servers(telegram):
    ann = telegram.person()
    for name in COMMANDS:
        for answer in (await ann.command(name), await ann.in_room(name)):
            assert "server" not in f"{answer.text} {answer.labels}".casefold()


async def test_remind_me_as_a_command_reads_its_whole_time(direct):
    ann = direct.person()
    assert "08:15 reminder" in await ann.say("8 15", command="remind_me")
    assert "09:30 reminder" in await ann.say("30", command="remind_9")
    assert "reminder is off" in await ann.say("off", command="remind_me")
