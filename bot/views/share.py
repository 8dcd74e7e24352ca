"""Results to pass on: marks only, so they spoil nothing."""

from collections.abc import Sequence

from bot.chat import Button, Reply, Tone
from bot.service.core.boards import Board, Standing
from bot.spans import literal
from bot.views.parts import buttons, symbols
from bot.views.parts.phrases import (
    game_name,
    lines,
    paragraphs,
)

INVITATION = Reply("Two small code-breaking puzzles, new every day.", buttons.PLAY_DAILIES)


def share_view(boards: Sequence[Board], sharer: str | None) -> Reply:
    """In a room, the result is posted under its player's name; in private, it is to forward."""
    text = paragraphs(*map(_pattern, boards))
    if sharer is not None:
        return Reply(lines(f"{literal(sharer)} played" if sharer else None, text))
    return Reply(text, [[Button("Send to a chat", shares=text)]])


def offer_view(boards: Sequence[Board]) -> Reply:
    """The same text for a chat that the bot is not in, with a way to the same game."""
    game = boards[0].game
    command = f"challenge-{game.serial}" if game.challenge else "play"
    return Reply(paragraphs(*map(_pattern, boards)), [[buttons.go("Play", command, Tone.GO)]])


def _pattern(board: Board) -> str:
    game = board.game
    late = " (archive)" if board.standing is Standing.ARCHIVE else ""
    hint = " · with a hint" if game.hinted else ""
    return lines(
        f"{game_name(game)}{late} · {game.turn if game.won else 'X'}/{game.variant.turns}{hint}",
        *(symbols.marks(game.variant, marks) for _, marks in game.clues),
    )
