"""Work for Discord that a stop or a deadline cuts off."""

import asyncio
import gc

import discord
import pytest

from adapters import lanes
from adapters.connection import Unreachable
from adapters.discord.retiring import Retirer
from adapters.discord.sent import Sent
from adapters.pacing import Pace
from bot.chat import Reply
from bot.posting import Address, TryLater
from tests.adapters.discord_serving import ANN, serving, tracebacks
from tests.process.install import eventually


@pytest.fixture
def held(bot, monkeypatch, unhurried):
    """The requests that have reached the bot, and an event that lets it answer them."""
    requests, release, handle = [], asyncio.Event(), bot.handle

    async def slowly(request):
        requests.append(request)
        await release.wait()
        return await handle(request)

    monkeypatch.setattr(bot, "handle", slowly)
    return requests, release


async def until(condition):
    async def holds():
        return condition()

    await eventually(holds)


@pytest.mark.parametrize("private", [False, True])
async def test_a_post_given_up_during_a_global_limit_goes_once_and_blocks_no_other(
    fake, connection, caplog, private
):
    guild = fake.guild(channels=2)
    first, second = (Address(str(guild.id), str(channel)) for channel in guild.channels)
    if private:
        first = Address(str(ANN), "", private=True)
    async with serving(connection):
        await connection.client._chores.finish()
        fake.limit_globally(1.5)
        posting = asyncio.create_task(connection.post(first, Reply("Hello"), "first"))
        await until(lambda: posting.done() or "Global rate limit" in caplog.text)
        posting.cancel()
        for address, nonce in ((second, "second"), (first, "first")):
            used = await asyncio.wait_for(connection.post(address, Reply("Hello"), nonce), 10)
            assert len(fake.posts[int(used.channel)]) == 1


async def test_a_stop_finishes_the_answers_under_way_and_takes_no_more(fake, connection, held):
    requests, release = held
    async with serving(connection) as served:
        early = await fake.slash(ANN, "fruit")
        await until(lambda: requests)
        served.cancel()
        arrival = asyncio.create_task(connection.client.wait_for("interaction", timeout=30))
        await asyncio.sleep(0)
        late = await fake.slash(ANN + 1, "fruit")
        await arrival
        release.set()
        await asyncio.wait([served])
    assert (len(requests), len(early.messages), late.messages) == (1, 1, [])


async def test_a_stop_that_runs_out_of_time_says_so(fake, connection, held, caplog, monkeypatch):
    monkeypatch.setattr(lanes, "SHUTDOWN_TIMEOUT", 0.01)
    requests, release = held
    async with serving(connection):
        await fake.slash(ANN, "fruit")
        await until(lambda: requests)
    release.set()
    assert caplog.text.count("closed with work in progress") == 1


@pytest.mark.parametrize("turns", [0, 1])
async def test_a_stop_just_as_an_old_board_is_due_is_quiet(clock, recwarn, turns):
    async with discord.Client(intents=discord.Intents.none()) as client:
        retirer = Retirer(client, Pace(50), lanes.InFlight(), clock)
        retirer.add(Sent(1, 2))
        for _ in range(turns):
            await asyncio.sleep(0)
        retirer.stop()
        for _ in range(3):
            await asyncio.sleep(0)
    gc.collect()
    assert [str(w.message) for w in recwarn if w.category is RuntimeWarning] == []


async def test_a_post_that_outlives_its_connection_is_tried_later(fake, connection, caplog):
    guild = fake.guild()
    address = Address(str(guild.id), str(guild.channels[0]))
    async with serving(connection) as served:
        fake.limit_globally(1.5)
        posting = asyncio.create_task(connection.post(address, Reply("Hello"), "first"))
        await until(lambda: posting.done() or "Global rate limit" in caplog.text)
        fake.fail("POST .*/messages", 502, times=5)  # in case the limit ends first
        fake.gateway_fault = "down"
        await fake.hang_up(1001)
        with pytest.raises(Unreachable):
            await served
    with pytest.raises(TryLater):
        await posting


async def test_a_post_that_fails_after_it_was_given_up_leaves_no_traceback(
    fake, connection, caplog
):
    guild = fake.guild()
    address = Address(str(guild.id), str(guild.channels[0]))
    async with serving(connection):
        await connection.client._chores.finish()
        fake.limit_globally(1.5)
        posting = asyncio.create_task(connection.post(address, Reply("Hello"), "first"))
        await until(lambda: fake.too_many or fake.posts[guild.channels[0]])
        posting.cancel()
        fake.fail("POST .*/messages", 503)
        await until(lambda: not any(t.get_coro().__name__ == "send" for t in asyncio.all_tasks()))
    del posting
    gc.collect()
    assert tracebacks(caplog) == []
