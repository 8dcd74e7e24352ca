"""A message that may have been posted gets one more try. One that surely was not gets many."""

import asyncio
from math import inf

import pytest
from telegram.error import NetworkError

from adapters.pacing import Pace
from adapters.telegram import sending
from adapters.telegram.api import NotSent, WatchedRequest
from bot.scheduler import courier
from bot.scheduler.claims import LEASE, claim
from storage.database import Outage
from tests.process.install import free_port

LOSSES = {
    "504": lambda server, method: server.fail(method, 504, times=inf, after_effect=True),
    "500": lambda server, method: server.fail(method, 500, times=inf, after_effect=True),
    "dropped": lambda server, method: server.hang_up(method, times=inf),
}


@pytest.fixture
async def admin(telegram):
    admin = telegram.person("Admin", admin=True)
    await admin.say("/announce 9 UTC", telegram.group)
    return admin


def count(chat, words="new puzzles are here"):
    return sum(words in message.text for message in chat.messages)


def lose_answers(server, loss="504"):
    for method in ("sendMessage", "sendPhoto"):
        LOSSES[loss](server, method)


async def keep_ticking(world, hour=9, ticks=5, restart=False):
    for tick in range(ticks):
        if timer := getattr(world, "timer", None):
            timer.advance(660)
        await world.at(f"2026-06-16 {hour:02}:{11 * tick:02}")
        if restart:
            await world.restart()


@pytest.mark.parametrize(("loss", "restart"), [*((loss, False) for loss in LOSSES), ("504", True)])
async def test_a_post_and_a_reminder_go_twice_at_most(telegram, admin, loss, restart):
    await admin.command("remind", time="9:00")
    lose_answers(telegram.server, loss)
    await keep_ticking(telegram, restart=restart)
    assert (count(telegram.group), count(admin.user.chat, "friendly nudge")) == (2, 2)
    telegram.server.mend()
    assert "may not have got through" in await admin.in_room("announce")
    await telegram.at("2026-06-17 09:00")
    assert count(telegram.group) == 3


async def test_a_post_that_times_out_goes_twice_at_most(direct, monkeypatch):
    post = direct.platform.post

    async def unanswered(*message):
        await post(*message)
        await asyncio.Event().wait()

    await direct.in_group(admin=True).command("announce", time="9 UTC")
    monkeypatch.setattr(direct.platform, "post", unanswered)
    monkeypatch.setattr(courier, "SEND_TIMEOUT", 1)
    await keep_ticking(direct)
    assert len(direct.platform.sent) == 2


@pytest.mark.parametrize(("crashes", "sent"), [(1, 1), (2, 0)])
async def test_a_try_that_a_crash_cut_off_counts_as_a_copy(direct, clock, crashes, sent):
    await direct.in_group(admin=True).command("announce", time="9 UTC")
    clock.set("2026-06-16 09:00")
    for _ in range(crashes):
        assert await direct.service.transact(claim, "direct", clock(), 10, 0)
        clock.advance(seconds=LEASE)
    await keep_ticking(direct, hour=10)
    assert len(direct.platform.sent) == sent


@pytest.mark.parametrize("trouble", ["429", "proxy", "down", "queue", "database"])
async def test_failures_that_post_nothing_never_use_up_the_tries(
    telegram, admin, monkeypatch, trouble
):
    async def away(*_):
        raise Outage("away")

    server = telegram.server
    with monkeypatch.context() as patch:
        match trouble:
            case "429":
                for method in ("sendMessage", "sendPhoto"):
                    server.fail(method, retry_after=5, times=inf)
            case "proxy" | "down":  # a 502 leaves doubt once, but then Telegram is asked first
                server.proxy_status = 407 if trouble == "proxy" else 502
            case "queue":
                patch.setattr(sending, "LONGEST_QUEUE", 0.01)
                patch.setattr(Pace, "_wait", lambda *_, **__: 1)
            case "database":
                patch.setattr(courier, "compose_posts", away)
        await keep_ticking(telegram)
    assert count(telegram.group) == 0
    server.mend()
    server.proxy_status = None
    await keep_ticking(telegram, hour=10, ticks=2)
    assert count(telegram.group) == 1


async def test_a_refused_connection_surely_sent_nothing():
    async with WatchedRequest("1:a", 10, None, 1) as request:
        with pytest.raises(NetworkError) as failure:
            await request.do_request(f"http://127.0.0.1:{free_port()}/bot1:a/sendMessage", "POST")
    assert isinstance(failure.value, NotSent)


@pytest.mark.parametrize("loss", LOSSES)
@pytest.mark.parametrize("command", ["help", "fruit"])
async def test_a_reply_goes_twice_at_most(telegram, loss, command):
    ann = telegram.person()
    lose_answers(telegram.server, loss)
    await ann.command(command)
    assert len(ann.user.chat.messages) == 2


async def test_a_replys_last_try_waits_until_telegram_answers_again(telegram):
    ann = telegram.person()
    telegram.server.fail("sendMessage", 502)
    telegram.server.fail("getMe", 502, times=3)
    assert "How to play" in await ann.command("help")
    asked = [method for method, _ in telegram.server.calls if method in ("sendMessage", "getMe")]
    assert asked[-6:] == ["sendMessage", *["getMe"] * 4, "sendMessage"]


async def test_a_share_that_may_have_been_posted_goes_once_and_says_so(telegram):
    ann = telegram.person()
    await ann.tap(await ann.in_room("fruit"), "Fruit Code")
    await ann.win()
    offer = await ann.command("share")
    lose_answers(telegram.server)
    said = await ann.press(offer, next(d for r in offer.rows for _, d in r if "shareback" in d))
    assert "can't tell whether that was posted" in said
    assert count(telegram.group, "1/5") == 1


async def test_on_discord_only_tries_that_outlast_the_nonce_count(discord):
    await discord.person(admin=True).command("announce", time="9", timezone="UTC")
    discord.refuse_posts(504, times=100)

    def tries():
        return sum(request.path.endswith("/messages") for request in discord.env.http_requests)

    for moment in ("00:00", "00:05", "00:15", "00:35"):
        await discord.at(f"2026-06-16 09:{moment}")
    assert tries() == 4
    await keep_ticking(discord, hour=10)
    assert tries() == 5
