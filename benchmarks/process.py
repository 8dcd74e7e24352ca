"""The real `cluepeg run`, loaded from this process through the loopback stand-ins."""

import asyncio
import re
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from statistics import median

from benchmarks import load
from benchmarks.population import SEED, Populations
from benchmarks.report import check, note
from benchmarks.resident import PEAK, megabytes
from tests.process.install import Install, Process

ACTIONS = 200_000


@asynccontextmanager
async def populated(
    populations: Populations, folder: Path, **standins: object
) -> AsyncIterator[Install]:
    async with Install(folder, **standins) as install:
        await populations.copy(install.file)
        install.guild = install.discord.guild()
        yield install


async def upkeep_is_done(install: Install) -> None:
    """The first start of a day prunes and backs up, which is not what is being measured."""
    while not any((install.file.parent / "backups").glob("*.db")):
        await asyncio.sleep(0.1)


async def slash(install: Install, name: str, player: str, **options: str) -> dict:
    interaction = await install.discord.slash(int(player), name, install.guild, **options)
    return await answer(install, interaction)


async def answer(install: Install, interaction: object) -> dict:
    message = await interaction.reply(60)
    install.discord.forget(interaction)
    install.discord.files.clear()
    return message


async def guess(install: Install, pictures: bool, player: str, code: str) -> None:
    message = await slash(install, "guess", player, code=code, game="breaker")
    assert "/10" in message["content"]
    assert bool(message["attachments"]) == pictures


def complaints(process: Process) -> int:
    found = re.findall("(?:WARNING|ERROR).*", process.output)
    for line in found[:5]:
        print(f"  {line}")
    return len(found)


async def memory(populations: Populations, folder: Path) -> None:
    async with populated(populations, folder) as install:
        began = time.monotonic()
        process = await install.serve()
        check(
            "From the start until both platforms are ready", time.monotonic() - began, "<", 3, "s"
        )
        await upkeep_is_done(install)
        await asyncio.sleep(3)
        check("Idle", megabytes(process.process.pid), "<", 120, "MB")
        done, samples, players, codes = 0, [], load.users(), load.wrong_guesses(SEED)

        async def keep_playing(session: object) -> None:
            nonlocal done
            while done < ACTIONS:
                actions = await session(install, next(players), codes)
                done += actions
                samples.append((done, megabytes(process.process.pid)))

        sessions = [_on_discord] * 47 + [_on_telegram] * 3
        await asyncio.gather(*map(keep_playing, sessions))
        half, end = (
            median(size for at, size in samples if until - ACTIONS / 10 < at <= until)
            for until in (ACTIONS / 2, ACTIONS)
        )
        note(f"After {ACTIONS // 2:,} actions", half, "MB")
        check(f"  after {ACTIONS:,}, against that", end / half, "<=", 1.02, "×")
        check("Peak", megabytes(process.process.pid, PEAK), "<", 200, "MB")
        check("Errors", len(install.discord.refusals) + complaints(process), "=", 0)


async def _on_discord(install: Install, player: str, codes: list[str]) -> int:
    """A Fruit Code by taps, a look at the statistics, and now and then a review."""
    board, actions = await slash(install, "fruit", player), 1
    for code in codes[:5]:
        for key in (*(f":{digit}|" for digit in code), "check:"):
            ids = [b["custom_id"] for row in board["components"] for b in row["components"]]
            if not (found := [i for i in ids if key in i and i.startswith(("peg", "check"))]):
                break
            board = await answer(install, await install.discord.press(int(player), board, found[0]))
            actions += 1
    extras = ["stats", "play", *(["review"] if int(player) % 10 == 1 else [])]
    for command in extras:
        await slash(install, command, player)
    return actions + len(extras)


async def _on_telegram(install: Install, player: str, codes: list[str]) -> int:
    person = install.telegram.user(player)
    for code in codes:
        await install.ask(person, f"/guess {code} breaker")
    person.chat.messages.clear()
    install.telegram.calls.clear()
    return len(codes)
