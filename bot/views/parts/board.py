"""A game's guesses as text and as a picture."""

from collections.abc import Sequence
from functools import cache, partial

from bot.chat import Button, Reply
from bot.engine.variants import Variant
from bot.engine.visible import VisibleGame
from bot.languages import tr
from bot.service.core.players import Style
from bot.spans import heading, in_words
from bot.views.parts.clues import clue_lines
from bot.views.parts.phrases import dotted, game_name, lines, paragraphs, turns_used
from bot.views.parts.styles import pictured
from bot.views.pictures.board import draw_board


def illustrated(
    game: VisibleGame,
    style: Style,
    rows: Sequence[Sequence[Button]],
    result: str | None,
    footer: str,
    ruled_out: str = "",
    name: str = "",
) -> Reply:
    """The guesses in full or, under a picture, only the latest."""
    title, clues = (
        heading(dotted(name or game_name(game), turns_used(game))),
        clue_lines(game, style),
    )
    latest = clues[-1:] if game.turn else []
    if game.given and game.turn:
        clues.insert(game.given, "\n" + tr("Your answers:"))
    whole, caption = (paragraphs(lines(title, *c, result), footer) for c in (clues, latest))
    return with_picture(Reply(whole, rows), game, style, caption, ruled_out)


def with_picture(
    reply: Reply, game: VisibleGame, style: Style, caption: str, ruled_out: str = ""
) -> Reply:
    if not style.pictured:
        return reply
    alt = in_words(" ".join(clue_lines(game, Style.WORDS))) or tr("An empty board.")
    return pictured(reply, style, partial(_draw, game, style, ruled_out), alt, caption)


def _draw(game: VisibleGame, style: Style, ruled_out: str) -> bytes:
    if not (game.clues or game.over):
        return _empty_board(game.variant, style is Style.COLORBLIND)
    code, colorblind = game.revealed or None, style is Style.COLORBLIND
    return draw_board(game.variant, game.clues, code, colorblind, ruled_out, game.given)


@cache
def _empty_board(variant: Variant, colorblind: bool) -> bytes:
    """What everyone sees when the daily post lands."""
    return draw_board(variant, [], None, colorblind)
