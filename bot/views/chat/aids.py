"""Help while playing: the logic check, notes and hints, and the page that turns them on."""

from bot.chat import Button, Placement, Reply, Tone
from bot.coach.facts import Reason
from bot.engine.deduction import fits
from bot.engine.rows import Pressed
from bot.engine.variants import Code
from bot.languages import tr, tr_plural, translatable
from bot.service.core.players import Logic, Player
from bot.service.core.visible import Note, VisibleBoard
from bot.spans import bold
from bot.views import routes
from bot.views.parts.buttons import backward, swap
from bot.views.parts.clues import clue_line, code_text
from bot.views.parts.facts import reason_text
from bot.views.parts.keypad import stamp
from bot.views.parts.phrases import lines, paragraphs

LOGIC = {
    Logic.OFF: translatable("Any guess is played."),
    Logic.WARN: translatable("I tell you when a guess cannot be the code, and you decide."),
    Logic.STRICT: translatable("A guess that cannot be the code is refused, at no cost."),
}
_LOGIC_TITLES = {
    Logic.OFF: translatable("Logic check: off"),
    Logic.WARN: translatable("Logic check: warn"),
    Logic.STRICT: translatable("Logic check: strict"),
}
_LOGIC_LABELS = {
    Logic.OFF: translatable("Logic off"),
    Logic.WARN: translatable("Logic warn"),
    Logic.STRICT: translatable("Logic strict"),
}


def play_anyway() -> str:
    return tr("Play it anyway")


def aids_view(player: Player) -> Reply:
    aids = player.aids
    text = paragraphs(
        lines(bold(tr(_LOGIC_TITLES[aids.logic])), tr(LOGIC[aids.logic])),
        lines(
            bold(tr("Notes: on") if aids.notes else tr("Notes: off")),
            tr("The board lists what is out, what is in and what is placed."),
        ),
        lines(
            bold(tr("Hints: on") if aids.hints else tr("Hints: off")),
            tr("A Hint button in practice and archive games. A share says if you used it."),
        ),
    )
    levels = [
        Button(
            tr(_LOGIC_LABELS[level]),
            routes.AID("logic", level),
            Tone.HIGHLIGHT if level is aids.logic else Tone.PLAIN,
        )
        for level in Logic
    ]
    switches = [
        Button(
            tr("Turn notes off") if aids.notes else tr("Turn notes on"), _flip("notes", aids.notes)
        ),
        Button(
            tr("Turn hints off") if aids.hints else tr("Turn hints on"), _flip("hints", aids.hints)
        ),
    ]
    return Reply(text, [levels, switches, [swap(backward(tr("Settings")), "settings")]])


def objection(board: VisibleBoard, reason: Reason, with_clue: bool) -> str:
    """Why the guess in the row cannot be the code, perhaps with the clue that says so."""
    game, style = board.game, board.player.style
    return lines(
        tr("{guess} cannot be the code.", guess=code_text(game.variant, game.row.pegs, style)),
        reason_text(game.variant, reason, style),
        clue_line(game, reason.clue, style) if with_clue and reason.clue else None,
        tr("No turn was spent."),
    )


def hint(left: int) -> str:
    return tr_plural(
        "Hint: {count} code can still be right.", "Hint: {count} codes can still be right.", left
    )


def suggestion_view(board: VisibleBoard, guess: Code) -> Reply:
    """A message of its own, which stays while the player taps it in."""
    text = lines(
        tr("Try {pegs}", pegs=code_text(board.game.variant, guess, board.player.style)),
        None
        if fits(board.game.variant, board.game.clues, guess)
        else tr("It cannot be the code, but it will tell you a lot."),
    )
    return Reply(text, place=Placement.PRIVATE)


def aid_buttons(board: VisibleBoard, replaces: Pressed | None) -> list[Button]:
    game, offered = board.game, []
    if board.note is Note.ILLOGICAL and board.player.aids.logic is Logic.WARN:
        insist = routes.ANYWAY(game.key, game.turn, stamp(game, replaces))
        offered.append(Button(play_anyway(), insist, Tone.HIGHLIGHT))
    return offered + hint_buttons(board, replaces)


def hint_buttons(board: VisibleBoard, replaces: Pressed | None) -> list[Button]:
    if not (board.hint or (board.player.aids.hints and board.may_hint)):
        return []
    game, label = board.game, tr("Suggest a guess") if board.hint else tr("Hint")
    return [
        Button(label, routes.HINT(game.key, game.turn, bool(board.hint), stamp(game, replaces)))
    ]


def _flip(aid: str, on: bool) -> str:
    return routes.AID(aid, "off" if on else "on")
