"""A town with its state or country, as in "Portland, ME" and "Melbourne Australia"."""

import re
from typing import NamedTuple

from bot.engine.clocks import distinct_clocks, year_of_offsets, zone_label
from bot.engine.zone_index import (
    Zones,
    all_zones,
    countries,
    country_code,
    fold,
    look_up,
    read_names,
    squeeze,
)
from bot.engine.zone_names import ABBREVIATIONS
from bot.engine.zone_states import STATES

_LONGEST_AREA = 4  # words
_MOST_COMMAS = 3
# What a time leaves behind, as in "9 on weekdays, Germany", must not pass for a town.
_NO_TOWN = re.compile(
    r"\b(?:not|no|never|except|only|every|before|after|until|weekly|monthly|week ?ends?"
    r"|(?:week|work|mon|tues|wednes|thurs|fri|satur|sun) ?days?|mon|tue|wed|fri|sat)\b"
)


class Found(NamedTuple):
    """The zones that a text may mean."""

    zones: Zones = ()
    known: bool = False  # whether they follow from all of the text, and are no guess


def read_address(text: str, now: float) -> Found:
    """Read a town and the area that it lies in."""
    if "," in text:
        town, _, area = text.rpartition(",")
        return _town_in(town, area, now) if text.count(",") <= _MOST_COMMAS else Found()
    words = text.split()
    for size in range(min(len(words) - 1, _LONGEST_AREA), 0, -1):
        town, area = " ".join(words[:-size]), " ".join(words[-size:])
        # "Central America" is not Central Time in America.
        if squeeze(town) in ABBREVIATIONS or not _area_zones(area):
            continue
        # With no comma, an unknown word may be anything.
        found = _town_in(town, area, now)
        return found if look_up(town) else Found(found.zones)
    return Found()


def _town_in(town: str, area: str, now: float) -> Found:
    if not fold(town) or _NO_TOWN.search(fold(town)) or not (areas := _area_zones(area)):
        return Found()
    towns = look_up(town) or (read_address(town, now).zones if "," in town else ())
    clocks = {_country_and_clock(zone, now) for zone in areas}
    # Birmingham, Michigan is not the Birmingham that has the clock of a corner of Michigan.
    main = clocks - {_country_and_clock(zone, now) for zone in _corners(area)}
    if inside := tuple(
        zone
        for zone in towns
        if _country_and_clock(zone, now)
        in (clocks if fold(zone_label(zone)) == fold(town) else main)
    ):
        return Found(distinct_clocks(inside, now), True)
    choices = distinct_clocks(areas + towns, now)
    return Found(choices, len(choices) == 1 and bool(towns or _is_region(area)))


def _is_region(area: str) -> bool:
    """Whether this is surely a state or a country. Codes such as CT are used in many lands."""
    state = read_names(STATES).get(fold(area), ())
    return bool(country_code(area) or set(state) & set(look_up(area)))


def _corners(area: str) -> Zones:
    """A state's zones other than its main one."""
    state = read_names(STATES).get(fold(area), ())
    return tuple(zone for zone in state[1:] if countries()[zone] == countries()[state[0]])


def _area_zones(area: str) -> Zones:
    """Every zone of the states and the country that have this name or code."""
    state = read_names(STATES).get(fold(area), ())
    country = all_zones(country_code(area) or squeeze(area).upper())
    clock = look_up(area) if squeeze(area) in ABBREVIATIONS and not state else ()
    return state + country + clock or look_up(area)


def _country_and_clock(zone: str, now: float) -> tuple[str | None, tuple[int, ...]]:
    return countries().get(zone), year_of_offsets(zone, now)
