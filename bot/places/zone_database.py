"""What the tzdata package says of zones and countries."""

from collections.abc import Iterable, Iterator
from functools import cache
from importlib.resources import files

from bot.places.zone_names import COUNTRIES, WELL_KNOWN

Zones = tuple[str, ...]

_RANKS = {zone: rank for rank, zone in enumerate(WELL_KNOWN)}


def by_population(zones: Iterable[str]) -> Zones:
    """Each zone once, the well-known ones first."""
    return tuple(sorted(dict.fromkeys(zones), key=lambda zone: _RANKS.get(zone, len(_RANKS))))


@cache
def iana_names() -> frozenset[str]:
    """Every name in the database, old ones included."""
    return frozenset(_lines("zones")) - {"Factory"}


@cache
def countries() -> dict[str, str]:
    """The country code of each zone that is somewhere."""
    return {zone: code for code, _, zone, *_ in _table("zone.tab")}


def all_zones(code: str) -> Zones:
    """Every zone of a country, the main ones first."""
    listed = (zone for zone, c in countries().items() if c == code)
    return tuple(dict.fromkeys((*COUNTRIES.get(code, ()), *listed)))


def main_zones(code: str) -> Zones:
    """The zones that a country's name alone may mean."""
    return COUNTRIES.get(code) or all_zones(code)


def english_city(zone: str) -> str:
    return zone.rpartition("/")[2].replace("_", " ")


def current_name(zone: str) -> str:
    return old_names().get(zone, zone)


@cache
def old_names() -> dict[str, str]:
    """The zone that each retired name stands for."""
    return {name: zone for name, zone in _links() if name not in countries()}


def country_spellings() -> Iterator[tuple[str, str]]:
    """English names, each with its country's code."""
    for code, name in _table("iso3166.tab"):
        main, _, aside = name.partition("(")
        # "Korea (South)" is also "South Korea", and "Myanmar (Burma)" is "Myanmar".
        yield from ((spelling, code) for spelling in (name, f"{aside} {main}", main))


def _links() -> Iterator[tuple[str, str]]:
    for line in _lines("zoneinfo", "tzdata.zi"):
        if line.startswith("L "):
            _, zone, name = line.split()
            yield name, zone if zone in countries() else "UTC"
    # Links in some releases of the database and zones in others.
    yield from {"EST5EDT": "America/New_York", "CST6CDT": "America/Chicago"}.items()
    yield from {"MST7MDT": "America/Denver", "PST8PDT": "America/Los_Angeles"}.items()
    yield from {"Etc/UTC": "UTC", "Etc/GMT": "UTC"}.items()


def _lines(*path: str) -> list[str]:
    return files("tzdata").joinpath("/".join(path)).read_text(encoding="utf-8").splitlines()


def _table(name: str) -> list[list[str]]:
    return [line.split("\t") for line in _lines("zoneinfo", name) if line and line[0] != "#"]
