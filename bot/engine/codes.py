"""The daily code, which only the holder of the key can work out."""

import hmac
import math
from functools import lru_cache

from bot.engine.days import Day
from bot.engine.variants import Code, Variant


def daily_code(key: bytes, variant: Variant, day: Day) -> Code:
    """No code repeats until every code has had its day."""
    choices, length = variant.choices, variant.length
    count: int = choices**length if variant.repeats else math.perm(choices, length)
    cycle, position = divmod(day - 1, count)
    return _shuffled(key, variant, cycle)[position]


@lru_cache(maxsize=8)  # an HMAC for each of a thousand codes or more
def _shuffled(key: bytes, variant: Variant, cycle: int) -> list[Code]:
    return sorted(
        variant.codes(),
        key=lambda code: hmac.digest(key, f"{variant.key}:{cycle}:{code}".encode(), "sha256"),
    )
