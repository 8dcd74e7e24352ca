"""Screens whose words in a chat speak of commands, or of styles that a page has no use for."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat import Button, Reply
from bot.languages import tr
from bot.languages.catalogues import offered
from bot.service.core.players import Player, Style
from bot.service.home import Overview
from bot.service.linking import Side
from bot.spans import bold
from bot.views import routes
from bot.views.chat import aids, linking, settings, zones
from bot.views.parts.phrases import lines, paragraphs
from bot.views.web.signing_in import sign_out_button
from bot.views.web.zones import zone_offer


def send_label() -> str:
    return tr("Go")


def field_label(asks: str) -> str:
    """For the field that takes a typed answer, if the question has one."""
    if asks == routes.REMIND(None, ""):
        return tr("Or type a time")
    if any(route.read(asks) for route in (routes.ZONE, routes.REMIND, routes.REMIND_IN)):
        return tr("Or type a city")
    if routes.LINK.read(asks):
        return tr("Or type the code that you got there")
    return (
        tr("Or paste a friend's invitation, link or id") if asks == routes.WHICH_CHALLENGE() else ""
    )


def settings_view(player: Player) -> Reply:
    on = player.colorblind
    text = lines(
        bold(tr("Colour-blind mode: on") if on else tr("Colour-blind mode: off")),
        tr("Bigger symbols, and a number on every peg, here and in the chat.")
        if player.style.pictured
        else tr("Bigger symbols, and a number on every peg. The chat keeps its own style."),
    )
    switch = Button(
        tr("Turn colour-blind mode off") if on else tr("Turn colour-blind mode on"),
        routes.STYLE(Style.PICTURE if on else Style.COLORBLIND),
    )
    return Reply(
        text, [[switch], *settings.other_settings(), [sign_out_button()]], title=tr("Settings")
    )


def aids_view(player: Player) -> Reply:
    return replace(aids.aids_view(player), title=tr("Help while playing"))


def zone_view(overview: Overview, device_zone: str) -> Reply:
    player, now = overview.player, overview.now
    offer = zone_offer(player, device_zone, now)
    text = paragraphs(zones.following(player.calendar.zone, now), offer.text)
    regions = zones.regions_view(text, routes.ZONE, None, now).buttons
    return Reply(text, [*offer.buttons, *regions], asks=routes.ZONE(""), title=tr("Time zone"))


def link_code_view(code: str, side: Side) -> Reply:
    return replace(linking.code_view(code, side), asks=routes.LINK(""))


def unlinked_view(fresh: Sequence[str]) -> Reply:
    reply = linking.unlinked_view(fresh)
    return replace(reply, text=lines(reply.text, tr("You are signed out here.")))


def language_switched(language: str) -> str:
    name = offered()[language]
    return tr("I have switched to {language}. To go back, tap 🌐 in the settings.", language=name)
