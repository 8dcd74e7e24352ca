"""The five modes, to choose from."""

from collections.abc import Sequence

from bot.chat import Button
from bot.engine.variants import VARIANTS, Variant
from bot.views.parts import buttons
from bot.views.parts.buttons import in_rows


def mode_buttons(command: str) -> list[Sequence[Button]]:
    modes = [buttons.go(mode_name(v), f"{command}-{v.key}") for v in VARIANTS.values()]
    return in_rows([*modes, buttons.BACK], 2)


def mode_name(variant: Variant) -> str:
    return variant.name.partition(", ")[2].capitalize() or variant.name
