"""A player's own statistics."""

from bot.chat import Reply
from bot.engine.days import Day, date_of
from bot.engine.progress import Progress
from bot.languages import tr
from bot.service.history import DayKind
from bot.service.stats import DailyStats, Stats
from bot.views.chat import stats
from bot.views.parts import buttons, progress
from bot.views.parts.phrases import number, praise
from bot.views.web import scenes
from bot.views.web.calendar import calendar
from bot.views.web.text import emblem_art


def stats_view(own: Stats) -> Reply:
    dailies = [one.daily for one in own.dailies]
    unplayed = [[buttons.play(daily.variant)] for daily in dailies if not daily.record.played]
    scene = scenes.Stats(kind="stats", panels=[_panel(one) for one in own.dailies])
    return Reply(stats.practice(own.player), unplayed, title=tr("Stats"), scene=scene)


def _panel(one: DailyStats) -> scenes.Panel:
    daily = one.daily
    record, streak = daily.record, daily.streak
    solves = record.distribution(daily.variant.turns) if record.solved else []
    figures = {
        tr("Played"): record.played,
        tr("Solved"): record.solved,
        tr("Streak"): streak.current,
        tr("Best streak"): streak.best,
    }
    averages = stats.averages(solves, one.decided) if solves else ""
    return scenes.Panel(
        art=emblem_art(daily.variant),
        name=daily.variant.name,
        figures=[(number(amount), name) for name, amount in figures.items()],
        remarks=list(filter(None, (praise(streak.current), averages, stats.still_open(one)))),
        progress=_progress(one.progress) if one.progress else None,
        solves_caption=tr("Solves by number of guesses"),
        solves=list(solves),
        calendar=_recent_weeks(one.recent) if any(one.recent.values()) else None,
    )


def _progress(own: Progress) -> scenes.Progress:
    return scenes.Progress(
        caption=progress.caption(own),
        figures=[
            (latest, name, before and tr("before: {value}", value=before))
            for name, latest, before in progress.figures(own)
        ],
        remark=progress.remark(own),
    )


def _recent_weeks(days: dict[Day, DayKind | None]) -> scenes.Calendar:
    """Without the empty ones from before the player came."""
    first = min(day for day, kind in days.items() if kind)
    monday = first - date_of(first).weekday()
    return calendar(tr("Recent weeks"), {day: kind for day, kind in days.items() if day >= monday})
