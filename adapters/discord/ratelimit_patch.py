"""discord.py looks through every channel's rate limit whenever it writes to a new channel.

A crowd of daily posts brings thousands of them. At 5,000 the search blocks the event loop for 3 ms
a post, at 50 posts a second. The library has no public way to skip it, so it is run once a minute.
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
