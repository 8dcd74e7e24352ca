"""A guess with a few words around it."""

import pytest

from tests.conversations.test_typing_in_languages import guesses, speaking

pytestmark = pytest.mark.usefixtures("known_code")


async def practising(direct, language="en"):
    ann = direct.person(language=language)
    await ann.command("practice", mode="classic")
    return ann


async def test_a_polite_guess_is_played(world):
    ann = world.person()
    await ann.command("practice", mode="classic")
    assert "1/10\n🔴🔴🍀🟦" in await ann.say("please red red green blue")
    assert "2/10\n🔴🔶⭐🍀" in await ann.say("My guess: 1234")
    assert "3/10\n🔴🔴🍀🍀" in await ann.guess("I think red red green green")


@pytest.mark.parametrize("text", ["maybe 1145", "please 2 red green blue", "I guess 1145?"])
async def test_one_that_could_be_talk_only_fills_the_row(direct, text):
    ann = await practising(direct)
    board = await ann.say(text)
    assert "I put that in your row" in board
    assert await guesses(ann) == []
    await ann.tap(board, "Check")
    assert await guesses(ann) == ["1145"]


async def test_a_negation_and_an_unknown_word_are_named(direct):
    ann = await practising(direct)
    assert "not is not one of the six colours" in await ann.say("I guess not red red green blue")
    assert "never is not one of" in await ann.guess("please never red red green blue")
    assert "I found three colours" in await ann.say("my guess is red red green")
    assert "doesn't look like a guess" in await ann.say("I think so")
    assert await guesses(ann) == []


async def test_the_game_may_be_named_too(direct):
    assert "Code Breaker #166 · 1/10" in await direct.person().guess("1234 breaker, please")


async def test_check_with_pegs_plays_those_and_not_the_row(direct):
    ann = await practising(direct)
    await ann.say("maybe 2222")
    await ann.say("check 🔴🔴🍀🟦")
    assert await guesses(ann) == ["1145"]


async def test_thanks_beside_emoji_pegs_fills_the_row(direct):
    ann = await practising(direct)
    await ann.say("🔴🔴🍀🟦 thanks")
    assert await guesses(ann) == []
    assert "welcome" in await ann.say("thanks ❤️")
    await ann.say("check")
    assert await guesses(ann) == ["1145"]


async def test_in_the_players_language(direct):
    ana = await practising(direct, "es")
    for text in ("no rojo rojo rojo azul", "creo que 2222", "rojo rojo verde azul, por favor"):
        await ana.say(text, **speaking("es"))
    assert await guesses(ana) == ["1145"]


async def test_thinking_aloud_under_a_shared_board_is_left_alone(telegram):
    ann = telegram.person()
    board = await ann.in_room("together")
    under = {"chat": telegram.group, "reply_to": board.message}
    assert await ann.say("maybe red red green blue", **under) is None
    assert "1/10" in await ann.say("red red green blue please", **under)


@pytest.mark.parametrize(
    ("text", "command"),
    [("thanks ❤️❤️❤️❤️", ""), ("⭐⭐⭐⭐ thank you", ""), ("thanks Rory", ""), ("🔴🔴🍀🟦", "thanks")],
)
async def test_mere_thanks_leave_the_row_alone(direct, text, command):
    ann = await practising(direct)
    await ann.say("maybe 2222")
    await ann.say(text, command=command)
    assert await guesses(ann) == []
    await ann.say("check 🍀")
    assert await guesses(ann) == ["2222"]


async def test_a_guesss_number_is_never_played_as_a_peg(direct):
    ann = await practising(direct)
    for text in (
        "guess 3 red green blue",
        "guess #4 red green blue",
        "5. red green blue",
        "6) 🔴🍀🟦",
    ):
        assert "I put that in your row" in await ann.say(text)
    assert "I found three colours" in await ann.say("guess 1: red green blue")
    assert await guesses(ann) == []
    for text in ("guess 1: red red green blue", "Guess #2 : 1234", "guess 3 1 2 2"):
        await ann.say(text)
    assert await guesses(ann) == ["1145", "1234", "3122"]


async def test_check_beside_doubtful_pegs_plays_nothing(direct):
    ann = await practising(direct)
    await ann.say("maybe 2222")
    assert "I found three colours" in await ann.say("check 🔴🔴🍀")
    assert "I found one colour" in await ann.say("check 🔴")
    await ann.say("❤️❤️❤️❤️", command="check")
    assert await guesses(ann) == []
    await ann.say("submit 🔴🔴🍀🟦")
    assert await guesses(ann) == ["1145"]
