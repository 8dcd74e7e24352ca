"""A player's own statistics."""

from bot.chat import Reply
from bot.engine.progress import Progress
from bot.languages import tr
from bot.service.stats import DailyStats, Stats
from bot.views import routes
from bot.views.chat import stats
from bot.views.parts import buttons, progress
from bot.views.parts.calendar import completion, month_buttons, month_name
from bot.views.parts.phrases import number, paragraphs, praise
from bot.views.web import scenes
from bot.views.web.calendar import calendar, months_until
from bot.views.web.text import emblem_art


def stats_view(own: Stats) -> Reply:
    dailies = [one.daily for one in own.dailies]
    unplayed = [[buttons.play(daily.variant)] for daily in dailies if not daily.record.played]
    scene = scenes.Stats(kind="stats", panels=[_panel(one) for one in own.dailies])
    months = months_until(own.today, routes.STATS)
    for panel in scene["panels"]:
        if panel["calendar"]:
            panel["calendar"]["months"] = months
    days = own.dailies[0].month.days
    here = "" if own.today in days else routes.STATS(days.start)
    rows = [
        month_buttons(own),
        stats.catch_up(own),
        *unplayed,
    ]
    return Reply(
        paragraphs(stats.weekly(own), stats.practice(own.player)),
        rows,
        title=tr("Stats"),
        scene=scene,
        here=here,
    )


def _panel(one: DailyStats) -> scenes.Panel:
    daily, month = one.daily, one.month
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
        remarks=list(
            filter(
                None, (praise(streak.current), averages, stats.still_open(one), completion(month))
            )
        ),
        progress=_progress(one.progress) if one.progress else None,
        solves_caption=tr("Solves by number of guesses"),
        solves=list(solves),
        calendar=calendar(month_name(month.days.start), month.kinds) if one.begun else None,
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
