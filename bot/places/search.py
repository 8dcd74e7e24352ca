"""Which zones a typed name means, whether one may be saved unasked, and what else to offer."""

import re
from collections.abc import Iterable, Iterator
from difflib import get_close_matches

from bot.languages.catalogues import ENGLISH
from bot.places.names import Kind, Place, areas_coded, index, places_named, town_place
from bot.places.towns import ALIAS, WORD, city_names, name_key, table, towns_named, towns_starting
from bot.places.zones import (
    Zones,
    all_zones,
    by_population,
    countries,
    distinct_clocks,
    home_countries,
)

# Populations are in thousands.
_MILLION = 1000
_LISTED = 15  # the table has smaller towns of only a few countries, and so not their namesakes
_DWARFED = 10  # times smaller than the largest place of the name
_RIVAL = 500  # a town this large is never dwarfed
_RIVAL_OF_A_TRANSLATION = 100

_AREAS = (Kind.COUNTRY, Kind.STATE)
_LONGEST_AREA = 4  # words
_SHORTEST_START = 3  # letters
_LIKENESS = 0.83  # about one slip in six letters


def readings(names: Iterable[str], language: str) -> list[Place]:
    """What someone may well mean by any of these names or addresses, the usual meaning first."""
    return [
        place
        for name in names
        for place in _likely(places_named(name, language) or _addressed(name, language), language)
    ]


def is_evident(place: Place, language: str) -> bool:
    """Whether the place may be saved unasked, if no other reading has another clock."""
    if place.mark == WORD:
        return False
    if place.kind in (Kind.CLOCK, Kind.ZONE, Kind.COUNTRY, Kind.CAPITAL):
        return True
    if is_home(place, language):
        return place.thousands >= _LISTED
    return place.kind is Kind.TOWN and place.thousands >= _MILLION


def is_home(place: Place, language: str) -> bool:
    return place.country in home_countries(language)


def home_first(zones: Iterable[str], language: str) -> Zones:
    """Each zone once, those of the language's countries first. English is spoken anywhere."""
    home = () if language == ENGLISH else home_countries(language)
    return tuple(sorted(dict.fromkeys(zones), key=lambda zone: countries().get(zone) not in home))


def zones_of(places: Iterable[Place]) -> Zones:
    return tuple(dict.fromkeys(zone for place in places for zone in place.zones))


def completions(text: str, language: str) -> Zones:
    """Zones with a name that starts with the text, then those with one that holds it."""
    key, named = name_key(text), index(language)
    if "/" in text:
        return by_population(zone for zone in countries() if name_key(zone).startswith(key))
    starting = zones_of(p for name in named if name.startswith(key) for p in named[name])
    holding = zones_of(p for name in named if key in name for p in named[name])
    towns = towns_starting(key) if len(key) >= _SHORTEST_START else []
    zones = (*by_population(starting), *(town.zone for town in towns), *by_population(holding))
    return tuple(dict.fromkeys(zones))


def near_misses(text: str, now: float, language: str) -> Zones:
    """For a name with no reading: what it is the code or an old name of, its parts, and slips."""
    if not (key := name_key(text.rpartition("/")[2])):
        return ()
    coded = [area for area in areas_coded(key) if is_home(area, language)]
    old = map(town_place, towns_named(key))
    parts = text.split(",") if "," in text else text.split()
    wider = (z for part in parts for z in _anywhere_in(part, language, by_code="," in text))
    names = dict.fromkeys((*index(language), *city_names(key[0])))
    begun = [name for name in index(language) if len(key) > 3 and name.startswith(key)]
    close = readings((*get_close_matches(key, names, 3, _LIKENESS), *begun[:3]), language)
    slips = (place for place in close if is_evident(place, language))
    return distinct_clocks((*zones_of((*coded, *old, *slips)), *wider), now)


def _likely(places: list[Place], language: str) -> list[Place]:
    """Without the towns that a namesake dwarfs. Those at home are seldom dwarfed."""
    if not places:
        return []
    largest = max(places, key=lambda place: place.thousands)
    abroad = _RIVAL_OF_A_TRANSLATION if largest.mark == ALIAS else _RIVAL
    famous, home = largest.kind not in (Kind.TOWN, Kind.STATE), is_home(largest, language)
    # In Portuguese, Franca stands beside France, and in English, St Petersburg in Florida beside
    # Russia's. But English has a small town for every capital and for each of its own cities.
    outshone = (famous or home) if language == ENGLISH else (famous and home)
    at_home = abroad if outshone else _LISTED
    return [
        place
        for place in places
        if place.kind is not Kind.TOWN
        or place.thousands * _DWARFED >= largest.thousands
        or place.thousands >= (at_home if is_home(place, language) else abroad)
    ]


def _addressed(text: str, language: str) -> list[Place]:
    """The places in "Portland, ME" or "Melbourne Australia" that lie in all the areas named."""
    for name, *areas in _addresses(text):
        # "Central America" is not Central Time in America.
        found = [p for p in places_named(name, language) if p.kind is not Kind.CLOCK]
        for area in areas:
            named = _likely(places_named(area, language), language)
            around = areas_coded(area) or [p for p in named if p.kind in _AREAS] or named
            found = [_in(p, outer, language) for p in found for outer in around if _holds(outer, p)]
        if found:
            return found
    return []


def _addresses(text: str) -> Iterator[list[str]]:
    """Each way to cut the text into a name and its areas."""
    if len(parts := re.split(r",|/(?= ?\w\w$)", text)) > 1:  # also Belém/PA
        yield parts
        return
    words = text.split()
    for size in range(min(len(words) - 1, _LONGEST_AREA), 0, -1):
        yield [" ".join(words[:-size]), " ".join(words[-size:])]


def _holds(outer: Place, inner: Place) -> bool:
    if outer.kind in _AREAS:
        return outer.area in (inner.area, inner.country)
    return inner.zones[0] in outer.zones


def _in(place: Place, outer: Place, language: str) -> Place:
    """A place that its area has singled out is as evident as that area, however small it is."""
    if not is_evident(outer, language):
        return place
    return place._replace(kind=Kind.ZONE, mark=outer.mark)


def _anywhere_in(text: str, language: str, by_code: bool) -> Iterator[str]:
    """Every zone of what the text names, since an unknown town may lie in any of them."""
    for place in (areas_coded(text) if by_code else []) + readings([text], language):
        if place.kind in _AREAS:
            yield from table().areas[place.area].zones or all_zones(place.area)
        elif by_code or is_evident(place, language):
            yield from place.zones
