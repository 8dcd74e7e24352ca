"""Results to pass on: marks only, so they spoil nothing."""

from collections.abc import Sequence

from bot.chat import Button, Reply, literal
from bot.service.boards import Board, Standing
from bot.views import symbols
from bot.views.phrases import game_name, lines, paragraphs


def share_view(boards: Sequence[Board], sharer: str | None) -> Reply:
    """In a room, the result is posted under its player's name; in private, it is to forward."""
    text = paragraphs(*map(_pattern, boards))
    if sharer is not None:
        return Reply(lines(f"{literal(sharer)} played" if sharer else None, text))
    return Reply(text, [[Button("Send to a chat", shares=text)]])


def _pattern(board: Board) -> str:
    game = board.game
    late = " (archive)" if board.standing is Standing.ARCHIVE else ""
    hint = " · with a hint" if game.hinted else ""
    return lines(
        f"{game_name(game)}{late} · {game.turn if game.won else 'X'}/{game.variant.turns}{hint}",
        *(symbols.marks(game.variant, marks) for _, marks in game.clues),
    )
