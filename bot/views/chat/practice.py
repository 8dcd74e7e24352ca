"""Choosing a practice game."""

from bot.chat import Button, Reply
from bot.engine.drills import DRILLS, Mode
from bot.engine.variants import VARIANTS, Variant
from bot.languages import tr, tr_plural
from bot.palettes import palette_of
from bot.spans import heading
from bot.views import routes
from bot.views.parts import buttons
from bot.views.parts.modes import mode_name
from bot.views.parts.phrases import lines, no_such_mode, paragraphs


def no_stakes() -> str:
    return tr("Play as much as you like. Your streaks stay as they are.")


def practice_view(unread: str = "") -> Reply:
    text = paragraphs(
        no_such_mode(unread),
        lines(heading(tr("Practice")), no_stakes()),
        lines(*map(_described, VARIANTS.values()), ": ".join((tr("Drills"), drills_in_short()))),
    )
    modes = [_button(variant, variant) for variant in VARIANTS.values()]
    rows = buttons.in_rows([*modes, drills_button(), buttons.back()], 2)
    return Reply(text, rows, asks=routes.WHICH_PRACTICE())


def drills_view() -> Reply:
    text = paragraphs(lines(heading(tr("Drills")), about_drills()), lines(*map(_described, DRILLS)))
    drills = [_button(variant, drill) for variant, drill in DRILLS.items()]
    back = buttons.swap(buttons.backward(tr("Practice")), "practice")
    return Reply(text, buttons.in_rows([*drills, back], 2), asks=routes.WHICH_DRILL())


def drills_in_short() -> str:
    return tr("the clues are given, and one code fits")


def about_drills() -> str:
    return tr("You get a few guesses with their clues, and three tries at the one code that fits.")


def drills_button() -> Button:
    return buttons.go(tr("Drills"), "practice", argument="drills")


def _button(variant: Variant, mode: Mode) -> Button:
    return buttons.go(mode_name(variant), "practice", argument=mode.key)


def _described(variant: Variant) -> str:
    return f"{mode_name(variant)}: {rules(variant)}"


def rules(variant: Variant) -> str:
    pegs = tr_plural(*palette_of(variant).some_of, variant.choices, length=variant.length)
    return (
        pegs if variant.repeats else tr("{some_of_the_pegs}, all different", some_of_the_pegs=pegs)
    )
