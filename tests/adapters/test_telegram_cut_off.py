"""Work for Telegram that a stop or a deadline cuts off."""

import asyncio
from contextlib import suppress
from itertools import count

import pytest
from telegram.error import TimedOut

from adapters import lanes
from adapters.pacing import Timer
from adapters.telegram import api
from adapters.telegram.connection import TelegramConnection
from adapters.telegram.sending import Sender
from bot.chat import Reply
from bot.posting import Address, TryLater


def calls_of(server, method):
    return [called for called, _ in server.calls].count(method)


@pytest.mark.parametrize(("method", "expected"), [("get_updates", ()), ("delete_webhook", True)])
async def test_a_call_cancelled_at_any_moment_leaves_room_for_the_next(
    server, monkeypatch, method, expected
):
    monkeypatch.setattr(api, "CALLS_AT_ONCE", 1)
    async with api.logged_in(server.token, server.url) as client:
        call = getattr(client, method)
        for turns in count():
            cut_off = asyncio.create_task(call())
            for _ in range(turns):
                await asyncio.sleep(0)
            if not cut_off.cancel():
                break
            await asyncio.wait([cut_off])
            assert await asyncio.wait_for(call(), 10) == expected
    assert turns > 1


async def test_a_crowd_of_calls_that_time_out_leaves_room_for_the_next(server, monkeypatch):
    monkeypatch.setattr(api, "REQUEST_TIMEOUT", 2)
    async with api.logged_in(server.token, server.url) as client:
        server.stall("getMe", 600, times=float("inf"))
        crowd = await asyncio.gather(*(client.get_me() for _ in range(100)), return_exceptions=True)
        assert {str(failure) for failure in crowd} == {"getMe timed out"}
        assert isinstance(crowd[0], TimedOut)  # those still in line may never have been sent
        server.mend()
        assert (await client.get_me()).username == server.username


async def test_a_crowd_of_calls_takes_turns(server):
    async with api.logged_in(server.token, server.url) as client:
        server.stall("getWebhookInfo", 600, times=float("inf"))
        crowd = asyncio.gather(*(client.get_webhook_info() for _ in range(100)))
        await server.until(lambda: calls_of(server, "getWebhookInfo") >= api.CALLS_AT_ONCE)
        await client.get_updates()
        assert calls_of(server, "getWebhookInfo") == api.CALLS_AT_ONCE
        server.mend()
        assert len(await crowd) == 100


async def test_a_stop_during_a_reply_leaves_one_board_and_nothing_to_repeat(telegram):
    server, ann = telegram.server, telegram.person()
    first, second = await telegram.wrong("fruit", 2)
    await ann.guess(first, "fruit")
    sent = calls_of(server, "sendPhoto")
    server.stall("sendPhoto", 0.2)
    ann.user.send(f"/guess {second} fruit")
    await server.until(lambda: calls_of(server, "sendPhoto") > sent)
    await telegram.stop()
    assert ["2/5" in board.text for board in ann.user.chat.messages] == [True]
    assert not server.pending


@pytest.mark.parametrize(("patience", "expected"), [(30, ["saved"]), (0.01, [])])
async def test_a_stop_waits_for_a_query_but_not_for_ever(
    server, bot, clock, monkeypatch, patience, expected
):
    monkeypatch.setattr(lanes, "SHUTDOWN_TIMEOUT", patience)
    began, ended, done = asyncio.Event(), asyncio.Event(), []

    async def remember(descriptions):
        began.set()
        try:
            await asyncio.sleep(0.2 if expected else 600)
            done.append("saved")
        finally:
            ended.set()
        return descriptions

    connection = TelegramConnection(
        bot, clock, server.token, server.url, remember=remember, default_language="en"
    )
    serving = asyncio.create_task(connection.serve())
    await asyncio.wait_for(began.wait(), 30)
    serving.cancel()
    with suppress(asyncio.CancelledError):
        await serving
    await asyncio.wait_for(ended.wait(), 30)
    assert done == expected


async def test_a_post_that_outlives_its_connection_is_tried_later(server):
    ann = server.user("Ann")
    async with api.logged_in(server.token, server.url) as client:
        sender = Sender(client, Timer())
    with pytest.raises(TryLater):
        await sender.post(Address(str(ann.id), private=True), Reply("Hello"))
