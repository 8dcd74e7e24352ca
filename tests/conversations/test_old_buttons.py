"""A button that has outlived its game spends no turn."""

import pytest


@pytest.mark.parametrize(("minutes", "turns"), [(59, "1/10"), (61, "0/10")])
async def test_a_guess_waits_an_hour_for_its_game_to_be_named(direct, clock, minutes, turns):
    ann = direct.person()
    question = await ann.guess(*await direct.wrong("breaker"))
    clock.advance(minutes=minutes)
    await ann.tap(question, "Code Breaker")
    assert turns in await ann.command("breaker")


@pytest.mark.usefixtures("known_code")
async def test_an_old_shared_boards_buttons_do_not_reach_the_new_one(direct):
    ann = direct.in_group()
    old = await ann.command("together")
    new = await ann.tap(await ann.guess("1356", "together"), "Play again")
    for peg in "🔴🔴🔶🔶":
        await ann.tap(new, peg)
    for label in ("Check", "Delete"):
        assert not (await ann.tap(old, label)).rows
    assert "0/10" in await ann.command("together")
    assert "1/10" in await ann.tap(new, "Check")
