"""Choosing a practice game."""

from bot.chat import Reply
from bot.engine.drills import DRILLS, Mode
from bot.engine.variants import VARIANTS, Variant
from bot.languages import tr
from bot.views import routes
from bot.views.chat import practice
from bot.views.parts.modes import mode_name
from bot.views.web import scenes
from bot.views.web.text import emblem_art


def practice_view() -> Reply:
    drills = scenes.Card(
        art="drills",
        name=tr("Drills"),
        state=practice.drills_in_short(),
        action="",
        press=practice.drills_button().data,
        finished=False,
    )
    cards = [_card(variant, variant) for variant in VARIANTS.values()]
    scene = scenes.Cards(kind="modes", cards=[*cards, drills])
    return Reply(practice.no_stakes(), title=tr("Practice"), scene=scene)


def drills_view() -> Reply:
    scene = scenes.Cards(kind="modes", cards=[_card(*entry) for entry in DRILLS.items()])
    return Reply(practice.about_drills(), title=tr("Drills"), scene=scene)


def _card(variant: Variant, mode: Mode) -> scenes.Card:
    return scenes.Card(
        art=emblem_art(variant),
        name=mode_name(variant),
        state=practice.rules(variant),
        action="",
        press=routes.GO(routes.Link("practice", mode.key)),
        finished=False,
    )
