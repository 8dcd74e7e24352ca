"""The table of towns, states and countries that scripts/build_towns.py makes from GeoNames.

It stays one run of bytes and is searched in place: a dict of its names would take ten times
the memory. Each line is a town's area, zone, thousands of people, whether it is a capital, and
its names as `name_key` gives them.
"""

import lzma
import re
import unicodedata
from functools import cache
from importlib.resources import files
from typing import NamedTuple

FILE = "geonames/towns.tsv.xz"

# One of these comes before each name.
NAME = "|"
ALIAS = "="  # in another language
WORD = "?"  # also an everyday word, such as Reading
HINT = "~"  # an old name or a nickname, which may belong to somewhere else

# The sources' own names vary in these: "St Helena", "Saint Helena", "Japan Standard Time".
_FILLERS = {"the", "and", "time", "zone", "timezone", "standard", "daylight", "summer"}
_SHORT = {"saint": "st", "sainte": "ste", "fort": "ft"}
# Letters that Unicode does not take apart, and apostrophes that it counts as letters.
_LETTERS = str.maketrans("łøıđðħə", "loiddha", "ʻʼʽʾʿ")


class Town(NamedTuple):
    area: str  # a country or a state: DE, US-CT
    zone: str
    thousands: int
    capital: bool
    mark: str


class Area(NamedTuple):
    """A country or a state."""

    code: str
    thousands: int
    name: str  # states only, as are the zones
    main_zones: tuple[str, ...]
    zones: tuple[str, ...]


class Table(NamedTuple):
    areas: dict[str, Area]  # by code
    towns: bytes


def unaccented(text: str) -> str:
    """In lower case, without accents."""
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_LETTERS)
    return "".join(c for c in letters if not unicodedata.combining(c))


def words(text: str) -> list[str]:
    """Without case, accents or punctuation."""
    return re.findall(r"[^\W_]+", unaccented(text))


def name_key(text: str) -> str:
    """The words that matter in a name, run together."""
    return "".join(_SHORT.get(word, word) for word in words(text) if word not in _FILLERS)


def towns_named(key: str) -> list[Town]:
    """The largest first."""
    return towns_starting(f"{key},") if key else []


def towns_starting(start: str) -> list[Town]:
    """The largest first."""
    towns, wanted, found = table().towns, start.encode(), []
    at = towns.find(wanted)
    while at >= 0:
        if (mark := chr(towns[at - 1])) in NAME + ALIAS + WORD + HINT:
            line = towns[towns.rfind(b"\n", 0, at) + 1 : at].decode()
            area, zone, thousands, capital, _ = line.split("\t")
            found.append(Town(area, zone, int(thousands), bool(capital), mark))
        at = towns.find(wanted, at + 1)
    return sorted(found, key=lambda town: -town.thousands)


def city_names(initial: str) -> list[str]:
    """The names with this first letter of towns of 300,000, to check a misspelling against."""
    lines = re.findall(rb"\t(?:[3-9][0-9]{2}|[0-9]{4,})\t(.+)", table().towns)
    return re.findall(rf"[|=]({re.escape(initial)}\w+)", b"".join(lines).decode())


@cache
def table() -> Table:
    head, towns = lzma.decompress(files("bot.places").joinpath(FILE).read_bytes()).split(b"\n\n")
    rows = (line.split("\t") for line in head.decode().splitlines())
    areas = {
        code: Area(code, int(thousands), name, tuple(main.split()), tuple(zones.split()))
        for code, thousands, name, main, zones in rows
    }
    return Table(areas, towns)
