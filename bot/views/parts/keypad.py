"""The buttons of an unfinished board: four short rows, so that each is a thumb's width."""

from collections.abc import Callable, Sequence

from bot.chat import Button, Tone
from bot.engine.rows import EMPTY, Pressed
from bot.engine.variants import Variant
from bot.engine.visible import VisibleGame
from bot.languages import tr, translatable
from bot.palettes import peg_name, peg_of
from bot.service.core.players import Style
from bot.views import routes
from bot.views.parts.buttons import in_rows

EMPTY_SLOT, NEXT_SLOT = "❔", "❓"


def keypad(game: VisibleGame, style: Style, replaces: Pressed | None) -> list[Sequence[Button]]:
    at = stamp(game, replaces)

    def data(key: str) -> str:
        if key.isdigit():
            return routes.PEG(game.key, game.turn, key, at)
        return (routes.CHECK if key == "check" else routes.DELETE)(game.key, game.turn, at)

    row = slots(game, style, lambda slot: routes.SLOT(game.key, game.turn, slot, at))
    return [row, *keys(game.variant, style, data, Tone.GO if game.row.full else Tone.PLAIN)]


def stamp(game: VisibleGame, replaces: Pressed | None) -> routes.Stamp:
    """A board that replaces a pressed one keeps its number."""
    return routes.Stamp(replaces.board if replaces else game.row_log.shown, game.row_log.version)


def slots(game: VisibleGame, style: Style, data: Callable[[int], str]) -> list[Button]:
    return [_slot(game, slot, style, data(slot)) for slot in range(game.variant.length)]


def keys(
    variant: Variant, style: Style, data: Callable[[str], str], check: Tone
) -> list[Sequence[Button]]:
    """`data` is given a peg's digit, "delete" or "check"."""
    pegs = [Button(face(variant, digit, style), data(digit), key=digit) for digit in variant.digits]
    delete = Button("⌫ " + tr("Delete"), data("delete"), key="backspace")
    return [
        *in_rows(pegs, (len(pegs) + 1) // 2),
        [delete, Button("✓ " + tr("Check"), data("check"), check, key="enter")],
    ]


def face(variant: Variant, digit: str, style: Style) -> str:
    if digit == EMPTY:
        return tr("empty") if style is Style.WORDS else EMPTY_SLOT
    if style is Style.WORDS:
        return peg_name(variant, digit)
    return (digit if style is Style.COLORBLIND else "") + peg_of(variant, digit).emoji


def row_text(variant: Variant, pegs: str, style: Style) -> str:
    return (", " if style is Style.WORDS else " ").join(face(variant, peg, style) for peg in pegs)


def _slot(game: VisibleGame, slot: int, style: Style, data: str) -> Button:
    length, chosen = game.variant.length, game.row.slot
    shown = face(game.variant, game.row.pegs[slot], style)
    if style is Style.WORDS:
        wording = (
            translatable("Slot {number}: {peg}, selected")
            if slot == chosen
            else translatable("Slot {number}: {peg}")
        )
        label = tr(wording, number=slot + 1, peg=shown)
    elif game.row.pegs[slot] == EMPTY:
        label = NEXT_SLOT if slot == chosen else EMPTY_SLOT
    else:
        label = f"▸{shown}◂" if slot == chosen else f"[{shown}]"
    if slot == chosen:
        return Button(label, data, Tone.HIGHLIGHT)
    left, right = (length - 1, 0) if chosen is None else (chosen - 1, chosen + 1)
    return Button(label, data, key={left % length: "left", right % length: "right"}.get(slot, ""))
