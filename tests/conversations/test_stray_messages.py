"""A message spends a turn only if it cannot well be anything else."""

import pytest

from bot.chat import Room
from bot.engine.variants import VARIANTS
from bot.spans import without_markup
from bot.views.parts import symbols

pytestmark = pytest.mark.usefixtures("known_code")


def row(board):
    return board.slots.replace("[", "").replace("]", "").replace(" ", "")


@pytest.mark.parametrize(
    ("game", "texts"),
    [
        ("classic", {"boop": "5226", "Rory": "1213", "❤️❤️❤️❤️": "1111", "3 red 1 green": "1114"}),
        ("fruit", {"Papa": "3131", "2 apples 2 pears": "1133"}),
    ],
)
async def test_doubtful_text_fills_the_row_and_check_plays_it(world, game, texts):
    ann, variant = world.person(), VARIANTS[game]
    await ann.command(variant.command)
    for text, guess in texts.items():
        board = await ann.say(text)
        assert f"0/{variant.turns}" in board
        assert "Tap Check" in board
        assert row(board) == without_markup(symbols.pegs(variant, guess))
    assert f"1/{variant.turns}\n{row(board)}" in await ann.tap(board, "Check")


async def test_plain_guesses_play_at_once_and_so_does_any_word_after_the_command(world):
    ann = world.person()
    await ann.command("breaker")
    assert "1/10\n🔴🔴🍀🟦" in await ann.say("rrgb")
    assert "2/10\n🟦🔶🔶💜" in await ann.guess("boop")
    assert row(await ann.guess("2 red 2 blue")) == "🔴🔴🟦🟦"
    assert "looks like a time" in await ann.guess("12:15")
    assert "looks like a time" in await ann.say("12:15")
    assert "2/10" in await ann.command("breaker")


async def test_a_forward_only_fills_the_row(telegram):
    ann = telegram.person()
    await ann.command("breaker")
    for text in ("1234", "/guess 1234"):
        board = await telegram.answer_to(ann.user.forward(text), ann.user.chat)
        assert "0/10" in board
        assert row(board) == "🔴🔶⭐🍀"


async def test_doubtful_text_with_no_board_open_is_asked_about(direct):
    ann = direct.person()
    assert "Is that guess for Code Breaker?" in await ann.say("❤️❤️❤️❤️")
    assert "Fruit Code #166 · 0/5" in await ann.say("2 apples 2 pears")


async def test_a_refusals_example_fits_the_open_board(direct):
    ann = direct.person()
    await ann.command("practice", mode="hard")
    talk = await ann.say("brb")
    assert "doesn't look like a guess" in talk
    for reply in (talk, await ann.say("1122 3344"), await ann.command("guess")):
        assert "red red yellow yellow green" in reply


async def test_talk_in_reply_to_a_shared_board_gets_silence(telegram):
    ann = telegram.person()
    board = await ann.in_room("together")
    for text in ("Rory", "❤️❤️❤️❤️", "12:15", "brb"):
        assert await ann.say(text, telegram.group, reply_to=board.message) is None
    counted = await ann.say("2 red 2 blue", telegram.group, reply_to=board.message)
    assert "🔴 🔴 🟦 🟦" in counted
    assert "1/10\n🔴🔴🟦🟦" in await ann.tap(board, "Check")


@pytest.mark.parametrize("form", ["{}", "/{}", "{}, please!"])
@pytest.mark.parametrize(
    ("words", "answer", "button"),
    [
        ("give up", "The code was", "Play again"),
        ("hint", "can still be right", "Suggest a guess"),
        ("menu", "Cluepeg · Monday", "Practice"),
        ("rules", "Find 4 hidden colours", "Tips"),
        ("stop", "your game is saved", "Give up"),
        ("cancel", "your game is saved", "Give up"),
        ("new game", "for a new code", "Give up"),
        ("hello", "Hello!", "Play Fruit Code"),
    ],
)
async def test_plain_words_do_what_they_say(direct, form, words, answer, button):
    ann = direct.person()
    await ann.command("practice", mode="classic")
    said = form.format(words)
    command, _, text = said[1:].partition(" ") if said[0] == "/" else ("", "", said)
    reply = await ann.say(text, command=command)
    assert answer in reply
    assert reply.data(button)


async def test_a_daily_is_never_given_up_or_hinted_at(world):
    ann = world.person()
    await ann.command("fruit")
    assert "Only a practice game" in await ann.say("/give_up")
    assert "Hints are for practice" in await ann.say("hint")
    assert "Streak 1" in await ann.win()


async def test_stop_ends_a_reminder_when_nothing_else_is_going_on(direct):
    ann = direct.person()
    await ann.command("remind", time="20:00 london")
    assert (await ann.say("cancel")).data("Stop reminders")
    assert "reminder is off" in await ann.say("STOP")
    assert "reminder is off" in await ann.command("remind")


async def test_a_guess_after_one_on_the_shared_board_is_asked_about(discord):
    ann = discord.person()
    await ann.guess("5566", "breaker")
    await ann.command("together")
    await ann.guess("1122", "together")
    discord.clock.advance(seconds=5)
    question = await ann.guess("red red green blue")
    assert question.labels == ["Shared board: 🔴🔴🍀🟦", "Code Breaker: 🔴🔴🍀🟦"]
    shared = await ann.tap(question, "Shared board")
    assert "together · 2/10" in shared
    assert "together · 2/10" in discord.public_messages()[-1]
    assert "#166 · 2/10" in await ann.tap(await ann.guess("3344"), "Code Breaker")
    assert "#166 · 3/10" in await ann.guess("3355")


async def test_a_guess_meant_for_a_shared_board_that_just_ended_spends_no_turn(direct):
    ann, bob = (direct.person(name, Room("server")) for name in ("Ann", "Bob"))
    await ann.command("together")
    await ann.guess("1122", "together")
    direct.clock.advance(seconds=5)
    await bob.guess("1356", "together")
    assert (await ann.guess("red red green blue")).labels == ["Code Breaker: 🔴🔴🍀🟦"]


async def test_a_guess_that_fits_only_a_challenge_being_set_is_explained(direct):
    ann = direct.person()
    await ann.command("challenge", mode="hard")
    explained = await ann.guess("12345")
    assert "challenge that you are setting" in explained
    assert "Set a code" in await ann.tap(explained, "Go on")
