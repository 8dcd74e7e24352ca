"""All that the web board does differently. Any other screen shows there as it does in a chat."""

from collections.abc import Mapping
from functools import partial

from bot.chat import Request
from bot.commands import languages, privacy, reminders, settings, web, web_settings, zones
from bot.commands.declarations import Handler
from bot.commands.help import help_page, web_page
from bot.commands.home import home as show_home
from bot.service.archive import month
from bot.views.table import CHAT, Views
from bot.views.web import (
    absences,
    account,
    board,
    calendar,
    challenges,
    coaching,
    home,
    pages,
    practice,
    stats,
    weekly,
)

# For a page that reads or saves something else, and does not only look different.
_HANDLERS: Mapping[Handler, Handler] = {
    help_page: web_page,
    settings.style: web_settings.colorblind,
    settings.aid: web_settings.aid,
    languages.language: web_settings.language,
    zones.timezone: web_settings.saving("zone", zones.timezone),
    zones.choose: web_settings.zone,
    zones.accept: web_settings.device_zone,
    zones.move: web_settings.move,
    reminders.remind: web_settings.remind,
    reminders.chosen: web_settings.saving("reminder", reminders.chosen),
    reminders.chosen_elsewhere: web_settings.saving("reminder", reminders.chosen_elsewhere),
    reminders.stop: web_settings.saving("reminder", reminders.stop),
    reminders.pause: web_settings.saving("pause", reminders.pause),
    privacy.overview: web_settings.account,
    web.link: show_home,
}


def _views(request: Request, device_zone: str) -> Views:
    return Views(
        home=partial(home.home_view, request=request, device_zone=device_zone),
        board=lambda shown, _pressed, result: board.board_view(shown, result, device_zone),
        draft=lambda shown, _pressed: board.draft_view(shown),
        review=lambda game, review, player, _page: coaching.review_view(game, review, player),
        stats=stats.stats_view,
        practice=lambda _unread: practice.practice_view(),
        drills=practice.drills_view,
        friends=lambda own, _unread, _in_room: challenges.friends_view(own),
        issued=challenges.issued_view,
        progress=challenges.progress_view,
        challenge_list=challenges.list_view,
        archive=calendar.archive_view,
        archive_page=month,
        weeks=weekly.weeks_view,
        link_code=pages.link_code_view,
        back_from_linking=account.COMMAND,
        unlinked=pages.unlinked_view,
        language_switched=pages.language_switched,
        welcome_back=absences.with_welcome,
        styled=lambda reply, _style: reply,  # its pictures have names for a screen reader
    )


def chat_or_web(request: Request, handler: Handler) -> tuple[Handler, Views]:
    """The handler to run for the one that the tables name, and the views for it to use."""
    if request.page:
        return _HANDLERS.get(handler, handler), _views(request, request.page.zone)
    return handler, CHAT
