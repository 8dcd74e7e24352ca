"""A player's own statistics."""

from collections.abc import Sequence
from functools import partial
from typing import Literal

from bot.chat import Reply
from bot.engine.days import Day, date_of
from bot.engine.streaks import LOST, UNPLAYED, is_solved
from bot.engine.variants import VARIANTS
from bot.languages import tr, translatable
from bot.service.core.players import Player
from bot.service.home import Daily, Overview
from bot.spans import bold, worded
from bot.views.parts import buttons
from bot.views.parts.phrases import lines, number, paragraphs, praise, spread, streak_line
from bot.views.parts.styles import pictured
from bot.views.parts.symbols import with_icon
from bot.views.pictures.charts import StatsPanel, draw_stats

_LONGEST_BAR = 8
_WEEKS = 5

DayKind = Literal["solved", "lost", "unfinished", "missed", "excused", "open"]
KIND_NAMES: dict[DayKind, str] = {
    # Translators: how a day's puzzle went, in a calendar.
    "solved": translatable("solved"),
    "lost": translatable("lost"),
    "unfinished": translatable("unfinished"),
    "missed": translatable("missed"),
    "excused": translatable("excused"),
    "open": translatable("open"),
}


def stats_view(overview: Overview) -> Reply:
    player = overview.player
    played = [daily for daily in overview.dailies if daily.record.played]
    unplayed = [[buttons.play(d.variant)] for d in overview.dailies if not d.record.played]
    whole, caption = (
        paragraphs(*(_daily(daily, bars) for daily in overview.dailies), practice(player))
        for bars in (True, False)
    )
    reply = Reply(whole, [*unplayed, [buttons.back()]])
    if not played:
        return reply
    about = tr(
        "For each daily, a chart of solves by number of guesses and a calendar of recent weeks."
    )
    key = tr("Columns: solves by number of guesses. Days: ✓ solved, ✗ lost, ◐ begun, – excused.")
    alt = " ".join((about, *(_week(daily, overview.today) for daily in played)))
    caption = paragraphs(caption, key)
    return pictured(reply, player.style, partial(_draw, played, overview.today), alt, caption)


def _week(daily: Daily, today: Day) -> str:
    kinds = filter(None, (_kind(daily, day) for day in range(today - 6, today + 1)))
    days = ", ".join(tr(KIND_NAMES[kind]) for kind in kinds)
    return tr("{game}, the last days up to today: {days}.", game=tr(daily.variant.name), days=days)


def _daily(daily: Daily, bars: bool) -> str:
    record, streak = daily.record, daily.streak
    title = with_icon(daily.variant, bold(daily.variant.name))
    if not record.played:
        return lines(title, tr("Not played yet."))
    solves = record.distribution(daily.variant.turns)
    return lines(
        title,
        tr("Played {played}, solved {solved}", played=record.played, solved=record.solved),
        streak_line(streak),
        praise(streak.current),
        averages(solves, record.played) if record.solved else None,
        _solves(solves, bars) if record.solved else None,
    )


def _solves(solves: Sequence[int], bars: bool) -> str:
    sentence = f"{spread(solves)}."
    return worded(_bars(solves), sentence) if bars else sentence


def averages(solves: Sequence[int], played: int) -> str:
    solved = sum(solves)
    # Rounding must not hide a lone solve or a lone loss.
    share = 100 if solved == played else min(99, max(1, round(100 * solved / played)))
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


def practice(player: Player) -> str:
    rows = []
    for key, tally in player.practice.items():
        mean = f", {_on_average(tally.guesses, tally.solved)}" if tally.solved else ""
        rows.append(
            tr(
                "{game}: solved {solved} of {played}",
                game=tr(VARIANTS[key].name),
                solved=tally.solved,
                played=tally.played,
            )
            + mean
        )
    return lines(bold(tr("Practice")), *rows) if rows else ""


def _draw(dailies: Sequence[Daily], today: Day) -> bytes:
    weeks = [recent(daily, today) for daily in dailies]
    return draw_stats(
        [
            StatsPanel(
                daily.variant,
                daily.record.distribution(daily.variant.turns),
                date_of(min(days)),
                list(days.values()),
            )
            for daily, days in zip(dailies, weeks, strict=True)
        ]
    )


def recent(daily: Daily, today: Day) -> dict[Day, DayKind | None]:
    """From a Monday."""
    first = today - date_of(today).weekday() - 7 * (_WEEKS - 1)
    return {day: _kind(daily, day) for day in range(first, today + 1)}


def _kind(daily: Daily, day: Day) -> DayKind | None:
    if day < daily.record.first:
        return None
    outcome = daily.record.on(day)
    if is_solved(outcome):
        return "solved"
    if outcome == LOST:
        return "lost"
    if day in daily.spared:
        return "excused"
    if day >= daily.open_since:
        return "open"
    return "missed" if outcome == UNPLAYED else "unfinished"
