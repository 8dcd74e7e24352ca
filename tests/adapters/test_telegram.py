"""What is particular to Telegram."""

from urllib.parse import parse_qs, urlsplit

import pytest

from tests.worlds.telegram import TelegramWorld, screen_of


@pytest.fixture
def with_profile(monkeypatch):
    monkeypatch.setattr(TelegramWorld, "publishes_profile", True)


async def test_the_menu_lists_the_everyday_commands(with_profile, telegram):
    menu = await telegram.server.until(lambda: telegram.server.commands.get("default"))
    assert [c["command"] for c in menu] == ["play", "fruit", "breaker", "share", "stats", "help"]


async def test_a_board_is_edited_in_place(telegram):
    ann = telegram.person()
    await ann.tap(await ann.fill(await ann.command("fruit"), "1122"), "Check")
    [board] = ann.direct_messages()
    assert "1/5" in board


async def test_share_has_a_button_that_carries_the_same_text(telegram):
    ann = telegram.person()
    shared = await ann.tap(await ann.win(), "Share")
    assert parse_qs(urlsplit(shared.data("Send to a chat")).query)["text"] == [shared.text]


async def test_edits_and_stickers_spend_no_turn(telegram):
    ann = telegram.person()
    await ann.command("fruit")
    first = ann.user.send("/guess 112")
    await telegram.answer_to(first, ann.user.chat)
    edit = ann.user.edit(first, "/guess 1122")
    assert "edited message never counts" in await telegram.answer_to(edit, ann.user.chat)
    sticker = ann.user.send_sticker()
    assert "no turn was spent" in await telegram.answer_to(sticker, ann.user.chat)
    assert "0/5" in await ann.command("fruit")


async def test_in_a_group_a_daily_gets_a_link_and_is_never_scored(telegram):
    ann = telegram.person()
    link = await ann.in_room("guess@cluepeg_bot", code=await telegram.code("fruit"), game="fruit")
    assert "not scored" in link
    assert str(-telegram.group.id) not in link.data("Fruit Code")
    board = await ann.tap(link, "Fruit Code")
    assert "0/5" in board
    assert not board.public


async def test_in_a_group_other_bots_commands_get_no_answer(telegram):
    ann = telegram.person()
    assert await ann.in_room("fruit@other_bot") is None
    assert await ann.in_room("weather") is None


async def test_one_players_quick_actions_count_in_order(telegram):
    ann = telegram.person()
    board = await ann.command("fruit")
    presses = [ann.user.press(board.message, label) for label in [*"🍇🍎🍎🍐", "Check", "🍌"]]
    await telegram.server.confirmed(presses[-1])
    await telegram.server.until(lambda: len(telegram.server.answers) == len(presses))
    await telegram.server.until(lambda: screen_of(board.message).slots.startswith("[🍌] ❓"))
    assert "1/5\n🍇🍎🍎🍐" in screen_of(board.message)


async def test_one_players_slow_reply_does_not_hold_up_another(telegram):
    ann, bob = telegram.person("Ann"), telegram.person("Bob")
    telegram.timer.held = True
    telegram.server.fail("sendPhoto", retry_after=3, chat=ann.user.chat)
    ann.user.send("/fruit")
    bob.user.send("/fruit")
    await telegram.server.until(lambda: bob.user.chat.messages)
    assert not ann.user.chat.messages
    await telegram.at_rest()
    telegram.timer.advance(3)
    assert await telegram.server.until(lambda: ann.user.chat.messages)


async def test_a_late_callback_or_a_deleted_board_does_not_stop_the_move(telegram):
    ann = telegram.person()
    board = await ann.command("fruit")
    telegram.server.fail("answerCallbackQuery", 400, "query is too old")
    press = ann.user.press(board.message, "🍎")
    ann.user.chat.messages.clear()
    await telegram.server.confirmed(press)
    await telegram.at_rest()
    assert ann.direct_messages()[0].slots.startswith("[🍎]")


async def test_an_update_that_cannot_be_parsed_blocks_nothing(telegram):
    telegram.server.queue("message", {"text": "no chat, no date"})
    assert "0/5" in await telegram.person().command("fruit")


async def test_a_guess_after_a_dailys_command_is_played(telegram):
    assert "Code Breaker #166 · 1/10" in await telegram.person().say("/breaker rrgb")


async def test_a_reply_to_a_board_is_a_guess_for_that_board(telegram):
    ann = telegram.person()
    fruit = await ann.command("fruit")
    await ann.command("breaker")
    assert "Fruit Code #166 · 1/5" in await ann.say("1122", reply_to=fruit.message)


async def test_a_made_up_link_spends_no_guess_and_changes_no_zone(telegram):
    ann = telegram.person()
    await ann.command("fruit")
    for payload in ("go_guess-1111", "go_timezone-Kiritimati"):
        assert "Cluepeg · Monday" in await ann.say(f"/start {payload}")
    assert "#166 · 0/5" in await ann.command("fruit")


async def test_a_toast_that_comes_too_late_is_not_posted_to_the_group(telegram, monkeypatch):
    ann = telegram.person()
    board = await ann.in_room("together")
    monkeypatch.setattr("adapters.telegram.inbox.ANSWER_TIMEOUT", 0)
    await ann.tap(board, "🔴")
    assert len(telegram.public_messages()) == 1
