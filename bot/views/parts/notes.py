"""Why a board is shown although no turn was spent."""

from bot.service.core.visible import Note

NOTES: dict[Note | None, str] = {
    Note.REPEATED: "That one is on the board already, so it cost no turn.",
    Note.UNFILLED: "Fill every slot first, then tap Check.",
    Note.FULL: "The row is full. Tap Check, or change it.",
    Note.STALE: "That board was out of date. This one is current, and no turn was spent.",
    Note.OVER: "This game is over, so that guess cost nothing.",
    Note.SEEN: "Here is where your game stands.",
    Note.RESUMED: "You had this one open. Finish it or give up for a new code.",
    Note.GIVING_UP: "Give up, and see the code?",
    Note.TYPED: "I put that in your row. Tap Check to play it.",
    Note.UNSEEN_ROW: "Your row had changed on another board. Tap Check to play this one.",
}
