"""Days as a calendar: a month of the archive, or of the statistics."""

from collections.abc import Callable, Mapping

from bot.chat import Button, Reply
from bot.engine.days import Day, date_of
from bot.engine.variants import Variant
from bot.languages import spoken, tr
from bot.languages.formats import weekdays_in
from bot.service.archive import ArchivePage
from bot.service.history import DayKind, Month, days_of_month
from bot.views import routes
from bot.views.chat.archive import archive_name, opens_tomorrow, other_archives
from bot.views.parts.buttons import backward, forward
from bot.views.parts.calendar import KIND_NAMES, completion, kinds_in, month_name
from bot.views.parts.phrases import long_date
from bot.views.web import scenes


def archive_view(page: ArchivePage, variant: Variant) -> Reply:
    if not page.entries:
        return Reply(opens_tomorrow(), title=archive_name(variant))
    first, last = page.entries[0].day, page.entries[-1].day
    turning = [
        Button(label, routes.ARCHIVE_PAGE(variant, day))
        for label, day, exists in (
            (backward(tr("Older")), first - 1, first > 1),
            (forward(tr("Newer")), last + 1, last < page.today - 1),
        )
        if exists
    ]
    others = other_archives(variant, last)
    month = Month(days_of_month(first), {entry.day: entry.kind for entry in page.entries})
    scene = calendar(
        month_name(first),
        month.kinds,
        lambda day: routes.GO(routes.Link("archive", f"{variant.command}-{day}")),
    )
    scene["months"] = months_until(page.today - 1, lambda day: routes.ARCHIVE_PAGE(variant, day))
    here = routes.ARCHIVE_PAGE(variant, first)
    return Reply(
        completion(month), [turning, others], title=archive_name(variant), scene=scene, here=here
    )


def months_until(last: Day, press: Callable[[Day], str]) -> list[tuple[str, str]]:
    return [(month_name(day), press(day)) for day in range(last, 0, -1) if date_of(day).day == 1]


def calendar(
    caption: str, days: Mapping[Day, DayKind | None], press: Callable[[Day], str] = lambda _: ""
) -> scenes.Calendar:
    def date(day: Day) -> scenes.Day:
        kind = days[day]
        return scenes.Day(
            number=str(date_of(day).day),
            name=", ".join(filter(None, (long_date(day), kind and tr(KIND_NAMES[kind])))),
            art=f"day-{kind}" if kind else "",
            press=press(day),
        )

    mondays = range(min(days) - date_of(min(days)).weekday(), max(days) + 1, 7)
    return scenes.Calendar(
        kind="calendar",
        caption=caption,
        months=[],
        weekdays=weekdays_in(spoken()),
        weeks=[[date(d) if d in days else None for d in range(m, m + 7)] for m in mondays],
        legend=[scenes.Sign(art=f"day-{k}", name=tr(KIND_NAMES[k])) for k in kinds_in(days)],
    )
