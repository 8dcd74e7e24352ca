"""Stored zones and their clocks. A stored zone is an IANA name or an offset like UTC+05:30."""

import re
from datetime import datetime, timedelta, timezone, tzinfo
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

_OFFSETS = range(-12 * 60, 14 * 60 + 1)
_STORED_OFFSET = re.compile(r"UTC([+-])([0-9]{2}):([0-5][0-9])")
_NAMES = frozenset(files("tzdata").joinpath("zones").read_text("utf-8").split()) - {"Factory"}


@cache  # it reads a file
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
    return zone in _NAMES or _stored_offset(zone) is not None


def same_clock(one: str, other: str, now: float) -> bool:
    """Whether both zones show the same time and date at this moment."""
    return utc_offset(one, now) == utc_offset(other, now)


def utc_offset(zone: str, now: float) -> int:
    """In minutes."""
    offset = datetime.fromtimestamp(now, tz(zone)).utcoffset() or timedelta()
    return offset // timedelta(minutes=1)


def _stored_offset(zone: str) -> int | None:
    if not (match := _STORED_OFFSET.fullmatch(zone)):
        return None
    minutes = int(f"{match[1]}1") * (int(match[2]) * 60 + int(match[3]))
    return minutes if minutes in _OFFSETS else None
