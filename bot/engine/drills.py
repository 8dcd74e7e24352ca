"""Drills: practice games that begin with enough clues to leave one code."""

from typing import NamedTuple

from bot.engine.tutorials import TUTORIALS, Tutorial
from bot.engine.variants import VARIANTS, Variant, translatable

ANSWERS = 3


class Drill(NamedTuple):
    key: str  # stored with a player's statistics
    name: str  # in English
    variant: Variant
    turns: int = ANSWERS


Mode = Variant | Drill | Tutorial  # what can be practised

DRILLS = {
    drill.variant: drill
    for drill in (
        Drill("fruit-drill", translatable("Fruit Code drill"), VARIANTS["fruit"]),
        Drill("drill", translatable("Code Breaker drill"), VARIANTS["classic"]),
        Drill("hard-drill", translatable("Code Breaker drill, hard"), VARIANTS["hard"]),
    )
}
MODES: dict[str, Mode] = {
    mode.key: mode for modes in (VARIANTS, DRILLS, TUTORIALS) for mode in modes.values()
}


def mode_of(variant: Variant, drill: bool, tutorial: bool) -> Mode:
    return DRILLS[variant] if drill else TUTORIALS[variant] if tutorial else variant
