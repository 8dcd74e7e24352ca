"""How long ago a tap was, though this machine's clock may be off."""

from collections import deque

_REMEMBERED = 32
_IMPOSSIBLE = 5  # seconds; an interaction dies at three


class Ages:
    def __init__(self) -> None:
        self._lags: deque[float] = deque(maxlen=_REMEMBERED)

    def measure(self, sent: float, now: float) -> float:
        """`sent` is by Discord's clock. The promptest recent arrival shows how ours differs."""
        lag = now - sent
        if self._lags and lag - min(self._lags) > _IMPOSSIBLE:  # our clock has stepped ahead
            self._lags.clear()
        self._lags.append(lag)
        least = min(self._lags)
        # A small lag may be either the clock or a delay, and deferring is the harmless mistake.
        return lag if 0 <= least <= _IMPOSSIBLE else lag - least
