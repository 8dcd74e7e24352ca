"""Puzzle dates, and which of them is a player's today."""

import math
from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from typing import NamedTuple, Self

from bot.engine.clocks import tz

Day = int  # a date, as its puzzle number
Moment = float  # seconds since the Unix epoch
ZoneChanges = Sequence[tuple[Moment, str]]  # oldest first

HOUR = 3600
DAY = 24 * HOUR
GRACE = HOUR
_AMPLE = 3 * HOUR
_DAY_ZERO = date(2025, 12, 31)
_LONG_AGO = 0.0


def is_recent(moment: Moment, now: Moment, within: float) -> bool:
    """A late message puts a moment up to a day ahead. Only a wrong clock puts it further."""
    return -2 * DAY < now - moment < within


def is_impossible(moment: Moment, now: Moment) -> bool:
    return not is_recent(moment, now, math.inf)


def day_of(when: date) -> Day:
    return (when - _DAY_ZERO).days


def date_of(day: Day) -> date:
    return _DAY_ZERO + timedelta(days=day)


def local_time(moment: Moment, zone: str) -> datetime:
    return datetime.fromtimestamp(moment, tz(zone))


def local_day(moment: Moment, zone: str) -> Day:
    return day_of(local_time(moment, zone).date())


def moment_of(day: Day, zone: str, minute: int = 0) -> Moment:
    """A repeated clock time is its first; a skipped one comes as much later as the clocks moved."""
    return datetime.combine(date_of(day), time(*divmod(minute, 60)), tz(zone)).timestamp()


class Calendar(NamedTuple):
    """A player's dates. They never go back, whatever happens to the zone."""

    zone: str
    changed_at: Moment = _LONG_AGO
    earliest: Day = 0  # the player's date just after the last change of zone
    earliest_began: Moment = _LONG_AGO
    excused: tuple[Day, ...] = ()  # dates that a change of zone cut short or took away
    previous: Day = 0  # the player's date just before that change
    previous_began: Moment = _LONG_AGO

    def today(self, now: Moment) -> Day:
        if self.previous and now < self.changed_at:  # a message that was sent before the change
            return self.previous + min(0, int((now - self.previous_began) // DAY))
        day = local_day(now, self.zone)
        if now < self.earliest_began:
            return min(day, self.earliest - 1)
        return max(day, self.earliest)

    def ends(self, day: Day) -> Moment:
        if day >= self.earliest:
            return moment_of(day + 1, self.zone)
        if day == self.earliest - 1 or 0 < self.previous <= day:
            return self.earliest_began
        return self.previous_began if day == self.previous - 1 else _LONG_AGO

    def deadline(self, day: Day, started: bool) -> Moment:
        """Before when a guess must be sent to count."""
        return min(self.ends(day) + GRACE, self.ends(day + 1)) if started else self.ends(day)

    def moved(self, zone: str, at: Moment, by_choice: bool = False) -> Self:
        """Someone who chose the change was told of it, and needs no excuse while time is ample."""
        if zone == self.zone:
            return self
        at = max(at, self.changed_at)
        before = self.today(at)
        today = max(before, local_day(at, zone))
        end = moment_of(before + 1, zone)
        cut_short = end < self.ends(before) and not (by_choice and end - at >= _AMPLE)
        lost = range(before, max(today, before + 1)) if cut_short else ()
        # It is still that date where they are, yet their date cannot go back to it.
        denied = range(local_day(at, zone), before)
        return self._replace(
            zone=zone,
            changed_at=at,
            earliest=today,
            earliest_began=at if today > before else self.ends(today - 1),
            excused=tuple(sorted({*self.excused, *lost, *denied})),
            previous=before,
            previous_began=self.ends(before - 1),
        )

    def mended(self, now: Moment) -> Self:
        """Let go of a date that a wrong clock has fixed."""
        if is_impossible(self.changed_at, now):
            return type(self)(self.zone, now, excused=self.excused)
        return self

    def following(self, changes: ZoneChanges, now: Moment) -> Self:
        """Catch up with a chat's or the install's zone, each change at the moment it was made."""
        calendar, zone = self.mended(now), self.zone
        seen_until, last_at = calendar.changed_at, dict(changes)
        for moment, changed_to in changes:
            at = now if is_impossible(moment, now) else moment
            if at <= now:
                zone = changed_to
                # Two changes can share a moment, and the player may have seen only the first.
                if at > seen_until or (at == seen_until and zone == last_at[moment]):
                    calendar = calendar.moved(zone, at)
        return calendar if now < calendar.changed_at else calendar.moved(zone, now)


def appointed(day: Day, zone: str, minute: int) -> Moment:
    """When a day's message is due. A skipped last hour must not push it past midnight."""
    return min(moment_of(day, zone, minute), moment_of(day + 1, zone) - 60)


def live_days(now: Moment) -> range:
    """The dates whose puzzles someone on earth can still play for a streak."""
    return range(max(1, local_day(now - GRACE, "UTC-12:00")), local_day(now, "UTC+14:00") + 1)
