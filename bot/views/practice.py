"""Choosing a practice game."""

from bot.chat import Reply
from bot.engine.variants import VARIANTS, Variant
from bot.spans import bold, literal
from bot.views.parts.modes import mode_buttons, mode_name
from bot.views.parts.phrases import lines, paragraphs

NO_STAKES = "Play as much as you like. Your streaks stay as they are."


def practice_view(unread: str = "") -> Reply:
    text = paragraphs(
        f"I have no mode called {literal(unread)}." if unread else None,
        lines(bold("Practice"), NO_STAKES),
        lines(*(f"{mode_name(variant)}: {rules(variant)}" for variant in VARIANTS.values())),
    )
    return Reply(text, mode_buttons("practice"), asks="practice")


def rules(variant: Variant) -> str:
    pegs = f"{variant.length} of {variant.choices} {variant.palette.noun}s"
    return f"{pegs}{'' if variant.repeats else ', all different'}"
