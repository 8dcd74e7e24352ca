"""When players could not reach the bot, and which dates that excuses."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, Self

from bot.engine.days import DAY, GRACE, HOUR, Day, Moment, local_day, moment_of

Gap = tuple[Moment, Moment]  # from, until

LONGEST_SILENCE = 90  # seconds between two heartbeats that still count as service
_WAKING_MINUTE = 6 * 60
_EXCUSING_TIME = 3 * HOUR
_LONGEST_DATE = DAY + 2 * HOUR


class Uptime(NamedTuple):
    """One platform's heartbeats, kept as the gaps between them."""

    last: Moment
    furthest: Moment  # later than `last` only after the clock has gone back
    doubted_until: Moment = 0
    gaps: Sequence[Gap] = ()

    def beating(self, now: Moment) -> Self:
        """A clock that jumps ahead leaves a gap, which closes as the true time passes through it.

        The first day of that is left open: players were served the wrong date, and told that
        the right one was excused.
        """
        if now < self.last - LONGEST_SILENCE:
            return self._replace(last=now, doubted_until=now + min(self.last - now, DAY))
        gaps = self.gaps
        if now > self.furthest + LONGEST_SILENCE:
            gaps = _that_matter([*gaps, (self.furthest, now)], now)
        elif self.doubted_until <= self.last < now <= self.last + LONGEST_SILENCE:
            gaps = common(gaps, [(0, self.last), (now, self.furthest)])
        return self._replace(last=now, furthest=max(self.furthest, now), gaps=gaps)

    def gaps_until(self, now: Moment) -> list[Gap]:
        """With the one that is still open, since a request may come before the next heartbeat."""
        silent = [(self.furthest, now)] if now > self.furthest + LONGEST_SILENCE else []
        return common([*self.gaps, *silent], [(0, now)])


def common(gaps: Iterable[Gap], others: Sequence[Gap]) -> list[Gap]:
    """The time that lies in both."""
    both = ((max(a, c), min(b, d)) for a, b in gaps for c, d in others)
    return [(start, end) for start, end in both if start < end]


def length(gaps: Iterable[Gap]) -> float:
    return sum(end - start for start, end in gaps)


def excused_days(
    gaps: Iterable[Gap], zone: str, begun: Callable[[Day], bool] = lambda _: False
) -> set[Day]:
    """Those that lost three hours after 06:00, or all of their last hour.

    A date with a daily `begun` has a second last hour: that of grace.
    """
    lost: defaultdict[Day, float] = defaultdict(float)
    excused = set()
    for start, end in gaps:
        for day in range(max(1, local_day(start, zone)), local_day(end, zone) + 1):
            morning, midnight = moment_of(day, zone, _WAKING_MINUTE), moment_of(day + 1, zone)
            lost[day] += max(0, min(end, midnight) - max(start, morning))
            if lost[day] >= _EXCUSING_TIME or (start <= midnight - HOUR and end >= midnight):
                excused.add(day)
            began = moment_of(day, zone)
            if start <= began and end >= began + GRACE and begun(day - 1):
                excused.add(day - 1)
    return excused


def _that_matter(gaps: Sequence[Gap], now: Moment) -> list[Gap]:
    """Without old ones that come to under an hour on any date, and so excuse nothing."""
    return [
        (start, end)
        for start, end in gaps
        if end > now - 2 * _LONGEST_DATE
        or length(common(gaps, [(start - _LONGEST_DATE, end + _LONGEST_DATE)])) >= HOUR
    ]
