"""Why a board is shown although no turn was spent."""

from bot.languages import tr, translatable
from bot.service.core.visible import Note

_NOTES: dict[Note | None, str] = {
    Note.REPEATED: translatable("That one is on the board already, so it cost no turn."),
    Note.UNFILLED: translatable("Fill every slot first, then tap Check."),
    Note.FULL: translatable("The row is full. Tap Check, or change it."),
    Note.STALE: translatable(
        "That board was out of date. This one is current, and no turn was spent."
    ),
    Note.TOO_LATE: translatable(
        "Time ran out, so no turn was spent. Check again to play on for fun."
    ),
    Note.OVER: translatable("This game is over, so that guess cost nothing."),
    Note.SEEN: translatable("Here is where your game stands."),
    Note.RESUMED: translatable("You had this one open. Finish it or give up for a new code."),
    Note.GIVING_UP: translatable("Give up, and see the code?"),
    Note.TYPED: translatable("I put that in your row. Tap Check to play it."),
    Note.UNSEEN_ROW: translatable(
        "Your row had changed on another board. Tap Check to play this one."
    ),
}


def note_text(note: Note | None) -> str:
    return tr(_NOTES[note]) if note in _NOTES else ""
