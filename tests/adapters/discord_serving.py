"""Serving on the Discord stand-in, and sending it a command."""

import asyncio
from contextlib import asynccontextmanager

from tests.process.install import eventually

ANN = 7


@asynccontextmanager
async def serving(connection):
    async def healthy():
        return task.result() if task.done() else connection.healthy

    task = asyncio.create_task(connection.serve())
    try:
        await eventually(healthy)
        yield task
    finally:
        task.cancel()
        await asyncio.wait([task])


async def slash(fake, name, guild=None, **options):
    return await (await fake.slash(ANN, name, guild, **options)).reply(30)


def tracebacks(caplog):
    return [record for record in caplog.records if record.exc_info]
