"""Time zones as people type them."""

import re
from typing import NamedTuple

from bot.engine.clocks import is_zone, utc_offset
from bot.places.addresses import Candidates, read_address, state_zones
from bot.places.clocks import distinct_clocks, year_of_offsets
from bot.places.folding import name_key, squeeze
from bot.places.offsets import read_offset
from bot.places.zone_cldr import city_in
from bot.places.zone_database import Zones, by_population, countries, english_city
from bot.places.zone_index import (
    completions,
    doubtful_towns,
    is_clock_name,
    look_up,
    names,
    near_names,
)
from bot.places.zone_names import ABBREVIATIONS, COMMON, WELL_KNOWN
from bot.places.zone_phrases import bare_forms, uninflected
from bot.reading.numerals import normalised
from bot.reading.times import possible_times, read_time, split_time

MAX_CHOICES = 8
MAX_SUGGESTIONS = 25

_LONGEST_TEXT = 100
_DAY = 24 * 60
_SLACK = 10  # minutes by which a player's clock may be off
_STALE = 45  # minutes for which a suggestion may have waited to be sent
_COMPLETIONS = 5  # among near misses, to leave room for misspellings
_SETTINGS_MOMENT = 1_800_000_000  # in 2027; a setting must mean the same at every start
_LABEL = re.compile(r"(.+) ([01][0-9]|2[0-3]):([0-5][0-9])")
_BESIDE_OFFSET = re.compile(r"\(?\b((?:utc|gmt) ?[+-] ?[0-9][0-9:.]*|(?<=\()(?:utc|gmt))\)?", re.I)
_SEASONAL = re.compile(r"\b(?:standard|daylight|summer) time$", re.I)


class ZoneReading(NamedTuple):
    """Either a zone, or some to choose from."""

    zone: str | None
    choices: Zones
    known: bool  # False when the choices are only near misses or common zones


def read_zone(text: str, now: float, language: str = "en") -> ZoneReading:
    """Read a place, an abbreviation, an offset or the player's present time."""
    text = _answer(text, now, language)
    zones, known = _recognise(text, now, language) if len(text) <= _LONGEST_TEXT else Candidates()
    if not zones:
        zones, known = _near_misses(text[:_LONGEST_TEXT], now, language) or COMMON, False
    return ZoneReading(zones[0] if known and len(zones) == 1 else None, zones[:MAX_CHOICES], known)


def configured_zone(text: str) -> str | None:
    """The zone that a setting names. Nobody can be asked, so a name has its usual meaning."""
    if is_zone(text):
        return text
    zone, choices, known = read_zone(text, _SETTINGS_MOMENT)
    if zone:
        return zone
    if not known:
        # "Bilbao, Spain" has the country's main clock, even if the town is not listed.
        main = look_up(text.rpartition(",")[2]) if "," in text else ()
        return main[0] if len(main) == 1 and main[0] in choices else None
    # A time, "usa" and "IST" have no usual meaning.
    listed = names().get(name_key(text), ())
    return None if len(listed) > 1 or any(map(str.isdigit, text)) else choices[0]


def suggest_zones(text: str, now: float, language: str = "en") -> list[str]:
    """Zones for text that is still being typed."""
    text = normalised(text)[:_LONGEST_TEXT]
    if not name_key(text):
        return list(dict.fromkeys((*COMMON, "UTC", *WELL_KNOWN)))[:MAX_SUGGESTIONS]
    exact = (offset,) if (offset := read_offset(text)) else look_up(text, language)
    zones = exact + _showing(text, WELL_KNOWN, now, language)
    if "," not in text:
        zones += completions(text, language)
    return list(dict.fromkeys(zones or read_zone(text, now, language).choices))[:MAX_SUGGESTIONS]


def is_abbreviation(text: str, language: str = "en") -> bool:
    """Whether the text names a clock, such as EST or UTC+2, and not a place."""
    text = _answer(text, _SETTINGS_MOMENT, language)
    named = is_clock_name(text, language) or (_SEASONAL.search(text) and look_up(text, language))
    return bool(named or read_offset(text.strip("()")))


def _answer(text: str, now: float, language: str) -> str:
    """Without the words around it, as in "I'm in Berlin"."""
    text = normalised(text)
    if len(text) > 2 * _LONGEST_TEXT or text in countries():
        return text
    forms = list(dict.fromkeys(bare_forms(text, language)))
    for form in forms:
        if look_up(form, language) or _is_address(form, now, language):
            return form
    plain_forms = uninflected(forms[-1], language) if len(forms) > 1 else ()
    found = {zones: form for form in plain_forms if (zones := look_up(form, language))}
    # An ending that could belong to places on different clocks is left for a question.
    agreed = len(distinct_clocks(tuple(zones[0] for zones in found), now)) == 1
    return found[max(found, key=len)] if agreed else forms[-1]


def _is_address(text: str, now: float, language: str) -> bool:
    town = text.partition(",")[0]
    return "," in text and bool(doubtful_towns(town)) and read_address(text, now, language).known


def _recognise(text: str, now: float, language: str) -> Candidates:
    if offset := read_offset(text.strip("()")):
        return Candidates((offset,), True)
    if text in countries():
        return Candidates((text,), True)
    if zones := _showing(text, WELL_KNOWN, now, language):
        return Candidates(_one_for_each_clock(zones, now), True)
    # Folding drops signs, so a broken offset such as "gmt+" would otherwise pass for a name.
    if text.endswith(("+", "-")):
        return Candidates()
    if zones := look_up(text, language):
        # An abbreviation keeps each of its zones, one of which may be the player's own.
        return Candidates(
            zones if squeeze(text) in ABBREVIATIONS else distinct_clocks(zones, now), True
        )
    if zones := _suggestion(text, now, language) or _place_and_time(text, now, language):
        return Candidates(zones, True)
    if beside := _BESIDE_OFFSET.search(text):
        places = f"{text[: beside.start()]},{text[beside.end() :]}"
        return _places_at(read_offset(beside[1]) or beside[1].upper(), places, now, language)
    return read_address(text, now, language)


def _suggestion(text: str, now: float, language: str) -> Zones:
    """Read a zone's label and time, which Discord may send in place of the zone itself."""
    if not (match := _LABEL.fullmatch(text)):
        return ()
    label, minute = match[1], int(match[2]) * 60 + int(match[3])
    if offset := read_offset(label):
        return (offset,)
    labelled = tuple(
        zone
        for zone in countries()
        if label in (english_city(zone), normalised(city_in(language, zone)))
    )
    zones = tuple(dict.fromkeys(labelled + look_up(label, language)))
    showing = tuple(zone for zone in zones if -_SLACK <= _ahead(zone, minute, now) <= _STALE)
    if showing:
        return tuple(zone for zone in showing if zone in labelled) or distinct_clocks(showing, now)
    return labelled


def _place_and_time(text: str, now: float, language: str) -> Zones:
    """Read "14:25 in Berlin", if that is the time there."""
    minute, place = split_time(text, language)
    if minute is None or not place:
        return ()
    time = text.replace(place, "").strip(" ,").removesuffix(" in")
    return distinct_clocks(_showing(time, look_up(place, language), now, language), now)


def _places_at(offset: str, text: str, now: float, language: str) -> Candidates:
    """Read the places beside an offset, as in "(UTC+01:00) Amsterdam, Berlin"."""
    if not is_zone(offset):
        return Candidates()
    minutes = utc_offset(offset, now)
    places = [look_up(part, language) for part in text.split(",") if name_key(part)]
    named = tuple(z for zones in places for z in zones if minutes in year_of_offsets(z, now))
    if named and all(places):
        return Candidates(distinct_clocks(named, now), True)
    # Such lists give the offset of winter.
    alike = (zone for zone in WELL_KNOWN if min(year_of_offsets(zone, now)) == minutes)
    others = tuple(zone for zones in places for zone in zones)
    return Candidates(
        tuple(dict.fromkeys((*distinct_clocks((*named, *alike), now), offset, *others)))
    )


def _ahead(zone: str, minute: int, now: float) -> int:
    """How many minutes the zone's clock is past this time of day; negative if short of it."""
    return (int(now // 60) + utc_offset(zone, now) - minute + _DAY // 2) % _DAY - _DAY // 2


def _showing(text: str, zones: Zones, now: float, language: str) -> Zones:
    """Those of the zones whose clocks show the typed time."""
    minutes = possible_times(text, language)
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


def _near_misses(text: str, now: float, language: str) -> Zones:
    if text.isdigit() and len(text) <= 2:
        offsets = (read_offset(sign + text) for sign in "+-")
        return tuple(dict.fromkeys(offset for offset in offsets if offset))
    if (minute := read_time(text, language)) is not None:
        return tuple(sorted(WELL_KNOWN, key=lambda zone: abs(_ahead(zone, minute, now))))
    if not (name := name_key(text.rpartition("/")[2])):
        return ()
    towns = distinct_clocks(state_zones(name) + doubtful_towns(name), now)
    parts = [zone for part in (*text.split(","), *name.split()) for zone in look_up(part, language)]
    close = near_names(name, language)
    # What stands before a comma is likelier a town than a slip.
    guesses = (
        (*parts, *close)
        if "," in text
        else (*completions(name, language)[:_COMPLETIONS], *close, *parts)
    )
    return tuple(dict.fromkeys((*towns, *guesses)))
