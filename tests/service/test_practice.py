"""What practice deals, and what it counts."""

import re

from bot.engine.days import live_days
from bot.palettes.fruits import FRUITS
from bot.service import dealing


def code_on(board):
    shown = re.search("The code was (.*)", board.text)[1]
    return "".join(str([peg.emoji for peg in FRUITS.pegs].index(emoji) + 1) for emoji in shown)


def test_a_daily_is_live_from_its_first_midnight_on_earth_to_its_last_hour_of_grace(clock):
    for when, days in [("09:59", [165, 166]), ("10:00", [165, 166, 167]), ("13:00", [166, 167])]:
        clock.set(f"2026-06-15 {when}")
        assert list(live_days(clock())) == days


async def test_practice_never_deals_a_live_dailys_code(direct, monkeypatch):
    live = [
        await direct.code(game, day) for game in ("fruit", "breaker") for day in (165, 166, 167)
    ]
    dice = iter("".join(live) * 20)
    monkeypatch.setattr(dealing.secrets, "choice", lambda _: next(dice, "1"))
    ann = direct.person()
    assert code_on(await ann.give_up(await ann.command("practice", mode="fruit"))) == "1111"


async def test_practice_has_statistics_of_its_own(direct, monkeypatch):
    monkeypatch.setattr(dealing, "deal", lambda *_: "1234")
    ann = direct.person()
    board = await ann.command("practice", mode="unique")
    await ann.say("1111")
    await ann.give_up(board)
    await ann.tap(board, "Give up")
    await ann.command("practice", mode="no repeats")
    await ann.say("1122")
    assert "1/10" in await ann.command("practice", mode="unique")
    assert "Streak" not in await ann.say("1234")
    stats = await ann.command("stats")
    assert stats.text.count("Not played yet") == 2
    assert "Code Breaker, no repeats: solved 1 of 2, in 2 guesses on average" in stats


async def test_a_guess_for_a_board_left_an_hour_ago_is_asked_about(direct, clock):
    ann = direct.person()
    await ann.command("practice", mode="hard")
    clock.advance(hours=2)
    assert "1/10" in await ann.tap(await ann.say("11223"), "hard (practice)")


async def test_a_daily_cannot_be_given_up(direct):
    ann = direct.person()
    board = await ann.command("fruit")
    assert "expired" in await ann.press(board, f"resign:fruit.166|{board.data('🍎').split('|')[1]}")


async def test_a_slip_in_practice_spends_no_turn_in_a_daily(direct, clock):
    ann = direct.person()
    await ann.command("practice", mode="hard")
    assert "Code Breaker, hard, needs five colours" in await ann.say("red red blue green")
    await ann.command("practice", mode="classic")
    clock.advance(hours=2)
    assert "Which game" in await ann.say("red red blue green")
    assert "Fruit Code #166 · 1/5" in await ann.say("apple apple pear pear")
    assert "0/10" in await ann.command("breaker")
