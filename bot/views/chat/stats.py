"""A player's own statistics."""

from collections.abc import Sequence
from functools import partial
from operator import itemgetter

from bot.chat import Button, Reply
from bot.engine.days import date_of
from bot.engine.drills import MODES
from bot.engine.weeks import WEEKLY
from bot.languages import spoken, tr
from bot.languages.formats import weekdays_in
from bot.service.core.players import Player, Style, Tally
from bot.service.history import DayKind, Month
from bot.service.stats import DailyStats, Stats
from bot.spans import bold, ornament, shown_length, worded
from bot.views import routes
from bot.views.parts import buttons, calendar
from bot.views.parts.phrases import lines, number, paragraphs, praise, spread, streak_line
from bot.views.parts.progress import percent, progress_text
from bot.views.parts.styles import in_style, pictured
from bot.views.parts.symbols import with_icon, with_weekly_icon
from bot.views.pictures.charts import StatsPanel, draw_stats

_LONGEST_BAR = 8
_CAPTION, _MESSAGE = 1024, 1900  # what fits under a picture, and in a message, on every platform
_DRAWN_SIGNS: dict[DayKind, str] = {**calendar.SIGNS, "solved": "✅"}


def stats_view(stats: Stats) -> Reply:
    """Progress and practice move behind a button if they would cost the message its picture."""
    whole = _screen(stats, with_progress=True)
    return whole if _fits(whole, stats.player.style) else _screen(stats, with_progress=False)


def progress_view(stats: Stats) -> Reply:
    games = (
        lines(_title(one), progress_text(one.progress)) for one in stats.dailies if one.progress
    )
    text = paragraphs(*games, practice(stats.player)) or tr("Not played yet.")
    back = Button(buttons.backward(tr("Stats")), routes.STATS(stats.dailies[0].month.days.start))
    return Reply(text, [[back, buttons.back()]])


def _fits(reply: Reply, style: Style) -> bool:
    def length(text: str) -> int:
        return shown_length(in_style(text, style))

    if reply.picture:
        return length(reply.text) <= _CAPTION and length(reply.picture.instead) <= _MESSAGE
    return length(reply.text) <= _MESSAGE


def _screen(stats: Stats, with_progress: bool) -> Reply:
    begun = [one for one in stats.dailies if one.begun]
    months = [one.month for one in begun]

    def text(drawn: bool, key: str) -> str:
        games = (_daily(one, drawn, with_progress) for one in stats.dailies)
        return paragraphs(
            *games, key, weekly(stats), practice(stats.player) if with_progress else None
        )

    unplayed = [buttons.play(s.daily.variant) for s in stats.dailies if not s.daily.record.played]
    more = Button(tr("Progress and practice"), routes.PROGRESS(stats.dailies[0].month.days.start))
    rows = [
        *(buttons.daily_rows(unplayed) if unplayed else []),
        calendar.month_buttons(stats),
        [] if with_progress else [more],
        [*catch_up(stats), buttons.back()],
    ]
    reply = Reply(text(False, ornament(calendar.legend(months)) if begun else ""), rows)
    if not begun:
        return reply
    caption = text(True, _key(months))
    return pictured(reply, stats.player.style, partial(_draw, begun), _alt(begun), caption)


def catch_up(stats: Stats) -> list[Button]:
    """To the archive, at the latest date that the month still lacks."""
    left = [
        (day, one.daily.variant)
        for one in stats.dailies
        if one.begun
        for day in one.month.left
        if day < stats.today
    ]
    if not left:
        return []
    day, variant = max(left, key=itemgetter(0))
    return [Button(tr("Catch up"), routes.ARCHIVE_PAGE(variant, day))]


def _key(months: Sequence[Month]) -> str:
    """The words that the picture cannot hold."""
    (_, first), *_, (_, last) = weekdays_in(spoken())
    name = bold(calendar.month_name(months[0].days.start))
    return lines(
        # Translators: {first} is Monday and {last} is Sunday.
        tr("{month}, {first} to {last}. Weekends are shaded.", month=name, first=first, last=last),
        calendar.legend(months, _DRAWN_SIGNS),
        tr("Columns: solves by number of guesses."),
    )


def _alt(dailies: Sequence[DailyStats]) -> str:
    said = [
        tr("For each daily, a chart of solves by number of guesses and a month's calendar."),
        f"{calendar.month_name(dailies[0].month.days.start)}.",
    ]
    for one in dailies:
        solves = one.daily.record.distribution(one.daily.variant.turns)
        told = f"{spread(solves)}. " if any(solves) else ""
        said.append(f"{tr(one.daily.variant.name)}: {told}{calendar.month_in_words(one.month)}")
    return " ".join(said)


def _title(stats: DailyStats) -> str:
    return with_icon(stats.daily.variant, bold(stats.daily.variant.name))


def _daily(stats: DailyStats, drawn: bool, with_progress: bool) -> str:
    """If it is `drawn`, without what the picture shows."""
    daily = stats.daily
    record, streak = daily.record, daily.streak
    month = lines(
        calendar.month_text(stats.month) if stats.begun and not drawn else None,
        calendar.completion(stats.month),
    )
    if not record.played:
        return lines(_title(stats), tr("Not played yet."), month)
    solves = record.distribution(daily.variant.turns)
    return lines(
        _title(stats),
        tr("Played {played}, solved {solved}", played=record.played, solved=record.solved),
        still_open(stats),
        streak_line(streak),
        praise(streak.current),
        averages(solves, stats.decided) if record.solved else None,
        worded(_bars(solves), f"{spread(solves)}.") if record.solved and not drawn else None,
        progress_text(stats.progress) if stats.progress and with_progress else None,
        month,
    )


def still_open(stats: DailyStats) -> str | None:
    """Why the share solved is of fewer games than were played."""
    return tr("Still open: {count}", count=stats.still_open) if stats.still_open else None


def averages(solves: Sequence[int], decided: int) -> str:
    solved = sum(solves)
    share = percent(solved, decided)
    guesses = sum(used * times for used, times in enumerate(solves, 1))
    return tr("{percent}% solved", percent=share) + ", " + _on_average(guesses, solved)


def _on_average(guesses: int, solved: int) -> str:
    if (mean := round(guesses / solved, 1)) == 1:
        return tr("in 1 guess on average")
    # Translators: {mean} is like 4 or 3.5.
    return tr("in {mean} guesses on average", mean=number(mean))


def _bars(solves: Sequence[int]) -> str:
    used = [guesses for guesses, times in enumerate(solves, 1) if times]
    return lines(
        tr("Solves by number of guesses:"),
        *(
            f"{guesses}: {'▇' * -(-_LONGEST_BAR * times // max(solves)) or '·'} {times}"
            for guesses, times in enumerate(solves[: used[-1]], 1)
            if guesses >= used[0]
        ),
    )


def weekly(stats: Stats) -> str:
    """Of the codes that were played in their own weeks."""
    record = stats.weeks
    if not record.played:
        return ""
    solves = record.distribution(WEEKLY.variant.turns)
    guesses = sum(used * times for used, times in enumerate(solves, 1))
    name = with_weekly_icon(bold(tr(WEEKLY.name)))
    return _tally(name, Tally(record.played, record.solved, guesses))


def _tally(game: str, tally: Tally) -> str:
    mean = f", {_on_average(tally.guesses, tally.solved)}" if tally.solved else ""
    solved = tr(
        "{game}: solved {solved} of {played}", game=game, solved=tally.solved, played=tally.played
    )
    return solved + mean


def practice(player: Player) -> str:
    rows = [_tally(tr(MODES[key].name), tally) for key, tally in player.practice.items()]
    return lines(bold(tr("Practice")), *rows) if rows else ""


def _draw(dailies: Sequence[DailyStats]) -> bytes:
    return draw_stats(
        [
            StatsPanel(
                one.daily.variant,
                one.daily.record.distribution(one.daily.variant.turns),
                date_of(one.month.days.start),
                list(one.month.kinds.values()),
            )
            for one in dailies
        ]
    )
