"""The public board, and each player's own row for it."""

from collections.abc import Sequence

from bot.chat import Button, Reply, Tone, bold, literal
from bot.engine.games import Game
from bot.engine.variants import VARIANTS
from bot.service.together import Passed, Table, Turn
from bot.views import symbols
from bot.views.buttons import in_rows, route
from bot.views.phrases import count, handful, lines, paragraphs, turns_used
from bot.views.shelves import mode_name

NO_ROOM = Reply("A shared board needs company: send /together in a server or group.")
NO_BOARD = Reply("No shared board is open here; one ends after a quiet day. /together starts one.")
_PASSED = {
    Passed.UNFILLED: "Fill your row first.",
    Passed.FULL: "Your row is full. Tap Check, or Delete.",
    Passed.REPEATED: "That one is on the board already, so it cost no turn.",
    Passed.OVER: "That game has ended. /together starts another.",
}


def table_view(table: Table, typed_how: str) -> Reply:
    game, variant = table.game, table.game.variant
    played = lines(
        bold(f"{variant.name}, together · {turns_used(game)}"),
        *(
            f"{symbols.clue(variant, *clue)}  {literal(name or 'Someone', 20)}"
            for clue, name in zip(game.clues, table.names, strict=True)
        ),
    )
    if game.over:
        if game.won:
            verdict = f"Solved together in {count(game.turn, 'guess')}!"
        else:
            verdict = "Out of guesses. That one beat us all."
        ending = lines(verdict, f"The code was {symbols.pegs(variant, game.code)}")
        again = Button("Play again", route("again", variant.key), Tone.GO)
        return Reply(paragraphs(played, ending), [[again]])
    hidden = handful(variant)
    repeats = "" if variant.repeats else " The code has no repeats."
    guide = lines(
        f"Anyone may guess: tap {hidden} and Check, or {typed_how}.{repeats}",
        symbols.key_to_marks(variant),
    )
    switch = [] if game.guesses else [Button("Change game", route("mode", ""))]
    return Reply(paragraphs(played, guide), [*_keypad(game), switch])


def modes_view(unread: str = "") -> Reply:
    modes = [Button(mode_name(v), route("mode", v.key)) for v in VARIANTS.values()]
    text = lines(
        f"I have no mode called {literal(unread)}." if unread else None, "Which game shall we play?"
    )
    return Reply(text, in_rows(modes, 2))


def row_view(turn: Turn, with_keypad: bool) -> Reply:
    game = turn.table.game
    if turn.passed is Passed.OVER:
        return Reply(_PASSED[turn.passed])
    row = symbols.pegs(game.variant, turn.row) + " ＿" * (game.variant.length - len(turn.row))
    text = lines(
        f"Your row for the shared board: {row.strip()}", turn.passed and _PASSED[turn.passed]
    )
    return Reply(text, _keypad(game) if with_keypad else [])


def passed_view(passed: Passed) -> Reply:
    return Reply(_PASSED[passed])


def _keypad(game: Game) -> list[Sequence[Button]]:
    variant = game.variant
    pegs = [Button(variant.peg(d).emoji, route("tap", game.key, d)) for d in variant.digits]
    delete = Button("⌫ Delete", route("tap", game.key, "delete"))
    check = Button("✓ Check", route("tap", game.key, "check"), Tone.GO)
    return [*in_rows(pegs, (len(pegs) + 1) // 2), [delete, check]]
