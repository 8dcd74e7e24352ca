"""Every name of a place, and the zones it may mean, read once from the tzdata package."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.resources import files

from bot.engine.zone_names import COUNTRIES, NAMESAKES, NICKNAMES, PHRASES, WELL_KNOWN

Zones = tuple[str, ...]

_FILLERS = {"the", "and", "time", "zone", "timezone", "standard", "daylight", "summer"}
_RANKS = {zone: rank for rank, zone in enumerate(WELL_KNOWN)}


def fold(text: str) -> str:
    """The words that matter in a name, without case, accents or punctuation."""
    words = _words(text)
    return " ".join("st" if word == "saint" else word for word in words if word not in _FILLERS)


def by_population(zones: Iterable[str]) -> Zones:
    """Each zone once, the well-known ones first."""
    return tuple(sorted(dict.fromkeys(zones), key=_rank))


@cache
def iana_names() -> frozenset[str]:
    """Every name in the database, old ones included."""
    return frozenset(_lines("zones")) - {"Factory"}


@cache
def countries() -> dict[str, str]:
    """The country code of each zone that is somewhere."""
    return {zone: code for code, _, zone, *_ in _table("zone.tab")}


def look_up(text: str) -> Zones:
    """The zones that a whole name may mean, or none."""
    if phrase := read_names(PHRASES).get(" ".join(_words(text))):
        return phrase
    return usual_zones(text) + _namesakes().get(squeeze(text), ())


def usual_zones(text: str) -> Zones:
    """As look_up, without the less usual meanings."""
    return _unspaced().get(squeeze(text), ())


def squeeze(text: str) -> str:
    """A folded name without its spaces."""
    return fold(text).replace(" ", "")


def country_code(name: str) -> str | None:
    """The code of the country that has this name."""
    return _country_codes().get(squeeze(name))


def all_zones(code: str) -> Zones:
    """Every zone of a country, the main ones first."""
    listed = (zone for zone, c in countries().items() if c == code)
    return tuple(dict.fromkeys((*COUNTRIES.get(code, ()), *listed)))


def completions(text: str) -> Zones:
    """Zones with a name that starts with the text, then those with a later word that does."""
    start = fold(text)
    inner = f" {start}"
    found = [(name, zones) for name, zones in _listed() if inner in name]
    first = by_population(z for name, zones in found if name.startswith(inner) for z in zones)
    later = by_population(z for _, zones in found for z in zones)
    return tuple(dict.fromkeys(first + later))


@cache
def names() -> dict[str, Zones]:
    """Folded names and their zones. Later sources win."""
    places: dict[str, Zones] = {zone: (zone,) for zone in countries()}
    old: dict[str, Zones] = {name: (zone,) for name, zone in _links() if name not in places}
    pairs = [*old.items(), *_cities(old), *places.items(), *_cities(places), *_country_names()]
    return {fold(name): zones for name, zones in [*pairs, *read_names(NICKNAMES).items()]}


@cache
def _unspaced() -> dict[str, Zones]:
    return {name.replace(" ", ""): zones for name, zones in names().items()}


@cache
def _listed() -> list[tuple[str, Zones]]:
    return [(f" {name}", zones) for name, zones in names().items()]


@cache
def _namesakes() -> dict[str, Zones]:
    return {squeeze(name): zones for name, zones in read_names(NAMESAKES).items()}


@cache
def _country_codes() -> dict[str, str]:
    nicknames = ((name, place) for name, place in _entries(NICKNAMES) if len(place) == 2)
    return {squeeze(name): code for name, code in (*_country_spellings(), *nicknames)}


def _words(text: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", text).casefold()
    return re.findall(r"[^\W_]+", "".join(c for c in letters if not unicodedata.combining(c)))


def _rank(zone: str) -> int:
    return _RANKS.get(zone, len(_RANKS))


def _lines(*path: str) -> list[str]:
    return files("tzdata").joinpath("/".join(path)).read_text(encoding="utf-8").splitlines()


def _table(name: str) -> list[list[str]]:
    return [line.split("\t") for line in _lines("zoneinfo", name) if line and line[0] != "#"]


def _links() -> Iterator[tuple[str, str]]:
    for line in _lines("zoneinfo", "tzdata.zi"):
        if line.startswith("L "):
            _, zone, name = line.split()
            yield name, zone if zone in countries() else "UTC"
    # Links in some releases of the database and zones in others.
    yield from {"EST5EDT": "America/New_York", "CST6CDT": "America/Chicago"}.items()
    yield from {"MST7MDT": "America/Denver", "PST8PDT": "America/Los_Angeles"}.items()
    yield from {"Etc/UTC": "UTC", "Etc/GMT": "UTC"}.items()


def _cities(places: dict[str, Zones]) -> Iterator[tuple[str, Zones]]:
    for name, zones in places.items():
        city = name.rpartition("/")[2]
        if city not in {"North", "South", "East", "West", "General", "Continental"}:
            yield city, zones


def _country_zones(code: str) -> Zones:
    return COUNTRIES.get(code) or all_zones(code)


def _country_spellings() -> Iterator[tuple[str, str]]:
    for code, name in _table("iso3166.tab"):
        main, _, aside = name.partition("(")
        # "Korea (South)" is also "South Korea", and "Myanmar (Burma)" is "Myanmar".
        yield from ((spelling, code) for spelling in (name, f"{aside} {main}", main))


def _country_names() -> Iterator[tuple[str, Zones]]:
    return ((name, zones) for name, code in _country_spellings() if (zones := _country_zones(code)))


def _entries(table: str) -> Iterator[tuple[str, str]]:
    for line in table.strip().splitlines():
        place, _, listed = line.partition(": ")
        yield from ((name, place) for name in listed.split(", "))


@cache
def read_names(table: str) -> dict[str, Zones]:
    """The zones of each name in lines of "zone or country code: names"."""
    found: dict[str, Zones] = {}
    for name, place in _entries(table):
        found[name] = found.get(name, ()) + (_country_zones(place) or (place,))
    return found
