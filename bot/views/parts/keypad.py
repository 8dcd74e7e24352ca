"""The buttons of an unfinished board: four short rows, so that each is a thumb's width."""

from collections.abc import Callable, Sequence

from bot.chat import Button, Tone
from bot.engine.rows import EMPTY, Pressed
from bot.engine.variants import Variant
from bot.engine.visible import VisibleGame
from bot.languages import tr
from bot.service.core.players import Style
from bot.spans import Symbol, frame, ornament, worded
from bot.views import routes
from bot.views.parts import symbols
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
    delete = Button(ornament("⌫ ") + tr("Delete"), data("delete"), key="backspace")
    return [
        *in_rows(pegs, (len(pegs) + 1) // 2),
        [delete, Button(check_label(), data("check"), check, key="enter")],
    ]


def check_label() -> str:
    return ornament("✓ ") + tr("Check")


def face(variant: Variant, digit: str, style: Style) -> str:
    if digit == EMPTY:
        return _empty(EMPTY_SLOT)
    return f"{digit if style is Style.COLORBLIND else ''}{symbols.peg(variant, digit)}"


def row_text(variant: Variant, pegs: str, style: Style) -> str:
    return worded(" ", ", ").join(face(variant, peg, style) for peg in pegs)


def _empty(glyph: str) -> str:
    return str(Symbol(glyph, "", tr("empty")))


def _slot(game: VisibleGame, slot: int, style: Style, data: str) -> Button:
    length, chosen = game.variant.length, game.row.slot
    peg = face(game.variant, game.row.pegs[slot], style)
    if slot == chosen:
        shown, blank = frame("▸") + peg + frame("◂"), NEXT_SLOT
        words = tr("Slot {number}: {peg}, selected", number=slot + 1, peg=peg)
    else:
        shown, blank = frame("[") + peg + frame("]"), EMPTY_SLOT
        words = tr("Slot {number}: {peg}", number=slot + 1, peg=peg)
    label = worded(_empty(blank) if game.row.pegs[slot] == EMPTY else shown, words)
    if slot == chosen:
        return Button(label, data, Tone.HIGHLIGHT)
    left, right = (length - 1, 0) if chosen is None else (chosen - 1, chosen + 1)
    return Button(label, data, key={left % length: "left", right % length: "right"}.get(slot, ""))
