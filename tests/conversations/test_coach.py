"""Help while playing, on each platform."""

import asyncio

import pytest

from bot.engine.variants import VARIANTS
from bot.service import coaching, dealing, practice, privacy


@pytest.fixture(autouse=True)
def knuths_code(monkeypatch):
    monkeypatch.setattr(dealing, "deal", lambda *_: "3632")


async def play(person, *guesses, mode="classic"):
    board = await person.command("practice", mode=mode)
    for guess in guesses:
        board = await person.guess(guess)
    return board


async def turn_on(person, *labels):
    page = await person.tap(await person.command("settings"), "Help while playing")
    for label in labels:
        page = await person.tap(page, label)


async def test_an_unfinished_daily_gets_neither_review_nor_hint(direct):
    ann = direct.person()
    board = await ann.guess("1122", "fruit")
    assert "Hint" not in board.labels
    owner = board.data("Check").partition("|")[2]
    for data in ("review:fruit.166:0", "hint:fruit.166:1:2"):
        assert "expired" in await ann.press(board, f"{data}|{owner}")


async def test_the_logic_check_warns_or_refuses_and_costs_no_turn(world):
    ann = world.person()
    await turn_on(ann, "Logic warn")
    warning = await play(ann, "1122", "1344", "5555")
    assert "🟦🟦🟦🟦 cannot be the code." in warning
    assert "Clue 1 showed that the code has 🟦 three times at most." in warning
    assert "2/10" in warning
    await turn_on(ann, "Logic strict")
    refusal = await ann.tap(warning, "Play it anyway")
    assert "2/10" in refusal
    assert "Play it anyway" not in refusal.labels
    await turn_on(ann, "Logic warn")
    assert "3/10" in await ann.tap(await ann.tap(refusal, "Check"), "Play it anyway")


async def test_notes_are_off_until_asked_for(direct):
    ann = direct.person()
    assert "Ruled out" not in await play(ann, "1144")
    await turn_on(ann, "Turn notes on")
    assert "Ruled out: 🔴 🍀" in await play(ann)


async def test_hints_go_from_a_fact_to_a_count_to_a_guess_and_show_in_the_share(world):
    ann = world.person()
    board = await ann.tap(await play(ann, "1144"), "Hint")
    assert "Hint: look at clue 1. There is no 🔴." in board
    board = await ann.tap(board, "Another hint")
    assert "256 codes can still be right" in board
    assert "Try" not in board
    assert "Try " in await ann.tap(board, "Suggest a guess")
    await ann.guess("3632")
    assert "2/10 · with a hint" in await ann.command("share")


async def test_a_hint_says_what_a_clue_counts_if_it_proves_nothing_plain(direct):
    ann = direct.person()
    board = await ann.tap(await play(ann, "3526"), "Hint")
    assert "exactly three of those pegs, with one in the right place." in board


async def test_a_hint_from_an_earlier_turn_s_board_starts_the_ladder_again(direct):
    ann = direct.person()
    counted = await ann.tap(await play(ann), "Hint")
    assert "1,296 codes can still be right" in counted
    await ann.guess("1144")
    assert "There is no 🔴." in await ann.press(counted, counted.data("Suggest a guess"))


@pytest.mark.parametrize("mode", ["fruit-drill", "drill", "hard-drill"])
async def test_a_drill_s_hints_walk_part_of_the_way_and_then_show_the_code(direct, mode):
    ann = direct.person()
    board = await ann.tap(await play(ann, mode=mode), "Hint")
    assert "The way to the code" in board
    if "Another hint" in board.labels:
        first, board = board.text, await ann.tap(board, "Another hint")
        assert len(board.text) > len(first)
    code = (await ann.tap(board, "Show the code")).text.removeprefix("Try ")
    assert "Solved!" in await ann.guess(code)


async def test_a_challenge_has_no_hint(direct):
    ann = direct.person()
    issued = await ann.command("challenge", code="random")
    board = await ann.tap(issued, "Play")
    assert "Hint" not in board.labels
    assert "Hints are for practice" in await ann.say("hint")


async def test_an_old_switch_for_hints_answers_and_the_export_keeps_its_field(direct):
    ann = direct.person()
    page = await ann.tap(await ann.command("settings"), "Help while playing")
    assert "Hint" not in page
    old = page.data("Turn notes on").replace("notes:on", "hints:off")
    assert "Hint is always there" in await ann.press(page, old)
    assert "Hint" in (await play(ann)).labels
    [player] = (await direct.service.query(privacy.export, ann.request()))["players"]
    assert player["hints"] is True


async def test_a_queue_of_reviews_is_bounded(direct, monkeypatch):
    ann = direct.person()
    game = (await direct.service.write(ann.request(), practice.practise, VARIANTS["classic"])).game
    monkeypatch.setattr(coaching, "MOST_WAITING", 2)
    asking = (direct.service.coach.review(game._replace(finished_at=1).visible()) for _ in range(3))
    answers = await asyncio.gather(*asking, return_exceptions=True)
    assert [isinstance(answer, coaching.Busy) for answer in answers] == [False, False, True]


async def test_a_hint_passes_the_logic_check(direct):
    ann = direct.person()
    await turn_on(ann, "Logic strict")
    board = await play(ann, "1234", mode="fruit")
    suggestion = await ann.tap(await ann.tap(await ann.tap(board, "Hint"), "Another"), "Suggest")
    assert "2/5" in await ann.guess(suggestion.text.removeprefix("Try "))


@pytest.mark.parametrize(
    ("style", "notes"),
    [
        ("emoji", "Ruled out: 🍎\nIn the code: 🫐 🍐\nPlaced: ? 🫐 ? ?"),
        ("colorblind", "Ruled out: 1🍎\nIn the code: 2🫐 3🍐\nPlaced: ? 2🫐 ? ?"),
        ("words", "Ruled out: apple\nIn the code: blueberry and pear\nSlot 2 is blueberry."),
    ],
)
async def test_notes_say_what_is_out_in_and_placed(direct, monkeypatch, style, notes):
    monkeypatch.setattr(dealing, "deal", lambda *_: "3245")
    ann = direct.person()
    await ann.command("settings", style=style)
    await turn_on(ann, "Turn notes on")
    assert notes in await play(ann, "1231", mode="fruit")


async def test_the_typed_word_climbs_the_ladder_and_is_no_question(direct, known_code):
    ann = direct.person()
    await ann.command("practice", mode="classic")
    await ann.say("1122")
    for rung in ("look at clue 1", "codes can still be right", "Try ", "Try "):
        assert rung in await ann.say("hint")
    board = await ann.say("2244")
    assert "2/10" in board
    assert "look at clue" in await ann.tap(board, "Hint")
    assert "codes can still be right" in await ann.say("hint")
    assert "your game is saved" in await ann.say("cancel")
