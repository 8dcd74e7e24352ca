"""The public board, and each player's own row for it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.chat import Button, Reply, Tone
from bot.engine.variants import VARIANTS
from bot.engine.visible import VisibleGame
from bot.service.core.players import Style
from bot.service.core.visible import Note
from bot.service.together import SharedBoard
from bot.spans import bold, literal
from bot.views.parts import symbols
from bot.views.parts.buttons import in_rows, route
from bot.views.parts.clues import clue_lines
from bot.views.parts.keypad import keys, row_text
from bot.views.parts.modes import mode_name
from bot.views.parts.notes import NOTES
from bot.views.parts.phrases import count, handful, lines, paragraphs, turns_used
from bot.views.parts.styles import styled

NO_ROOM = Reply("A shared board needs company: send /together in a server or group.")
_ENDED = "That game has ended. /together starts another."
NO_BOARD = Reply("That shared board has ended, or none was open. /together brings one up.")


def shared_board_view(board: SharedBoard, typed_how: str) -> Reply:
    game, variant = board.game, board.game.variant
    played = lines(
        bold(f"{variant.name}, together · {turns_used(game)}"),
        *(
            f"{symbols.clue(variant, *clue)}  {literal(name or 'Someone', 20)}"
            for clue, name in zip(game.clues, board.names, strict=True)
        ),
    )
    latest = lines(*clue_lines(game, Style.EMOJI)[-1:])
    if game.over:
        if game.won:
            verdict = f"Solved together in {count(game.turn, 'guess')}!"
        else:
            verdict = "Out of guesses. That one beat us all."
        ending = lines(verdict, f"The code was {symbols.pegs(variant, game.revealed)}")
        again = Button("Play again", route("again", variant.key), Tone.GO)
        return Reply(paragraphs(played, ending), [[again]], glance=latest)
    hidden = handful(variant)
    repeats = "" if variant.repeats else " The code has no repeats."
    guide = lines(
        f"Anyone may guess: tap {hidden} and Check, or {typed_how}.{repeats}",
        symbols.key_to_marks(variant),
    )
    switch = [] if game.clues else [Button("Change game", route("mode", ""))]
    return Reply(paragraphs(played, guide), [*_keypad(game), switch], glance=latest)


def modes_view(unread: str = "") -> Reply:
    modes = [Button(mode_name(v), route("mode", v.key)) for v in VARIANTS.values()]
    text = lines(
        f"I have no mode called {literal(unread)}." if unread else None, "Which game shall we play?"
    )
    return Reply(text, in_rows(modes, 2))


def still_running(board: Reply) -> Reply:
    return replace(board, text=paragraphs("Let's finish this one first.", board.text))


def row_view(board: SharedBoard, style: Style, with_keypad: bool) -> Reply:
    """The shared board is in emoji for everyone, but a player's own row is in their style."""
    game = board.game
    if board.note is Note.OVER:
        return note_view(board.note)
    text = lines(
        f"Your row for the shared board: {row_text(game.variant, game.row.pegs, style)}",
        NOTES.get(board.note),
        *(clue_lines(game, style) if style is Style.WORDS and with_keypad else ()),
    )
    return styled(Reply(text, _keypad(game, style) if with_keypad else []), style)


def note_view(note: Note) -> Reply:
    return Reply(_ENDED if note is Note.OVER else NOTES[note])


def _keypad(game: VisibleGame, style: Style = Style.EMOJI) -> list[Sequence[Button]]:
    return keys(game.variant, style, partial(route, "tap", game.key), Tone.GO)
