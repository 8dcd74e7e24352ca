"""A player's own statistics."""

from collections.abc import Sequence
from functools import partial

from bot.chat import Reply
from bot.engine.days import date_of
from bot.engine.drills import MODES
from bot.languages import tr, translatable
from bot.service.core.players import Player
from bot.service.history import DayKind
from bot.service.stats import DailyStats, Stats
from bot.spans import bold, worded
from bot.views.parts import buttons
from bot.views.parts.phrases import lines, number, paragraphs, praise, spread, streak_line
from bot.views.parts.progress import percent, progress_text
from bot.views.parts.styles import pictured
from bot.views.parts.symbols import with_icon
from bot.views.pictures.charts import StatsPanel, draw_stats

_LONGEST_BAR = 8

KIND_NAMES: dict[DayKind, str] = {
    # Translators: how a day's puzzle went, in a calendar.
    "solved": translatable("solved"),
    "late": translatable("solved later"),
    "lost": translatable("lost"),
    "unfinished": translatable("unfinished"),
    "missed": translatable("missed"),
    "excused": translatable("excused"),
    "open": translatable("open"),
}


def stats_view(stats: Stats) -> Reply:
    player = stats.player
    played = [one for one in stats.dailies if one.daily.record.played]
    unplayed = [[buttons.play(one.daily.variant)] for one in stats.dailies if one not in played]
    whole, caption = (
        paragraphs(*(_daily(one, bars) for one in stats.dailies), practice(player))
        for bars in (True, False)
    )
    reply = Reply(whole, [*unplayed, [buttons.back()]])
    if not played:
        return reply
    about = tr(
        "For each daily, a chart of solves by number of guesses and a calendar of recent weeks."
    )
    key = tr("Columns: solves by number of guesses. Days: ✓ solved, ✗ lost, ◐ begun, – excused.")
    if any("late" in one.recent.values() for one in played):
        key = f"{key} {tr('A tick in an empty box: solved later, which counts in no figure.')}"
    alt = " ".join((about, *map(_week, played)))
    caption = paragraphs(caption, key)
    return pictured(reply, player.style, partial(_draw, played), alt, caption)


def _week(stats: DailyStats) -> str:
    kinds = filter(None, list(stats.recent.values())[-7:])
    game, days = tr(stats.daily.variant.name), ", ".join(tr(KIND_NAMES[kind]) for kind in kinds)
    return tr("{game}, the last days up to today: {days}.", game=game, days=days)


def _daily(stats: DailyStats, bars: bool) -> str:
    daily = stats.daily
    record, streak = daily.record, daily.streak
    title = with_icon(daily.variant, bold(daily.variant.name))
    if not record.played:
        return lines(title, tr("Not played yet."))
    solves = record.distribution(daily.variant.turns)
    return lines(
        title,
        tr("Played {played}, solved {solved}", played=record.played, solved=record.solved),
        still_open(stats),
        streak_line(streak),
        praise(streak.current),
        averages(solves, stats.decided) if record.solved else None,
        _solves(solves, bars) if record.solved else None,
        progress_text(stats.progress) if stats.progress else None,
    )


def _solves(solves: Sequence[int], bars: bool) -> str:
    sentence = f"{spread(solves)}."
    return worded(_bars(solves), sentence) if bars else sentence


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


def practice(player: Player) -> str:
    rows = []
    for key, tally in player.practice.items():
        mean = f", {_on_average(tally.guesses, tally.solved)}" if tally.solved else ""
        rows.append(
            tr(
                "{game}: solved {solved} of {played}",
                game=tr(MODES[key].name),
                solved=tally.solved,
                played=tally.played,
            )
            + mean
        )
    return lines(bold(tr("Practice")), *rows) if rows else ""


def _draw(dailies: Sequence[DailyStats]) -> bytes:
    return draw_stats(
        [
            StatsPanel(
                one.daily.variant,
                one.daily.record.distribution(one.daily.variant.turns),
                date_of(min(one.recent)),
                list(one.recent.values()),
            )
            for one in dailies
        ]
    )
