"""The weekly code's archive."""

from bot.chat import Button, Reply
from bot.engine.variants import DAILIES
from bot.engine.weeks import WEEKLY, Week, days_of
from bot.languages import tr
from bot.service.archive import PAGE
from bot.service.weekly import WeeksPage
from bot.spans import heading, literal
from bot.views import routes
from bot.views.chat.archive import archive_name, marked, progress
from bot.views.parts import buttons
from bot.views.parts.buttons import backward, forward, in_rows
from bot.views.parts.phrases import date_text, dotted, lines, paragraphs


def weeks_view(page: WeeksPage) -> Reply:
    listed = (dotted(f"#{e.week}", dates(e.week), progress(e)) for e in page.entries)
    text = paragraphs(
        lines(heading(archive_name(WEEKLY)), *listed),
        tr("Or type a number or a date: /archive weekly 12"),
    )
    puzzles = [buttons.past_week(marked(e, f"#{e.week}"), e.week) for e in page.entries]
    rows = [*in_rows(puzzles, 3), [*turning(page), buttons.back()], other_archives(page)]
    return Reply(text, rows, asks=routes.WHICH_DATE(WEEKLY))


def dates(week: Week) -> str:
    days = days_of(week)
    return f"{date_text(days[0], 'MMMd')} – {date_text(days[-1], 'yMMMd')}"


def page_of(week: Week) -> str:
    """The data of the archive's page that begins with this week."""
    return routes.ARCHIVE_PAGE(WEEKLY, days_of(week)[-1])


def turning(page: WeeksPage) -> list[Button]:
    newest, oldest = page.entries[0].week, page.entries[-1].week
    return [
        Button(label, page_of(week))
        for label, week, exists in (
            (backward(tr("Newer")), newest + PAGE, newest < page.this_week),
            (forward(tr("Older")), oldest - 1, oldest > 1),
        )
        if exists
    ]


def other_archives(page: WeeksPage) -> list[Button]:
    sunday = days_of(page.entries[0].week)[-1]
    return [Button(archive_name(v), routes.ARCHIVE_PAGE(v, sunday)) for v in DAILIES]


def unread(typed: str) -> Reply:
    text = tr(
        "I can't read {typed} as one week. Try its number, like 12, or a date, like 14 March.",
        typed=literal(typed),
    )
    browse = buttons.go(tr("Browse the archive"), "archive", argument=WEEKLY.command)
    return Reply(text, [[browse]], asks=routes.WHICH_DATE(WEEKLY))
