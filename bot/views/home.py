"""Today at a glance, with a way into everything else."""

from collections.abc import Sequence

from bot.chat import Button, Reply, Tone
from bot.engine.visible import VisibleGame
from bot.service.core.players import Player
from bot.service.home import Daily, Menu, Overview
from bot.spans import bold
from bot.views.parts import buttons
from bot.views.parts.buttons import route, swap
from bot.views.parts.phrases import (
    game_name,
    icon,
    lines,
    long_date,
    paragraphs,
    puzzle_name,
    turns_used,
    until,
)
from bot.views.parts.styles import styled

_OPEN_A_PAGE = 4

WELCOME = "Crack a hidden code from the clues that each guess earns. Two new puzzles every day."
MORE = (
    [
        swap("Practice", "practice"),
        swap("Archive", "archive"),
        swap("Friends", "challenge"),
        swap("Stats", "stats"),
    ],
    [swap("Settings", "settings"), swap("Help", "help")],
)


def home_view(menu: Menu, greeting: str = "") -> Reply:
    overview, others = menu
    player = overview.player
    text = paragraphs(
        greeting,
        lines(bold(f"Cluepeg · {long_date(overview.today)}"), None if player.records else WELCOME),
        *(_summary(daily, overview) for daily in overview.dailies),
        time_left(overview),
    )
    rows = [
        *([_open(daily)] for daily in overview.dailies),
        unfinished(others),
        MORE[0],
        [*MORE[1], buttons.WEB, buttons.ADD_TO_GROUP],
        [buttons.screen_reader()] if player.newcomer and not others else [],
    ]
    return styled(Reply(text, rows), player.style)


def time_left(overview: Overview) -> str:
    return f"New puzzles {until(overview.player.calendar.ends(overview.today), overview.now)}."


def _summary(daily: Daily, overview: Overview) -> str:
    name = bold(puzzle_name(daily.variant, overview.today))
    return lines(f"{icon(daily.variant)} {name}", state_of(daily))


def state_of(daily: Daily) -> str:
    game = daily.game
    if not (game and game.clues):
        state = "Ready to play"
    elif game.over:
        state = f"Solved in {turns_used(game)}" if game.won else f"{turns_used(game)} today"
    else:
        state = f"{turns_used(game)} so far"
    streak = f" · streak {daily.streak.current}" if daily.streak.best else ""
    return state + streak


def verb_for(daily: Daily) -> str:
    if daily.game and daily.game.over:
        return "See"
    return "Continue" if daily.game and daily.game.clues else "Play"


def _open(daily: Daily) -> Button:
    button = buttons.play(daily.variant, verb_for(daily))
    return button._replace(tone=Tone.PLAIN) if daily.game and daily.game.over else button


def unfinished(games: list[VisibleGame]) -> list[Button]:
    if len(games) > 2:
        return [resume(games[0]), Button(f"All {len(games)} unfinished", route("opened", 0))]
    return [resume(game) for game in games]


def open_games_view(player: Player, games: Sequence[VisibleGame], start: int) -> Reply:
    start = start if start < len(games) else 0
    rows = [[resume(game)] for game in games[start : start + _OPEN_A_PAGE]]
    more = [Button("More ›", route("opened", start + _OPEN_A_PAGE))] * (len(games) > _OPEN_A_PAGE)
    text = "Your unfinished games, latest first." if games else "You have no unfinished games."
    return styled(Reply(text, [*rows, [buttons.BACK, *more]]), player.style)


def resume(game: VisibleGame) -> Button:
    return Button(f"Finish {game_name(game)}", route("open", game.key), Tone.HIGHLIGHT)
