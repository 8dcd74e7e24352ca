"""A player's own statistics."""

from bot.chat import Reply, bold
from bot.service.overview import Daily, Overview
from bot.views import buttons
from bot.views.phrases import icon, lines, paragraphs

_LONGEST_BAR = 8


def stats_view(overview: Overview) -> Reply:
    text = paragraphs(*map(_daily, overview.dailies))
    unplayed = [daily.variant for daily in overview.dailies if not daily.record.played]
    return Reply(text, [*([buttons.play(variant)] for variant in unplayed), [buttons.BACK]])


def _daily(daily: Daily) -> str:
    record, streak = daily.record, daily.streak
    title = f"{icon(daily.variant)} {bold(daily.variant.name)}"
    if not record.played:
        return lines(title, "Not played yet.")
    return lines(
        title,
        f"Played {record.played}, solved {record.solved}",
        f"Streak {streak.current}, best {streak.best}",
        _distribution(record.distribution(daily.variant.turns)),
    )


def _distribution(solves: list[int]) -> str | None:
    if not (most := max(solves)):
        return None
    used = [guesses for guesses, times in enumerate(solves, 1) if times]
    return lines(
        "Solves by number of guesses:",
        *(
            f"{guesses}: {'▇' * -(-_LONGEST_BAR * times // most) or '·'} {times}"
            for guesses, times in enumerate(solves[: used[-1]], 1)
            if guesses >= used[0]
        ),
    )
