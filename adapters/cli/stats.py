"""`cluepeg stats`: the install's totals, as text or JSON. It only reads."""

import json
import shutil
import sys
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from time import time

from adapters.startup.opening import home_of, open_own_database
from adapters.startup.settings import Settings, Unusable
from bot.engine.days import date_of
from bot.engine.weeks import SERIES
from bot.service import usage
from bot.service.languages import Languages
from bot.service.usage import CameBack, Usage
from storage import identity, install
from storage.schema import revision_of

_OLDEST_READ = "0005"  # of the revisions
_WIDEST = 60
_NAMES = {series.key: series.name for series in SERIES} | {
    "tutorial": "Guided",
    "week_later": "A week later",
}


async def report(settings: Settings, as_json: bool) -> str:
    figures = await _measure(settings)
    if as_json:
        return to_json(figures)
    return to_text(figures, shutil.get_terminal_size().columns, sys.stdout.encoding)


async def _measure(settings: Settings) -> Usage:
    async with open_own_database(settings) as database:
        found = await home_of(settings, database).check()
        if found.fault in (identity.MISSING, identity.EMPTY):
            # Zeros alone would pass for the truth if this is not the bot's DATA_DIR.
            print(f"{database} holds no Cluepeg data yet.", file=sys.stderr)
            return usage.nothing(time(), settings.timezone)
        revision = await revision_of(database) or ""
        if revision < _OLDEST_READ:
            raise Unusable(f"{database} is too old to read. `cluepeg run` will upgrade it.")
        async with database.read() as connection:
            zones = await install.get(connection, "zones")
        languages = Languages(database)
        languages.default = settings.default_language
        zone = zones[-1][1] if zones else settings.timezone
        return await usage.measure(database, time(), zone, languages)


def to_json(figures: Usage) -> str:
    weeks = [
        {"ending": str(date_of(week.last_day)), "players": week.players, "new": week.new}
        for week in figures.weeks
    ]
    document = {
        "date": str(date_of(figures.day)),
        "timezone": figures.zone,
        "players": figures.players,
        "new_players": figures.new,
        "came_back": {name: back._asdict() for name, back in figures.came_back.items()},
        "games": figures.games,
        "shared_boards": {"today": figures.shared_boards},
        "platforms": figures.platforms,
        "languages": figures.languages,
        "chats": {"total": figures.chats, "with_post": figures.chats_with_post},
        "weeks": weeks,
    }
    return json.dumps(document, indent=2)


def to_text(figures: Usage, columns: int, encoding: str) -> str:
    width = min(columns - 1, _WIDEST)  # some terminals wrap a line that reaches their edge
    chats = f"Chats: {figures.chats:,}, of which {figures.chats_with_post:,} with a daily post"
    sections = [_wrapped(f"Cluepeg on {date_of(figures.day)} ({figures.zone})", width)]
    if figures.players["month"] or any(games["month"] for games in figures.games.values()):
        sections += [
            _table(_period_rows(figures), width),
            _listed("New players who came back", _returns(figures.came_back), width),
            _listed("Platforms, 30 days", _shares(figures.platforms, figures), width),
            _listed("Languages, 30 days", _shares(figures.languages, figures), width),
        ]
    else:
        sections.append(_wrapped("Nobody has made a guess in the last 30 days.", width))
    sections.append(_wrapped(chats, width))
    if any(week.players for week in figures.weeks):
        sections.append(_chart(figures, width, encoding))
    return "\n\n".join("\n".join(lines) for lines in sections if lines)


def _period_rows(figures: Usage) -> list[Sequence[str]]:
    def row(label: str, periods: Mapping[str, int]) -> Sequence[str]:
        return label, *(f"{count:,}" for count in periods.values())

    return [
        ("", "Today", "7 days", "30 days"),
        row("Players", figures.players),
        row("  New", figures.new),
        ("Games", "", "", ""),
        *(row(f"  {_name(kind)}", periods) for kind, periods in figures.games.items()),
        ("  Shared", f"{figures.shared_boards:,}", "-", "-"),
    ]


def _returns(came_back: Mapping[str, CameBack]) -> list[Sequence[str]]:
    return [
        (f"  {_name(name)}", f"{back:,} of {of:,}", f"{back / of:.0%}")
        if of
        else (f"  {_name(name)}", "none to count", "")
        for name, (back, of) in came_back.items()
    ]


def _shares(counts: Mapping[str, int], figures: Usage) -> list[Sequence[str]]:
    everyone = figures.players["month"]
    return [(f"  {name}", f"{n:,}", f"{n / everyone:.0%}") for name, n in counts.items()]


def _chart(figures: Usage, width: int, encoding: str) -> list[str]:
    block = "█" if "█".encode(encoding, "ignore") else "#"
    most = max(week.players for week in figures.weeks)
    digits = len(f"{most:,}")
    lines = _wrapped("Players in the 7 days to", width)
    for week in figures.weeks:
        label = f"  {date_of(week.last_day):%b %d}  {week.players:>{digits},} "
        length = -(-week.players * (width - len(label)) // most)  # up, so that one player shows
        lines.append((label + block * length).rstrip())
    return lines


def _name(key: str) -> str:
    return _NAMES.get(key) or key.replace("_", " ").capitalize()


def _listed(heading: str, rows: Sequence[Sequence[str]], width: int) -> list[str]:
    return [*_wrapped(heading, width), *_table(rows, width)] if rows else []


def _table(rows: Sequence[Sequence[str]], width: int) -> list[str]:
    """No figure is ever cut: where a label does not fit beside its figures, it goes above them."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    beside = sum(widths) + 2 * (len(widths) - 1) <= width

    def lines() -> Iterator[str]:
        for label, *cells in rows:
            figures = [cell.rjust(size) for cell, size in zip(cells, widths[1:], strict=True)]
            if beside:
                yield "  ".join([label.ljust(widths[0]), *figures])
            else:
                yield from (label, " ".join(figures).rjust(width))

    return [line.rstrip() for line in lines() if line.strip()]


def _wrapped(text: str, width: int) -> list[str]:
    return textwrap.wrap(text, max(width, 1), break_long_words=False, break_on_hyphens=False)
