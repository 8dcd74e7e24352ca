"""A player's own statistics."""

from bot.chat import Reply
from bot.engine.days import Day, date_of
from bot.languages import tr
from bot.service.home import Daily, Overview
from bot.views.chat import stats
from bot.views.parts import buttons
from bot.views.parts.phrases import number, praise
from bot.views.web import scenes
from bot.views.web.calendar import calendar
from bot.views.web.text import emblem_art


def stats_view(overview: Overview) -> Reply:
    panels = [_panel(daily, overview.today) for daily in overview.dailies]
    unplayed = [[buttons.play(d.variant)] for d in overview.dailies if not d.record.played]
    scene = scenes.Stats(kind="stats", panels=panels)
    return Reply(stats.practice(overview.player), unplayed, title=tr("Stats"), scene=scene)


def _panel(daily: Daily, today: Day) -> scenes.Panel:
    record, streak = daily.record, daily.streak
    solves = record.distribution(daily.variant.turns) if record.solved else []
    figures = {
        tr("Played"): record.played,
        tr("Solved"): record.solved,
        tr("Streak"): streak.current,
        tr("Best streak"): streak.best,
    }
    averages = stats.averages(solves, record.played) if solves else ""
    return scenes.Panel(
        art=emblem_art(daily.variant),
        name=daily.variant.name,
        figures=[(number(amount), name) for name, amount in figures.items()],
        remark=praise(streak.current) or averages,
        solves_caption=tr("Solves by number of guesses"),
        solves=list(solves),
        calendar=_recent_weeks(daily, today) if record.played else None,
    )


def _recent_weeks(daily: Daily, today: Day) -> scenes.Calendar:
    """Without the empty ones from before the player came."""
    days = stats.recent(daily, today)
    first = min((day for day, kind in days.items() if kind), default=today)
    monday = first - date_of(first).weekday()
    return calendar(tr("Recent weeks"), {day: kind for day, kind in days.items() if day >= monday})
