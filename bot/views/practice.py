"""Choosing a practice game."""

from bot.chat import Reply
from bot.engine.variants import VARIANTS, Variant
from bot.spans import bold, literal
from bot.views.parts.modes import mode_buttons, mode_name
from bot.views.parts.phrases import lines, paragraphs


def practice_view(unread: str = "") -> Reply:
    text = paragraphs(
        f"I have no mode called {literal(unread)}." if unread else None,
        lines(bold("Practice"), "Play as much as you like. Your streaks stay as they are."),
        lines(*map(_rules, VARIANTS.values())),
    )
    return Reply(text, mode_buttons("practice"), asks="practice")


def _rules(variant: Variant) -> str:
    pegs = f"{variant.length} of {variant.choices} {variant.palette.noun}s"
    return f"{mode_name(variant)}: {pegs}{'' if variant.repeats else ', all different'}"
