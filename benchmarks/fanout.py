"""10,000 daily posts due at once, in real time, against stand-ins that enforce the rate limits."""

import asyncio
import json
import sqlite3
import time
from collections.abc import Awaitable, Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks import load
from benchmarks.population import HISTORY, Populations
from benchmarks.process import complaints, guess, populated, upkeep_is_done
from benchmarks.report import check, note
from bot.engine.days import local_day
from bot.service.core.schedules import Schedule
from tests.process.install import SEED, Install

# Each platform's limit a second, and a share of the posts that takes both equally long.
PLATFORMS = {"discord": (50, 6250), "telegram": (30, 3750)}
MEMBERS = 10  # of each chat, so that every post has a recap with a chart
PAUSE = 0.5  # seconds between one player's reply and the next one's guess
QUIET = 20  # seconds on either side of the posts, in case the machine's speed drifts


async def fan_out(populations: Populations, folder: Path) -> None:
    async with populated(populations, folder, rate_limits=True) as install:
        guilds = [install.discord.guild() for _ in range(PLATFORMS["discord"][1])]
        groups = [install.telegram.group(str(n)) for n in range(PLATFORMS["telegram"][1])]
        targets = [("discord", str(g.id), str(g.channels[0])) for g in guilds]
        _subscribe(install.file, targets + [("telegram", str(group.id), "") for group in groups])
        process = await install.serve()
        await upkeep_is_done(install)
        asking = _players(install)
        before = await _sample(asking, asyncio.ensure_future(asyncio.sleep(QUIET)))

        await install.sql("UPDATE schedules SET due_at = :now", now=(due := time.time()))
        counts = {
            "discord": lambda: len(install.discord.posts),
            "telegram": lambda: sum(bool(group.messages) for group in groups),
        }
        finishing = asyncio.gather(*(_when(counts[name], PLATFORMS[name][1]) for name in PLATFORMS))
        busy = await _sample(asking, finishing)
        after = await _sample(asking, asyncio.ensure_future(asyncio.sleep(QUIET)))
        for (name, (limit, posts)), ended in zip(
            PLATFORMS.items(), finishing.result(), strict=True
        ):
            # On Telegram the players' replies count against the same limit.
            least = (posts + (len(busy[name]) if name == "telegram" else 0)) / limit
            note(f"{posts:,} posts on {name.title()}", ended - due, "s")
            check(
                f"  against the least time, {name.title()}", (ended - due) / least, "<=", 1.1, "×"
            )
            quiet = median(before[name] + after[name])
            note("  a player's median reply, before and after", quiet, "ms")
            check(f"  and meanwhile, {name.title()}", median(busy[name]) / quiet, "<=", 2, "×")
        sent = sum(map(len, install.discord.posts.values())) + sum(len(g.messages) for g in groups)
        check("Posts sent", sent, "=", len(guilds) + len(groups))
        check("Answers of 429", install.discord.too_many + install.telegram.too_many, "=", 0)
        check("Errors", complaints(process), "=", 0)


def _players(install: Install) -> dict[str, Callable[[], Awaitable[object]]]:
    players, code = load.users(1, 2), load.wrong_guesses(SEED)[0]
    return {
        "discord": lambda: guess(install, True, next(players), code),
        "telegram": lambda: install.ask(install.telegram.user("Ann"), f"/guess {code} breaker"),
    }


async def _sample(asking: dict, until: asyncio.Future) -> dict[str, list[float]]:
    times = {name: [] for name in asking}
    while not until.done():
        for name, ask in asking.items():
            times[name].append(await load.milliseconds(ask))
            await asyncio.sleep(PAUSE)
    return times


async def _when(count: Callable[[], int], wanted: int) -> float:
    while count() < wanted:
        await asyncio.sleep(0.25)
    return time.time()


def _subscribe(file: Path, targets: list[tuple[str, str, str]]) -> None:
    since = local_day(time.time(), "UTC") - HISTORY
    lately = {"last_day": since + HISTORY - 1, "recent_days": 2**HISTORY - 1}
    with closing(sqlite3.connect(file)) as connection, connection:
        players = iter(connection.execute("SELECT id FROM players").fetchall())
        insert = partial(_insert, connection)
        for number, (platform, chat, channel) in enumerate(targets):
            token = f"{number:016x}"
            zones = json.dumps([[0, "UTC"]])
            insert("chats", id=token, platform=platform, external_id=chat, zones=zones)
            post = Schedule(number, platform, token, channel=channel, minute=0)
            insert("schedules", **post._asdict())
            for _ in range(MEMBERS):
                insert("members", chat_id=token, player_id=next(players)[0], since=since, **lately)
            for day in range(since, since + HISTORY):
                insert("chat_days", chat_id=token, day=day, players=MEMBERS)


def _insert(connection: sqlite3.Connection, table: str, **row: object) -> None:
    marks = ", ".join("?" * len(row))
    connection.execute(f"INSERT INTO {table} ({', '.join(row)}) VALUES ({marks})", [*row.values()])
