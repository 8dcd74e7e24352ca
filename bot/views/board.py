"""A game's board."""

from collections.abc import Sequence

from bot.chat import Button, Reply, Tone, bold
from bot.engine.games import Game
from bot.service.boards import Board, Note, Standing
from bot.service.typed import WhichGame
from bot.views import buttons, symbols, zones
from bot.views.buttons import route
from bot.views.keypad import keypad
from bot.views.phrases import duration, game_name, icon, lines, paragraphs, turns_used

_NOTES = {
    Note.REPEATED: "You have tried that one already, so it cost no turn.",
    Note.UNFILLED: "Fill every slot first, then tap Check.",
    Note.FULL: "The row is full. Tap Check, or tap a slot to change it.",
    Note.STALE: "That board was out of date. This one is current, and no turn was spent.",
    Note.OVER: "This game is over, so that guess cost nothing.",
    Note.SEEN: "Here is where your game stands.",
}


def board_view(board: Board) -> Reply:
    game = board.game
    played = lines(
        bold(f"{game_name(game)} · {turns_used(game)}"),
        *(symbols.clue(game.variant, *clue) for clue in game.clues),
        _result(board) if game.over else None,
    )
    note = board.note and _NOTES[board.note]
    if game.over:
        offer = zones.offer(board.player, board.now) if board.offer_zone else Reply("")
        text = paragraphs(played, note, offer.text)
        return Reply(text, [*offer.buttons, *_onward(board)])
    guide = lines(
        None if game.guesses else _invitation(game),
        symbols.key_to_marks(game.variant),
        _standing(board),
    )
    return Reply(paragraphs(played, guide, note), keypad(game))


def which_game_view(question: WhichGame) -> Reply:
    rows = [
        [
            Button(
                f"{choice.variant.name}: {symbols.pegs(choice.variant, choice.guess)}",
                route("kept", question.id, choice.key),
            )
        ]
        for choice in question.choices
    ]
    if len(rows) > 1:
        return Reply("Which game is that guess for?", rows)
    variant = question.choices[0].variant
    return Reply(f"Is that guess for {icon(variant)} {variant.name}? Tap to play it.", rows)


def _invitation(game: Game) -> str:
    variant = game.variant
    repeats = "They may repeat." if variant.repeats else "They are all different."
    hidden = f"{variant.length} hidden {variant.palette.noun}s"
    return f"Find the {hidden}, in order. {repeats}\nTap {variant.length}, then Check."


def _standing(board: Board) -> str | None:
    if board.standing is Standing.GRACE:
        left = duration(board.deadline - board.now)
        return f"This is yesterday's puzzle. Finish within {left} and it still counts."
    if board.standing is Standing.ARCHIVE:
        return "This puzzle's day is over, so it is just for fun now."
    return None


def _result(board: Board) -> str:
    game, ending = board.game, board.ending
    verdict = "Solved!" if game.won else "Out of guesses."
    if ending and board.standing is Standing.DAILY:
        verdict += f" Streak {ending.streak.current}, best {ending.streak.best}"
    return lines(
        verdict,
        f"The code was {symbols.pegs(game.variant, game.code)}",
        _next_puzzle(board),
    )


def _next_puzzle(board: Board) -> str | None:
    if not board.ending:
        return None
    if board.game.variant in board.ending.still_open:
        return "Today's puzzle is ready."
    return f"Next puzzle in {duration(board.ending.next_puzzle_at - board.now)}."


def _onward(board: Board) -> list[Sequence[Button]]:
    still_open = board.ending.still_open if board.ending else ()
    share = Button("Share", route("share", board.game.key), Tone.HIGHLIGHT)
    return [
        *([buttons.play(variant)] for variant in still_open),
        [share, buttons.go("Stats", "stats"), buttons.MENU],
    ]
