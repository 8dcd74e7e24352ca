"""Guided games, and the buttons of a newcomer's first results."""

import pytest

from bot.engine.tutorials import teaching_codes
from bot.engine.variants import VARIANTS
from bot.languages.catalogues import offered
from bot.service import dealing
from tests.conversations.test_challenge import id_in
from tests.conversations.test_drills import stored
from tests.languages.test_crawl import Crawler, too_long


async def code_of(world):
    [game] = [row for row in await stored(world) if row.finished_at is None and row.day is None]
    return game.code


async def test_a_newcomer_taps_through_both_guided_games_to_the_daily(world):
    ann = world.person()
    board = await ann.tap(await ann.command("play"), "Teach me")
    assert "Fruit Code (guided) · 0/5" in board
    board = await ann.tap(await ann.fill(board, "1234"), "Check")
    for meaning in ("Right place.", "but elsewhere.", "Not in the code."):
        assert meaning in board
    board = await ann.tap(await ann.fill(board, await code_of(world)), "Check")
    assert "ready for the daily" in board
    assert len(board.labels) == 3
    board = await ann.tap(board, "Learn Code Breaker")
    board = await ann.tap(await ann.fill(board, "1122", "classic"), "Check")
    assert "so its order tells nothing" in board
    board = await ann.guess(await code_of(world))
    assert "Code Breaker #" in await ann.tap(board, "Play Code Breaker")
    home = await ann.command("play")
    assert "Teach me" not in home.labels
    assert "streak" not in home


async def test_an_empty_daily_offers_it_only_to_one_who_has_not_tried_that_game(direct):
    ann = direct.person()
    assert "(guided)" in await ann.tap(await ann.command("breaker"), "Teach me")
    await ann.win("fruit")
    direct.clock.advance(days=1)
    assert "Teach me" not in (await ann.command("fruit")).labels


@pytest.mark.parametrize("topic", ["", "breaker"])
async def test_help_leads_back_to_it(direct, topic):
    ann = direct.person()
    await ann.win("breaker")
    page = await ann.command("help", topic=topic)
    assert "Code Breaker (guided) · 0/10" in await ann.tap(page, "Learn Code Breaker")


async def test_only_the_first_lost_daily_offers_it_again(world):
    ann = world.person()
    lost = await ann.lose("fruit")
    assert "Would a short guided game help?" in lost
    assert "Fruit Code (guided)" in await ann.tap(lost, "Learn Fruit Code")
    for board in (await ann.command("fruit"), await ann.lose("breaker")):
        assert "guided" not in board
        assert not any("Learn" in label for label in board.labels)


async def test_it_never_takes_a_live_code(direct, monkeypatch):
    *live, spare = teaching_codes(VARIANTS["classic"], "1111", (), "1234")

    async def live_codes(*_):
        return set(live)

    monkeypatch.setattr(dealing, "live_codes", live_codes)
    ann = direct.person()
    await ann.command("practice", mode="tutorial")
    await ann.guess("1234")
    assert await code_of(direct) == spare


async def test_a_screen_reader_hears_each_slot_and_no_talk_of_order(direct):
    ann = direct.person()
    await ann.command("settings", style="words")
    await ann.command("practice", mode="guided")
    board = await ann.guess("1234")
    assert "Slot 1: red. " in board
    assert "only how many, never which" in board
    assert "sorts" not in board


async def test_a_first_win_has_three_buttons_and_the_next_has_them_all(world):
    ann = world.person()
    won = await ann.win("fruit")
    assert won.labels == ["Yes, it's 12:00", "No, change it", "Share"]
    assert (await ann.tap(won, "Yes")).labels == ["🔴 Play Code Breaker", "Menu", "Change"]
    assert {"Review", "Stats"} < {*(await ann.command("fruit")).labels}
    assert {"Review", "Stats"} < {*(await ann.win("breaker")).labels}


async def test_a_first_win_of_any_kind_has_three_buttons(direct, known_code):
    ann, bob = direct.person(), direct.person("Bob")
    for many in (False, True):
        await ann.command("practice", mode="classic")
        won = await ann.guess("1356")
        assert (len(won.labels) > 3) == many
        await bob.command(
            "challenge", code=id_in(await ann.command("challenge", code="apple pear pear grapes"))
        )
        won = await bob.guess("1336")
        assert (len(won.labels) > 3) == many


async def test_asking_for_a_hint_in_a_guided_game_says_why_there_is_none(direct):
    ann = direct.person()
    await ann.command("practice", mode="guided")
    assert "I explain every clue instead" in await ann.say("hint")


async def test_with_no_question_about_the_time_a_first_win_leads_to_the_other_daily(direct):
    ann = direct.person()
    await ann.command("timezone", zone="UTC")
    won = await ann.win("fruit")
    assert len(won.labels) == 3
    assert "Code Breaker #" in await ann.tap(won, "Play Code Breaker")


@pytest.mark.parametrize("language", offered())
async def test_a_lesson_is_in_the_players_language_and_fits_a_message(direct, language):
    for style in ("colorblind", "words"):
        crawler, ann = Crawler(direct, language), direct.person(style)
        await crawler.send(ann, command="settings", text=style)
        await crawler.send(ann, command="practice", text="guided")
        for guess in ("1111", "2222", "3333"):
            lesson = await crawler.send(ann, command="guess", text=guess)
            assert not too_long(lesson)
            assert ("Only here" in lesson.text) == (language == "en")


async def test_a_newcomers_menu_fits_five_rows_and_offers_nothing_empty(direct):
    ann = direct.person()
    menu = await ann.command("play")
    assert len(menu.rows) == 5
    assert not {"Stats", "Archive"} & {*menu.labels}
    await ann.win()
    assert {"Stats", "Archive"} < {*(await ann.command("play")).labels}
