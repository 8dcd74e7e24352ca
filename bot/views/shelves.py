"""Lists of games to choose from: practice modes, the archive and unfinished games."""

from collections.abc import Sequence

from bot.chat import Button, Reply, Tone
from bot.engine.days import date_of
from bot.engine.games import Game
from bot.engine.variants import DAILIES, VARIANTS, Variant
from bot.service.archive import PAGE, Entry, Shelf
from bot.service.players import Player, Style
from bot.spans import bold, literal
from bot.views import buttons
from bot.views.buttons import in_rows, route
from bot.views.phrases import game_name, lines, paragraphs, puzzle_name, turns_used
from bot.views.styles import styled

_OPEN_A_PAGE = 4
_HOW = "Or type a number or a date: /archive 14 march"


def practice_view(unread: str = "") -> Reply:
    text = paragraphs(
        f"I have no mode called {literal(unread)}." if unread else None,
        lines(bold("Practice"), "Play as much as you like. Your streaks stay as they are."),
        lines(*map(_rules, VARIANTS.values())),
    )
    return Reply(text, mode_buttons("practice"), asks="practice")


def mode_buttons(command: str) -> list[Sequence[Button]]:
    modes = [buttons.go(mode_name(v), f"{command}-{v.key}") for v in VARIANTS.values()]
    return in_rows([*modes, buttons.BACK], 2)


def mode_name(variant: Variant) -> str:
    return variant.name.partition(", ")[2].capitalize() or variant.name


def archive_view(shelf: Shelf, variant: Variant) -> Reply:
    if not shelf.entries:
        return Reply("The archive opens tomorrow, with today's puzzles.", [[buttons.BACK]])
    style, newest, oldest = shelf.player.style, shelf.entries[0].day, shelf.entries[-1].day
    text = paragraphs(
        lines(
            bold(f"{variant.name} archive"),
            *(f"#{entry.day} · {_date(entry)}{_progress(entry.game)}" for entry in shelf.entries),
        ),
        _HOW,
    )
    turning = [
        Button(label, route("shelf", variant.command, day))
        for label, day, exists in (
            ("‹ Newer", newest + PAGE, newest < shelf.today - 1),
            ("Older ›", oldest - 1, oldest > 1),
        )
        if exists
    ]
    others = [
        Button(f"{v.name} archive", route("shelf", v.command, newest))
        for v in DAILIES
        if v is not variant
    ]
    puzzles = [_opener(entry, f"#{entry.day}", style) for entry in shelf.entries]
    rows = [*in_rows(puzzles, 3), turning, [*others, buttons.BACK]]
    return styled(Reply(text, rows, asks=route("archive", variant.command)), style)


def found_view(shelf: Shelf, typed: str) -> Reply:
    if not shelf.entries:
        return Reply(
            f"I can't read {literal(typed)} as a date or a puzzle number. "
            "Try 73, 2026-03-14, 14 March or yesterday.",
            [[buttons.go("Browse the archive", "archive")]],
            asks="archive",
        )
    style = shelf.player.style
    if len({entry.day for entry in shelf.entries}) > 1:
        text = f"{literal(typed)} can mean two dates. Which puzzle would you like?"
        rows = [[_opener(e, f"{_date(e)}: {e.variant.name}", style)] for e in shelf.entries]
    else:
        text = f"Which game from {_date(shelf.entries[0])}?"
        rows = [[_opener(e, puzzle_name(e.variant, e.day), style)] for e in shelf.entries]
    return Reply(text, rows, asks="archive")


def open_games_view(player: Player, games: Sequence[Game], start: int) -> Reply:
    start = start if start < len(games) else 0
    rows = [[resume(game)] for game in games[start : start + _OPEN_A_PAGE]]
    more = [Button("More ›", route("opened", start + _OPEN_A_PAGE))] * (len(games) > _OPEN_A_PAGE)
    text = "Your unfinished games, latest first." if games else "You have no unfinished games."
    return styled(Reply(text, [*rows, [buttons.BACK, *more]]), player.style)


def resume(game: Game) -> Button:
    return Button(f"Finish {game_name(game)}", route("open", game.key), Tone.HIGHLIGHT)


def _rules(variant: Variant) -> str:
    pegs = f"{variant.length} of {variant.choices} {variant.palette.noun}s"
    return f"{mode_name(variant)}: {pegs}{'' if variant.repeats else ', all different'}"


def _date(entry: Entry) -> str:
    when = date_of(entry.day)
    return f"{when.day} {when:%B %Y}"


def _progress(game: Game | None) -> str:
    if not (game and game.guesses):
        return ""
    if game.over:
        return f" · solved in {turns_used(game)}" if game.won else " · not solved"
    return f" · {turns_used(game)} so far"


def _opener(entry: Entry, label: str, style: Style) -> Button:
    game = entry.game
    if game and game.guesses:
        mark, word = ("✓", "solved") if game.won else ("✗", "lost") if game.over else ("…", "begun")
        label = f"{label}, {word}" if style is Style.WORDS else f"{mark} {label}"
    return buttons.go(label, f"archive-{entry.variant.command}-{entry.day}")
