"""The weekly code's archive: a card for each week."""

from bot.chat import Reply
from bot.engine.weeks import WEEKLY
from bot.service.weekly import WeekEntry, WeeksPage
from bot.spans import without_markup
from bot.views.chat import weekly
from bot.views.chat.archive import archive_name, progress
from bot.views.parts import buttons
from bot.views.parts.phrases import dotted, weekly_name
from bot.views.web import scenes
from bot.views.web.text import emblem_art


def weeks_view(page: WeeksPage) -> Reply:
    return Reply(
        "",
        [weekly.turning(page), weekly.other_archives(page)],
        title=archive_name(WEEKLY),
        scene=scenes.Cards(kind="modes", cards=list(map(_card, page.entries))),
        here=weekly.page_of(page.entries[0].week),
    )


def _card(entry: WeekEntry) -> scenes.Card:
    return scenes.Card(
        art=emblem_art(WEEKLY.variant),
        name=weekly_name(entry.week),
        state=without_markup(dotted(weekly.dates(entry.week), progress(entry))),
        action="",
        press=buttons.past_week("", entry.week).data,
        finished=bool(entry.kind),
    )
