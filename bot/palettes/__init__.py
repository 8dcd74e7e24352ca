"""What the pegs are called and how they look. Each palette is one file in this folder."""

from bot.engine.variants import Variant
from bot.languages import tr_context
from bot.palettes.colours import COLOURS
from bot.palettes.fruits import FRUITS
from bot.palettes.palette import Palette, Peg

PALETTES = {palette.noun: palette for palette in (FRUITS, COLOURS)}


def palette_of(variant: Variant) -> Palette:
    return PALETTES[variant.palette]


def peg_of(variant: Variant, digit: str) -> Peg:
    return palette_of(variant).peg(digit)


def peg_name(variant: Variant, digit: str) -> str:
    """In the language that is being spoken."""
    return tr_context(variant.palette, peg_of(variant, digit).name)
