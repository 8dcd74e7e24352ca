"""The daily and weekly codes, which only the holder of the key can work out."""

import hmac
import math
from functools import lru_cache
from itertools import count

from bot.engine.days import Day
from bot.engine.variants import Code, Variant
from bot.engine.weeks import WEEKLY, Week

_WEEKS_A_CYCLE = 1296


def daily_code(key: bytes, variant: Variant, day: Day) -> Code:
    """No code repeats until every code has had its day."""
    choices, length = variant.choices, variant.length
    codes: int = choices**length if variant.repeats else math.perm(choices, length)
    cycle, position = divmod(day - 1, codes)
    return _shuffled(key, variant, cycle)[position]


def weekly_code(key: bytes, week: Week) -> Code:
    """No code repeats in a cycle. They are drawn one by one, being too many to put in order."""
    cycle, position = divmod(week - 1, _WEEKS_A_CYCLE)
    digits, drawn, draws = WEEKLY.variant.digits, set[Code](), count()
    while True:
        digest = hmac.digest(key, f"{WEEKLY.key}:{cycle}:{next(draws)}".encode(), "sha256")
        code = "".join(digits[byte % len(digits)] for byte in digest[: WEEKLY.variant.length])
        drawn.add(code)
        if len(drawn) > position:
            return code


@lru_cache(maxsize=8)  # an HMAC for each of a thousand codes or more
def _shuffled(key: bytes, variant: Variant, cycle: int) -> list[Code]:
    return sorted(
        variant.codes(),
        key=lambda code: hmac.digest(key, f"{variant.key}:{cycle}:{code}".encode(), "sha256"),
    )
