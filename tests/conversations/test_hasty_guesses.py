"""A guess for a shared board that was sent without the last one's clue waits in its row."""

import asyncio
from dataclasses import replace

import pytest

from bot.chat import Abilities, Room
from bot.engine.variants import VARIANTS

pytestmark = pytest.mark.usefixtures("known_code")
WAITS = "too soon after the last guess, so it waits in your row"
GUESSES = [f"2{a}{b}2" for a in "12" for b in "12345"]


def turns(world):
    [board] = (shown for live, shown in world.live.items() if live.startswith("together"))
    return board.text.splitlines()[0].rpartition(" ")[2]


def typed(person, code, **fields):
    return person.request(command="guess", options={"code": code, "game": "together"}, **fields)


@pytest.fixture(params=["whispers", "in the open"])
async def people(request, direct):
    people = [direct.person(f"Player {n}", Room("server")) for n in range(10)]
    for person in people:
        person.can_whisper = request.param == "whispers"
    await people[0].command("together")
    return people


async def keypad(person, code):
    """The board whose Check plays this person's row, which now holds the code."""
    board = await person.command("together")
    if person.can_whisper:
        return await person.fill(await person.tap(board, "Make a guess"), code, "classic")
    for digit in code:
        await person.press(board, board.data("Check").replace("check", digit))
    return board


async def test_of_guesses_back_to_back_one_is_played_and_each_other_is_told_why(world):
    people = [world.person(name) for name in ("Ann", "Bob", "Cat")]
    await people[0].in_room("together")
    _, *waiting = [
        await person.in_room("guess", code=code, game="together")
        for person, code in zip(people, GUESSES, strict=False)
    ]
    assert all(WAITS in answer and "🔶🔴🔴🔶  ○···" in answer for answer in waiting)
    board, *others = world.public_messages()
    assert "1/10" in board
    assert [shown.text for shown in others] == [shown.text for shown in waiting if shown.public]
    world.clock.advance(seconds=5)
    await people[1].tap(waiting[0], "Check")
    [board] = (shown for shown in world.public_messages() if "together" in shown)
    assert "2/10\n🔶🔴🔴🔶  ○···  Ann\n🔶🔴🔶🔶  ○···  Bob" in board


async def test_of_ten_at_the_same_moment_one_is_played(direct, people):
    answers = await asyncio.gather(
        *(person.guess(code, "together") for person, code in zip(people, GUESSES, strict=True))
    )
    assert sum(WAITS in answer for answer in answers) == 9
    assert turns(direct) == "1/10"


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
async def test_it_holds_on_every_turn_of_every_game(direct, clock, variant, monkeypatch):
    monkeypatch.setattr("bot.service.dealing.deal", lambda *_: "13564"[: variant.length])
    ann, bob, cat = (direct.in_group(name) for name in ("Ann", "Bob", "Cat"))
    await ann.command("together", mode=variant.key)
    for turn, code in enumerate(GUESSES[: variant.turns], 1):
        await (ann, bob)[turn % 2].guess(code.ljust(variant.length, "2"))
        clock.advance(seconds=4.5)
        answer = await cat.guess("4" * variant.length)
        assert (WAITS if turn < variant.turns else "has ended") in answer
        assert turns(direct) == f"{turn if turn < variant.turns else 'X'}/{variant.turns}"
        clock.advance(seconds=0.5)


async def test_check_waits_too_even_with_the_code_and_does_not_prolong_the_wait(
    direct, clock, people
):
    ann, bob, *_ = people
    await ann.guess("1122", "together")
    board = await keypad(bob, "1356")
    clock.advance(seconds=4)
    assert WAITS in await bob.tap(board, "Check")
    clock.advance(seconds=1)
    assert "Solved together in 2 guesses" in await bob.tap(board, "Check")


async def test_a_guess_that_comes_late_goes_by_when_it_was_sent(direct, clock, people):
    ann, bob, cat, *_ = people
    early = typed(cat, "5566", sent_at=clock() - 30)
    await ann.guess("1122", "together")
    hasty = typed(bob, "3344", sent_at=clock() + 4)
    clock.advance(minutes=1)
    assert WAITS in await bob.send(hasty)
    assert WAITS in await cat.send(early)
    board = await keypad(bob, "")
    assert WAITS in await bob.send(bob.request(button=board.data("Check"), overdue=150))
    assert turns(direct) == "1/10"


@pytest.mark.parametrize(("redelivers", "played"), [(True, "1/10"), (False, "2/10")])
async def test_a_backlog_had_no_clues_but_a_platforms_slow_clock_stops_nobody(
    direct, clock, people, redelivers, played
):
    for person, code, ago in zip(people, GUESSES, (600, 590), strict=False):
        how = {"sent_at": clock() - ago, "abilities": Abilities(redelivers=redelivers)}
        await person.send(typed(person, code, **how))
    assert turns(direct) == played


async def test_a_clock_that_was_set_back_stops_nobody(direct, clock, people):
    await people[0].guess("1122", "together")
    clock.advance(hours=-1)
    await people[1].guess("3344", "together")
    assert turns(direct) == "2/10"


@pytest.mark.parametrize("by_check", [False, True])
async def test_delivered_again_it_still_waits_and_says_so(direct, clock, people, by_check):
    ann, bob, *_ = people
    await ann.send(played := typed(ann, "1122"))
    hasty = typed(bob, "3344")
    if by_check:
        hasty = replace(bob.request(), button=(await keypad(bob, "3344")).data("Check"))
    first = await bob.send(hasty)
    clock.advance(minutes=1)
    await direct.restart()
    assert WAITS in first
    assert (await bob.send(hasty)).text == first.text
    assert WAITS not in await ann.send(played)
    assert turns(direct) == "1/10"


async def test_a_guess_that_was_asked_about_goes_by_when_it_was_typed(direct, clock):
    ann, bob = (direct.person(name, Room("server")) for name in ("Ann", "Bob"))
    await ann.command("together")
    await ann.guess("1122", "together")
    clock.advance(minutes=1)
    question = await ann.guess("red red green blue")
    await bob.guess("3344", "together")
    clock.advance(minutes=1)
    assert WAITS in (own := await ann.tap(question, "Shared board"))
    assert "3/10" in await ann.tap(own, "Check")
