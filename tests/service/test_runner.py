"""The one writer."""

import asyncio

import pytest

from bot.commands.router import Router
from bot.engine.variants import VARIANTS
from bot.service import play
from bot.service.service import GameService
from storage.database import Database

FRUIT = VARIANTS["fruit"]


def raises_midway(state):
    play.guess(state, play.daily(state, FRUIT, state.today), "1111", state.now, None)
    raise ZeroDivisionError


def cannot_be_saved(state):
    state.update(zone_chosen=None)


@pytest.mark.parametrize("bad", [raises_midway, cannot_be_saved])
async def test_a_bad_use_case_changes_nothing_and_fails_no_neighbour(direct, bad):
    ann, bob, cat = map(direct.person, ["Ann", "Bob", "Cat"])

    async def misbehave():
        return await direct.service.write(bob.request(), bad)

    before, failure, after = await asyncio.gather(
        ann.guess("1122", "fruit"), misbehave(), cat.guess("1122", "fruit"), return_exceptions=True
    )
    assert isinstance(failure, Exception)
    assert "1/5" in before
    assert "1/5" in after
    assert "0/5" in await bob.command("fruit")


async def test_two_writers_on_one_database_lose_no_guess(direct, database_url, clock):
    other = Database(database_url)
    bots = [direct.bot, Router(await GameService.start(other, clock))]
    ann = direct.person()
    guesses = await direct.wrong("breaker", 20)
    replies = await asyncio.gather(
        *(bots[n % 2].handle(ann.request(text=f"{g} breaker")) for n, g in enumerate(guesses))
    )
    await other.close()
    assert sum("cost nothing" not in reply.text for reply in replies) == 10
    assert "X/10" in await ann.command("breaker")


async def test_a_steady_stream_of_moves_leaves_other_writers_their_turn(direct):
    ann, waiting = direct.person(), []

    def keep_the_queue_full(state):
        if len(waiting) < 200 and not other.done():
            waiting.append(direct.service.write(ann.request(), keep_the_queue_full))

    first = direct.service.write(ann.request(), keep_the_queue_full)
    other = asyncio.create_task(direct.service.chat_token("direct", "server"))
    await asyncio.gather(first, other)
    await direct.service.finish()
    assert len(waiting) < 100
