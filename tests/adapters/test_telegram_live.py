"""One live board for a game in a Telegram chat."""

import asyncio

import pytest
from sqlalchemy import select

from bot.chat import Button, Picture, Placement, Reply
from storage.tables import live_messages

KEYPAD = [[Button("Key", "key")]]


def board(text, place=Placement.PRIVATE, live="game", **more):
    return Reply(text, KEYPAD, place, live=live, **more)


def texts(chat):
    return [message.text for message in chat.messages]


@pytest.fixture
def ann(telegram):
    return telegram.person()


@pytest.fixture
def answer(telegram, ann, monkeypatch):
    """Have the bot give this reply to a command or, on a message, to a tap."""

    async def answer(reply, on=None, chat=None, **how):
        async def handle(_):
            return reply

        monkeypatch.setattr(telegram.bot, "handle", handle)
        if on:
            return await ann.press(on, "key")
        return await ann.say("/any", chat, **how)

    return answer


async def test_days_of_typed_guesses_leave_one_keypad_a_game(telegram, ann, clock):
    for _ in range(4):
        for guess in await telegram.wrong("fruit", 2):
            await ann.guess(guess, "fruit")
        clock.advance(days=1)
        await telegram.restart()
    assert [text.count("2/5") for text in texts(ann.user.chat)] == [1] * 4


async def test_a_board_too_old_to_delete_loses_its_keypad(telegram, ann, answer, clock):
    old = await answer(board("old"))
    clock.advance(hours=49)
    assert (await answer(board("new"))).text == "new"
    assert texts(ann.user.chat) == ["old", "new"]
    assert old.message.buttons == []


async def test_a_menu_edited_into_a_board_retires_the_last(ann, answer):
    menu = await answer(board("menu", live=""))
    await answer(board("sent"))
    await answer(board("edited", Placement.EDIT), menu)
    assert texts(ann.user.chat) == ["edited"]


async def test_a_board_edited_into_something_else_is_left_alone(ann, answer):
    await answer(board("other", Placement.EDIT, live="other"), await answer(board("first")))
    await answer(board("second"))
    assert texts(ann.user.chat) == ["other", "second"]


async def test_a_final_board_retires_the_last_and_stays(telegram, ann, answer):
    await answer(board("playing"))
    await answer(board("won", final=True))
    await answer(board("again", final=True))
    await telegram.restart()
    await answer(board("next"))
    assert texts(ann.user.chat) == ["won", "again", "next"]


async def test_each_topic_has_its_own_board(telegram, answer):
    forum = telegram.server.group("Forum", forum=True)
    for text, thread in [("a", 7), ("b", 8), ("c", 7)]:
        await answer(board(text), chat=forum, thread=thread)
    assert texts(forum) == ["b", "c"]


async def test_row_taps_write_nothing_even_after_a_restart(telegram, answer, monkeypatch):
    shown, swaps = await answer(board("board")), []

    async def swap(*arguments):
        swaps.append(arguments)
        return ""

    for row in "ab":
        monkeypatch.setattr(telegram.bot.live_messages, "swap", swap)
        assert (await answer(board(row, Placement.EDIT, row_only=True), shown)).text == row
        await telegram.restart()
    assert swaps == []


async def test_a_private_chats_id_is_not_stored(telegram, ann, answer):
    await answer(board("board"))

    async def rows(connection):
        return (await connection.execute(select(live_messages))).all()

    [row] = await telegram.service.query(rows)
    assert str(ann.user.id) not in str(row)


async def test_slow_or_failed_retiring_holds_nothing_up(telegram, ann, monkeypatch):
    await ann.command("fruit")
    released, swap = asyncio.Event(), telegram.bot.live_messages.swap

    async def slow(*arguments):
        await released.wait()
        return await swap(*arguments)

    monkeypatch.setattr(telegram.bot.live_messages, "swap", slow)
    for method in ("deleteMessage", "editMessageReplyMarkup"):
        telegram.server.fail(method, times=9)
    for count in (2, 3):
        await telegram.server.confirmed(ann.user.send("/fruit"))
        await telegram.server.until(lambda count=count: len(ann.user.chat.messages) == count)
    released.set()
    assert "1/5" in await ann.say((await telegram.wrong("fruit"))[0])


@pytest.mark.parametrize("hours", [0, 49], ids=["deleted", "stripped"])
@pytest.mark.parametrize("picture", [None, Picture(bytes, "", "as text", png=b"png")])
async def test_a_waiting_edit_does_not_revive_a_retired_board(
    telegram, ann, answer, clock, hours, picture
):
    old = await answer(board("old", picture=picture))
    clock.advance(hours=hours)
    telegram.timer.held = True
    await answer(board("row", Placement.EDIT, picture=picture, row_only=True), old)
    assert old.message.text == "old"
    await answer(board("new", picture=picture))
    telegram.timer.release()
    await telegram.at_rest()
    assert [message.text for message in ann.user.chat.messages if message.buttons] == ["new"]


async def test_a_tap_that_crosses_a_new_board_shows_on_the_new_one(
    telegram, ann, answer, monkeypatch
):
    old = await answer(board("old"))
    seen = old.message.json()
    await answer(board("new"))
    tap = {"id": "1", "from": ann.user.json(), "message": seen, "chat_instance": "1", "data": "key"}

    async def handle(_):
        return board("newer", Placement.EDIT)

    monkeypatch.setattr(telegram.bot, "handle", handle)
    await telegram.server.confirmed(telegram.server.queue("callback_query", tap))
    await telegram.at_rest()
    assert [(message.text, message.edits) for message in ann.user.chat.messages] == [("newer", 1)]
