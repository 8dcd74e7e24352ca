"""The real `cluepeg run`, loaded from this process through the loopback stand-ins."""

import asyncio
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from benchmarks.population import Populations
from tests.process.install import Install, Process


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
