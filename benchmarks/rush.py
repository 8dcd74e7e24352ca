"""A crowd presses Play on one daily post, with the bot and with the fixed bot."""

import asyncio
from pathlib import Path

from benchmarks.baseline import fixed_bot
from benchmarks.population import Populations, user
from benchmarks.process import complaints, populated, slash, upkeep_is_done
from benchmarks.report import check, note
from benchmarks.resident import PEAK, megabytes
from tests.process.install import Install
from tests.standins.discord_api.interactions import Interaction

PLAYERS = 5000
TIMEOUT = 180


async def rush(populations: Populations, folder: Path) -> None:
    async with populated(populations, folder) as ours, fixed_bot(folder) as fixed:
        process = await ours.serve()
        await upkeep_is_done(ours)
        post = await daily_post(ours)
        fixed_post = post | {"channel_id": str(fixed.guild.channels[0])}
        before = await crowd(fixed, fixed_post)
        presses = await crowd(ours, post)
        after = await crowd(fixed, fixed_post)
        peak = megabytes(process.process.pid, PEAK)
        errors = len(ours.discord.refusals) + complaints(process)
    sending = max(run[-1].sent - run[0].sent for run in (before, presses, after))
    check("Each crowd pressed within", sending, "<", 1, "s")
    for name, run in (("fixed bot, before", before), ("Cluepeg", presses), ("fixed, after", after)):
        note(f"Slowest acknowledgement: {name}", _slowest(run), "s")
        note("  within Discord's 3 s", sum(_acknowledged(press) <= 3 for press in run))
    baseline = min(_slowest(before), _slowest(after))
    check("Against the fixed bot's better run", _slowest(presses) / baseline, "<=", 1.2, "×")
    check("Boards given", sum(map(_has_board, presses)), "=", PLAYERS)
    note("Slowest board", max(press.replied_after or TIMEOUT for press in presses), "s")
    check("Errors", errors, "=", 0)
    check("Peak memory", peak, "<", 280, "MB")


async def daily_post(install: Install) -> dict:
    await slash(install, "announce", user(0), admin=True, time="0:00 UTC")
    await install.sql("UPDATE schedules SET due_at = due_at - 86400")
    discord = install.discord
    [post] = await discord.until(lambda: discord.posts[install.guild.channels[0]], 30)
    return post


async def crowd(install: Install, post: dict) -> list[Interaction]:
    """All play with pictures: half are regulars, and half are new."""
    # The fixed bot cannot acknowledge so many in 3 s either, and a refusal would hide the time.
    install.discord.deadline = TIMEOUT
    buttons = [row["components"][0]["custom_id"] for row in post["components"]]
    presses = []
    for number in range(PLAYERS):
        player = user(2 * number + 1) if number % 2 else 5 * 10**9 + number
        presses.append(await install.discord.press(int(player), post, buttons[number // 2 % 2]))
    await asyncio.gather(*(press.reply(TIMEOUT) for press in presses), return_exceptions=True)
    return presses


def _acknowledged(press: Interaction) -> float:
    return press.acknowledged_after or TIMEOUT


def _slowest(presses: list[Interaction]) -> float:
    return max(map(_acknowledged, presses))


def _has_board(press: Interaction) -> bool:
    return any(" · 0/" in shown["content"] and shown["attachments"] for shown in press.messages)
