"""The command in a process that is forked with its libraries loaded, which saves most of a start.

Cluepeg's own modules load afresh in each process, as they do for an operator.
"""

import asyncio
import multiprocessing
import os
import runpy
import sys
import time

AVAILABLE = "forkserver" in multiprocessing.get_all_start_methods()
_LIBRARIES = """
    aiohttp.web aiosqlite alembic.command alembic.config apscheduler.schedulers.asyncio
    babel.dates babel.messages.pofile discord httpx numpy PIL.ImageDraw prometheus_client
    pydantic.main rich.console sqlalchemy.dialects.postgresql sqlalchemy.dialects.sqlite
    sqlalchemy.ext.asyncio telegram.ext typer
"""


def _run(arguments, folder, environment, log):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    time.tzset()
    with log.open("a") as file:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(file.fileno(), stream.fileno())
            stream.reconfigure(encoding="utf-8")
    sys.argv[1:] = arguments
    runpy.run_module("adapters.cli", run_name="__main__", alter_sys=True)


class Forked:
    """As much of asyncio's `Process` as the tests use."""

    def __init__(self, arguments, folder, environment, log):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(_LIBRARIES.split())
        self._child = context.Process(target=_run, args=(arguments, folder, environment, log))
        self._child.start()
        self.pid = self._child.pid
        self.terminate, self.kill = self._child.terminate, self._child.kill

    @property
    def returncode(self):
        return self._child.exitcode

    async def wait(self):
        while self.returncode is None:
            await asyncio.sleep(0.01)
        return self.returncode
