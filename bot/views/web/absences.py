"""Welcoming a player back."""

from dataclasses import replace

from bot.chat import Reply
from bot.service.absences import Absence
from bot.views.chat import absences
from bot.views.web import scenes
from bot.views.web.text import rich


def with_welcome(reply: Reply, absence: Absence) -> Reply:
    """On the home page it stands above the cards, where the text would be below them."""
    if not (reply.scene and reply.scene["kind"] == "home"):
        return absences.with_welcome(reply, absence)
    button = absences.catch_up_button(absence)
    welcome = scenes.Welcome(
        text=rich(absences.welcome_text(absence)), action=button.label, press=button.data
    )
    return replace(reply, scene={**reply.scene, "welcome": welcome})
