"""discord.py looks through every channel's rate limit whenever it writes to a new channel.

A crowd of daily posts brings thousands of them, and that search then slows players' replies.
"""

from collections.abc import Callable

from discord.http import HTTPClient

_SWEEP = "_try_clear_expired_ratelimits"
_EVERY = 60  # seconds; the library keeps an unused limit for 300


def patch_ratelimit_cleanup(http: HTTPClient, clock: Callable[[], float]) -> None:
    sweep = getattr(http, _SWEEP, None)  # private, so a later release may not have it
    last = clock()

    def if_due() -> None:
        nonlocal last
        if sweep and abs(clock() - last) >= _EVERY:
            last = clock()
            sweep()

    setattr(http, _SWEEP, if_due)
