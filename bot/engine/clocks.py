"""Stored zones and their clocks. A stored zone is an IANA name or an offset like UTC+05:30."""

import re
from datetime import datetime, timedelta, timezone, tzinfo
from functools import lru_cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from bot.languages import spoken
from bot.places.zone_cldr import city_in
from bot.places.zone_database import Zones, iana_names

_WEEK = 7 * 86400
_OFFSETS = range(-12 * 60, 14 * 60 + 1)
_NAME = re.compile(r"[A-Za-z][A-Za-z0-9/_+-]{1,31}")
_STORED_OFFSET = re.compile(r"UTC([+-])([0-9]{2}):([0-5][0-9])")
_TYPED_OFFSET = re.compile(r"(?:utc|gmt)?([+-])([0-9]{1,2})(?:[:.,h]?(00|30|45)|[.,](0|5|75))?h?")
_FROM_MOSCOW = re.compile(r"(?:msk|мск)([+-][0-9])")  # how Russians name their zones
_MOSCOW_HOURS = 3
_ETC_OFFSET = re.compile(r"etc/gmt([+-][0-9]{1,2})")


@lru_cache(maxsize=1024)
def tz(zone: str) -> tzinfo:
    """The clock of a stored zone."""
    if (minutes := _stored_offset(zone)) is not None:
        return timezone(timedelta(minutes=minutes))
    if not is_zone(zone):
        raise ValueError(f"Not a time zone: {zone!r}")
    # ZoneInfo(zone) would prefer the system's copy, which may be older than the names we offer.
    with files("tzdata").joinpath(f"zoneinfo/{zone}").open("rb") as file:
        return ZoneInfo.from_file(file, key=zone)


def is_zone(zone: str) -> bool:
    """Whether this is exactly a stored zone. Safe on any text."""
    if _stored_offset(zone) is not None:
        return True
    return bool(_NAME.fullmatch(zone)) and zone in iana_names()


def zone_label(zone: str) -> str:
    """A stored zone in the language being spoken: Wien, New York, UTC+5:30."""
    zone = read_offset(zone) or zone
    if match := _STORED_OFFSET.fullmatch(zone):
        sign, hours, minutes = match.groups()
        return f"UTC{sign}{int(hours)}:{minutes}".removesuffix(":00")
    return city_in(spoken(), zone)


def same_clock(one: str, other: str, now: float) -> bool:
    """Whether both zones show the same time and date at this moment."""
    return utc_offset(one, now) == utc_offset(other, now)


def utc_offset(zone: str, now: float) -> int:
    """In minutes."""
    offset = datetime.fromtimestamp(now, tz(zone)).utcoffset() or timedelta()
    return offset // timedelta(minutes=1)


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


def read_offset(text: str) -> str | None:
    """The stored form of a typed offset such as `GMT+5.5`."""
    text = "".join(text.lower().split())
    if etc := _ETC_OFFSET.fullmatch(text):
        text = f"{-int(etc[1]):+}"  # the database counts these westwards
    if moscow := _FROM_MOSCOW.fullmatch(text):
        text = f"{_MOSCOW_HOURS + int(moscow[1]):+}"
    if not (match := _TYPED_OFFSET.fullmatch(text)):
        return None
    sign, hours, minutes, fraction = match.groups()
    minutes = minutes or {"5": "30", "75": "45"}.get(fraction, "00")
    zone = f"UTC{sign}{int(hours):02}:{minutes}"
    return {None: None, 0: "UTC"}.get(_stored_offset(zone), zone)


def _stored_offset(zone: str) -> int | None:
    if not (match := _STORED_OFFSET.fullmatch(zone)):
        return None
    minutes = int(f"{match[1]}1") * (int(match[2]) * 60 + int(match[3]))
    return minutes if minutes in _OFFSETS else None
