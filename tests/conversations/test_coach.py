"""The review, and help while playing, on each platform."""

import asyncio

import pytest

from bot.chat import Placement
from bot.commands.router import Router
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


async def test_the_review_follows_the_field_as_it_narrows(world):
    ann = world.person()
    await play(ann, "1122")
    assert "no finished game" in await ann.command("review")
    review = await ann.tap(await play(ann, "1344", "3526", "1462", "3632"), "Review")
    assert review.picture
    assert not review.public
    assert review.text.splitlines()[-5:] == [
        "1) 🔴🔴🔶🔶  256 left, a strong guess",
        "2) 🔴⭐🍀🍀  44 left, a strong guess",
        "3) ⭐🟦🔶💜  7 left, a strong guess",
        "4) 🔴🍀💜🔶  1 left, a perfect guess",
        "5) ⭐💜⭐🔶  the code!",
    ]
    assert (await ann.command("review")).text == review.text
    detail = await ann.tap(review, "Tell me more")
    assert detail.picture
    assert "1) 🔴🔴🔶🔶  ●···  256 codes left\nA strong opening." in detail
    assert "Clue 2 showed that slot 1 is not 🔴. Even so, it was a perfect test." in detail
    assert "The coach finds it in 4 guesses:\n🔴🔴🔶⭐ → " in detail


@pytest.mark.parametrize(
    ("style", "start", "place"),
    [
        ("emoji", 0, Placement.PRIVATE),
        ("emoji", 1, Placement.EDIT),
        ("words", 1, Placement.PRIVATE),
    ],
)
async def test_the_detail_replaces_the_review_except_for_a_screen_reader(
    direct, style, start, place
):
    ann = direct.person()
    await ann.command("settings", style=style)
    board = await play(ann, "3632")
    data = board.data("Review").replace(":0|", f":{start}|")
    assert (await Router(direct.service).handle(ann.request(button=data))).place is place


async def test_a_button_past_the_last_guess_shows_the_last_guess(direct):
    ann = direct.person()
    board = await play(ann, "1122", "3632")
    detail = await ann.press(board, board.data("Review").replace(":0|", ":99|"))
    assert "2) ⭐💜⭐🔶" in detail
    assert "1) " in await ann.tap(detail, "First guesses")


async def test_a_long_review_comes_in_pages_that_keep_their_picture(world):
    ann = world.person()
    await ann.command("settings", style="colorblind")
    await play(ann, "1111", "1112", "1121", "1211", "2111", "4444", "4445", "4454", "4544", "5444")
    review = await ann.command("review")
    assert "X/10" in review
    pages = [await ann.tap(review, "Tell me more")]
    while "Later guesses ›" in pages[-1].labels:
        pages.append(await ann.tap(pages[-1], "Later guesses"))
    assert len(pages) > 1
    assert all(page.picture for page in pages)
    assert all(sum(f"\n{n}) " in page for page in pages) == 1 for n in range(1, 11))


async def test_beating_the_strategy_by_luck_is_a_pleasure_in_words_too(direct):
    ann = direct.person()
    await ann.command("settings", style="words")
    await play(ann, "3632")
    review = await ann.command("review")
    detail = await ann.tap(review, "Tell me more")
    assert "Guess 1: yellow, purple, yellow, orange. The code!" in review
    assert "You beat the coach by three!" in detail
    assert (review.text + detail.text).isascii()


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
    assert "2/10 · with a hint" in await ann.tap(await ann.guess("3632"), "Share")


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


async def test_a_last_guess_that_could_not_win_is_not_praised(direct):
    ann = direct.person()
    await play(ann, "1111", "4444", "5555", "1144", "2361", mode="fruit")
    review = await ann.command("review")
    assert review.text.endswith("couldn't win")
    last = (await ann.tap(review, "Tell me more")).text.partition("5) ")[2]
    assert "Clue 1 showed that there is no 🍎." in last
    assert "The coach would try " in last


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
