"""Drills on the web board."""

from bot.service import coaching
from tests.conversations.test_drills import KNOWN


async def test_a_wrong_answer_lights_up_its_clue_and_the_end_shows_the_way(tab, monkeypatch):
    monkeypatch.setattr(coaching, "deal", lambda *_: KNOWN)
    modes = await tab.press("go:practice")
    drills = await tab.press(modes.scene["cards"][-1]["press"])
    board = await tab.press(drills.scene["cards"][1]["press"])
    assert [guess["pegs"] for guess in board.scene["guesses"]] == list(KNOWN.given)
    assert (board.scene["given"], board.scene["progress"], board.scene["code"]) == (3, "0/3", "")
    board = await tab.check(board, "2144")
    assert "Clue 1 showed that there is no red." in board.text
    lit = {"turn": 1, "clue_slots": [1], "guess": "2144", "guess_slots": [1]}
    assert (board.scene["progress"], board.scene["spotlight"]) == ("1/3", lit)
    board = await tab.check(board, KNOWN.code)
    assert (board.scene["won"], board.scene["spotlight"]) == (True, None)
    assert "The way to the code" in board.text
    assert "cannot be the code" in (await tab.tap(board, "Review")).text
    assert (await tab.tap(board, "Another drill")).scene["progress"] == "0/3"


async def test_a_drills_rules_are_a_drills(tab):
    rules = await tab.tap(await tab.press("go:practice-drill"), "Rules")
    assert "Exactly one code fits" in str(rules.scene["rules"])
