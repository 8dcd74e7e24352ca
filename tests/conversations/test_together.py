"""One public board for a room, on each platform."""

from dataclasses import replace

import pytest

from bot.chat import Room
from bot.scheduler.upkeep import Upkeep
from tests.conversations.test_privacy import everything

pytestmark = pytest.mark.usefixtures("known_code")


async def tap_all(person, board, pegs):
    for peg in pegs:
        answer = await person.tap(board, peg)
    return answer


async def test_on_telegram_each_has_their_own_row_and_only_a_guess_edits_the_board(telegram):
    ann, bob = telegram.person("@everyone"), telegram.person("<b>Bob")
    board = await ann.in_room("together")
    assert board.picture
    assert "Your row: 🔴 🔴 ❔ ❔" in await tap_all(ann, board, "🔴🔴")
    row = await tap_all(bob, board, "🔴⭐🟦")
    assert "🔴 ⭐ 🟦 ❔" in row
    assert not row.public
    assert "Fill every slot" in await bob.tap(board, "Check")
    assert [message.text for message in telegram.public_messages()] == [board.text]

    await telegram.restart()
    await tap_all(ann, board, ["🔶", "🔶", "Check"])
    telegram.clock.advance(seconds=5)
    await tap_all(bob, board, ["💜", "Check"])
    [ended] = telegram.public_messages()
    assert "2/10\n🔴🔴🔶🔶  ●···  @everyone\n🔴⭐🟦💜  ●●●●  <b>Bob" in ended
    assert "Solved together" in ended
    assert "0/10" in await ann.tap(ended, "Play again")
    assert "Played" not in await bob.command("stats")


async def test_on_discord_a_whole_game_is_one_public_message(discord):
    ann, bob = discord.person("@everyone"), discord.person("<b>Bob")
    board = await ann.command("together")
    assert (board.public, board.labels) == (True, ["Make a guess"])
    own = await ann.tap(board, "Make a guess")
    assert not own.public
    own = await ann.tap(await ann.fill(own, "1122", "classic"), "Check")
    assert "🔴🔴🔶🔶  ●···" in own
    discord.clock.advance(seconds=5)
    assert not (await bob.guess("3344", "together")).public
    [board] = discord.public_messages()
    assert "2/10\n🔴🔴🔶🔶  ●···  @everyone\n⭐⭐🍀🍀  ●···  <b>Bob" in board

    await discord.restart()
    discord.clock.advance(seconds=5)
    await ann.guess("1356", "together")
    [ended] = discord.public_messages()
    assert "Solved together in 3 guesses" in ended
    assert ended.picture not in (None, board.picture)
    assert "0/10" in await ann.tap(ended, "Play again")


async def test_on_discord_only_a_guess_that_names_it_reaches_the_public_board(discord):
    ann = discord.person()
    await ann.command("together", mode="classic")
    assert not (await ann.guess("red red orange orange")).public
    assert not (await ann.guess("33", "together")).public
    assert "0/10" in discord.public_messages()[0]
    assert "Code Breaker #166 · 1/10" in await ann.command("breaker")


async def test_asking_for_the_board_again_leaves_only_the_new_copy(world):
    ann = world.person()
    await ann.in_room("together")
    await ann.in_room("guess", code="1122", game="together")
    await ann.in_room("together")
    [board] = world.public_messages()
    assert "1/10" in board


async def test_in_company_nobody_guesses_twice_running_without_a_wait(direct, clock):
    ann, bob = direct.in_group("Ann"), direct.in_group("Bob")
    board = await ann.command("together")
    await ann.guess("1111")
    clock.advance(seconds=5)
    assert "2/10" in await ann.guess("2222")
    await bob.tap(board, "🔴")
    clock.advance(seconds=5)
    assert "⭐ ⭐ ⭐ ⭐\nLet someone else have a go, or tap Check in 15 s" in await ann.guess(
        "3333"
    )
    clock.advance(seconds=15)
    assert "3/10" in await ann.tap(board, "Check")
    clock.advance(seconds=5)
    assert "4/10" in await bob.guess("4444")
    clock.advance(seconds=5)
    assert "5/10" in await ann.guess("5555")


@pytest.mark.parametrize("who", ["Starter", "Admin"])
async def test_its_starter_or_an_admin_ends_it_after_a_question(direct, who):
    starter, other = direct.in_group("Starter"), direct.in_group("Other")
    await starter.command("together")
    board = await other.guess("1122")
    assert "Only whoever started" in await other.tap(board, "End game")
    assert "Only whoever started" in await other.command("together", mode="end")
    ender = direct.in_group(who, admin=who == "Admin")
    question = await ender.tap(board, "End game")
    assert "Only whoever started" in await other.tap(question, "Yes")
    [shown] = direct.live.values()
    assert "The code was" not in shown
    assert (await other.tap(question, "Keep playing")).labels == board.labels
    await ender.tap(question, "Yes")
    [shown] = direct.live.values()
    assert "Ended early.\nThe code was 🔴⭐🟦💜" in shown
    assert "0/10" in await other.command("together")


async def test_a_private_board_that_missed_a_clue_shows_it_before_it_spends_a_turn(direct):
    ann, bob = direct.person("Ann", Room("server")), direct.person("Bob", Room("server"))
    own = await ann.tap(await ann.command("together"), "Make a guess")
    own = await ann.fill(own, "1122", "classic")
    await bob.guess("3344", "together")
    behind = await ann.tap(own, "Check")
    assert "1/10\n⭐⭐🍀🍀" in behind
    assert "Someone guessed first" in behind
    direct.clock.advance(seconds=5)
    assert "2/10" in await ann.tap(behind, "Check")


async def test_the_choice_of_game_keeps_the_board_and_its_starter(telegram):
    ann, bob = telegram.person(), telegram.person("Bob")
    board = await ann.in_room("together")
    choice = await bob.tap(board, "Change game")
    assert (await bob.tap(choice, "Keep playing")).labels == board.labels
    changed = await bob.tap(await bob.tap(board, "Change game"), "Fruit")
    await bob.say("1122", telegram.group, reply_to=changed.message)
    [board] = telegram.public_messages()
    assert "Ended early" in await ann.tap(await ann.tap(board, "End game"), "Yes")
    assert len(telegram.public_messages()) == 1


async def test_play_again_on_an_old_game_leaves_a_newer_one_alone(direct):
    ann = direct.in_group()
    await ann.command("together")
    ended = await ann.guess("1356")
    await ann.command("together", mode="fruit")
    assert "Fruit Code, together" in await ann.tap(ended, "Play again")


async def test_a_guess_that_must_wait_is_checked_from_its_answer(telegram, clock):
    ann, bob = telegram.person(), telegram.person("Bob")
    await bob.tap(await ann.in_room("together"), "🔴")
    await ann.in_room("guess", code="1122")
    waiting = await ann.in_room("guess", code="3344")
    assert "Ann: ⭐ ⭐ 🍀 🍀" in waiting
    clock.advance(seconds=20)
    await ann.tap(waiting, "Check")
    [board] = telegram.public_messages()
    assert "2/10" in board


async def test_a_win_is_shown_though_the_public_message_was_deleted(discord):
    ann = discord.person()
    await ann.command("together")
    [board] = discord.public_messages()
    await discord.client.http.delete_message(discord.channel.id, board.message.id)
    await ann.guess("1356", "together")
    [ended] = discord.public_messages()
    assert "Solved together" in ended


async def test_in_a_telegram_group_guesses_and_replies_go_to_the_board_of_their_topic(telegram):
    ann, forum = telegram.person(), telegram.server.group("Forum", forum=True)
    await ann.command("breaker")
    board = await ann.say("/together", forum, thread=5)
    assert "1/10" in await ann.say("/guess 1122", forum, thread=5)
    telegram.clock.advance(seconds=5)
    assert "2/10" in await ann.say(
        "yellow yellow green green", forum, thread=5, reply_to=board.message
    )
    assert await ann.say("what a nice game", forum, thread=5, reply_to=board.message) is None
    assert await ann.say("gg", forum, thread=5, reply_to=board.message) is None
    assert "not scored" in await ann.say("/guess 5566 breaker", forum, thread=5)
    assert "not scored" in await ann.say("/guess 5566", forum, thread=6)
    assert "0/10" in await ann.command("breaker")
    assert "needs company" in await ann.guess("5566", "together")
    assert "2/10" in await ann.say("/together", forum, thread=5)


async def test_a_redelivered_tap_counts_once(direct):
    ann = direct.in_group()
    board = await ann.command("together")
    tap = replace(ann.request(button=board.data("🔴")), pressed_in_public=True)
    await ann.send(tap)
    await ann.send(tap)
    assert "🔴 🔶 ❔ ❔" in await ann.tap(board, "🔶")


async def test_a_name_goes_with_its_owners_data_and_the_board_after_a_quiet_day(direct, clock):
    ann, bob = direct.in_group("Ann"), direct.in_group("Bob")
    board = await ann.command("together")
    await ann.guess("1122", "together")
    ann = direct.person("Ann")
    await ann.tap(await ann.tap(await ann.command("privacy"), "Delete"), "Yes")
    clock.advance(hours=23)
    assert "●···  Someone\n" in await bob.guess("3344", "together")
    clock.advance(hours=24, seconds=1)
    assert "has ended" in await bob.tap(board, "🔴")
    await Upkeep(direct.service).run()
    stored = await everything(direct)
    del stored["identities"]  # in this world a name is also the user id
    assert "Bob" not in str(stored)


async def test_a_players_own_row_is_in_their_style_and_keeps_the_board_alive(direct, clock):
    ann = direct.person(room=Room("server"))
    await ann.command("settings", style="words")
    board = await ann.command("together")
    clock.advance(hours=23)
    keypad = await ann.tap(await ann.tap(board, "Make a guess"), "red")
    clock.advance(hours=23)
    assert (await ann.tap(keypad, "blue")).labels[:2] == ["Slot 1: red", "Slot 2: blue"]


async def test_on_telegram_a_groups_play_leads_to_its_board(telegram):
    ann, bob = telegram.person(), telegram.person("Bob")
    menu = await ann.in_room("play")
    assert len(menu.rows) == 2
    board = await ann.tap(menu, "Play together")
    assert board.public
    assert "together · 0/10" in board
    await tap_all(ann, board, ["🔴", "🔴", "🔶", "🔶", "Check"])
    assert "together · 1/10" in await bob.tap(menu, "Play together")


async def test_on_discord_friends_leads_to_the_channels_board(discord):
    ann, bob = discord.person(), discord.person("Bob")
    await ann.command("together", mode="hard")
    friends = await bob.tap(await bob.command("play"), "Friends")
    assert len(friends.rows) == 3
    board = await bob.tap(friends, "Play together")
    assert (board.public, board.labels) == (True, ["Make a guess"])
    assert "Code Breaker, hard, together · 0/10" in board
    assert "finish this one first" not in board


async def test_in_private_friends_says_where_a_shared_board_is(direct):
    friends = await direct.person().command("challenge")
    assert "/together opens" in friends
    assert "Play together" not in friends.labels
