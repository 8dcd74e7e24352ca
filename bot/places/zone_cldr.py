"""What CLDR calls cities, countries and clocks in each language. Babel is loaded on first use."""

from collections import defaultdict
from functools import cache

from bot.languages.catalogues import ENGLISH
from bot.languages.formats import locale_of
from bot.places.folding import name_key, words
from bot.places.zone_database import Zones, by_population, countries, current_name, english_city
from bot.places.zone_names import WELL_KNOWN


def city_in(language: str, zone: str) -> str:
    if language == ENGLISH:
        return english_city(zone)
    city: str | None = locale_of(language).time_zones.get(current_name(zone), {}).get("city")
    return city if city and current_name(zone) in countries() else english_city(zone)


def country_names(language: str) -> dict[str, str]:
    """Folded names, each with its country's code."""
    named, codes = locale_of(language).territories, sorted(set(countries().values()))
    # "Myanmar (Birma)" is typed without the aside.
    return {
        name_key(name): code
        for code in codes
        if code in named
        for name in (named[code], named[code].partition("(")[0])
    }


def clock_names(language: str) -> list[tuple[str, str]]:
    """Names such as "Mitteleuropäische Zeit", each with CLDR's key for that clock."""
    return [
        (name, clock)
        for clock, forms in locale_of(language).meta_zones.items()
        if clock in clock_zones()
        for name in forms.get("long", {}).values()
    ]


@cache
def clock_zones() -> dict[str, Zones]:
    """The well-known zones of each clock, or else all of them."""
    from babel.core import get_global

    found = defaultdict(list)
    for zone, clock in get_global("meta_zones").items():
        if current_name(zone) in countries():
            found[clock].append(current_name(zone))
    return {
        clock: by_population([zone for zone in zones if zone in WELL_KNOWN] or zones)
        for clock, zones in found.items()
    }


@cache
def windows_names() -> dict[str, Zones]:
    """Every word counts: Windows means London by "GMT Standard Time"."""
    from babel.core import get_global

    return {
        " ".join(words(name)): (current_name(zone),)
        for name, zone in get_global("windows_zone_mapping").items()
        if current_name(zone) in countries()
    }
