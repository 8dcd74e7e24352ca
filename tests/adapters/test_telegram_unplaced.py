"""A press that Telegram sends without its message may be from any chat."""

import pytest


@pytest.mark.parametrize("in_group", [False, True])
async def test_it_gets_only_a_pop_up_and_the_next_one_works(telegram, in_group):
    ann = telegram.person()
    board = await (ann.in_room("together") if in_group else ann.command("breaker"))
    telegram.server.callback_query_mode, calls = "inline", len(telegram.server.calls)
    assert "can't tell which chat" in await ann.tap(board, "🔴")
    called = {method for method, _ in telegram.server.calls[calls:]}
    assert called & {"sendMessage", "sendPhoto", "editMessageCaption"} == set()
    after = await ann.tap(board, "🍀")
    row = after.text if in_group else after.slots
    assert "🍀" in row
    assert "🔴" not in row


async def test_nothing_is_sent_even_if_the_pop_up_is_too_late(telegram):
    ann = telegram.person()
    menu = await ann.command("play")
    telegram.server.callback_query_mode = "inline"
    telegram.server.fail("answerCallbackQuery", 400, "query is too old")
    calls = len(telegram.server.calls)
    await telegram.server.confirmed(ann.user.press(menu.message, data=menu.data("Fruit Code")))
    await telegram.at_rest()
    assert not [method for method, _ in telegram.server.calls[calls:] if method.startswith("send")]
