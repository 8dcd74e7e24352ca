"""How often one player may ask for what is costly, so that nobody can slow the others."""

from typing import NamedTuple

from bot.bounded import Bounded
from bot.engine.days import Moment
from bot.service.core.state import Refusal

REMEMBERED = 20_000  # whoever drops out has been quiet for longest


class Limit(NamedTuple):
    name: str
    burst: int
    every: float  # seconds in which one more is allowed


EXPORTS = Limit("export", 2, 60)
COACHING = Limit("coaching", 12, 3)
SIGN_INS = Limit("failed sign-in", 20, 6)  # from one address
NEW_GUESTS = Limit("new guest", 300, 120)  # from one address, which may be a whole school's
SHARES = Limit("share", 10, 3)


class TooOften(Refusal):
    def __init__(self, limit: Limit) -> None:
        self.limit = limit


class Allowances:
    def __init__(self) -> None:
        self._spent: Bounded[tuple[str, Limit], tuple[float, Moment]] = Bounded(REMEMBERED)

    def spend(self, who: str, limit: Limit, now: Moment, amount: int = 1) -> None:
        spent, at = self._spent.get((who, limit), (0, now))
        spent = max(0, spent - abs(now - at) / limit.every) + amount
        if spent > limit.burst:
            raise TooOften(limit)
        self._spent[who, limit] = spent, now
