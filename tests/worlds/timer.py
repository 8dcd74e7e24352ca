"""Time for Telegram's pacing, which takes no real time to pass."""

import asyncio

from adapters.pacing import Timer


class FakeTimer(Timer):
    """A sleep skips ahead or, while the timer is `held`, lasts until the test moves it on."""

    def __init__(self):
        self.held = False
        self._now = 0
        self._sleeps = []

    def now(self):
        return self._now

    @property
    def sleeping(self):
        return sum(not (alarm.is_set() or unless.is_set()) for _, alarm, unless in self._sleeps)

    def advance(self, seconds):
        self._now += seconds
        for due, alarm, _ in self._sleeps:
            if due <= self._now:
                alarm.set()

    def release(self):
        self.held = False
        self.advance(3600)

    async def sleep(self, seconds, unless=None):
        sleep = (self._now + seconds, asyncio.Event(), unless or asyncio.Event())
        self._sleeps.append(sleep)
        if not self.held:
            self.advance(seconds)
        endings = [asyncio.create_task(event.wait()) for event in sleep[1:]]
        try:
            await asyncio.wait(endings, return_when=asyncio.FIRST_COMPLETED)
        finally:
            self._sleeps.remove(sleep)
            for ending in endings:
                ending.cancel()
