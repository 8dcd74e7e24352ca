"""The buttons of an unfinished board: four short rows, so that each is a thumb's width."""

from collections.abc import Sequence

from bot.chat import Button, Tone
from bot.engine.games import Game
from bot.engine.rows import EMPTY
from bot.views.buttons import in_rows, route


def keypad(game: Game) -> list[Sequence[Button]]:
    variant = game.variant
    pegs = [
        Button(variant.peg(digit).emoji, route("peg", game.key, digit), key=digit)
        for digit in variant.digits
    ]
    ready = Tone.GO if game.row.full else Tone.PLAIN
    return [
        [_slot(game, slot) for slot in range(variant.length)],
        *in_rows(pegs, (len(pegs) + 1) // 2),
        [
            Button("⌫ Delete", route("delete", game.key), key="backspace"),
            Button("✓ Check", route("check", game.key, game.turn), ready, key="enter"),
        ],
    ]


def _slot(game: Game, slot: int) -> Button:
    digit, length, chosen = game.row.pegs[slot], game.variant.length, game.row.slot
    face = "＿" if digit == EMPTY else game.variant.peg(digit).emoji
    data = route("slot", game.key, slot)
    if slot == chosen:
        return Button(f"▸{face}◂", data, Tone.HIGHLIGHT)
    left, right = (length - 1, 0) if chosen is None else (chosen - 1, chosen + 1)
    return Button(
        f"[{face}]", data, key={left % length: "left", right % length: "right"}.get(slot, "")
    )
