"""What costs a turn, and which game pays it."""

import asyncio

import pytest


async def test_a_solve_on_the_last_guess_is_a_win(direct):
    ann = direct.person()
    for guess in await direct.wrong("fruit", 4):
        await ann.guess(guess, "fruit")
    board = await ann.win()
    assert "5/5" in board
    assert "Solved! Streak 1" in board


async def test_the_same_guess_twice_or_check_twice_costs_one_turn(direct):
    ann = direct.person()
    board = await ann.fill(await ann.command("fruit"), "1122")
    await ann.tap(board, "Check")
    await ann.fill(board, "3344")
    stale = await ann.tap(board, "Check")
    assert "1/5" in stale
    assert stale.slots == "[🍐] [🍐] [🍌] [🍌]"
    repeated = await ann.guess("1122")
    assert "1/5" in repeated
    assert "tried that one already" in repeated


async def test_quick_taps_on_a_board_that_has_not_refreshed_count_in_order(direct):
    ann = direct.person()
    board = await ann.command("fruit")
    *_, last = await asyncio.gather(*(ann.tap(board, key) for key in [*"🍇🍎🍎🍐", "Check"]))
    assert "1/5\n🍇🍎🍎🍐" in last


async def test_of_twenty_guesses_at_once_five_count_and_the_streak_moves_once(direct):
    ann = direct.person()
    guesses = await direct.wrong("fruit", 19)
    guesses.insert(4, await direct.code("fruit"))
    boards = await asyncio.gather(*(ann.guess(guess, "fruit") for guess in guesses))
    assert sum("cost nothing" not in board for board in boards) == 5
    assert "5/5" in await ann.command("fruit")
    assert "Played 1, solved 1\nStreak 1, best 1" in await ann.command("stats")


async def test_a_winning_guess_sent_twice_spends_no_turn_in_the_other_daily(direct):
    ann = direct.person()
    await ann.command("breaker")
    await ann.command("fruit")
    assert "Solved!" in await ann.guess(await direct.code("fruit"))
    assert "Is that guess for Code Breaker?" in await ann.guess(await direct.code("fruit"))
    assert "0/10" in await ann.command("breaker")


async def test_a_board_untouched_for_an_hour_no_longer_takes_bare_digits(direct):
    ann = direct.person()
    await ann.command("fruit")
    direct.clock.advance(minutes=59)
    assert "1/5" in await ann.say("1122")
    direct.clock.advance(minutes=60)
    assert "Which game" in await ann.say("3344")


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("red red green blue", "Code Breaker #166 · 1/10"),
        ("🍎🍎🍐🍐", "Fruit Code #166 · 1/5"),
        ("🍏🍏🍐🍐", "Fruit Code #166 · 1/5"),
        ("Help!", "How to play"),
        ("1122 breaker", "Code Breaker #166 · 1/10"),
        ("Fruit Code 1122", "Fruit Code #166 · 1/5"),
        ("orange orange orange orange", "Which game"),
        ("rrgb", "Is that guess for Code Breaker?"),
        ("apple apple pear", "I found three fruits, and a guess needs four."),
        ("apple kiwi pear pear", "kiwi is not one of the six fruits"),
        ("1137", "The numbers run from 1 to 6."),
        ("red red pink blue", "Pink is in the hard game only."),
    ],
)
async def test_with_no_board_open_only_full_names_choose_the_game(direct, text, answer):
    assert answer in await direct.person().say(text)


async def test_a_redelivered_event_is_acted_on_once(direct):
    ann = direct.person()
    board = await ann.command("fruit")
    tap = ann.request(button=board.data("🍎"))
    await asyncio.gather(ann.send(tap), ann.send(tap))
    await direct.restart()
    assert (await ann.send(tap)).slots == "[🍎] ▸＿◂ [＿] [＿]"


async def test_forged_stale_and_other_peoples_buttons_change_nothing(direct):
    ann, bob = direct.person("Ann"), direct.person("Bob")
    board = await ann.command("fruit")
    await bob.command("fruit")
    assert "someone else" in await bob.tap(board, "🍎")
    owner = board.data("🍎").partition("|")[2]
    for data in [
        "peg:fruit.167:0:1",
        "open:fruit.167",
        "share:fruit.166",
        "peg:fruit.166:0:7",
        "peg:fruit.166:0:0",
        "slot:fruit.166:0:4",
        "kept:00000000:fruit.167",
        "zone:Mars/Olympus",
        "zone:?9",
        "in:nothing",
        "go",
        "\x00",
    ]:
        assert "expired" in await ann.press(board, f"{data}|{owner}")
    for person in (ann, bob):
        assert (await person.command("fruit")).slots == "▸＿◂ [＿] [＿] [＿]"
