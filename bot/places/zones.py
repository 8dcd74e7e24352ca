"""What tzdata and CLDR say of zones, countries and languages."""

from collections.abc import Iterable, Iterator
from functools import cache
from importlib.resources import files

from babel.core import get_global

from bot.engine.clocks import utc_offset
from bot.places.tables import COUNTRIES, WELL_KNOWN

Zones = tuple[str, ...]

_WEEK = 7 * 86400
_RANKS = {zone: rank for rank, zone in enumerate(WELL_KNOWN)}


def by_population(zones: Iterable[str]) -> Zones:
    """Each zone once, the well-known ones first."""
    return tuple(sorted(dict.fromkeys(zones), key=lambda zone: _RANKS.get(zone, len(_RANKS))))


def year_of_offsets(zone: str, now: float) -> tuple[int, ...]:
    """The zone's offset in each of the coming weeks."""
    return tuple(utc_offset(zone, now + week * _WEEK) for week in range(53))


def distinct_clocks(zones: Iterable[str], now: float) -> Zones:
    """The first of each group of zones that agree for the coming year."""
    clocks: dict[tuple[int, ...], str] = {}
    for zone in dict.fromkeys(zones):
        clocks.setdefault(year_of_offsets(zone, now), zone)
    return tuple(clocks.values())


@cache
def countries() -> dict[str, str]:
    """The country code of each zone that is somewhere."""
    return {zone: code for code, _, zone, *_ in _rows("zone.tab")}


def all_zones(code: str) -> Zones:
    """Every zone of a country, the main ones first."""
    listed = (zone for zone, c in countries().items() if c == code)
    return tuple(dict.fromkeys((*COUNTRIES.get(code, ()), *listed)))


def main_zones(code: str) -> Zones:
    """The zones that a country's name alone may mean."""
    return COUNTRIES.get(code) or all_zones(code)


@cache
def home_countries(language: str) -> tuple[str, ...]:
    """The countries in which the language is official, its likeliest first."""
    spoken, _, country = language.partition("_")
    likeliest = country or get_global("likely_subtags")[spoken].rpartition("_")[2]
    official = (
        code
        for code, languages in get_global("territory_languages").items()
        if languages.get(spoken, {}).get("official_status") in ("official", "de_facto_official")
    )
    return tuple(dict.fromkeys((likeliest, *official)))


def home_zones(language: str, now: float) -> Zones:
    """A zone for each clock of the language's countries, the likeliest first."""
    likeliest, *others = home_countries(language)
    elsewhere = by_population(zone for code in others for zone in all_zones(code))
    first, *rest = distinct_clocks((*all_zones(likeliest), *elsewhere), now)
    return (first, *by_population(rest))


def english_city(zone: str) -> str:
    return zone.rpartition("/")[2].replace("_", " ")


def current_name(zone: str) -> str:
    return old_names().get(zone, zone)


@cache
def old_names() -> dict[str, str]:
    """The zone that each retired name stands for."""
    links = (line.split()[1:] for line in _lines("tzdata.zi") if line.startswith("L "))
    retired = {name: zone for zone, name in links if name not in countries()}
    retired |= {"Etc/UTC": "UTC", "Etc/GMT": "UTC"}
    return {name: zone if zone in countries() else "UTC" for name, zone in retired.items()}


def country_spellings() -> Iterator[tuple[str, str]]:
    """English names, each with its country's code."""
    for code, name in _rows("iso3166.tab"):
        main, _, aside = name.partition("(")
        # "Korea (South)" is also "South Korea", and "Myanmar (Burma)" is "Myanmar".
        yield from ((spelling, code) for spelling in (name, f"{aside} {main}", main))


def _lines(name: str) -> list[str]:
    return files("tzdata").joinpath(f"zoneinfo/{name}").read_text("utf-8").splitlines()


def _rows(name: str) -> list[list[str]]:
    return [line.split("\t") for line in _lines(name) if line and line[0] != "#"]
