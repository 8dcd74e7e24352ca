"""What costs a turn, and which game pays it."""

import asyncio

import pytest

from bot.chat import Room
from bot.service import coaching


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
    assert "on the board already" in repeated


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
    assert (await ann.send(tap)).slots == "[🍎] ❓ ❔ ❔"


@pytest.mark.parametrize("how", ["typed", "tapped", "opened"])
async def test_a_redelivered_event_is_answered_with_its_own_game(direct, how):
    ann = direct.person()
    board = await ann.command("fruit")
    fields = {
        "typed": {"text": (await direct.wrong("fruit"))[0]},
        "tapped": {"button": board.data("🍎")},
        "opened": {"command": "fruit"},
    }
    event = ann.request(**fields[how])
    first = await ann.send(event)
    await ann.command("breaker")
    await direct.restart()
    again = await ann.send(event)
    assert (again.text.split("\n")[0], again.slots) == (first.text.split("\n")[0], first.slots)
    assert "Code Breaker" in await ann.say("1122")  # which is still the current board


async def test_a_redelivered_event_that_was_for_no_game_shows_no_board(direct):
    ann = direct.person()
    await ann.command("fruit")
    event = ann.request(command="timezone", text="berlin")
    await ann.send(event)
    assert "New puzzles" in await ann.send(event)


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
        assert (await person.command("fruit")).slots == "❓ ❔ ❔ ❔"


@pytest.mark.parametrize("tapped", [0, 1], ids=["older", "newer"])
async def test_check_never_plays_a_row_that_its_board_did_not_show(direct, tapped):
    ann = direct.person()
    await ann.fill(await ann.command("fruit"), "112")
    boards = [await ann.command("fruit"), await ann.command("fruit")]
    await ann.fill(boards[tapped], "2")
    refreshed = await ann.tap(boards[1 - tapped], "Check")
    assert "0/5" in refreshed
    assert "changed on another board" in refreshed
    assert "1/5\n🍎🍎🫐🫐" in await ann.tap(refreshed, "Check")


async def test_quick_taps_on_a_board_that_shows_an_old_row_play_nothing(direct):
    ann = direct.person()
    older = await ann.command("fruit")
    await ann.fill(await ann.command("fruit"), "12")
    for key in [*"🍇🍇🍌🍌", "Check"]:
        board = await ann.tap(older, key)
    assert "0/5" in board


async def test_any_board_that_shows_the_row_can_check_it(direct):
    ann = direct.person()
    older = await ann.fill(await ann.command("fruit"), "1122")
    await ann.command("fruit")
    assert "1/5" in await ann.tap(older, "Check")


@pytest.mark.parametrize("winning", [False, True])
async def test_check_tapped_twice_shows_the_result_alone(direct, winning):
    ann = direct.person()
    guess = await direct.code("fruit") if winning else "1122"
    board = await ann.fill(await ann.command("fruit"), guess)
    first, second = await ann.tap(board, "Check"), await ann.tap(board, "Check")
    assert (second.text, second.labels) == (first.text, first.labels)


@pytest.mark.usefixtures("known_code")
async def test_taps_on_a_shared_board_at_the_same_moment_count_in_order(direct):
    ann = direct.in_group()
    board = await ann.command("together")
    for turn, pegs in enumerate(["🔴🔶⭐🍀", "🍀⭐🔶🔴", "🟦💜🔴🔶", "💜🟦🍀⭐", "⭐🔴💜🍀"], 1):
        direct.clock.advance(seconds=5)
        *_, last = await asyncio.gather(*(ann.tap(board, key) for key in [*pegs, "Check"]))
        assert last.text.splitlines()[turn].startswith(pegs)


async def test_a_hint_that_was_refused_is_not_in_the_share(direct, monkeypatch, known_code):
    ann = direct.person()
    await ann.command("practice", mode="classic")
    monkeypatch.setattr(coaching, "MOST_WAITING", 0)
    assert "coach has a queue" in await ann.say("hint")
    await ann.guess("1356")
    shared = await ann.command("share")
    assert "(practice) · 1/10" in shared
    assert "hint" not in shared


async def test_two_admins_changes_at_the_same_moment_both_hold(direct):
    ann, bob = (direct.person(name, Room("server"), admin=True) for name in ("Ann", "Bob"))
    await ann.command("announce", time="9 berlin")
    bob_has_read, ann_is_done = asyncio.Event(), asyncio.Event()

    async def slow_check(channel, role):
        bob_has_read.set()
        await ann_is_done.wait()
        return []

    bob.lacks = slow_check
    slower = asyncio.create_task(bob.command("announce", recap="off"))
    await bob_has_read.wait()
    await ann.command("announce", time="10 tokyo")
    ann_is_done.set()
    assert "10:00, Tokyo time\nYesterday's recap: off" in await slower


async def test_a_redelivered_tap_leaves_its_board_the_same_board(direct):
    ann = direct.person()
    board = await ann.command("fruit")
    tap = ann.request(button=board.data("🍎"))
    await ann.send(tap)
    redrawn = await ann.send(tap)
    for peg in "🍐🍐🍐":
        await ann.tap(board, peg)
    assert "1/5" in await ann.tap(redrawn, "Check")
