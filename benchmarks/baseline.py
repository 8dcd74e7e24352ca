"""The fixed bot in a process of its own, with a stand-in of its own."""

import asyncio
import os
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from tests.process.install import ROOT, Install


@asynccontextmanager
async def fixed_bot(folder: Path) -> AsyncIterator[Install]:
    async with Install(folder) as install:
        install.guild = install.discord.guild()
        settings = os.environ | install.settings | {"NO_PROXY": "127.0.0.1"}
        command = sys.executable, "-m", "benchmarks.fixed_bot"
        child = await asyncio.create_subprocess_exec(*command, cwd=ROOT, env=settings)
        try:
            await install.discord.ready()
            yield install
        finally:
            child.kill()
            await child.wait()
