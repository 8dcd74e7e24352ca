"""A message that goes out once a day: a chat's post or a player's reminder."""

import secrets
from collections.abc import Iterable
from enum import StrEnum, auto
from typing import NamedTuple, Self

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.engine.days import Day, Moment, appointed, local_day
from storage import schedules


class Schedule(NamedTuple):
    """The fields are the table's columns."""

    id: int
    platform: str
    chat_id: str | None = None
    player_id: int | None = None
    user_id: str = ""
    channel: str = ""
    minute: int | None = None
    zone: str = "UTC"
    recap: bool = True
    role: str = ""
    set_at: Moment = 0
    last_day: Day = 0
    due_at: Moment | None = None
    leased_until: Moment = 0
    obstacle: str | None = None

    @classmethod
    def new(cls, platform: str) -> Self:
        return cls(secrets.randbits(63), platform)

    def retimed(self, now: Moment) -> Self:
        """Due at its next time on a date that has not had its message."""
        if self.minute is None or self.obstacle:
            return self._replace(due_at=None)
        day = max(local_day(now, self.zone), self.last_day + 1)
        if appointed(day, self.zone, self.minute) <= now:
            day += 1
        return self._replace(due_at=max(appointed(day, self.zone, self.minute), self.leased_until))

    def owed(self, now: Moment) -> Day | None:
        """Today, if its time has come and it has had no message. Earlier days are dropped."""
        day = local_day(now, self.zone)
        if self.minute is None or day <= self.last_day:
            return None
        return day if appointed(day, self.zone, self.minute) <= now else None

    def setting(self, minute: int | None, zone: str, now: Moment) -> Self:
        """Set, move or stop it. A post that is overdue still goes, unless the time changes."""
        changed = self._replace(minute=minute, zone=zone, obstacle=None, set_at=now)
        if (minute, zone) != (self.minute, self.zone):
            return changed.retimed(now)
        if self.obstacle and self.chat_id and changed.owed(now):
            return changed._replace(due_at=now)
        return changed if self.due_at else changed.retimed(now)


class Status(StrEnum):
    SENDING = auto()
    SENT = auto()
    NEEDLESS = auto()
    RETRYING = auto()
    FAILED = auto()
    UNCONFIRMED = auto()  # it may have been posted, and is not tried again


class Delivery(NamedTuple):
    """The fields are the table's columns."""

    schedule_id: int
    day: Day
    status: str
    tries: int
    at: Moment
    copies: int = 0  # how many the tries that got no clear answer may have posted
    copied_at: Moment = 0  # when the latest of those copies was first sent

    def repeats_copy(self, nonce_life: float) -> bool:
        """Whether the platform would know this try by its nonce, and so post no further copy."""
        return bool(self.copies) and 0 <= self.at - self.copied_at < nonce_life

    def maybe_posted(self, nonce_life: float) -> Self:
        if self.repeats_copy(nonce_life):
            return self
        return self._replace(copies=self.copies + 1, copied_at=self.at)


async def save(connection: AsyncConnection, changed: Iterable[Schedule]) -> None:
    await schedules.save(connection, [schedule._asdict() for schedule in changed])
