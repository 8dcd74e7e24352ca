"""Past dailies, to choose from."""

from collections.abc import Sequence

from bot.chat import Button, Reply
from bot.engine.days import Day
from bot.engine.variants import Variant
from bot.engine.weeks import SERIES, WEEKLY, Series
from bot.languages import tr
from bot.service.archive import PAGE, ArchivePage
from bot.service.history import Entry
from bot.service.weekly import WeekEntry
from bot.spans import heading, literal, worded
from bot.views import routes
from bot.views.parts import buttons
from bot.views.parts.buttons import backward, forward, in_rows
from bot.views.parts.calendar import KIND_NAMES, SIGNS
from bot.views.parts.phrases import date_text, dotted, lines, paragraphs, puzzle_name, turns_used

_FINISHED_MARKS = {kind: sign for kind, sign in SIGNS.items() if kind in ("solved", "late", "lost")}


def opens_tomorrow() -> str:
    return tr("The archive opens tomorrow, with today's puzzles.")


def archive_view(page: ArchivePage, variant: Variant) -> Reply:
    if not page.entries:
        return Reply(opens_tomorrow(), [[buttons.back()]])
    newest, oldest = page.entries[0].day, page.entries[-1].day
    text = paragraphs(
        lines(
            heading(archive_name(variant)),
            *(dotted(f"#{entry.day}", _date(entry), progress(entry)) for entry in page.entries),
        ),
        tr("Or type a number or a date: /archive 14 march"),
    )
    turning = [
        Button(label, routes.ARCHIVE_PAGE(variant, day))
        for label, day, exists in (
            (backward(tr("Newer")), newest + PAGE, newest < page.today - 1),
            (forward(tr("Older")), oldest - 1, oldest > 1),
        )
        if exists
    ]
    puzzles = [_opener(entry, f"#{entry.day}") for entry in page.entries]
    rows = [*in_rows(puzzles, 3), [*turning, buttons.back()], other_archives(variant, newest)]
    return Reply(text, rows, asks=routes.WHICH_DATE(variant))


def archive_name(series: Series) -> str:
    return tr("Weekly codes") if series is WEEKLY else tr("{game} archive", game=tr(series.name))


def other_archives(variant: Variant, day: Day) -> list[Button]:
    others = (series for series in SERIES if series is not variant)
    return [Button(archive_name(series), routes.ARCHIVE_PAGE(series, day)) for series in others]


def found_view(page: ArchivePage, typed: str, days: Sequence[Day]) -> Reply:
    """`days` are all that the typed text may mean, whether or not they have a puzzle yet."""
    if not page.entries:
        return Reply(
            tr(
                "I can't read {typed} as a date or a puzzle number. Try 73, 2026-03-14, 14 March "
                "or yesterday.",
                typed=literal(typed),
            ),
            [[buttons.go(tr("Browse the archive"), "archive")]],
            asks=routes.WHICH_DATE(None),
        )
    if len(days) > 1:
        coming = (date_text(day, "yMMMMd") for day in days if day > page.today)
        text = lines(
            tr("{typed} can mean two dates. Which puzzle would you like?", typed=literal(typed)),
            *(tr("{date} is still to come.", date=date) for date in coming),
        )
        rows = [[_opener(e, f"{_date(e)}: {e.variant.name}")] for e in page.entries]
    else:
        text = tr("Which game from {date}?", date=_date(page.entries[0]))
        rows = [[_opener(e, puzzle_name(e.variant, e.day))] for e in page.entries]
    return Reply(text, rows, asks=routes.WHICH_DATE(None))


def _date(entry: Entry) -> str:
    return date_text(entry.day, "yMMMMd")


def progress(entry: Entry | WeekEntry) -> str:
    game, kind = entry.game, tr(KIND_NAMES[entry.kind]) if entry.kind else ""
    if not (game and game.clues):
        return kind
    if entry.kind in ("late", "excused"):
        return dotted(kind, turns_used(game))
    if game.over:
        return tr("solved in {turns}", turns=turns_used(game)) if game.won else turns_used(game)
    return tr("{turns} so far", turns=turns_used(game))


def _opener(entry: Entry, label: str) -> Button:
    argument = f"{entry.variant.command}-{entry.day}"
    return buttons.go(marked(entry, label), "archive", argument=argument)


def marked(entry: Entry | WeekEntry, label: str) -> str:
    game = entry.game
    if game and game.clues:
        mark, word = "…", tr("begun")
        if entry.kind and entry.kind in _FINISHED_MARKS:
            mark, word = _FINISHED_MARKS[entry.kind], tr(KIND_NAMES[entry.kind])
        label = worded(f"{mark} {label}", f"{label}, {word}")
    return label
