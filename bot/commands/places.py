"""Reading a place may load tables or search them for a misspelling, so it happens in a thread."""

import asyncio

from bot.commands.declarations import Call
from bot.reading.values import ZoneReading
from bot.reading.zones import read_zone


async def read_place(call: Call, text: str) -> ZoneReading:
    async with call.service.searching.turn():
        return await asyncio.to_thread(read_zone, text, call.now, call.request.language)
