"""The daily post, with its recap."""

from collections.abc import Callable
from functools import partial

from bot.chat import Picture, Reply
from bot.engine.days import Day, date_of
from bot.engine.variants import DAILIES
from bot.engine.weeks import week_of
from bot.languages import tr
from bot.service.chat_weeks import opens_a_week
from bot.service.recap import Recap, Solves
from bot.spans import Span, bold, heading, mention
from bot.views.chat.chat_weeks import day_by_day, look_back
from bot.views.chat.recap import (
    chat_streak,
    naming_button,
    solves_in_brief,
    solves_in_full,
    who_played,
)
from bot.views.parts import buttons
from bot.views.parts.phrases import capital, lines, long_date, paragraphs, puzzle_name, weekly_name
from bot.views.parts.symbols import with_icon, with_weekly_icon
from bot.views.pictures.charts import draw_spread
from bot.views.pictures.chat_weeks import draw_last_week


def post_view(
    day: Day, yesterday: Recap | None, role: str, chat_token: str = "", preview: bool = False
) -> Reply:
    monday = opens_a_week(day)
    today = lines(
        tr("(A preview)") if preview else None,
        mention(Span.ROLE, role) if role else None,
        heading(capital(tr("{date}: new puzzles are here", date=long_date(day)))),
        *(with_icon(variant, puzzle_name(variant, day)) for variant in DAILIES),
        with_weekly_icon(tr("{game}: open until Sunday", game=weekly_name(week_of(day))))
        if monday
        else None,
    )
    remind = buttons.go(tr("Remind me"), "remind")
    if not yesterday:
        asides = [[remind]]
    elif yesterday.turnout.names:
        asides = [[remind], [naming_button(True), naming_button(False)]]
    else:
        asides = [[remind, naming_button(True)]]
    games = [*buttons.play_dailies(), [buttons.play_weekly()] if monday else []]
    rows = buttons.from_chat([*filter(None, games), [buttons.open_board()], *asides], chat_token)
    if not yesterday:
        return Reply(today, rows)
    week = yesterday.last_week and look_back(yesterday.last_week)
    in_full = paragraphs(today, _recap(yesterday, solves_in_full), week)
    if not (yesterday.solves or week):
        return Reply(in_full, rows)
    in_brief = paragraphs(today, _recap(yesterday, solves_in_brief), week)
    return Reply(in_brief, rows, picture=_chart(yesterday, in_full))


def _chart(recap: Recap, instead: str) -> Picture:
    solves, week = recap.solves, recap.last_week
    alt = lines(
        tr("A bar chart of how many players solved yesterday's puzzles in each number of guesses.")
        if solves
        else None,
        *map(solves_in_full, solves),
    )
    if not week:
        return Picture(partial(draw_spread, solves), alt, instead)
    draw = partial(draw_last_week, date_of(week.days.first), week.days.players, week.people, solves)
    return Picture(draw, lines(alt, day_by_day(week.days)), instead)


def _recap(recap: Recap, told: Callable[[Solves], str]) -> str | None:
    turnout = recap.turnout
    if not turnout.players:
        return chat_streak(turnout)
    to_come = tr("Some may still be playing, so the solves are left for the post itself.")
    return paragraphs(
        lines(bold(tr("Yesterday here")), who_played(turnout), chat_streak(turnout)),
        to_come if recap.solves_to_come else lines(*map(told, recap.solves)),
    )
