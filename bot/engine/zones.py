"""Time zones as people type them. A stored zone is an IANA name or an offset like UTC+05:30."""

import re
from datetime import datetime, timedelta, timezone, tzinfo
from difflib import get_close_matches
from functools import lru_cache
from importlib.resources import files
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.engine.times import read_time
from bot.engine.zone_index import (
    Zones,
    by_population,
    completions,
    countries,
    fold,
    iana_names,
    look_up,
    names,
)
from bot.engine.zone_names import COMMON, REGIONS, WELL_KNOWN

__all__ = ["REGIONS", "ZoneReading", "is_zone", "read_zone", "suggest_zones", "tz", "zone_label"]

MAX_CHOICES = 8
MAX_SUGGESTIONS = 25

_LONGEST_TEXT = 100
_DAY = 24 * 60
_SLACK = 10  # minutes by which a player's clock may be off
_OFFSETS = range(-12 * 60, 14 * 60 + 1)
_NAME = re.compile(r"[A-Za-z][A-Za-z0-9/_+-]{1,31}")
_STORED_OFFSET = re.compile(r"UTC([+-])([0-9]{2}):([0-5][0-9])")
_TYPED_OFFSET = re.compile(r"(?:utc|gmt)?([+-])([0-9]{1,2})(?:[:.,h]?(00|30|45)|[.,](0|5|75))?h?")
_ETC_OFFSET = re.compile(r"etc/gmt([+-][0-9]{1,2})")
_EITHER_HALF = re.compile(r"(?:[1-9]|1[0-2])[:.][0-9]{2}")
_DASHES = str.maketrans("−–—", "---")


class ZoneReading(NamedTuple):
    """Either a zone, or some to choose from."""

    zone: str | None
    choices: Zones
    known: bool  # False when the choices are only near misses or common zones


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
    """A stored zone as a player would say it: Berlin, New York, UTC+5:30."""
    zone = _read_offset(zone) or zone
    if match := _STORED_OFFSET.fullmatch(zone):
        sign, hours, minutes = match.groups()
        return f"UTC{sign}{int(hours)}:{minutes}".removesuffix(":00")
    return zone.rpartition("/")[2].replace("_", " ")


def read_zone(text: str, now: float) -> ZoneReading:
    """Read a place, an abbreviation, an offset or the player's present time."""
    text = text.strip()[:_LONGEST_TEXT]
    if zones := _recognise(text, now):
        return ZoneReading(zones[0] if len(zones) == 1 else None, zones[:MAX_CHOICES], True)
    return ZoneReading(None, (_near_misses(text, now) or COMMON)[:MAX_CHOICES], False)


def suggest_zones(text: str, now: float) -> list[str]:
    """Zones for text that is still being typed."""
    text = text.strip()[:_LONGEST_TEXT]
    if not fold(text):
        return list(dict.fromkeys((*COMMON, "UTC", *WELL_KNOWN)))[:MAX_SUGGESTIONS]
    exact = (offset,) if (offset := _read_offset(text)) else look_up(text)
    zones = exact + _showing(text, now) + completions(text)
    return list(dict.fromkeys(zones or read_zone(text, now).choices))[:MAX_SUGGESTIONS]


def _recognise(text: str, now: float) -> Zones:
    if offset := _read_offset(text):
        return (offset,)
    if zones := _showing(text, now):
        return _one_for_each_clock(zones, now)
    # Folding drops signs, so a broken offset such as "gmt+" would otherwise pass for a name.
    if text.translate(_DASHES).endswith(("+", "-")):
        return ()
    return look_up(text) or _qualified(text)


def _stored_offset(zone: str) -> int | None:
    if not (match := _STORED_OFFSET.fullmatch(zone)):
        return None
    minutes = int(f"{match[1]}1") * (int(match[2]) * 60 + int(match[3]))
    return minutes if minutes in _OFFSETS else None


def _read_offset(text: str) -> str | None:
    text = "".join(text.lower().translate(_DASHES).split())
    if etc := _ETC_OFFSET.fullmatch(text):
        text = f"{-int(etc[1]):+}"  # the database counts these westwards
    if not (match := _TYPED_OFFSET.fullmatch(text)):
        return None
    sign, hours, minutes, fraction = match.groups()
    minutes = minutes or {"5": "30", "75": "45"}.get(fraction, "00")
    zone = f"UTC{sign}{int(hours):02}:{minutes}"
    return {None: None, 0: "UTC"}.get(_stored_offset(zone), zone)


def _qualified(text: str) -> Zones:
    """Read "Paris, France", and "Paris, Texas" too."""
    town, _, area = text.rpartition(",")
    towns, areas = look_up(town), look_up(area)
    if not town or not areas:
        return ()
    lands = {countries().get(zone) for zone in areas}
    both = tuple(zone for zone in towns if zone in areas)
    return both or tuple(zone for zone in towns if countries().get(zone) in lands) or areas


def _offset(zone: str, now: float) -> int:
    offset = datetime.fromtimestamp(now, tz(zone)).utcoffset() or timedelta()
    return offset // timedelta(minutes=1)


def _ahead(zone: str, minute: int, now: float) -> int:
    """How many minutes the zone's clock is past this time of day; negative if short of it."""
    return (int(now // 60) + _offset(zone, now) - minute + _DAY // 2) % _DAY - _DAY // 2


def _showing(text: str, now: float) -> Zones:
    """The well-known zones whose clocks show the typed time."""
    minute = read_time(text)
    # A lone "2" is as likely an offset as a time.
    if minute is None or (text.isdigit() and len(text) <= 2):
        return ()
    # Whoever types "2:05" may mean the afternoon, and "2pm" lasts until three.
    minutes = (minute, minute + _DAY // 2) if _EITHER_HALF.fullmatch(text) else (minute,)
    late = _SLACK if sum(c.isdigit() for c in text) > 2 else 59
    return tuple(
        zone for zone in WELL_KNOWN if any(-_SLACK <= _ahead(zone, m, now) <= late for m in minutes)
    )


def _one_for_each_clock(zones: Zones, now: float) -> Zones:
    """One zone if all agree for the coming year, else a few that leave no clock out."""
    clocks: dict[tuple[int, ...], str] = {}
    for zone in zones:
        clocks.setdefault(tuple(_offset(zone, now + week * 7 * 86400) for week in range(53)), zone)
    if len(clocks) == 1:
        return zones[:1]
    return by_population(list(dict.fromkeys((*clocks.values(), *zones)))[:MAX_CHOICES])


def _near_misses(text: str, now: float) -> Zones:
    if text.isdigit() and len(text) <= 2:
        offsets = (_read_offset(sign + text) for sign in "+-")
        return tuple(dict.fromkeys(offset for offset in offsets if offset))
    if (minute := read_time(text)) is not None:
        return tuple(sorted(WELL_KNOWN, key=lambda zone: abs(_ahead(zone, minute, now))))
    if not (name := fold(text.rpartition("/")[2])):
        return ()
    close = [zone for near in get_close_matches(name, names(), 4, 0.75) for zone in names()[near]]
    parts = [zone for part in (*text.split(","), *name.split()) for zone in look_up(part)]
    return tuple(dict.fromkeys((*completions(name), *close, *parts)))
