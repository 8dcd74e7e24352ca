"""Choosing a practice game."""

from bot.chat import Reply
from bot.engine.variants import VARIANTS, Variant
from bot.languages import tr, tr_plural
from bot.palettes import palette_of
from bot.spans import heading
from bot.views import routes
from bot.views.parts.modes import mode_buttons, mode_name
from bot.views.parts.phrases import lines, no_such_mode, paragraphs


def no_stakes() -> str:
    return tr("Play as much as you like. Your streaks stay as they are.")


def practice_view(unread: str = "") -> Reply:
    text = paragraphs(
        no_such_mode(unread),
        lines(heading(tr("Practice")), no_stakes()),
        lines(*(f"{mode_name(variant)}: {rules(variant)}" for variant in VARIANTS.values())),
    )
    return Reply(text, mode_buttons("practice"), asks=routes.WHICH_PRACTICE())


def rules(variant: Variant) -> str:
    pegs = tr_plural(*palette_of(variant).some_of, variant.choices, length=variant.length)
    return (
        pegs if variant.repeats else tr("{some_of_the_pegs}, all different", some_of_the_pegs=pegs)
    )
