"""Every name of a place, and the zones it may mean. Each source is read on first use."""

from collections import defaultdict
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache
from typing import NamedTuple

from bot.languages.catalogues import ENGLISH
from bot.places import zone_cldr
from bot.places.folding import name_key, squeeze, words
from bot.places.towns import (
    ALIAS,
    NAME,
    WORD,
    Town,
    areas,
    large_town_names,
    towns_named,
    towns_starting,
)
from bot.places.zone_database import (
    Zones,
    by_population,
    countries,
    country_spellings,
    english_city,
    iana_names,
    main_zones,
    old_names,
)
from bot.places.zone_names import ABBREVIATIONS, NAMESAKES, NICKNAMES, PHRASES

__all__ = [
    "Zones",
    "by_population",
    "completions",
    "countries",
    "country_code",
    "doubtful_towns",
    "iana_names",
    "is_clock_name",
    "likely_zones",
    "look_up",
    "name_key",
    "names",
    "near_names",
    "read_names",
    "wide_zones",
]

# Populations are in thousands.
_SIZEABLE = 500  # a town this large is offered beside any namesake
_RIVAL = 10  # and so is one that is at most so many times smaller than the largest
_CITY = 100  # keeps its own name from a larger town's alias; also a zone's city of unknown size


class _Meaning(NamedTuple):
    zones: Zones
    thousands: int


def look_up(text: str, language: str = "en") -> Zones:
    """The zones that a whole name may mean, the usual one first, or none."""
    phrase, name = " ".join(words(text)), squeeze(text)
    if zones := read_names(PHRASES).get(phrase):
        return zones
    if name in ABBREVIATIONS or ("/" in text and name in _unspaced()):
        zones = _unspaced()[name]
    else:
        # Without its comma, "Ada, OK" could spell another town.
        towns = [] if "," in text else towns_named(name)
        zones = _likely(_wide(name, language), towns) or _clock(name, language)
    windows = zone_cldr.windows_names().get(phrase, ()) if "time" in phrase else ()
    return tuple(dict.fromkeys(zones + windows + _namesakes().get(name, ())))


def wide_zones(text: str, language: str) -> Zones:
    """As look_up, without the table's towns."""
    return tuple(z for meaning in _wide(squeeze(text), language) for z in meaning.zones)


def likely_zones(towns: list[Town]) -> Zones:
    """Of towns that share a name, largest first, those that someone may well mean."""
    return tuple(town.zone for town in towns if _is_rival(town, towns[0].thousands))


def is_clock_name(text: str, language: str) -> bool:
    name = squeeze(text)
    return name in ABBREVIATIONS or bool(_clock(name, language) and not _wide(name, language))


def country_code(name: str, language: str = "en") -> str | None:
    """The code of the country that has this name."""
    key = squeeze(name)
    return _country_codes(ENGLISH).get(key) or _country_codes(language).get(key)


def completions(text: str, language: str = "en") -> Zones:
    """Zones with a name that starts with the text, then those with a later word that does."""
    inner = f" {name_key(text)}"
    named = (entry for one in _with_english(language) for entry in _named(one))
    found = [(f" {name}", zones) for name, zones in named if inner in f" {name}"]
    first = by_population(z for name, zones in found if name.startswith(inner) for z in zones)
    later = by_population(z for _, zones in found for z in zones)
    towns = towns_starting(text)
    large = tuple(town.zone for town in towns if town.thousands >= _SIZEABLE)
    return tuple(dict.fromkeys((*first, *later, *large, *(town.zone for town in towns))))


def near_names(text: str, language: str) -> Zones:
    """The zones of names that are spelt much like this one."""
    name = squeeze(text)
    known = {key for one in _with_english(language) for key in _meanings(one)}
    known.update(town for town in large_town_names().split() if town[0] == name[:1])
    close = get_close_matches(name, known, 4, 0.75)
    return tuple(zone for near in close for zone in look_up(near, language))


@cache
def names() -> dict[str, Zones]:
    """Folded names from tzdata and NICKNAMES, and their zones. Later sources win."""
    places: dict[str, Zones] = {zone: (zone,) for zone in countries()}
    old: dict[str, Zones] = {name: (zone,) for name, zone in old_names().items()}
    lands = ((name, zones) for name, code in country_spellings() if (zones := main_zones(code)))
    pairs = [*old.items(), *_cities(old), *places.items(), *_cities(places), *lands]
    return {name_key(name): zones for name, zones in [*pairs, *read_names(NICKNAMES).items()]}


@cache
def read_names(table: str) -> dict[str, Zones]:
    """The zones of each name in lines of "zone or country code: names"."""
    found: dict[str, Zones] = {}
    for name, place in _entries(table):
        found[name] = found.get(name, ()) + (main_zones(place) or (place,))
    return found


def doubtful_towns(text: str) -> Zones:
    """Towns whose name is an everyday word or an old one. They are offered and never taken."""
    return tuple(town.zone for town in towns_named(text, hints=True))


def _likely(wide: list[_Meaning], towns: list[Town]) -> Zones:
    if not wide and (not towns or towns[0].mark == WORD):
        return ()
    # Changchun is "Čančun" in some language, which is no reason to doubt Cancún.
    if any(town.mark == NAME and town.thousands >= _SIZEABLE for town in towns):
        towns = [town for town in towns if town.mark != ALIAS]
    largest = max([place.thousands for place in wide] + [town.thousands for town in towns])
    borrowed = not wide and towns[0].mark == ALIAS
    rivals = (
        town.zone
        for town in towns
        if _is_rival(town, largest) or (borrowed and town.mark == NAME and town.thousands >= _CITY)
    )
    return (*(zone for meaning in wide for zone in meaning.zones), *rivals)


def _is_rival(town: Town, largest: int) -> bool:
    return town.thousands >= _SIZEABLE or town.thousands * _RIVAL >= largest


def _wide(name: str, language: str) -> list[_Meaning]:
    """The countries, states, zones and nicknames with this squeezed name."""
    return [meaning for one in _with_english(language) for meaning in _meanings(one).get(name, ())]


def _clock(name: str, language: str) -> Zones:
    return _clocks(ENGLISH).get(name) or _clocks(language).get(name, ())


def _with_english(language: str) -> tuple[str, ...]:
    return (ENGLISH,) if language == ENGLISH else (ENGLISH, language)


@cache
def _meanings(language: str) -> dict[str, tuple[_Meaning, ...]]:
    found: dict[str, tuple[_Meaning, ...]] = {}
    nicknames = set(map(name_key, read_names(NICKNAMES)))
    states = {name_key(state.name): state.thousands for state in areas().values() if state.name}
    for name, zones in _named(language):
        if code := country_code(name, language):
            size = areas()[code].thousands
        elif name in nicknames:
            size = _SIZEABLE * _RIVAL
        else:
            size = states.get(name) or _city_size(zones[0])
        key = name.replace(" ", "")
        found[key] = (*found.get(key, ()), _Meaning(zones, size))
    return found


@cache
def _named(language: str) -> list[tuple[str, Zones]]:
    """Folded names. Another language holds only those that English lacks."""
    lands = [(name, main_zones(code)) for name, code in zone_cldr.country_names(language).items()]
    if language == ENGLISH:
        states = [(name_key(area.name), area.main_zones) for area in areas().values() if area.name]
        return list(dict.fromkeys((*names().items(), *lands, *states)))
    cities = [(name_key(zone_cldr.city_in(language, zone)), (zone,)) for zone in countries()]
    english = set(_named(ENGLISH))
    return [entry for entry in lands + cities if entry not in english]


@cache
def _clocks(language: str) -> dict[str, Zones]:
    """A clock means in every language what NICKNAMES says of its English name."""
    english = zone_cldr.clock_names(ENGLISH)
    usual = {clock: zones for name, clock in english if (zones := names().get(name_key(name)))}
    zones_of = zone_cldr.clock_zones() | usual
    found: dict[str, Zones] = defaultdict(tuple)
    for name, clock in zone_cldr.clock_names(language):
        found[squeeze(name)] += zones_of[clock]
    return {name: by_population(zones) for name, zones in found.items()}


@cache
def _city_size(zone: str) -> int:
    sizes = (town.thousands for town in towns_named(english_city(zone)) if town.zone == zone)
    return next(sizes, _CITY)


@cache
def _unspaced() -> dict[str, Zones]:
    return {name.replace(" ", ""): zones for name, zones in names().items()}


@cache
def _namesakes() -> dict[str, Zones]:
    return {squeeze(name): zones for name, zones in read_names(NAMESAKES).items()}


@cache
def _country_codes(language: str) -> dict[str, str]:
    spellings = list(zone_cldr.country_names(language).items())
    if language == ENGLISH:
        spellings += country_spellings()
        spellings += ((name, place) for name, place in _entries(NICKNAMES) if len(place) == 2)
    return {squeeze(name): code for name, code in spellings}


def _cities(places: dict[str, Zones]) -> Iterator[tuple[str, Zones]]:
    for name, zones in places.items():
        city = name.rpartition("/")[2]
        if city not in {"North", "South", "East", "West", "General", "Continental"}:
            yield city, zones


def _entries(table: str) -> Iterator[tuple[str, str]]:
    for line in table.strip().splitlines():
        place, _, listed = line.partition(": ")
        yield from ((name, place) for name in listed.split(", "))
