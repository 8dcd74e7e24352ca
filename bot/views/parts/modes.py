"""The modes, to choose from."""

from collections.abc import Sequence

from bot.chat import Button
from bot.engine.variants import VARIANTS, Variant
from bot.languages import tr
from bot.views.parts import buttons
from bot.views.parts.buttons import in_rows


def mode_buttons(command: str, *more: Button) -> list[Sequence[Button]]:
    modes = [buttons.go(mode_name(v), command, argument=v.key) for v in VARIANTS.values()]
    *rows, last = in_rows(modes, 2)
    return [*rows, [*last, *more, buttons.back()]]


def mode_name(variant: Variant) -> str:
    return tr(variant.mode or variant.name)
