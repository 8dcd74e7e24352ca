"""Choosing a practice game."""

from bot.chat import Reply
from bot.engine.variants import VARIANTS, Variant
from bot.languages import tr
from bot.views import routes
from bot.views.chat import practice
from bot.views.parts.modes import mode_name
from bot.views.web import scenes
from bot.views.web.text import emblem_art


def practice_view() -> Reply:
    scene = scenes.Cards(kind="modes", cards=[_card(variant) for variant in VARIANTS.values()])
    return Reply(practice.no_stakes(), title=tr("Practice"), scene=scene)


def _card(variant: Variant) -> scenes.Card:
    return scenes.Card(
        art=emblem_art(variant),
        name=mode_name(variant),
        state=practice.rules(variant),
        action="",
        press=routes.GO(routes.Link("practice", variant.key)),
        finished=False,
    )
