"""A town with its state or country, as in "Portland, ME" and "Melbourne Australia"."""

import re
from functools import cache
from typing import NamedTuple

from bot.places.clocks import distinct_clocks
from bot.places.folding import name_key, squeeze
from bot.places.towns import Area, areas, towns_named
from bot.places.zone_database import Zones, all_zones, countries
from bot.places.zone_index import country_code, doubtful_towns, likely_zones, look_up, wide_zones
from bot.places.zone_names import ABBREVIATIONS

_LONGEST_AREA = 4  # words
_MOST_COMMAS = 3
_SLASHED_STATE = re.compile(r" ?/ ?(?=[A-Za-z]{2}$)")  # Belém/PA
# What a time leaves behind, as in "9 on weekdays, Germany", must not pass for a town.
_NO_TOWN = re.compile(
    r"\b(?:not|no|never|except|only|every|before|after|until|weekly|monthly|week ?ends?"
    r"|(?:week|work|mon|tues|wednes|thurs|fri|satur|sun) ?days?|mon|tue|wed|fri|sat)\b"
)


class Candidates(NamedTuple):
    """The zones that a text may mean."""

    zones: Zones = ()
    known: bool = False  # whether they follow from all of the text, and are no guess


def read_address(text: str, now: float, language: str = "en") -> Candidates:
    """Read a town and the area that it lies in."""
    text = _SLASHED_STATE.sub(", ", text)
    if "," in text:
        town, _, area = text.rpartition(",")
        return (
            _town_in(town, area, now, language) if text.count(",") <= _MOST_COMMAS else Candidates()
        )
    guess, words = Candidates(), text.split()
    for size in range(min(len(words) - 1, _LONGEST_AREA), 0, -1):
        town, area = " ".join(words[:-size]), " ".join(words[-size:])
        # "Central America" is not Central Time in America.
        if squeeze(town) in ABBREVIATIONS:
            continue
        found = _town_in(town, area, now, language)
        # With no comma, an unknown word may be anything.
        if found.known and (look_up(town, language) or _listed_in(town, area, language)):
            return found
        guess = guess if guess.zones else Candidates(found.zones)
    return guess


def state_zones(code: str) -> Zones:
    """The main zones of the states that have this code."""
    return tuple(zone for state in _states(code) for zone in state.main_zones)


def _town_in(town: str, area: str, now: float, language: str) -> Candidates:
    if not name_key(town) or _NO_TOWN.search(name_key(town)):
        return Candidates()
    if not (around := _area_zones(area, language)):
        return Candidates()
    if inside := _inside(town, area, now, language):
        return Candidates(distinct_clocks(inside, now), True)
    towns = look_up(town, language) or doubtful_towns(town)
    choices = distinct_clocks(around + towns, now)
    # Codes such as CT are used in many lands, so only a name is surely that area.
    named = country_code(area, language) or any(
        squeeze(place.name) == squeeze(area) for place in _areas(area, language)
    )
    return Candidates(choices, len(choices) == 1 and bool(towns or named))


def _inside(town: str, area: str, now: float, language: str) -> Zones:
    """The zones of the places of this name that are known to be in the area."""
    if listed := _listed_in(town, area, language):
        return listed
    places = _areas(area, language)
    if any(place.name for place in places):
        return ()
    inner = read_address(town, now, language) if "," in town else Candidates()
    if (
        "," in town
        and not inner.known
        and (listed := _listed_in(town.split(",")[0], area, language))
    ):
        return listed
    codes = {place.code for place in places}
    zones = inner.zones or wide_zones(town, language)
    if not places:
        return tuple(z for z in look_up(town, language) if z in look_up(area, language))
    return tuple(zone for zone in zones if countries().get(zone) in codes)


def _listed_in(town: str, area: str, language: str) -> Zones:
    """The zones of the table's towns of this name in the area."""
    towns = towns_named(town)
    zones: Zones = ()
    for place in _areas(area, language):
        inside = [t for t in towns if place.code in (t.area, t.area[:2])]
        # "Washington, USA" may be the state.
        states = (s for s in _states(town) if len(squeeze(town)) > 3 and s.code[:2] == place.code)
        zones += likely_zones(inside) + tuple(z for state in states for z in state.main_zones)
    return zones


def _states(text: str) -> list[Area]:
    """With this name or code, those of the US first."""
    name = squeeze(text)
    states = (area for area in reversed(areas().values()) if area.name)
    return [area for area in states if name in (area.code[3:].lower(), _state_name(area))]


@cache
def _state_name(state: Area) -> str:
    return squeeze(state.name)


def _areas(text: str, language: str) -> list[Area]:
    """The states and the country that have this name or code."""
    country = areas().get(country_code(text, language) or squeeze(text).upper())
    return _states(text) + ([country] if country else [])


def _area_zones(area: str, language: str) -> Zones:
    places = _areas(area, language)
    zones = tuple(zone for place in places for zone in place.zones or all_zones(place.code))
    is_clock = squeeze(area) in ABBREVIATIONS and not _states(area)
    return zones + (look_up(area, language) if is_clock or not zones else ())
