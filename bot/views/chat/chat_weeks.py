"""A chat's weeks: the last one in Monday's post, and the last four for its admins."""

from dataclasses import replace
from functools import partial

from bot.chat import Picture, Reply
from bot.engine.days import date_of
from bot.languages import tr, tr_plural
from bot.service.chat_weeks import LastWeek, Turnouts
from bot.spans import bold, worded
from bot.views.parts.phrases import date_text, lines, number, paragraphs
from bot.views.pictures.chat_weeks import draw_weeks


def look_back(week: LastWeek) -> str:
    days = sum(map(bool, week.days.players))
    played = (
        tr("We played every day!")
        if days == len(week.days.players)
        else tr_plural("We played on {count} day.", "We played on {count} days.", days)
    )
    people = tr_plural("{count} person took part.", "{count} people took part.", week.people)
    # Always "at least". If only some weeks said so, that would tell of solves that were hidden.
    fell = tr_plural("At least {count} code fell.", "At least {count} codes fell.", week.solves)
    return lines(bold(tr("Last week here")), f"{played} {people}", fell if week.solves else None)


def day_by_day(turnouts: Turnouts) -> str:
    """What the chart shows, a week a line."""
    return lines(
        tr("Players here, day by day:"),
        *(
            f"{_dates(turnouts.first + 7 * place)}: {worded(' · ', '; ').join(map(number, week))}"
            for place, week in enumerate(turnouts.weeks)
        ),
    )


def with_turnouts(setting: Reply, turnouts: Turnouts, has_post: bool) -> Reply:
    """An admin who is only now setting the post up need not hear that nobody has played."""
    if not any(turnouts.players):
        quiet = tr("Nobody has played a daily here in the last four weeks.") if has_post else None
        return replace(setting, text=paragraphs(setting.text, quiet))
    dates = _dates(turnouts.first, len(turnouts.players))
    caption = tr("Players here each day, {dates}", dates=dates)
    alt = day_by_day(turnouts)
    draw = partial(draw_weeks, date_of(turnouts.first), turnouts.players)
    chart = Picture(draw, alt, paragraphs(setting.text, alt))
    return replace(setting, text=paragraphs(setting.text, caption), picture=chart)


def _dates(first: int, days: int = 7) -> str:
    return f"{date_text(first, 'MMMd')} – {date_text(first + days - 1, 'MMMd')}"
