"""Time zones as people type them."""

import re
from difflib import get_close_matches
from typing import NamedTuple

from bot.engine.clocks import (
    distinct_clocks,
    is_zone,
    read_offset,
    same_clock,
    tz,
    utc_offset,
    year_of_offsets,
    zone_label,
)
from bot.engine.numerals import plain
from bot.engine.places import Found, read_address
from bot.engine.times import possible_times, read_time, split_time
from bot.engine.zone_index import (
    Zones,
    by_population,
    completions,
    countries,
    fold,
    look_up,
    names,
    squeeze,
    usual_zones,
)
from bot.engine.zone_names import ABBREVIATIONS, COMMON, REGIONS, WELL_KNOWN

__all__ = [
    "REGIONS",
    "ZoneReading",
    "configured_zone",
    "is_abbreviation",
    "is_zone",
    "read_zone",
    "same_clock",
    "suggest_zones",
    "tz",
    "zone_label",
]

MAX_CHOICES = 8
MAX_SUGGESTIONS = 25

_LONGEST_TEXT = 100
_DAY = 24 * 60
_SLACK = 10  # minutes by which a player's clock may be off
_STALE = 45  # minutes for which a suggestion may have waited to be sent
_CHAT = re.compile(
    r"^(?:(?:i'?m|i am|i live|we'?re|we are|we live|it'?s|it is|(?:my|our) (?:time ?zone|time) is"
    r"|(?:set|change)(?: it)? to|use|currently|now|here|based|living|in|from|on|please),? )+"
    r"|(?:[ ,]+(?:please|pls|thanks|thank you|here|(?:right )?now|for (?:me|us))|[.!?])+$"
    r"| \(us (?:&|and) canada\)",
    re.I,
)
_LABEL = re.compile(r"(.+) ([01][0-9]|2[0-3]):([0-5][0-9])")
_BESIDE_OFFSET = re.compile(r"\(?\b((?:utc|gmt) ?[+-] ?[0-9][0-9:.]*|(?<=\()(?:utc|gmt))\)?", re.I)
_SEASONAL = re.compile(r"\b(?:standard|daylight|summer) time$", re.I)


class ZoneReading(NamedTuple):
    """Either a zone, or some to choose from."""

    zone: str | None
    choices: Zones
    known: bool  # False when the choices are only near misses or common zones


def read_zone(text: str, now: float) -> ZoneReading:
    """Read a place, an abbreviation, an offset or the player's present time."""
    text = _answer(text)
    zones, known = _recognise(text, now) if len(text) <= _LONGEST_TEXT else Found()
    if not zones:
        zones, known = _near_misses(text[:_LONGEST_TEXT], now) or COMMON, False
    return ZoneReading(zones[0] if known and len(zones) == 1 else None, zones[:MAX_CHOICES], known)


def configured_zone(text: str) -> str | None:
    """The zone that a setting names. Nobody can be asked, so a name has its usual meaning."""
    if is_zone(text):
        return text
    zone, choices, _ = read_zone(text, 0)
    town, _, area = text.rpartition(",")
    usual = usual_zones(text) or usual_zones(area)
    if len(usual) > 1:
        usual = tuple(found for found in usual_zones(town) if found in usual)
    return zone or (usual[0] if len(usual) == 1 and usual[0] in choices else None)


def suggest_zones(text: str, now: float) -> list[str]:
    """Zones for text that is still being typed."""
    text = plain(text)[:_LONGEST_TEXT]
    if not fold(text):
        return list(dict.fromkeys((*COMMON, "UTC", *WELL_KNOWN)))[:MAX_SUGGESTIONS]
    exact = (offset,) if (offset := read_offset(text)) else look_up(text)
    zones = exact + _showing(text, WELL_KNOWN, now) + completions(text)
    return list(dict.fromkeys(zones or read_zone(text, now).choices))[:MAX_SUGGESTIONS]


def is_abbreviation(text: str) -> bool:
    """Whether the text names a clock, such as EST or UTC+2, and not a place."""
    text = _answer(text)
    named = squeeze(text) in ABBREVIATIONS or (_SEASONAL.search(text) and look_up(text))
    return bool(named or read_offset(text.strip("()")))


def _answer(text: str) -> str:
    """Without the words around it, as in "I'm in Berlin"."""
    text = plain(text)
    return text if len(text) > 2 * _LONGEST_TEXT or look_up(text) else _CHAT.sub("", text)


def _recognise(text: str, now: float) -> Found:
    if offset := read_offset(text.strip("()")):
        return Found((offset,), True)
    if zones := _showing(text, WELL_KNOWN, now):
        return Found(_one_for_each_clock(zones, now), True)
    # Folding drops signs, so a broken offset such as "gmt+" would otherwise pass for a name.
    if text.endswith(("+", "-")):
        return Found()
    if zones := look_up(text) or _suggestion(text, now) or _place_and_time(text, now):
        return Found(zones, True)
    if beside := _BESIDE_OFFSET.search(text):
        places = f"{text[: beside.start()]},{text[beside.end() :]}"
        return _places_at(read_offset(beside[1]) or beside[1].upper(), places, now)
    return read_address(text, now)


def _suggestion(text: str, now: float) -> Zones:
    """Read a zone's label and time, which Discord may send in place of the zone itself."""
    if not (match := _LABEL.fullmatch(text)):
        return ()
    label, minute = match[1], int(match[2]) * 60 + int(match[3])
    if offset := read_offset(label):
        return (offset,)
    labelled = tuple(zone for zone in countries() if zone_label(zone) == label)
    zones = tuple(dict.fromkeys(labelled + look_up(label)))
    showing = tuple(zone for zone in zones if -_SLACK <= _ahead(zone, minute, now) <= _STALE)
    if showing:
        return tuple(zone for zone in showing if zone in labelled) or showing
    return zones if labelled else ()


def _place_and_time(text: str, now: float) -> Zones:
    """Read "14:25 in Berlin", if that is the time there."""
    minute, place = split_time(text)
    if minute is None or not place:
        return ()
    return _showing(text.replace(place, "").strip(" ,").removesuffix(" in"), look_up(place), now)


def _places_at(offset: str, text: str, now: float) -> Found:
    """Read the places beside an offset, as in "(UTC+01:00) Amsterdam, Berlin"."""
    if not is_zone(offset):
        return Found()
    minutes = utc_offset(offset, now)
    places = [look_up(part) for part in text.split(",") if fold(part)]
    named = tuple(z for zones in places for z in zones if minutes in year_of_offsets(z, now))
    if named and all(places):
        return Found(distinct_clocks(named, now), True)
    # Such lists give the offset of winter.
    alike = (zone for zone in WELL_KNOWN if min(year_of_offsets(zone, now)) == minutes)
    others = tuple(zone for zones in places for zone in zones)
    return Found(tuple(dict.fromkeys((*distinct_clocks((*named, *alike), now), offset, *others))))


def _ahead(zone: str, minute: int, now: float) -> int:
    """How many minutes the zone's clock is past this time of day; negative if short of it."""
    return (int(now // 60) + utc_offset(zone, now) - minute + _DAY // 2) % _DAY - _DAY // 2


def _showing(text: str, zones: Zones, now: float) -> Zones:
    """Those of the zones whose clocks show the typed time."""
    minutes = possible_times(text)
    # A lone "2" or "two" is as likely an offset as a time.
    if (text.isdigit() and len(text) <= 2) or (text.isalpha() and len(minutes) > 1):
        return ()
    # "2pm" lasts until three.
    late = _SLACK if "00" in text or any(minute % 60 for minute in minutes) else 59
    return tuple(z for z in zones if any(-_SLACK <= _ahead(z, m, now) <= late for m in minutes))


def _one_for_each_clock(zones: Zones, now: float) -> Zones:
    """One zone if all agree for the coming year, else a few that leave no clock out."""
    if len(clocks := distinct_clocks(zones, now)) == 1:
        return clocks
    return by_population(list(dict.fromkeys((*clocks, *zones)))[:MAX_CHOICES])


def _near_misses(text: str, now: float) -> Zones:
    if text.isdigit() and len(text) <= 2:
        offsets = (read_offset(sign + text) for sign in "+-")
        return tuple(dict.fromkeys(offset for offset in offsets if offset))
    if (minute := read_time(text)) is not None:
        return tuple(sorted(WELL_KNOWN, key=lambda zone: abs(_ahead(zone, minute, now))))
    if not (name := fold(text.rpartition("/")[2])):
        return ()
    close = [zone for near in get_close_matches(name, names(), 4, 0.75) for zone in names()[near]]
    parts = [zone for part in (*text.split(","), *name.split()) for zone in look_up(part)]
    return tuple(dict.fromkeys((*completions(name), *close, *parts)))
