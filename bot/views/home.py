"""Today at a glance, with a way into everything else."""

from bot.chat import Button, Reply, Tone, bold
from bot.engine.games import Game
from bot.service.overview import Daily, Overview
from bot.views import buttons
from bot.views.buttons import route, swap
from bot.views.phrases import (
    duration,
    game_name,
    icon,
    lines,
    long_date,
    paragraphs,
    puzzle_name,
    turns_used,
)

_WELCOME = "Crack a hidden code from the clues that each guess earns. Two new puzzles every day."


def home_view(overview: Overview) -> Reply:
    newcomer = not any(daily.record.played for daily in overview.dailies)
    left = overview.player.calendar.ends(overview.today) - overview.now
    text = paragraphs(
        lines(bold(f"Cluepeg · {long_date(overview.today)}"), _WELCOME if newcomer else None),
        *(_summary(daily, overview) for daily in overview.dailies),
        f"New puzzles in {duration(left)}.",
    )
    return Reply(
        text,
        [
            *([_open(daily)] for daily in overview.dailies),
            [_resume(game) for game in overview.in_grace],
            [swap("Stats", "stats"), swap("Help", "help")],
            [swap("Reminder", "remind"), swap("Time zone", "timezone")],
        ],
    )


def _summary(daily: Daily, overview: Overview) -> str:
    game, variant = daily.game, daily.variant
    if not (game and game.guesses):
        state = "Ready to play"
    elif game.over:
        state = f"Solved in {turns_used(game)}" if game.won else "Not solved today"
    else:
        state = f"{turns_used(game)} so far"
    streak = f" · streak {daily.streak.current}" if daily.record.played else ""
    return lines(f"{icon(variant)} {bold(puzzle_name(variant, overview.today))}", state + streak)


def _open(daily: Daily) -> Button:
    if daily.game and daily.game.over:
        return buttons.play(daily.variant, "See")._replace(tone=Tone.PLAIN)
    return buttons.play(daily.variant, "Continue" if daily.game and daily.game.guesses else "Play")


def _resume(game: Game) -> Button:
    return Button(f"Finish {game_name(game)}", route("open", game.key), Tone.HIGHLIGHT)
