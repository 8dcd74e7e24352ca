"""Screens whose words in a chat speak of commands, or of styles that a page has no use for."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat import Button, Reply
from bot.service.challenges import Challenge
from bot.service.core.players import Player, Style
from bot.service.home import Overview
from bot.spans import bold
from bot.views import aids, challenges, settings, zones
from bot.views.help import HOW_TO_PLAY, PAGES, other_pages
from bot.views.parts.buttons import route
from bot.views.parts.phrases import lines, paragraphs
from bot.views.web.signing_in import SIGN_OUT
from bot.views.web.zones import zone_offer

_BASICS = paragraphs(
    bold("How to play"),
    HOW_TO_PLAY,
    lines(
        "• Tap a slot to select it, and again to clear it.",
        "• Tap an earlier row to copy it.",
        "• Tap the pencil to cross out pegs that you have ruled out.",
        "• On a keyboard: the digits, the arrows, Backspace and Enter.",
    ),
    "No points, no ranking, just your own streak.",
)
SEND = "Go"


def field_label(asks: str) -> str:
    """For the field that takes a typed answer, if the question has one."""
    kind, _, details = asks.partition(":")
    if kind == "remind" and not details:
        return "Or type a time"
    if kind in ("zone", "remind", "remindin"):
        return "Or type a city"
    if kind == "link":
        return "Or type the code that you got there"
    return "Or type the id of a friend's challenge" if asks == "challenge" else ""


def help_view(page: str) -> Reply:
    page = "start" if page == "more" else page  # a list of commands
    text = _BASICS if page == "start" else PAGES[page][1]
    return Reply(text, other_pages(page, "more"))


def settings_view(player: Player) -> Reply:
    on = player.style is Style.COLORBLIND
    text = lines(
        bold(f"Colour-blind mode: {'on' if on else 'off'}"),
        "Bigger symbols, and a number on every peg, here and in the chat.",
    )
    switch = Button(
        f"Turn colour-blind mode {'off' if on else 'on'}",
        route("style", Style.PICTURE if on else Style.COLORBLIND),
    )
    return Reply(text, [[switch], *settings.OTHERS, [SIGN_OUT]], title="Settings")


def aids_view(player: Player) -> Reply:
    return replace(aids.aids_view(player), title="Help while playing")


def friends_view(own: Sequence[Challenge]) -> Reply:
    text = lines(bold("Challenge a friend"), "Choose a game, set its code, and send it on.")
    return Reply(text, challenges.friends_buttons(own), asks="challenge")


def zone_view(overview: Overview, device_zone: str) -> Reply:
    player, now = overview.player, overview.now
    offer = zone_offer(player, device_zone, now)
    text = paragraphs(zones.following(player.calendar.zone, now), offer.text)
    regions = zones.regions_view(text, "zone", None, now).buttons
    return Reply(text, [*offer.buttons, *regions], asks="zone", title="Time zone")
