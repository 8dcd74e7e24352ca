import asyncio
from types import SimpleNamespace

from adapters.discord.crowd import HANDLED_AT_ONCE, HANDLED_IN_ALL, Crowd
from bot.chat import Request, Room


async def test_one_chats_crowd_leaves_places_for_others_and_each_person_stays_in_order():
    begun, go_on = [], asyncio.Event()

    async def handle(request):
        begun.append(request.event)
        await go_on.wait()

    crowd = Crowd(SimpleNamespace(handle=handle))
    asked = [(str(n), f"tap {n}", Room("big")) for n in range(2 * HANDLED_IN_ALL)]
    asked += [("ann", "first", Room("big")), ("ann", "second", None), ("bob", "bob's", Room("2"))]
    tasks = [crowd.handle(Request("discord", u, event, 0, room=room)) for u, event, room in asked]
    await asyncio.sleep(0)
    assert begun[HANDLED_AT_ONCE:] == ["bob's"]
    go_on.set()
    await asyncio.gather(*tasks)
    assert begun[-2:] == ["first", "second"]
