"""Everything that a name may stand for: clocks, countries, states, zones and towns."""

from collections import defaultdict
from collections.abc import Iterator
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from babel.core import get_global

from bot.languages.catalogues import ENGLISH
from bot.languages.formats import locale_of
from bot.places.labels import city_in
from bot.places.tables import CLOCKS, NICKNAMES, OTHER_CLOCKS, PHRASES, WELL_KNOWN
from bot.places.towns import ALIAS, HINT, NAME, WORD, Town, name_key, table, towns_named, words
from bot.places.zones import (
    Zones,
    by_population,
    countries,
    country_spellings,
    current_name,
    english_city,
    home_countries,
    main_zones,
    old_names,
)

# In thousands of people.
_NICKNAMED = 5000
_UNLISTED = 100  # for a zone that is named for no town in the table
_OWN_NAME = 500  # a town this large does not share its name with foreign towns' translations

_SHORT_NAME = 6  # letters


class Kind(Enum):
    CLOCK = auto()  # CET, Eastern Time
    ZONE = auto()  # Europe/Berlin
    COUNTRY = auto()
    STATE = auto()
    NICKNAME = auto()  # Bay Area
    CAPITAL = auto()
    TOWN = auto()


class Place(NamedTuple):
    """One thing that a name stands for."""

    kind: Kind
    zones: Zones
    area: str = ""  # the country or state that it is or lies in: DE, US-CT
    thousands: int = 0  # of people
    mark: str = NAME  # what the name is to it, as in the table of towns

    @property
    def country(self) -> str:
        return self.area[:2]


def places_named(text: str, language: str) -> list[Place]:
    """The usual meaning first, and towns last, by size."""
    key, phrase = name_key(text), " ".join(words(text))
    if phrase in _phrases():
        return [Place(Kind.CLOCK, (zone,)) for zone in _phrases()[phrase]]
    if "/" in text and key in _zone_keys():
        return [Place(Kind.ZONE, (_zone_keys()[key],))]
    named = index(language).get(key, [])
    if windows := _windows_names().get(phrase):
        named = [*named, Place(Kind.CLOCK, (current_name(windows),))]
    # Without its comma, "Ada, OK" could spell another town.
    if "," in text or any(place.kind is Kind.CLOCK for place in named[:1]):
        return named
    return [*named, *_towns(key, language)]


def areas_coded(text: str) -> list[Place]:
    """The states and the country that have this code, such as CA. Those of the US come first."""
    code = name_key(text).upper()
    found = (area for area in reversed(table().areas) if area.rpartition("-")[2] == code)
    return [_area(area) for area in found]


def town_place(town: Town) -> Place:
    kind = Kind.CAPITAL if town.capital else Kind.TOWN
    return Place(kind, (town.zone,), town.area, town.thousands, town.mark)


@cache
def index(language: str) -> dict[str, list[Place]]:
    """By key, every name but those in the table of towns."""
    found = defaultdict(list)
    for key, place in dict.fromkeys((name_key(name), place) for name, place in _names(language)):
        found[key].append(place)
    for name, place in (*_clock_names(language), *_old_cities()):
        # CLDR names many a clock for its country, and tzdata's old "Iceland" is Abidjan.
        found.setdefault(name_key(name), [place])
    return dict(found)


def _towns(key: str, language: str) -> Iterator[Place]:
    """GeoNames does not say which language a translation is in, so one abroad counts for less."""
    towns = [town_place(town) for town in towns_named(key) if town.mark != HINT]
    taken = any(town.mark == NAME and town.thousands >= _OWN_NAME for town in towns)
    for town in towns:
        if town.mark != ALIAS or town.country in home_countries(language):
            yield town
        elif not taken:  # Changchun is "Čančun" somewhere, which is no reason to doubt Cancún
            # Short names coincide: Madurai is "Madura" somewhere, and so is an Indonesian island.
            short = key.isascii() and len(key) <= _SHORT_NAME and town.kind is Kind.TOWN
            yield town._replace(mark=WORD) if short else town


def _names(language: str) -> Iterator[tuple[str, Place]]:
    for name, zones in (*_read(CLOCKS).items(), *_read(OTHER_CLOCKS).items()):
        # Elsewhere PT is Portugal, and "Central" may be the player's own country's.
        if language == ENGLISH or len(name) in (3, 4):
            yield name, Place(Kind.CLOCK, zones)
        elif len(name) > 2:
            yield name, Place(Kind.CLOCK, zones, mark=WORD)
    for name, entries in _read(NICKNAMES).items():
        if language == ENGLISH or len(name) > 2 or entries[0] in table().areas:
            yield name, _nicknamed(entries)
    for name, code in (*country_spellings(), *_countries(ENGLISH), *_countries(language)):
        if main_zones(code):
            yield name, _area(code)
    yield from ((area.name, _area(area.code)) for area in table().areas.values() if area.name)
    for zone, city in _zone_cities().items():
        yield from ((english_city(zone), city), (city_in(language, zone), city))


def _area(code: str) -> Place:
    area = table().areas[code]
    if area.name:
        return Place(Kind.STATE, area.main_zones, code, area.thousands)
    return Place(Kind.COUNTRY, main_zones(code), code, area.thousands)


def _nicknamed(entries: tuple[str, ...]) -> Place:
    zones = tuple(zone for entry in entries for zone in main_zones(entry) or (entry,))
    if entries[0] in table().areas:
        return _area(entries[0])._replace(zones=zones)
    return Place(Kind.NICKNAME, zones, countries()[zones[0]], _NICKNAMED)


def _countries(language: str) -> Iterator[tuple[str, str]]:
    for code, name in locale_of(language).territories.items():
        # "Myanmar (Birma)" is typed without the aside.
        yield from ((name, code), (name.partition("(")[0], code))


@cache
def _zone_cities() -> dict[str, Place]:
    """The town that each zone is named for."""
    cities = {}
    for zone, country in countries().items():
        towns = (town for town in towns_named(name_key(english_city(zone))) if town.zone == zone)
        unlisted = Town(country, zone, _UNLISTED, capital=False, mark=NAME)
        cities[zone] = town_place(next(towns, unlisted))._replace(mark=NAME)
    return cities


def _old_cities() -> Iterator[tuple[str, Place]]:
    """Such as Calcutta and Saigon."""
    for name, zone in old_names().items():
        city = english_city(name)
        if zone != "UTC" and city not in {"North", "South", "East", "General", "Continental"}:
            yield city, _zone_cities()[zone]


def _clock_names(language: str) -> Iterator[tuple[str, Place]]:
    """Such as "Mitteleuropäische Zeit": what CLOCKS says, and that clock in the player's lands."""
    zones_of = defaultdict(list)
    for zone, clock in get_global("meta_zones").items():
        if current_name(zone) in countries():
            zones_of[clock].append(current_name(zone))
    usual = {name_key(name): zones for name, zones in _read(CLOCKS).items()}
    for clock, zones in zones_of.items():
        known = by_population([zone for zone in zones if zone in WELL_KNOWN] or zones)
        english = _long_names(ENGLISH, clock)
        meant = next((usual[key] for key in map(name_key, english) if key in usual), known)
        yield from ((name, Place(Kind.CLOCK, meant)) for name in english)
        home = [zone for zone in known if countries()[zone] in home_countries(language)]
        own = Place(Kind.CLOCK, tuple(dict.fromkeys((*home, *meant))))
        yield from ((name, own) for name in _long_names(language, clock))


def _long_names(language: str, clock: str) -> list[str]:
    return list(locale_of(language).meta_zones.get(clock, {}).get("long", {}).values())


@cache
def _zone_keys() -> dict[str, str]:
    zones = old_names() | {zone: zone for zone in countries()}
    return {name_key(name): zone for name, zone in zones.items()}


@cache
def _windows_names() -> dict[str, str]:
    return {
        " ".join(words(name)): zone
        for name, zone in get_global("windows_zone_mapping").items()
        if current_name(zone) in countries()
    }


@cache
def _phrases() -> dict[str, Zones]:
    return _read(PHRASES)


def _read(lines: str) -> dict[str, tuple[str, ...]]:
    """What each name stands for, in lines of "zone or country code: names"."""
    found: dict[str, tuple[str, ...]] = {}
    for line in lines.strip().splitlines():
        entry, _, names = line.partition(": ")
        for name in names.split(", "):
            found[name] = (*found.get(name, ()), entry)
    return found
