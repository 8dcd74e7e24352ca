"""Each game has its own tips and questions, and its rules are never more than a tap away."""

import pytest

from adapters.terminal.state import State, after_reply
from bot.coach.strategy import solve
from bot.engine.variants import VARIANTS
from bot.views.chat.tips import COACH_OPENS

FRUIT = (
    "Open with two fruits, twice each: 🍎🍎🫐🫐",
    "Leave out fruits that are ruled out, unless you are testing a place",
    "A white square (⬜) means: keep that fruit, but move it",
    "A fruit that scores may be there again: try it in two places",
    "A fruit can be there up to four times",
    "What does an empty square mean?",
)
COLOURS = ("Make each guess fit all the clues so far", "rules out every colour in that guess")
REPEATS = ("two pairs, such as 1-1-2-2", "Colours can repeat, except in the no-repeats practice")
UNIQUE = ("all different pegs, such as 1-2-3-4", "Not in this mode's code")
DAILY = ("it can't spoil the code", "A missed day or a loss resets it, and your best is kept")
ADVICE = {
    "fruit": FRUIT + DAILY,
    "classic": COLOURS + REPEATS + DAILY,
    "unique": COLOURS + UNIQUE,
    "hard": COLOURS + REPEATS,
    "hard-unique": COLOURS + UNIQUE,
}


@pytest.mark.parametrize("key", ADVICE)
async def test_a_game_has_all_of_its_own_advice_and_no_others(direct, key):
    ann = direct.person()
    rules = await ann.tap(await ann.command("practice", mode=key), "Rules")
    await ann.command("breaker" if key == "fruit" else "fruit")
    tips = await ann.tap(rules, "Tips")
    questions = await ann.tap(tips, "Questions")
    said = tips.text + questions.text
    assert {line for lines in ADVICE.values() for line in lines if line in said} == {*ADVICE[key]}
    assert "Do I ever have to guess?" in said
    assert ("fruit" in said) is (key == "fruit")
    assert (await ann.tap(questions, "Rules")).text == rules.text


@pytest.mark.parametrize("key", VARIANTS)
async def test_the_opening_in_the_tips_can_be_typed_as_it_stands(direct, key):
    ann = direct.person()
    await ann.command("practice", mode=key)
    opening = (await ann.command("help", topic="tips")).text.splitlines()[2]
    assert "1/" in await ann.say(opening.rpartition(": ")[2])


async def test_tips_are_for_the_game_that_is_named_or_else_the_last_one_opened(direct):
    ann = direct.person()
    assert "Tips: Fruit Code" in await ann.command("help", topic="tips")
    await ann.win("classic")
    tips = await ann.press(None, "help:tips")  # as it was released
    assert "Tips: Code Breaker" in tips
    assert "Tips: Fruit Code" in await ann.tap(tips, "Fruit Code")
    assert "Tips: Code Breaker, hard" in await ann.command("help", topic="hard tips")
    assert "Tips: Fruit Code" in await direct.in_group().command("help", topic="tips")


async def test_tips_name_their_pegs_for_a_screen_reader(direct):
    ann = direct.person()
    await ann.command("settings", style="words")
    tips = await ann.command("help", topic="tips")
    assert "apple, apple, blueberry, blueberry" in tips
    assert "A white square (elsewhere)" in tips


@pytest.mark.parametrize(("key", "summary"), [("fruit", "4 of 6 fruits"), ("hard", "5 of 8")])
async def test_whatever_is_no_guess_has_the_open_games_rules_a_tap_away(direct, key, summary):
    ann = direct.person()
    await ann.command("practice", mode=key)
    for text in (
        "what does the white square mean?",
        "was bedeutet das?",
        "⬜?",
        "red?",
        "apple pear",
        "aple apple pear pear",
        "12:15",
        "I wonder " * 30,
    ):
        assert summary in await ann.tap(await ann.say(text), "Rules"), text


@pytest.mark.parametrize(("key", "guess"), COACH_OPENS.items())
def test_the_coach_opens_as_the_tips_say(key, guess):
    assert solve(VARIANTS[key], "6666")[0] == guess


@pytest.mark.parametrize("text", ["what does the white square mean?", "aple apple pear pear"])
async def test_in_the_terminal_the_board_stays_with_its_own_rules_button(direct, text):
    ann = direct.person()
    board = after_reply(State(), (await ann.command("fruit")).message)
    after = after_reply(board, (await ann.say(text)).message)
    assert after.is_board
    assert "turn was spent" in after.note
