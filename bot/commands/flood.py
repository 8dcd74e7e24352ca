"""How fast one player may act, judged by when each action was sent."""

from dataclasses import dataclass
from enum import Enum, auto

from bot.bounded import Bounded
from bot.chat import Request

A_SECOND = 12
BURST = 100
REMEMBERED = 2000  # players; whoever drops out has been quiet for longest, so is no flood
_JITTER = 2  # seconds by which one player's actions can seem out of order


class Verdict(Enum):
    ALLOW = auto()
    WARN = auto()
    IGNORE = auto()


@dataclass(slots=True)
class _Bucket:
    at: float
    left: float = BURST
    warned: bool = False


class FloodGuard:
    def __init__(self) -> None:
        self._buckets: Bounded[tuple[str, str], _Bucket] = Bounded(REMEMBERED)

    def judge(self, request: Request) -> Verdict:
        if request.news or request.overdue:
            return Verdict.ALLOW
        bucket = self._bucket(request)
        # A jump back in time is a backlog, and its actions were as far apart as any others.
        if not -_JITTER <= (elapsed := request.sent_at - bucket.at) <= 0:
            bucket.at = request.sent_at
            bucket.left = min(BURST, bucket.left + abs(elapsed) * A_SECOND)
        if bucket.left >= 1:
            bucket.warned &= bucket.left < BURST / 2
            bucket.left -= 1
            return Verdict.ALLOW
        warned, bucket.warned = bucket.warned, True
        return Verdict.IGNORE if warned else Verdict.WARN

    def refund(self, request: Request) -> None:
        """Our own retries are no fault of the player's."""
        bucket = self._bucket(request)
        bucket.left = min(BURST, bucket.left + 1)

    def _bucket(self, request: Request) -> _Bucket:
        key = request.platform, request.user or (request.room.chat if request.room else "")
        bucket = self._buckets[key] = self._buckets.get(key) or _Bucket(request.sent_at)
        return bucket
