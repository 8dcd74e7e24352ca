"""A chat's days stay what its members' games say, whoever comes, goes or links."""

import random
import re
from collections import Counter

import pytest

from bot.chat import Room, fingerprint
from bot.service.core.mapping import chat_from
from bot.service.membership import move_chat
from bot.service.recap import recaps
from storage import files, trimming
from storage.attendance import RECENT_DAYS
from storage.carry_over import carry_over
from storage.tables import chat_days, chats, games, members
from tests.conversations.test_privacy import everything
from tests.storage.test_restoring import erase, unlink

PLATFORMS = ("discord", "telegram")


async def check(world):
    async with world.database.read() as connection:
        rows = {
            table.name: (await connection.execute(table.select())).mappings().all()
            for table in (games, members, chat_days)
        }
    played = {(g["player_id"], g["day"]) for g in rows["games"] if g["day"] and g["outcome"] != "."}
    expected = Counter()
    for member in rows["members"]:
        days = {day for who, day in played if who == member["player_id"] and day >= member["since"]}
        expected.update((member["chat_id"], day) for day in days)
        bits = [n for n in range(RECENT_DAYS) if member["recent_days"] >> n & 1]
        lately = set(range(world.clock.day() - 9, world.clock.day() + 3))
        assert {member["last_day"] - n for n in bits} & lately == days & lately
    assert {(r["chat_id"], r["day"]): r["players"] for r in rows["chat_days"]} == expected
    return expected


async def act(world, chance):
    name, platform = chance.choice(["Ann", "Bob"]), chance.choice(PLATFORMS)
    alone = world.person(name, platform=platform)
    here = world.person(name, Room(chance.choice("ab")), platform=platform)
    match chance.choice([*["guess"] * 5, "day", "day", "name", "link", "unlink", "erase", "move"]):
        case "guess":
            code = "".join(chance.choices("123456", k=4))
            await chance.choice([here, alone]).guess(code, chance.choice(["fruit", "breaker"]))
        case "day":
            world.clock.advance(hours=chance.choice([12, 24]))
        case "name":
            await here.press(None, "named:1")
        case "link":
            await link(*(world.person(name, platform=p) for p in chance.sample(PLATFORMS, 2)))
        case "unlink":
            if "Unlink" in (await alone.command("link")).labels:
                await unlink(alone, chance.choice(PLATFORMS).title())
        case "erase":
            await erase(alone)
        case "move":
            await world.service.transact(move_chat, platform, "a", "b")


async def link(one, other):
    code = re.search(r"/link (\S+)", (await one.command("link")).text)
    if code and "Confirm" in (proposal := await other.command("link", code=code[1])).labels:
        await other.tap(proposal, "Confirm")


@pytest.mark.parametrize("seed", range(4))
async def test_the_counts_follow_from_the_games(direct, seed):
    chance, most = random.Random(seed), 0
    for _ in range(80):
        await act(direct, chance)
        most = max([most, *(await check(direct)).values()])
    assert most >= 2


@pytest.mark.parametrize("step", [trimming.STEP, 1], ids=["usual", "huge"])
async def test_a_deleted_player_leaves_no_trace_in_a_chats_days(direct, clock, monkeypatch, step):
    monkeypatch.setattr(trimming, "STEP", step)
    ann, bob = (direct.person(name, Room("a")) for name in ("Ann", "Bob"))
    await ann.win()
    before = (await everything(direct))["chat_days"]
    for _ in range(4):
        await bob.win()
        clock.advance(days=1)
    await bob.tap(await bob.tap(await bob.command("privacy"), "Delete"), "Yes")
    assert (await everything(direct))["chat_days"] == before != []


async def test_a_restored_backup_counts_out_those_who_have_gone_since(direct, clock, tmp_path):
    if not (file := direct.database.file):
        pytest.skip("a backup is put right while it is still an SQLite file")
    ann, bob, cat = (direct.person(name, Room("a")) for name in ("Ann", "Bob", "Cat"))
    await link(direct.person("Cat", platform="telegram"), cat)
    for person in (ann, bob, cat):
        await person.win()
    clock.advance(days=1)
    await bob.win()
    await recaps(direct.service, await direct.service.query(all_chats), clock.day() - 1)
    files.copy(file, backup := tmp_path / "backup.db")
    clock.advance(minutes=1)
    await erase(bob)
    await unlink(cat, "Telegram")
    carry_over(backup, [file], fingerprint, clock())
    with files.opened(backup) as restored:
        days = restored.execute("SELECT day, players, solves FROM chat_days").fetchall()
    assert days == [(clock.day() - 1, 1, "{}")]


async def all_chats(connection):
    return [chat_from(row) for row in await connection.execute(chats.select())]


async def test_a_date_from_a_wrong_clock_keeps_nobody_off_the_list(direct, clock):
    ann = direct.person("Ann", Room("a"))
    await ann.press(None, "named:1")
    clock.advance(days=400)
    await ann.win()
    clock.advance(days=-400)
    await ann.win()
    assert "1 person played.\nThank you, Ann!\nOur streak: 1 day." in await ann.command("today")
