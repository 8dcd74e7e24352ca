"""Drills, as their players meet them."""

import re

import pytest
from sqlalchemy import select

from bot.coach.drills import Dealt
from bot.engine.drills import DRILLS, MODES
from bot.languages import speaking, tr
from bot.languages.catalogues import offered
from bot.reading.game_names import asks_for_drills, find_drill
from bot.service import coaching, privacy
from storage.tables import games
from tests.conversations.test_coach import turn_on
from tests.conversations.test_linking import link

KNOWN = Dealt("2444", ("5156", "5322", "2344"))


@pytest.fixture
def known(monkeypatch):
    monkeypatch.setattr(coaching, "deal", lambda *_: KNOWN)


async def stored(world):
    async def rows(connection):
        return (await connection.execute(select(games))).all()

    return await world.service.query(rows)


async def test_a_drill_is_dealt_by_taps_solved_and_shared(world):
    ann = world.person()
    drills = await ann.tap(await ann.command("practice"), "Drills")
    board = await ann.tap(drills, "Fruit Code")
    assert "Fruit Code drill · 0/3" in board
    assert "Exactly one code fits" in board
    assert board.picture
    [game] = await stored(world)
    board = await ann.tap(await ann.fill(board, game.code), "Check")
    assert "Fruit Code drill · 1/3" in board
    assert "The way to the code" in board
    shared = await ann.command("share")
    assert "Fruit Code drill · 1/3" in shared
    assert not re.search("[🍎🫐🍐🍌🍊🍇⬜➖]", shared.text)
    assert "Fruit Code drill · 0/3" in await ann.tap(board, "Another drill")


@pytest.fixture
async def ann(direct, known):
    ann = direct.person()
    await ann.command("settings", style="emoji")
    return ann


async def test_three_wrong_answers_each_get_a_reason_and_then_the_way_to_the_code(ann):
    board = await ann.command("practice", mode="drill")
    assert board.text.startswith(
        "Code Breaker drill · 0/3\n1) 🟦🔴🟦💜  ····\n2) 🟦⭐🔶🔶  ○···\n3) 🔶⭐🍀🍀  ●●●·\n"
    )
    board = await ann.say("2144")
    assert "●●●·\n\nYour answers:\n🔶🔴🍀🍀  ●●●·\n" in board
    assert "Clue 1 showed that there is no 🔴." in board
    assert "The way to the code" not in board
    assert "2/3" in await ann.say("4344")
    board = await ann.say("2244")
    assert "X/3" in board
    assert "Out of guesses.\nThe code was 🔶🍀🍀🍀" in board
    assert "Nothing in clue 1 scores, so the code has no 🔴, 🟦 or 💜." in board
    assert (await ann.command("review")).text.count("cannot be the code. Clue") == 3
    assert (await ann.tap(board, "Share")).text == "Code Breaker drill · X/3\n●●●·\n●●○·\n●●●·"
    assert "Code Breaker drill: solved 0 of 1" in await ann.command("stats")


async def test_giving_up_shows_the_way_too(ann):
    board = await ann.give_up(await ann.command("practice", mode="drill"))
    assert "Maybe next time." in board
    assert "The way to the code" in board
    assert "The way to the code" in await ann.tap(board, "Review")


async def test_a_way_too_long_for_a_caption_still_arrives_whole(telegram, monkeypatch):
    long = Dealt("44811", ("16126", "57233", "81448", "68664"))
    monkeypatch.setattr(coaching, "deal", lambda *_: long)
    ann = telegram.person()
    await ann.command("language", language="fr")
    board = await ann.command("practice", mode="hard-drill")
    board = await ann.tap(await ann.fill(board, long.code, "hard"), "Valider")
    assert len(board.text.encode("utf-16-le")) // 2 > 1024
    assert "Par élimination" in board


async def test_a_given_guess_costs_no_answer(ann):
    await ann.command("practice", mode="drill")
    board = await ann.say("2344")
    assert "0/3" in board
    assert "on the board already" in board


async def test_neither_notes_nor_the_logic_check_solve_it(ann):
    await turn_on(ann, "Logic strict", "Turn notes on")
    assert "Ruled out" not in await ann.command("practice", mode="drill")
    assert "1/3" in await ann.say("1111")


async def test_words_tell_the_given_clues_from_the_answers(ann):
    await ann.command("settings", style="words")
    await ann.command("practice", mode="drill")
    board = await ann.say("2144")
    assert "Guess 1 of 3: orange, red, green, green." in board
    assert "Clue 3: orange, yellow, green, green. Three in the right place." in board
    assert "Guesses left: 2." in board


async def test_an_open_drill_outlasts_a_restart_beside_a_practice_game(direct):
    ann = direct.person()
    await ann.command("settings", style="emoji")
    first = await ann.command("practice", mode="drill")
    assert "(practice) · 0/10" in await ann.command("practice", mode="classic")
    await direct.restart()
    assert (await ann.command("practice", mode="drill")).text == first.text
    assert len(await stored(direct)) == 2


async def test_the_dealer_is_told_the_live_codes(direct, monkeypatch):
    avoided = set()
    monkeypatch.setattr(coaching, "deal", lambda _v, live, _r: avoided.update(live) or KNOWN)
    await direct.person().command("practice", mode="drill")
    assert {await direct.code("fruit"), await direct.code("breaker")} <= avoided


async def test_an_export_has_the_given_guesses_and_hides_the_code(direct, ann):
    await ann.command("practice", mode="drill")
    [game] = (await direct.service.query(privacy.export, ann.request()))["games"]
    assert (game["given"], game["code"]) == ("5156 5322 2344", "hidden until the game ends")


async def test_drills_and_their_statistics_follow_a_link(direct, known):
    here, there = direct.person(platform="discord"), direct.person("Bo", platform="telegram")
    for person in (here, there):
        await person.command("practice", mode="drill")
        await person.say(KNOWN.code)
    await there.command("practice", mode="drill")
    await there.say("1111")
    await link(here, there)
    assert "Code Breaker drill: solved 2 of 2" in await here.command("stats")
    assert "drill · 1/3" in await here.command("practice", mode="drill")


async def test_a_drill_is_no_mode_to_play_with_friends(direct):
    assert "I have no mode called" in await direct.person().command("challenge", mode="drill")


@pytest.mark.parametrize("language", offered())
def test_a_drill_is_found_by_its_key_and_by_its_name_in_each_language(language):
    with speaking(language):
        for drill in DRILLS.values():
            assert find_drill(drill.key, language) is find_drill(tr(drill.name), language) is drill
        assert asks_for_drills(tr("Drills"), language)
        assert not find_drill(tr("Drills"), language)


@pytest.mark.parametrize(
    ("typed", "language", "key"),
    [
        ("Hard drill", "en", "hard-drill"),
        ("breaker drill", "en", "drill"),
        ("schwere Knobelei", "de", "hard-drill"),
        ("ejercicio de frutas", "es", "fruit-drill"),
        ("сложная задача", "ru", "hard-drill"),
        ("unique drill", "en", None),
        ("drill tomorrow", "en", None),
        ("hard", "en", None),
    ],
)
def test_a_typed_name_is_read_whole(typed, language, key):
    assert find_drill(typed, language) is MODES.get(key)


async def test_a_drills_rules_are_a_drills(direct):
    ann = direct.person()
    board = await ann.command("practice", mode="hard-drill")
    for rules in (await ann.tap(board, "Rules"), await ann.say("rules")):
        assert "5 of 8 colours" in rules
        assert "Exactly one code fits" in rules
        assert "10 guesses" not in rules


@pytest.mark.parametrize(
    ("menu", "typed", "shown"),
    [
        ("", "drill", "Code Breaker drill · 0/3"),
        ("", "guided", "Code Breaker (guided)"),
        ("", "fruit", "Fruit Code (practice)"),
        ("", "drills", "three tries"),
        ("drills", "fruit", "Fruit Code drill · 0/3"),
        ("drills", "fruit drill", "Fruit Code drill · 0/3"),
    ],
)
async def test_a_menu_of_modes_takes_a_typed_name(direct, menu, typed, shown):
    ann = direct.person()
    await ann.command("practice", mode=menu)
    assert shown in await ann.say(typed)


async def test_a_review_tells_a_drill_and_a_guided_game_from_plain_practice(direct, clock):
    ann = direct.person()
    for mode in ("guided", "drill", "classic"):
        await ann.command("practice", mode=mode)
        await ann.guess("1122")
        await ann.say("give up")
        clock.advance(hours=1)
    assert "Code Breaker (guided)" in await ann.command("review", game="guided")
    assert "Code Breaker drill" in await ann.command("review", game="drill")
    assert "no review until" in await ann.command("review", game="breaker")
