"""The review: what it teaches, which game it is of, and that it fits."""

from functools import cache
from random import Random

import pytest

from bot.chat import Placement
from bot.coach.review import review as review_game
from bot.commands.router import Router
from bot.engine.games import Game
from bot.engine.rows import Row
from bot.engine.variants import VARIANTS
from bot.languages import speaking
from bot.languages.catalogues import offered
from bot.service import dealing, settings
from bot.service.core.players import Style
from bot.spans import without_markup
from bot.views.chat.coaching import Page, review_view
from bot.views.parts.styles import in_style
from tests.conversations.test_coach import play


@pytest.fixture(autouse=True)
def knuths_code(monkeypatch):
    monkeypatch.setattr(dealing, "deal", lambda _, variant: "36321"[: variant.length])


async def test_the_review_follows_the_field_as_it_narrows(world):
    ann = world.person()
    await play(ann, "1122")
    assert "no finished game" in await ann.command("review")
    review = await ann.tap(await play(ann, "1344", "3526", "1462", "3632"), "Review")
    assert review.picture
    assert not review.public
    assert "1) 🔴🔴🔶🔶  ●···  256 codes left\nLearned: slot 1 is not 🔶." in review
    assert "Clue 2 showed that slot 1 is not 🔴. Even so, it was a perfect test." in review
    assert review.text.endswith("Every guess earned its place. Keep playing like that!")
    assert (await ann.command("review")).text == review.text
    detail = await ann.tap(review, "Tell me more")
    assert detail.picture
    assert "4) 🔴🍀💜🔶  A perfect guess." in detail
    assert "The coach finds it in 4 guesses:\n🔴🔴🔶⭐ → " in detail
    assert (await ann.tap(detail, "What I learned")).text == review.text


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
    pages = [review]
    while "Later guesses ›" in pages[-1].labels:
        pages.append(await ann.tap(pages[-1], "Later guesses"))
    assert len(pages) > 1
    assert all(page.picture for page in pages)
    assert ["Next time" in page for page in pages[-2:]] == [False, True]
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


async def test_a_ruled_out_apple_is_explained_once_and_becomes_the_habit(direct):
    ann = direct.person()
    await play(ann, "1144", "1236", "1362", "3612", "3631", mode="fruit")
    review = await ann.command("review")
    assert "Learned: the code has no 🍎 or 🍌." in review
    assert "Clue 1 showed that there is no 🍎. That also rules out guesses 3, 4 and 5." in review
    assert review.text.count("showed") == 1
    assert review.text.endswith("Next time, leave out what a clue has ruled out.")
    assert "5) 🍐🍇🍐🍎  Couldn't win." in await ann.tap(review, "Tell me more")


async def test_a_count_that_follows_from_the_placed_pegs_is_no_lesson(direct):
    ann = direct.person()
    await play(ann, "1144", "3131", "3632", mode="fruit")
    assert "Learned: slot 1 is 🍐. Slot 3 is 🍐." in await ann.command("review")
    await play(ann, "1144", "3111", "1131", "3632", mode="fruit")
    assert "at least twice" not in await ann.command("review")


async def test_a_clue_that_proves_nothing_plain_is_counted(direct):
    ann = direct.person()
    await play(ann, "3526", "3632")
    assert "exactly three of those pegs, with one in the right" in await ann.command("review")


@pytest.mark.parametrize("language", offered())
async def test_every_page_of_the_longest_games_fits_in_every_style(direct, language):
    player = await direct.service.read(direct.person().request(), settings.current)
    for game, found in long_games():
        for style in Style:
            for page in (Page(start, v) for start in (1, 4, 8) for v in (False, True)):
                with speaking(language):
                    reply = review_view(game, found, player._replace(chosen_style=style), page)
                text = without_markup(in_style(reply.text, style))
                assert len(text.encode("utf-16-le")) // 2 <= (1024 if style.pictured else 2000)


@cache
def long_games():
    random, games = Random(4), []
    for variant in (VARIANTS["fruit"], VARIANTS["hard"]):
        code, *guesses = random.sample(list(variant.codes()), variant.turns + 1)
        game = Game("p.1", variant, code, Row.blank(variant.length), 0)
        game = game._replace(guesses=tuple(guesses), finished_at=1)
        games.append((game.visible(), review_game(variant, code, guesses)))
    return games


@pytest.mark.parametrize(
    ("language", "typed", "title"),
    [
        ("en", "breaker", "Code Breaker #166"),
        ("en", "Code Breaker", "Code Breaker #166"),
        ("en", "166", "Code Breaker #166"),
        ("en", "#100", "Fruit Code #100"),
        ("en", "fruit 100", "Fruit Code #100"),
        ("en", "fruit-100", "Fruit Code #100"),
        ("en", "fruit", "Fruit Code #100"),
        ("en", "hard", "hard (practice)"),
        ("de", "heute", "Code Breaker #166"),
        ("ru", "фрукты 100", "Fruit Code #100"),
    ],
)
async def test_the_named_game_is_reviewed_and_not_the_last_one(direct, language, typed, title):
    ann = direct.person()
    await ann.win("breaker")
    await ann.command("archive", date="fruit 100")
    await ann.guess(await direct.code("fruit", 100))
    await ann.give_up(await play(ann, "12345", mode="hard"))
    await play(ann, "3632")
    await ann.command("language", language=language)
    assert title in (await ann.command("review", game=typed)).text.splitlines()[0]


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("breaker", "until you have finished Code Breaker #166."),
        ("fruit", "until you have finished Fruit Code #166."),
        ("#166", "until you have finished Fruit Code #166 or Code Breaker #166."),
        ("hard", "until you have finished Code Breaker, hard."),
        ("drill", "until you have finished Code Breaker drill."),
        ("396", "has not come yet"),
        ("0", "starts with #1"),
        ("fruit salad", "I can't read fruit salad"),
        ("together", "has a Review button"),
    ],
)
async def test_a_game_with_no_review_says_why_and_shows_nothing(direct, typed, answer):
    ann = direct.person()
    await play(ann, "3632")
    await ann.command("archive", date="fruit 100")
    await ann.guess(await direct.code("fruit", 100))
    await ann.guess(*await direct.wrong("fruit"), "fruit")
    refusal = await ann.command("review", game=typed)
    assert answer in refusal
    assert "Review:" not in refusal


async def test_a_number_with_two_finished_games_asks_which(direct):
    ann = direct.person()
    await ann.win("fruit")
    await ann.win("breaker")
    question = await ann.command("review", game="166")
    assert "Review: Fruit Code #166" in await ann.tap(question, "Fruit Code #166")


async def test_a_number_asked_for_in_a_group_goes_with_the_link(telegram):
    answer = await telegram.person().in_room("review", game="#100")
    assert "review-100" in str(answer.rows)


async def test_a_shared_board_s_review_judges_and_names_nobody(world):
    ann, bob = world.person("Ann"), world.person("Bob")
    board = await ann.in_room("together")
    assert "Review" not in board.labels
    for person, guess in ((ann, "1144"), (bob, "1155"), (ann, "3632")):
        world.clock.advance(seconds=5)
        await person.in_room("guess", code=guess, game="together")
    ended = world.public_messages()[-1]
    review = await bob.tap(ended, "Review")
    assert "Review: Code Breaker, together · 3/10" in review
    assert "Learned: the code has no 🔴 or 🍀." in review
    assert not any(word in review for word in ("Ann", "Bob", "showed", "Next time", "You"))


async def test_a_shared_board_has_no_review_while_it_is_played_or_once_it_is_gone(direct):
    ann = direct.in_group()
    board = await ann.command("together")
    game = board.rows[0][0][1].split(":")[1]
    assert "once its game is over" in await ann.press(board, f"ours:{game}:0")
    assert "until the next one starts" in await ann.press(board, "ours:0123456789:0")
