"""The words that the page says by itself, with no request. It fills in the `{names}`."""

from bot.languages import tr
from bot.views.web.entrance import entrance_words


def page_words() -> dict[str, str]:
    return {
        "home": tr("Cluepeg: today's puzzles"),
        "back": tr("Back"),
        **entrance_words(),
        "loading": tr("Loading…"),
        "dismiss": tr("Dismiss"),
        "offline": tr("No connection. Trying again…"),
        "offline_row": tr("No connection. Your row is kept, and will count only once."),
        "unreachable": tr("Cluepeg cannot be reached just now."),
        "out_of_date": tr("No connection, so this may be out of date."),
        "got_through": tr("Your earlier row got through after all. The new one is not played."),
        "continue": tr("Continue"),
        "continue_as": tr("Continue as {name}"),
        "retry": tr("Try again"),
        "copied": tr("Copied. Paste it wherever you like."),
        "copy_by_hand": tr("Copy this, and paste it wherever you like:"),
        "guesses": tr("Guesses"),
        "turn": tr("Turn"),
        "guess": tr("Guess"),
        "clue": tr("Clue"),
        "progress": tr("Guesses used: {progress}"),
        "code": tr("The code: {pegs}"),
        "code_hidden": tr("The code is hidden."),
        "copy_guess": tr("{pegs}. Copy to your row"),
        "row": tr("Your row"),
        "row_now": tr("Your row: {pegs}."),
        "slot": tr("Slot {number}: {peg}"),
        "empty": tr("empty"),
        "row_unfilled": tr("Fill every slot, then Check."),
        "row_full": tr("The row is full. Check it, or tap a slot to change it."),
        "keypad": tr("Pegs"),
        "check": tr("Check"),
        "delete": tr("Delete"),
        "cross_out": tr("Cross out"),
        "crossing": tr("Tap pegs to cross them out or bring them back. Then tap Cross out again."),
        "peg_crossed": tr("{peg}, crossed out"),
        "peg_ruled_out": tr("{peg}, ruled out by the clues"),
        "keys": tr(
            "Keys: 1–{last} for pegs, ← and → to move, Backspace, Enter, and X to cross out."
        ),
        "rules": tr("Rules"),
        "example": tr("Example"),
        "example_code": tr("If this is the code…"),
        "example_guess": tr("…this guess earns these marks:"),
        "how_to_play": tr("How to play"),
        "tips": tr("Tips"),
        "questions": tr("Questions"),
        "keyboard": tr("On a keyboard"),
        "other_modes": tr("Other modes"),
        "solves": tr("Guesses: {guesses}. Solved: {count}."),
    }
