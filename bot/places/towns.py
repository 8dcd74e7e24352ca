"""The table of towns, states and countries that scripts/build_towns.py makes from GeoNames.

It stays one run of bytes and is searched in place: a dict of its names would take ten times
the memory. Each line is a town's area, zone, thousands of people and names.
"""

import lzma
import re
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

from bot.places.folding import squeeze

FILE = "geonames/towns.tsv.xz"

# One of these comes before each name.
NAME = "|"
ALIAS = "="  # in another language
WORD = "?"  # also an everyday word, such as Reading
HINT = "~"  # an old name or a nickname, which may belong to somewhere else

_SHORTEST_START = 3  # letters


class Town(NamedTuple):
    area: str  # a country or a state: DE, US-CT
    zone: str
    thousands: int
    mark: str


class Area(NamedTuple):
    """A country or a state."""

    code: str
    thousands: int
    name: str  # states only, as are the zones
    main_zones: tuple[str, ...]
    zones: tuple[str, ...]


def towns_named(name: str, hints: bool = False) -> list[Town]:
    """The largest first."""
    return [town for town in _search(f"{squeeze(name)},") if hints or town.mark != HINT]


def towns_starting(start: str) -> list[Town]:
    """The largest first."""
    found = _search(squeeze(start)) if len(squeeze(start)) >= _SHORTEST_START else []
    return [town for town in found if town.mark != HINT]


@cache
def large_town_names() -> str:
    """The names worth checking a misspelling against, with spaces between them."""
    lines = re.findall(rb"\t(?:[3-9][0-9]{2}|[0-9]{4,})\t(.+)", _table()[1])
    return " ".join(re.findall(r"[|=](\w+)", b"".join(lines).decode()))


@cache
def areas() -> dict[str, Area]:
    """By code."""
    rows = (line.split("\t") for line in _table()[0].decode().splitlines())
    return {
        code: Area(code, int(thousands), name, tuple(main.split()), tuple(zones.split()))
        for code, thousands, name, main, zones in rows
    }


@lru_cache(maxsize=16)
def _search(text: str) -> list[Town]:
    return sorted(_lines_with(text.encode()), key=lambda town: -town.thousands)


def _lines_with(start: bytes) -> Iterator[Town]:
    table = _table()[1]
    at = table.find(start) if start != b"," else -1
    while at >= 0:
        if (mark := chr(table[at - 1])) in NAME + ALIAS + WORD + HINT:
            area, zone, thousands, _ = table[table.rfind(b"\n", 0, at) + 1 : at].split(b"\t")
            yield Town(area.decode(), zone.decode(), int(thousands), mark)
        at = table.find(start, at + 1)


@cache
def _table() -> list[bytes]:
    return lzma.decompress(files("bot.places").joinpath(FILE).read_bytes()).split(b"\n\n")
