"""One player on several platforms."""

import asyncio
import json
import random
import re
from unittest.mock import AsyncMock

import pytest

from bot.engine.variants import DAILIES
from storage import linking, web


def code_in(screen):
    return re.search(r"/link (\S+)", screen.text)[1]


async def link(first, second):
    proposal = await second.command("link", code=code_in(await first.command("link")))
    return await second.tap(proposal, "Confirm")


async def streaks(person):
    found = re.findall(r"Streak (\d+), best (\d+)|Not played", (await person.command("stats")).text)
    return [int(number or 0) for pair in found for number in pair]


@pytest.fixture
def twins(direct):
    return direct.person("Here", platform="discord"), direct.person("There", platform="telegram")


async def test_a_game_begun_on_one_platform_carries_on_on_the_other(discord, telegram, clock):
    here, there = discord.person(), telegram.person()
    await here.win()
    await here.command("remind", time="20:00 UTC")
    clock.advance(days=1)
    await there.win()
    await there.command("remind", time="21:00 UTC")
    board = await here.guess(*await discord.wrong("breaker"), "breaker")

    offer = await here.command("link")
    assert not offer.public
    proposal = await there.say(f"/link {code_in(offer).lower()}")
    assert "Together\nFruit Code: played 2, streak 2, best 2" in proposal
    assert "one streak on Discord and Telegram" in await there.tap(proposal, "Confirm")

    await here.fill(board, "2", "classic")
    carried = await there.command("breaker")
    assert "1/10" in carried
    assert carried.slots.startswith("[🔶]")
    assert "21:00" in await here.command("remind")
    sent = await there.tap(await there.command("privacy"), "Send me my data")
    data = json.loads(await telegram.document(sent))
    assert [len(data[table]) for table in ("identities", "schedules", "games")] == [2, 1, 3]

    question = await there.tap(await there.command("link"), "Unlink")
    assert "afresh on Telegram" in await there.tap(question, "Keep it on Discord")
    assert [(await streaks(person))[0] for person in (here, there)] == [2, 0]


async def test_a_code_typed_in_a_group_is_cancelled(discord, telegram):
    code, there = code_in(await discord.person().command("link")), telegram.person()
    assert "cancelled" in await there.in_room("link", code=code)
    assert "wrong, used or too old" in await there.command("link", code=code)


async def test_a_code_works_once_for_ten_minutes_and_on_another_platform(direct, twins, clock):
    here, there = twins
    code = code_in(await here.command("link"))
    assert "your own code" in await here.command("link", code=code)
    assert "one account" in await direct.person("Alt", platform="discord").command(
        "link", code=code
    )
    proposal = await there.command("link", code=code)
    assert "used" in await direct.person("Eve", platform="terminal").command("link", code=code)
    clock.advance(minutes=10)
    assert "too old" in await there.tap(proposal, "Confirm")


async def test_tries_are_limited_even_when_sent_at_once(twins, clock):
    here, there = twins
    answers = await asyncio.gather(*(there.command("link", code=f"NOPE{n}") for n in range(8)))
    assert sum("too many" in answer for answer in answers) == 3
    assert "too many" in await there.command("link", code=code_in(await here.command("link")))
    clock.advance(minutes=10)
    assert "Linked" in await link(here, there)


async def test_both_attempts_at_a_puzzle_are_kept_and_the_solve_stands(direct, twins):
    here, there = twins
    await here.lose()
    await there.win()
    await link(here, there)
    assert "Solved! Streak 1" in await here.command("fruit")
    data = json.loads(
        (await here.tap(await here.command("privacy"), "Send me")).message.document.content
    )
    assert [len(game["guesses"].split()) for game in data["games"] + data["merged_games"]] == [1, 5]
    await there.tap(await there.tap(await there.command("privacy"), "Delete"), "Yes")
    assert await streaks(here) == [0, 0, 0, 0]


async def test_deleting_signs_out_both_sides_and_lists_them_once(twins, direct, monkeypatch):
    here, there = twins
    await link(here, there)
    question = await there.tap(await there.command("privacy"), "Delete")
    monkeypatch.setattr(linking, "identities_of", listed := AsyncMock(wraps=linking.identities_of))
    await there.tap(question, "Yes")
    assert listed.await_count == 1
    for side in twins:
        assert await direct.service.query(web.signed_out_at, side.request().who) == direct.clock()


async def test_the_other_sides_loss_today_gives_no_second_try_and_ends_no_streak(twins, clock):
    here, there = twins
    await here.win()
    clock.advance(days=1)
    await here.guess(*await here.world.wrong("fruit"), "fruit")
    await there.lose()
    await link(here, there)
    assert "Out of guesses. Streak 1" in await here.win()
    clock.advance(days=1)
    assert "Streak 2" in await here.win()


@pytest.mark.parametrize("seed", range(12))
async def test_no_streak_drops_whatever_the_histories_and_zones(direct, twins, clock, seed):
    chance = random.Random(seed)
    for _ in range(8):
        clock.advance(hours=chance.randint(1, 30))
        for person in twins:
            if chance.random() < 0.3:
                zone = chance.choice(["UTC-11", "UTC-5", "UTC+2", "UTC+13"])
                if "would end your day" in (asked := await person.command("timezone", zone=zone)):
                    await person.tap(asked, "Yes")
            day = int(re.search(r"#(\d+)", (await person.command("fruit")).text)[1])
            if (luck := chance.random()) < 0.8:
                await (person.win(day=day) if luck < 0.6 else person.lose(day=day))
    before = [await streaks(person) for person in twins]
    await link(*twins)
    after = await streaks(twins[1])
    assert len(after) == 2 * len(DAILIES)
    assert all(now >= max(then) for now, *then in zip(after, *before, strict=True))


async def test_a_game_whose_code_was_seen_stands_over_one_in_its_hour_of_grace(twins, clock):
    here, there = twins
    clock.set("2026-06-15 23:50")
    wrong = await here.world.wrong("fruit", 5)
    await here.guess(wrong[0], "fruit")
    clock.advance(minutes=20)
    await there.command("archive", date="166 fruit")
    for guess in wrong:
        await there.guess(guess)
    await link(here, there)
    assert "Out of guesses" in await here.command("archive", date="166 fruit")
