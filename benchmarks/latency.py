"""A slow network on loopback, and the bare round trip through it."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, closing, suppress

ONE_WAY = 0.15  # seconds
Handler = Callable[[asyncio.StreamReader, asyncio.StreamWriter], Awaitable[None]]


@asynccontextmanager
async def delayed(port: int) -> AsyncIterator[int]:
    """A port that leads to this one. Every byte is late, both ways; connecting costs nothing."""

    async def relay(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
        with closing(far_writer):
            await asyncio.gather(_carry(reader, far_writer), _carry(far_reader, writer))

    async with _listening(relay) as near:
        yield near


@asynccontextmanager
async def round_trips() -> AsyncIterator[list[float]]:
    """The milliseconds of each echo of one byte, over and over while the block runs."""
    times: list[float] = []

    async def echo(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        while byte := await reader.read(1):
            writer.write(byte)

    async def keep_asking(port: int) -> None:
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        with closing(writer):
            while True:
                began = time.perf_counter()
                writer.write(b".")
                await reader.readexactly(1)
                times.append((time.perf_counter() - began) * 1000)

    async with _listening(echo) as far, delayed(far) as near:
        asking = asyncio.create_task(keep_asking(near))
        try:
            yield times
        finally:
            asking.cancel()


async def _carry(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    def arrive(chunk: bytes) -> None:
        if not writer.is_closing():
            writer.write(chunk)

    loop = asyncio.get_running_loop()
    with suppress(ConnectionError):
        while chunk := await reader.read(2**16):
            loop.call_later(ONE_WAY, arrive, chunk)
    await asyncio.sleep(ONE_WAY)
    writer.close()


@asynccontextmanager
async def _listening(handler: Handler) -> AsyncIterator[int]:
    tasks = []

    def accept(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        tasks.append(asyncio.ensure_future(handler(reader, writer)))
        tasks[-1].add_done_callback(lambda _: writer.close())

    with closing(await asyncio.start_server(accept, "127.0.0.1", 0)) as server:
        try:
            yield server.sockets[0].getsockname()[1]
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
