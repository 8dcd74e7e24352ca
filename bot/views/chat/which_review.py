"""What /review says when the game that was named has no review, or is one of several."""

from collections.abc import Sequence

from bot.chat import Button, Reply
from bot.engine.days import Day
from bot.engine.drills import Mode
from bot.engine.variants import Variant
from bot.engine.visible import VisibleGame
from bot.engine.weeks import Week
from bot.languages import tr
from bot.spans import literal
from bot.views import routes
from bot.views.parts import buttons
from bot.views.parts.phrases import either, game_name, puzzle_name, weekly_name


def unread(text: str) -> Reply:
    said = tr(
        "I can't read {text} as a game or a puzzle number. Try /review breaker, /review 73 or "
        "/review fruit 73.",
        text=literal(text),
    )
    return Reply(said, [[buttons.go(tr("My last game"), "review")]])


def unfinished(puzzles: Sequence[tuple[Variant, Day]]) -> Reply:
    rows = [
        [buttons.go(puzzle_name(variant, day), "archive", argument=f"{variant.command}-{day}")]
        for variant, day in puzzles
    ]
    return Reply(_not_yet(either([puzzle_name(*puzzle) for puzzle in puzzles])), rows)


def unfinished_week(week: Week) -> Reply:
    return Reply(_not_yet(weekly_name(week)), [[buttons.past_week(weekly_name(week), week)]])


def unplayed(mode: Mode) -> Reply:
    play = buttons.go(tr("Practice"), "practice", argument=mode.key)
    return Reply(_not_yet(tr(mode.name)), [[play]])


def several(games: Sequence[VisibleGame]) -> Reply:
    rows = [[Button(game_name(game), routes.REVIEW(game.key, 0))] for game in games]
    return Reply(tr("Which game shall I review?"), rows)


def shared() -> Reply:
    return Reply(tr("A shared board has a Review button once its game is over."))


def shared_gone() -> Reply:
    return Reply(tr("I keep a shared board for a day, or until the next one starts."))


def _not_yet(game: str) -> str:
    return tr("There is no review until you have finished {game}.", game=game)
