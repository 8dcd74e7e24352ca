"""The thread on which pictures are drawn."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace

from bot.chat import Reply

log = logging.getLogger(__name__)

# Handed back one by one, a crowd's replies would leave the two threads fighting for the
# interpreter's lock, and its next moves would reach the runner too spread out to share a commit.
_AT_A_TIME = 16

_thread = ThreadPoolExecutor(1, "drawing")
_waiting: deque[tuple[Callable[[], bytes], Future[bytes | None]]] = deque()


async def drawn(reply: Reply) -> Reply:
    """Draw the reply's picture off the event loop, or else fall back to its text."""
    picture = reply.picture
    if not picture or picture.unchanged:
        return reply
    answer: Future[bytes | None] = Future()
    _waiting.append((picture.draw, answer))
    _thread.submit(_draw_waiting)
    png = await asyncio.wrap_future(answer)
    return replace(reply, picture=picture._replace(png=png)) if png else reply.as_text()


def _draw_waiting() -> None:
    finished: list[tuple[Future[bytes | None], bytes | None]] = []
    while _waiting and len(finished) < _AT_A_TIME:
        draw, answer = _waiting.popleft()
        if answer.set_running_or_notify_cancel():
            finished.append((answer, _attempt(draw)))
    for answer, png in finished:
        answer.set_result(png)


def _attempt(draw: Callable[[], bytes]) -> bytes | None:
    try:
        return draw()
    except Exception:
        log.exception("A picture could not be drawn")
        return None
