"""Quick taps, 429s and slow updates, on a stand-in that enforces Telegram's limits."""

import asyncio
import json
from dataclasses import replace
from itertools import pairwise

import pytest

from adapters.telegram.webhook import Webhook
from bot.chat import Picture, Placement, Reply
from bot.engine.variants import VARIANTS
from bot.palettes import peg_of
from tests.standins.telegram.limits import FloodControl
from tests.worlds.telegram import screen_of


@pytest.fixture
def strict(telegram):
    """Time passes only when the test says so, for the bot and for Telegram's limits alike."""
    telegram.timer.held = True
    telegram.server.flood_control = FloodControl(telegram.timer.now)
    return telegram


@pytest.fixture
def ann(strict):
    return strict.person("Ann")


@pytest.fixture
async def board(strict, ann):
    opened = await ann.command("fruit")
    await wait(strict, 10)
    return opened.message


async def wait(world, seconds):
    for _ in range(round(seconds * 30)):
        world.timer.advance(1 / 30)
        await world.at_rest()


async def tap(person, board, label=None, data=None):
    """The toast, once all that can happen at once has."""
    press = person.user.press(board, label, data)
    await person.world.answer_to(press, board.chat)
    return person.world.server.answers[press["callback_query"]["id"]].get("text")


def edits(world):
    return [method for method, _ in world.server.calls if method.startswith("edit")]


def labels_of(guess):
    return [*(peg_of(VARIANTS["fruit"], digit).emoji for digit in guess), "Check"]


@pytest.mark.parametrize("style", ["picture", "emoji"])
@pytest.mark.parametrize("first_look", [0.3, 1.1, 10])
@pytest.mark.parametrize("lagging", [False, True])
async def test_three_taps_a_second_meet_no_429(strict, ann, style, first_look, lagging):
    """When `lagging`, each guess's first tap is on the board from before the last result."""
    await ann.command("settings", style=style)
    await wait(strict, 10)
    board = (await ann.command("fruit")).message
    await wait(strict, first_look)
    seen = screen_of(board)
    for turn, guess in enumerate(await strict.wrong("fruit", 5), 1):
        for label in labels_of(guess):
            data = (seen if lagging else screen_of(board)).data(label)
            seen = screen_of(board)
            await tap(ann, board, data=data)
            assert label != "Check" or f"{turn}/5" in board.text or "X/5" in board.text
            await wait(strict, 1 / 3)
        assert len(edits(strict)) <= 3 * turn
    assert strict.server.too_many == 0
    assert edits(strict).count("editMessageMedia") == (5 if style == "picture" else 0)


async def test_rows_go_a_second_apart_with_toasts_between_and_the_newest_last(strict, ann, board):
    toasts, shown_at = [], {}
    for label in "🍇🍎🍐🍌":
        toasts.append(await tap(ann, board, label))
        for _ in range(12):
            shown_at.setdefault(board.edits, strict.timer.now())
            await wait(strict, 1 / 30)
    assert toasts[1:] == ["🍇 🍎 ❔ ❔", "🍇 🍎 🍐 ❔", "🍇 🍎 🍐 🍌"]
    assert [1 <= b - a < 1.1 for a, b in pairwise(shown_at.values())] == [True]
    await wait(strict, 1)
    assert screen_of(board).slots == "[🍇] [🍎] [🍐] [🍌]"
    assert len(edits(strict)) == 3


async def test_unhurried_taps_are_each_shown_at_once(strict, ann, board):
    for count, label in enumerate(labels_of("1123"), 1):
        await tap(ann, board, label)
        assert board.edits == count
        await wait(strict, 1.1)


async def test_a_result_goes_ahead_of_a_waiting_row_which_never_follows(strict, ann, board):
    for label in labels_of("1123"):
        await tap(ann, board, label)
    assert "1/5" in board.text
    await wait(strict, 10)
    assert edits(strict) == ["editMessageCaption", "editMessageMedia"]


async def test_a_typed_guess_does_not_wait_for_a_row(strict, ann, board):
    for label in "🍇🍎":
        await tap(ann, board, label)
    assert "1/5" in await ann.say("1123")


async def test_what_was_last_sent_is_not_sent_again(strict, ann, board):
    for _ in range(2):
        await tap(ann, board, "Check")
        await wait(strict, 2)
    assert "Fill every slot" in board.text
    assert len(edits(strict)) == 1


async def test_it_is_sent_again_if_another_process_has_edited_since(strict, ann, board):
    await tap(ann, board, "Check")
    await wait(strict, 2)
    board.text, board.edited = "Something else", board.edited + 1
    await tap(ann, board, "Check")
    assert "Fill every slot" in board.text


async def test_through_a_429_each_tap_has_a_toast_and_only_the_newest_is_sent(
    strict, ann, board, caplog
):
    strict.server.fail("editMessageCaption", retry_after=20)
    picture = board.photo
    toasts = []
    for label in [*labels_of("1123"), "🍇"]:
        toasts.append(await tap(ann, board, label))
        await wait(strict, 2)
    assert toasts[:4] == ["🍎 ❔ ❔ ❔", "🍎 🍎 ❔ ❔", "🍎 🍎 🫐 ❔", "🍎 🍎 🫐 🍐"]
    assert toasts[4].startswith("🍎🍎🫐🍐  ")
    assert toasts[5] == toasts[4] + "\n🍇 ❔ ❔ ❔"
    assert len(edits(strict)) == 1
    await wait(strict, 9)
    assert edits(strict)[1:] == ["editMessageMedia"]
    assert screen_of(board).slots.startswith("[🍇] ❓")
    assert board.photo != picture
    assert caplog.text.count("editMessageCaption with 429") == 1


async def test_a_superseded_edit_hands_on_its_picture(strict, ann, board, monkeypatch):
    new = Picture(bytes, "", "", png=b"new")
    result = Reply("Result", place=Placement.EDIT, picture=new)
    kept = new._replace(unchanged=True, png=b"")
    replies = [result, replace(result, text="Row", picture=kept, row_only=True)]

    async def handle(_):
        return replies.pop(0)

    monkeypatch.setattr(strict.bot, "handle", handle)
    strict.server.fail("editMessageMedia", retry_after=2)
    for _ in range(2):
        await tap(ann, board, "Check")
    await wait(strict, 3)
    assert (board.text, board.photo, board.edits) == ("Row", b"new", 1)


async def test_rows_in_a_group_leave_room_in_its_minute(strict, ann, monkeypatch):
    board = (await ann.in_room("together")).message
    kept = Picture(bytes, "", "", unchanged=True)  # the board is a photo, which text would replace

    async def handle(request):
        row = request.button
        return Reply(row, place=Placement.EDIT, picture=kept, glance=row, row_only=row != "result")

    monkeypatch.setattr(strict.bot, "handle", handle)
    for number in range(25):
        await wait(strict, 1.1)
        toast = await tap(ann, board, data=f"row {number}")
    assert (toast, board.text) == ("row 24", "row 14")
    await tap(ann, board, data="result")
    assert board.text == "result"
    await tap(ann, board, data="last row")
    await wait(strict, 60)
    assert (board.text, strict.server.too_many) == ("last row", 0)


async def test_a_slow_send_in_a_group_holds_up_nobody_else_there(strict, ann):
    strict.server.stall("sendMessage", 60)
    slow = ann.user.send("/help", strict.group)
    await strict.server.until(lambda: "sendMessage" in dict(strict.server.calls))
    strict.person("Bob").user.send("/play", strict.group)
    await strict.server.until(lambda: strict.group.messages)
    await strict.server.confirmed(slow)
    assert len(strict.group.messages) == 1
    strict.server.mend()


async def test_a_slow_move_stays_unconfirmed_and_holds_up_nobody_else(strict, ann, monkeypatch):
    handle, saved = strict.bot.handle, asyncio.Event()

    async def slow_for_ann(request):
        if request.name == "Ann":
            await saved.wait()
        return await handle(request)

    monkeypatch.setattr(strict.bot, "handle", slow_for_ann)
    slow = ann.user.send("/fruit")
    for name in ("Bob", "Cat", "Dan"):
        other = strict.person(name).user
        other.send("/fruit")
        await strict.server.until(lambda other=other: other.chat.messages)
    assert slow["update_id"] in strict.server.pending
    saved.set()
    await strict.server.confirmed(slow)


async def test_a_backlog_outlasts_a_first_poll_that_is_cut_short(telegram, monkeypatch):
    ann, handle, overdue = telegram.person(), telegram.bot.handle, []
    board = (await ann.command("fruit")).message
    await telegram.restart()
    await telegram.stop()

    async def noting(request):
        overdue.append(bool(request.overdue))
        return await handle(request)

    monkeypatch.setattr(telegram.bot, "handle", noting)
    telegram.server.timer = lambda: 0
    presses = [ann.user.press(board, label) for label in "🍇🍎🍐"]
    await telegram.start()
    await telegram.server.confirmed(presses[-1])
    assert overdue == [True] * 3


async def test_a_webhook_answers_a_tap_without_waiting_for_its_edit(
    strict, ann, board, monkeypatch
):
    monkeypatch.setattr("adapters.telegram.inbox.REPLY_GRACE", 60)
    webhook = Webhook("https://127.0.0.1/", "secret")
    webhook.inbox = strict.platform.inbox
    strict.server.allowed_updates = ["message"]  # so the poller does not get the taps too
    strict.server.stall("editMessageCaption", 60)
    for label in "🍇🍎🍐":
        assert await webhook.receive(json.dumps(ann.user.press(board, label)).encode()) == 200
    assert board.edits == 0
    strict.server.mend()
    await wait(strict, 2)
    assert screen_of(board).slots.startswith("[🍇] [🍎] [🍐]")
    assert board.edits == 2


async def test_a_check_is_confirmed_without_waiting_for_its_edit(strict, ann, board, monkeypatch):
    monkeypatch.setattr("adapters.telegram.inbox.REPLY_GRACE", 60)
    for label in "🍇🍎🍐🍌":
        await tap(ann, board, label)
    await wait(strict, 2)
    strict.server.stall("editMessageMedia", 60)
    await strict.server.confirmed(ann.user.press(board, "Check"))
    assert "0/5" in board.text
    strict.server.mend()
    await strict.server.until(lambda: "1/5" in board.text)
