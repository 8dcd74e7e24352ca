"""Drills, as their players meet them."""

import re

import pytest
from sqlalchemy import select

from bot.coach.drills import Dealt
from bot.service import coaching
from storage.tables import games

# Clue 1 rules out three colours, and each of the others is needed to place the rest.
KNOWN = Dealt("2344", ("5156", "5322", "2343"))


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
    shared = await ann.tap(board, "Share")
    assert "Fruit Code drill · 1/3" in shared
    assert not re.search("[🍎🫐🍐🍌🍊🍇⬜➖]", shared.text)
    assert "Fruit Code drill · 0/3" in await ann.tap(board, "Another drill")
