"""/today, the first preview and the first post in a big chat, and a bystander's wait meanwhile."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks import load
from benchmarks.big_chat import MEMBERS, add_big_chat, member
from benchmarks.population import Populations, user
from benchmarks.report import check, note
from benchmarks.service import request, serving
from bot.chat import Reply, Room
from bot.commands.router import Router
from bot.posting import Address
from bot.scheduler.scheduler import Scheduler
from storage.tables import chat_days, schedules

ROOM = Room("1", "2")
AT_ONCE = 20


class Chat:
    """The platform, and the host of a request."""

    key, ready, honours_nonces = "discord", True, False
    channels = roles = dict

    def __init__(self) -> None:
        self.posts: list[Reply] = []

    hides_admins = False

    async def is_admin(self) -> bool:
        return True

    async def lacks(self, channel: str, role: str) -> list:
        return []

    async def post(self, address: Address, reply: Reply, nonce: str) -> Address:
        self.posts.append(reply)
        return address


async def recap(populations: Populations, folder: Path) -> None:
    file = await populations.copy(folder / "big.db", 1000)
    add_big_chat(file, "discord", ROOM.chat)
    async with serving(f"sqlite:///{file}") as service:
        router, chat, everyone = Router(service), Chat(), f"{MEMBERS:,} people played"

        async def ask(number: int, expected: str = everyone, **fields: object) -> Reply:
            reply = await router.handle(request(member(number), room=ROOM, host=chat, **fields))
            assert expected in reply.text, reply.text
            return reply

        async def bystander() -> None:
            await router.handle(request(user(0), command="stats"))

        async def crowd(**fields: object) -> None:
            await asyncio.gather(*(ask(number, **fields) for number in range(AT_ONCE)))

        async def post() -> None:
            scheduler = Scheduler(service, [chat])
            await scheduler.tick()
            await scheduler.finish()
            assert everyone in chat.posts[0].text

        await bystander()
        times = [await load.milliseconds(partial(ask, 0, command="today")) for _ in range(9)]
        check(f"The first /today among {MEMBERS:,} members", times[0], "<", 300, "ms")
        note("  the median of nine", median(times), "ms")
        await _beside(bystander, f"{AT_ONCE} of /today at once", partial(crowd, command="today"))

        done = await ask(0, "00:00", command="announce", options={"time": "0:00 UTC"})
        [preview] = [b.data for row in done.buttons for b in row if b.label == "Preview"]
        await _beside(bystander, f"The first {AT_ONCE} previews", partial(crowd, button=preview))

        async with service.database.write() as connection:
            await connection.execute(chat_days.update().values(told=False))
            await connection.execute(schedules.update().values(set_at=0, due_at=time.time()))
        await _beside(bystander, "The first post", post)


async def _beside(
    bystander: Callable[[], Awaitable[None]], name: str, work: Callable[[], Awaitable[None]]
) -> None:
    working, waits = asyncio.ensure_future(load.milliseconds(work)), []
    while not working.done():
        waits.append(await load.milliseconds(bystander))
        await asyncio.sleep(0.01)
    note(name, working.result(), "ms")
    check(f"  a bystander's longest wait: {name}", max(waits), "<", 300, "ms")
