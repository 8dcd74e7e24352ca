"""The daily post, with its recap."""

from collections.abc import Callable
from functools import partial

from bot.chat import Picture, Reply
from bot.engine.days import Day
from bot.engine.variants import DAILIES
from bot.languages import tr
from bot.service.recap import Recap, Solves
from bot.spans import Span, bold, heading, mention
from bot.views.chat.recap import (
    chat_streak,
    naming_button,
    solves_in_brief,
    solves_in_full,
    who_played,
)
from bot.views.parts import buttons
from bot.views.parts.phrases import capital, lines, long_date, paragraphs, puzzle_name
from bot.views.parts.symbols import with_icon
from bot.views.pictures.charts import draw_spread


def post_view(
    day: Day, yesterday: Recap | None, role: str, chat_token: str = "", preview: bool = False
) -> Reply:
    today = lines(
        tr("(A preview)") if preview else None,
        mention(Span.ROLE, role) if role else None,
        heading(capital(tr("{date}: new puzzles are here", date=long_date(day)))),
        *(with_icon(variant, puzzle_name(variant, day)) for variant in DAILIES),
    )
    remind = buttons.go(tr("Remind me"), "remind")
    if not yesterday:
        asides = [[remind]]
    elif yesterday.turnout.names:
        asides = [[remind], [naming_button(True), naming_button(False)]]
    else:
        asides = [[remind, naming_button(True)]]
    rows = buttons.from_chat([*buttons.play_dailies(), [buttons.open_board()], *asides], chat_token)
    if not yesterday:
        return Reply(today, rows)
    in_full = paragraphs(today, _recap(yesterday, solves_in_full))
    if not yesterday.solves:
        return Reply(in_full, rows)
    alt = lines(
        tr("A bar chart of how many players solved yesterday's puzzles in each number of guesses."),
        *map(solves_in_full, yesterday.solves),
    )
    chart = Picture(partial(draw_spread, yesterday.solves), alt, in_full)
    return Reply(paragraphs(today, _recap(yesterday, solves_in_brief)), rows, picture=chart)


def _recap(recap: Recap, told: Callable[[Solves], str]) -> str | None:
    turnout = recap.turnout
    if not turnout.players:
        return chat_streak(turnout)
    to_come = tr("Some may still be playing, so the solves are left for the post itself.")
    return paragraphs(
        lines(bold(tr("Yesterday here")), who_played(turnout), chat_streak(turnout)),
        to_come if recap.solves_to_come else lines(*map(told, recap.solves)),
    )
