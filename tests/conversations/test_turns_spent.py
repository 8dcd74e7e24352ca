"""Whether a message or a tap spends a turn, and in which game."""

import pytest

from bot.chat import Room
from tests.conversations.test_coach import turn_on

pytestmark = pytest.mark.usefixtures("known_code")
ROOM = Room("server")


def first_button(screen):
    """What an adapter tells of the message that a reply answers."""
    return screen.rows[0][0][1]


@pytest.mark.parametrize(("logic", "insisted"), [("warn", "2/10"), ("strict", "1/10")])
async def test_only_a_warning_lets_an_impossible_guess_be_played(direct, logic, insisted):
    ann = direct.person()
    await turn_on(ann, "Logic warn")
    await ann.command("practice", mode="classic")
    await ann.guess("2244")
    warning = await ann.tap(await ann.guess("2222"), "Check")
    assert "1/10" in warning
    await turn_on(ann, f"Logic {logic}")
    assert insisted in await ann.tap(warning, "anyway")


async def test_a_forward_spends_no_turn(direct):
    ann = direct.person()
    await ann.command("practice", mode="classic")
    assert "0/10" in await ann.say("1122", forwarded=True)
    assert "1/10" in await ann.say("check")


async def test_the_word_check_plays_nothing_on_a_board_that_has_lain_for_hours(direct, clock):
    ann = direct.person()
    await ann.fill(await ann.command("practice", mode="classic"), "1122", "classic")
    clock.advance(hours=2)
    assert "0/10" in await ann.say("check")


async def test_a_reply_goes_to_the_board_that_it_answers(direct):
    ann = direct.person()
    older = await ann.command("practice", mode="classic")
    await ann.command("fruit")
    assert "(practice) · 1/10" in await ann.say("1122", replying_to=first_button(older))
    assert "0/5" in await ann.command("fruit")


@pytest.mark.parametrize("word", ["stats", "give up"])
async def test_a_word_in_reply_to_a_board_is_not_read_as_a_guess(direct, word):
    ann, bob = direct.person("Ann"), direct.person("Bob")
    board = await ann.command("practice", mode="classic")
    await bob.command("practice", mode="classic")
    replied = await ann.say(word, replying_to=first_button(board))
    assert replied.text == (await bob.say(word)).text


async def test_in_a_room_a_reply_reaches_the_shared_board_and_no_personal_one(direct):
    ann = direct.person(room=ROOM)
    own, shared = await ann.command("fruit"), await ann.command("together")
    assert not (await ann.say("1122", replying_to=first_button(own))).text
    assert "1/10" in await ann.say("1122", replying_to=first_button(shared))
    assert "0/5" in await ann.command("fruit")


async def test_a_link_cannot_carry_a_guess(direct):
    ann = direct.person()
    await ann.command("breaker")
    await ann.say("go:guess-1122", command="start")
    assert "0/10" in await ann.command("breaker")


async def test_a_link_cannot_set_a_challenges_code(direct):
    opened = await direct.person().say("go:challenge-1356", command="start")
    assert opened.data("Check")
    assert "Show my code" not in opened.labels


async def test_a_guess_that_names_a_game_passes_over_the_other_in_its_grace(direct, clock):
    ann = direct.person()
    clock.set("2026-06-15 23:50")
    await ann.guess(*await direct.wrong("fruit"), "fruit")
    clock.advance(minutes=20)
    assert "#166 · 2/5" in await ann.guess((await direct.wrong("fruit", 2, 166))[1], "fruit")
    assert "#167 · 1/10" in await ann.guess("1122", "breaker")


async def test_a_guess_that_names_a_game_passes_over_its_archive_board(direct):
    ann = direct.person()
    await ann.command("archive", date="100 fruit")
    assert "#166 · 1/5" in await ann.guess("1122", "fruit")


async def test_colours_that_misfit_an_open_game_of_colours_are_asked_about(direct):
    ann = direct.person()
    await ann.command("practice", mode="hard")
    await ann.guess("red red green blue")
    assert "0/10" in await ann.command("breaker")


async def test_an_answer_uses_up_its_own_kept_guess_and_no_other(direct):
    ann = direct.person()
    first, second = await ann.guess("1122"), await ann.guess("3344")
    await ann.tap(first, "Code Breaker")
    await ann.tap(first, "Fruit Code")
    assert "0/5" in await ann.command("fruit")
    assert "2/10" in await ann.tap(second, "Code Breaker")


async def test_a_redelivered_guess_is_asked_about_again(direct):
    ann = direct.person()
    await ann.guess("3344")
    guess = ann.request(text="1122")
    first, again = await ann.send(guess), await ann.send(guess)
    assert again.rows == first.rows
    assert "1/10" in await ann.tap(again, "Code Breaker")


async def test_a_guess_is_asked_about_only_straight_after_one_on_the_shared_board(direct):
    ann = direct.person(room=ROOM)
    await ann.guess("5566", "breaker")
    await ann.command("together")
    await ann.guess("1122", "together")
    question = await ann.guess("3344")
    assert question.data("Shared board")
    assert "#166 · 2/10" in await ann.tap(question, "Code Breaker")
    assert "#166 · 3/10" in await ann.guess("3355")


async def test_delete_takes_back_one_peg_of_a_row_for_the_shared_board(direct):
    ann = direct.in_group()
    board = await ann.command("together")
    for label in [*"🔴🔶⭐🍀💜", "Delete", "🟦"]:
        await ann.tap(board, label)
    assert "🔴🔶⭐🟦" in await ann.tap(board, "Check")


async def test_a_shared_board_gives_way_to_another_game_only_before_its_first_guess(direct):
    ann = direct.person(room=ROOM)
    await ann.command("together", mode="fruit")
    assert "0/10" in await ann.command("together", mode="classic")
    await ann.guess("1122", "together")
    assert "1/10" in await ann.command("together", mode="fruit")


async def test_talk_spends_no_turn_of_the_shared_board_unless_it_follows_the_command(direct):
    ann = direct.person(room=ROOM)
    board = await ann.command("together")
    await ann.say("boop", replying_to=first_button(board))
    assert "0/10" in await ann.command("together")
    assert "1/10" in await ann.guess("boop", "together")


async def test_a_typed_guess_keeps_the_shared_board_alive(direct, clock):
    ann = direct.person(room=ROOM)
    await ann.command("together")
    for turn, guess in enumerate(["1122", "3344"], 1):
        clock.advance(hours=23)
        assert f"{turn}/10" in await ann.guess(guess, "together")
