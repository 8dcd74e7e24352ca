"""Help while playing: the logic check, notes and hints, and the page that turns them on."""

from bot.chat import Button, Place, Reply, Tone
from bot.engine.deduction import contradicted
from bot.engine.rows import Pressed
from bot.engine.variants import Code
from bot.service.core.players import Logic, Player, Style
from bot.service.core.visible import Note, VisibleBoard
from bot.spans import bold
from bot.views.parts.buttons import route, swap
from bot.views.parts.clues import clue_lines, code_text
from bot.views.parts.keypad import face, stamped
from bot.views.parts.phrases import count, lines, listed, paragraphs
from bot.views.parts.styles import styled

PLAY_ANYWAY = "Play it anyway"
_LOGIC = {
    Logic.OFF: "Any guess is played.",
    Logic.WARN: "I tell you when a guess cannot be the code, and you decide.",
    Logic.STRICT: "A guess that cannot be the code is refused, at no cost.",
}


def aids_view(player: Player) -> Reply:
    aids = player.aids
    text = paragraphs(
        lines(bold(f"Logic check: {aids.logic}"), _LOGIC[aids.logic]),
        lines(
            bold(f"Notes: {_state(aids.notes)}"), "The board lists what your clues have ruled out."
        ),
        lines(
            bold(f"Hints: {_state(aids.hints)}"),
            "A Hint button in practice and archive games. A share says if you used it.",
        ),
    )
    levels = [
        Button(
            f"Logic {level}",
            route("aid", "logic", level),
            Tone.HIGHLIGHT if level is aids.logic else Tone.PLAIN,
        )
        for level in Logic
    ]
    switches = [
        Button(f"Turn {name} {_state(not on)}", route("aid", name, _state(not on)))
        for name, on in (("notes", aids.notes), ("hints", aids.hints))
    ]
    return styled(Reply(text, [levels, switches, [swap("‹ Settings", "settings")]]), player.style)


def notes(board: VisibleBoard) -> str | None:
    if not board.ruled_out:
        return None
    pegs = [face(board.game.variant, digit, board.player.style) for digit in board.ruled_out]
    return f"Ruled out: {listed(pegs) if board.player.style is Style.WORDS else ' '.join(pegs)}"


def objection(board: VisibleBoard) -> str:
    """Why the guess in the row cannot be the code."""
    game, style = board.game, board.player.style
    guess = code_text(game.variant, game.row.pegs, style)
    if number := contradicted(game.variant, game.clues, game.row.pegs):
        why = f"clue {number} rules it out.\n{clue_lines(game, style)[number - 1]}"
    else:
        why = "this code has no repeats."
    return f"{guess} cannot be the code: {why}\nNo turn was spent."


def hint(left: int) -> str:
    return f"Hint: {count(left, 'code')} can still be right."


def suggestion_view(board: VisibleBoard, guess: Code) -> Reply:
    """A message of its own, which stays while the player taps it in."""
    text = lines(
        f"Try {code_text(board.game.variant, guess, board.player.style)}",
        None
        if board.game.could_be(guess)
        else "It cannot be the code, but it will tell you a lot.",
    )
    return Reply(text, place=Place.PRIVATE)


def aid_buttons(board: VisibleBoard, replaces: Pressed | None) -> list[Button]:
    game, offered = board.game, []
    if board.note is Note.ILLOGICAL and board.player.aids.logic is Logic.WARN:
        offered.append(Button(PLAY_ANYWAY, stamped("anyway", game, replaces), Tone.HIGHLIGHT))
    if board.hint or (board.player.aids.hints and board.may_hint):
        offered.append(hint_button(board, replaces))
    return offered


def hint_button(board: VisibleBoard, replaces: Pressed | None) -> Button:
    label, stage = ("Suggest a guess", 2) if board.hint else ("Hint", 1)
    return Button(label, stamped("hint", board.game, replaces, stage))


def _state(on: bool) -> str:
    return "on" if on else "off"
