"""Screens whose words in a chat speak of commands, or of styles that a page has no use for."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat import Reply
from bot.languages import tr
from bot.languages.catalogues import offered
from bot.service.linking import Side
from bot.views import routes
from bot.views.chat import linking
from bot.views.parts.phrases import lines


def send_label() -> str:
    return tr("Go")


def field_label(asks: str) -> str:
    """For the field that takes a typed answer, if the question has one."""
    if routes.LINK.read(asks):
        return tr("Or type the code that you got there")
    return (
        tr("Or paste a friend's invitation, link or id") if asks == routes.WHICH_CHALLENGE() else ""
    )


def link_code_view(code: str, side: Side) -> Reply:
    return replace(linking.code_view(code, side), asks=routes.LINK(""))


def unlinked_view(fresh: Sequence[str]) -> Reply:
    reply = linking.unlinked_view(fresh)
    return replace(reply, text=lines(reply.text, tr("You are signed out here.")))


def language_switched(language: str) -> str:
    name = offered()[language]
    return tr("I have switched to {language}. To go back, tap 🌐 in the settings.", language=name)
