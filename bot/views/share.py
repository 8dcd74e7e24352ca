"""Results to pass on: marks only, so they spoil nothing."""

from collections.abc import Sequence

from bot.chat import Button, Reply, Tone
from bot.service.core.visible import SharedResult
from bot.spans import literal
from bot.views.parts import buttons, symbols
from bot.views.parts.phrases import (
    game_name,
    lines,
    paragraphs,
)

INVITATION = Reply("Two small code-breaking puzzles, new every day.", buttons.PLAY_DAILIES)


def share_view(results: Sequence[SharedResult], sharer: str | None) -> Reply:
    """In a room, the result is posted under its player's name; in private, it is to forward."""
    text = paragraphs(*map(_pattern, results))
    if sharer is not None:
        return Reply(lines(f"{literal(sharer)} played" if sharer else None, text))
    return Reply(text, [[Button("Send to a chat", shares=text)]])


def offer_view(results: Sequence[SharedResult]) -> Reply:
    """The same text for a chat that the bot is not in, with a way to the same game."""
    command = f"challenge-{results[0].serial}" if results[0].challenge else "play"
    return Reply(paragraphs(*map(_pattern, results)), [[buttons.go("Play", command, Tone.GO)]])


def _pattern(result: SharedResult) -> str:
    late = " (archive)" if result.from_archive else ""
    hint = " · with a hint" if result.hinted else ""
    turns = len(result.marks) if result.won else "X"
    return lines(
        f"{game_name(result)}{late} · {turns}/{result.variant.turns}{hint}",
        *(symbols.marks(result.variant, marks) for marks in result.marks),
    )
