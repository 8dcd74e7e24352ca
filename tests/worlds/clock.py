from datetime import datetime

from bot.engine.clocks import tz
from bot.engine.days import local_day


class Clock:
    """Stands still until a test moves it."""

    def __init__(self, when):
        self.set(when)

    def __call__(self):
        return self.now

    def set(self, when, zone="UTC"):
        self.now = datetime.fromisoformat(when).replace(tzinfo=tz(zone)).timestamp()

    def advance(self, days=0, hours=0, minutes=0, seconds=0):
        self.now += ((days * 24 + hours) * 60 + minutes) * 60 + seconds

    def day(self, zone="UTC"):
        return local_day(self.now, zone)
