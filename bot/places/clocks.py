"""Which zones keep the same time."""

from bot.engine.clocks import utc_offset
from bot.places.zone_database import Zones

_WEEK = 7 * 86400


def year_of_offsets(zone: str, now: float) -> tuple[int, ...]:
    """The zone's offset in each of the coming weeks."""
    return tuple(utc_offset(zone, now + week * _WEEK) for week in range(53))


def distinct_clocks(zones: Zones, now: float) -> Zones:
    """The first of each group of zones that agree for the coming year."""
    if len(set(zones)) == 1:
        return zones[:1]
    clocks: dict[tuple[int, ...], str] = {}
    for zone in dict.fromkeys(zones):
        clocks.setdefault(year_of_offsets(zone, now), zone)
    return tuple(clocks.values())
