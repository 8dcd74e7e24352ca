import asyncio
import threading
from functools import partial

from bot.chat import Picture, Reply
from bot.views.parts.drawing import drawn


def reply_with(draw):
    return Reply("caption", picture=Picture(draw, "alt", instead="the board as text"))


async def test_in_a_crowd_each_gets_their_own_picture_and_a_broken_one_fails_alone():
    def draw(number):
        return b"%d" % (1000 // number)

    broken, *rest = await asyncio.gather(*(drawn(reply_with(partial(draw, n))) for n in range(50)))
    assert broken == Reply("the board as text")
    assert [reply.picture.png for reply in rest] == [draw(n) for n in range(1, 50)]


async def test_a_reply_given_up_while_it_waits_does_not_hold_up_the_next():
    gate = threading.Event()

    def slowly():
        gate.wait(10)
        return b"slow"

    draws = slowly, lambda: b"unwanted", lambda: b"wanted"
    first, unwanted, last = (asyncio.create_task(drawn(reply_with(draw))) for draw in draws)
    await asyncio.sleep(0)
    unwanted.cancel()
    await asyncio.wait([unwanted])
    gate.set()
    replies = await asyncio.wait_for(asyncio.gather(first, last), 10)
    assert [reply.picture.png for reply in replies] == [b"slow", b"wanted"]
