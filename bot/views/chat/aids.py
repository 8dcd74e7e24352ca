"""Help while playing: the logic check and notes, and the page that turns them on."""

from bot.chat import Button, Reply, Tone
from bot.coach.facts import Reason
from bot.engine.rows import Pressed
from bot.languages import tr, translatable
from bot.service.core.players import Logic, Player
from bot.service.core.visible import Note, VisibleBoard
from bot.spans import bold
from bot.views import routes
from bot.views.chat.hints import hint_buttons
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


def aids_view(player: Player, about_hints: bool = False) -> Reply:
    aids = player.aids
    text = paragraphs(
        lines(bold(tr(_LOGIC_TITLES[aids.logic])), tr(LOGIC[aids.logic])),
        lines(
            bold(tr("Notes: on") if aids.notes else tr("Notes: off")),
            tr("The board lists what is out, what is in and what is placed."),
        ),
        tr("Hint is always there in practice and archive games.") if about_hints else None,
    )
    levels = [
        Button(
            tr(_LOGIC_LABELS[level]),
            routes.AID("logic", level),
            Tone.HIGHLIGHT if level is aids.logic else Tone.PLAIN,
        )
        for level in Logic
    ]
    notes = Button(
        tr("Turn notes off") if aids.notes else tr("Turn notes on"),
        routes.AID("notes", "off" if aids.notes else "on"),
    )
    return Reply(text, [levels, [notes], [swap(backward(tr("Settings")), "settings")]])


def objection(board: VisibleBoard, reason: Reason, with_clue: bool) -> str:
    """Why the guess in the row cannot be the code, perhaps with the clue that says so."""
    game, style = board.game, board.player.style
    return lines(
        tr("{guess} cannot be the code.", guess=code_text(game.variant, game.row.pegs, style)),
        reason_text(game.variant, reason, style),
        clue_line(game, reason.clue, style) if with_clue and reason.clue else None,
        tr("No turn was spent."),
    )


def aid_buttons(board: VisibleBoard, replaces: Pressed | None) -> list[Button]:
    game, offered = board.game, []
    if board.note is Note.ILLOGICAL and board.player.aids.logic is Logic.WARN:
        insist = routes.ANYWAY(game.key, game.turn, stamp(game, replaces))
        offered.append(Button(play_anyway(), insist, Tone.HIGHLIGHT))
    return offered + hint_buttons(board, replaces)
