"""Past dailies, to choose from."""

from bot.chat import Button, Reply
from bot.engine.days import date_of
from bot.engine.variants import DAILIES, Variant
from bot.engine.visible import VisibleGame
from bot.service.archive import PAGE, ArchivePage, Entry
from bot.service.core.players import Style
from bot.spans import bold, literal
from bot.views.parts import buttons
from bot.views.parts.buttons import in_rows, route
from bot.views.parts.phrases import lines, paragraphs, puzzle_name, turns_used
from bot.views.parts.styles import styled

OPENS_TOMORROW = "The archive opens tomorrow, with today's puzzles."
_HOW = "Or type a number or a date: /archive 14 march"


def archive_view(page: ArchivePage, variant: Variant) -> Reply:
    if not page.entries:
        return Reply(OPENS_TOMORROW, [[buttons.BACK]])
    style, newest, oldest = page.player.style, page.entries[0].day, page.entries[-1].day
    text = paragraphs(
        lines(
            bold(archive_name(variant)),
            *(f"#{entry.day} · {_date(entry)}{_progress(entry.game)}" for entry in page.entries),
        ),
        _HOW,
    )
    turning = [
        Button(label, route("shelf", variant.command, day))
        for label, day, exists in (
            ("‹ Newer", newest + PAGE, newest < page.today - 1),
            ("Older ›", oldest - 1, oldest > 1),
        )
        if exists
    ]
    others = [
        Button(archive_name(v), route("shelf", v.command, newest))
        for v in DAILIES
        if v is not variant
    ]
    puzzles = [_opener(entry, f"#{entry.day}", style) for entry in page.entries]
    rows = [*in_rows(puzzles, 3), turning, [*others, buttons.BACK]]
    return styled(Reply(text, rows, asks=route("archive", variant.command)), style)


def archive_name(variant: Variant) -> str:
    return f"{variant.name} archive"


def found_view(page: ArchivePage, typed: str) -> Reply:
    if not page.entries:
        return Reply(
            f"I can't read {literal(typed)} as a date or a puzzle number. "
            "Try 73, 2026-03-14, 14 March or yesterday.",
            [[buttons.go("Browse the archive", "archive")]],
            asks="archive",
        )
    style = page.player.style
    if len({entry.day for entry in page.entries}) > 1:
        text = f"{literal(typed)} can mean two dates. Which puzzle would you like?"
        rows = [[_opener(e, f"{_date(e)}: {e.variant.name}", style)] for e in page.entries]
    else:
        text = f"Which game from {_date(page.entries[0])}?"
        rows = [[_opener(e, puzzle_name(e.variant, e.day), style)] for e in page.entries]
    return Reply(text, rows, asks="archive")


def _date(entry: Entry) -> str:
    when = date_of(entry.day)
    return f"{when.day} {when:%B %Y}"


def _progress(game: VisibleGame | None) -> str:
    if not (game and game.clues):
        return ""
    if game.over:
        return f" · solved in {turns_used(game)}" if game.won else f" · {turns_used(game)}"
    return f" · {turns_used(game)} so far"


def _opener(entry: Entry, label: str, style: Style) -> Button:
    game = entry.game
    if game and game.clues:
        mark, word = ("✓", "solved") if game.won else ("✗", "lost") if game.over else ("…", "begun")
        label = f"{label}, {word}" if style is Style.WORDS else f"{mark} {label}"
    return buttons.go(label, f"archive-{entry.variant.command}-{entry.day}")
