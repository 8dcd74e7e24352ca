"""What a platform lists about the bot, in every language: its commands and descriptions."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from bot.commands.table import COMMANDS
from bot.languages import speaking, tr
from bot.languages.catalogues import offered
from bot.views.chat import profile


class Listing(NamedTuple):
    labels: Mapping[str, str]  # the command table's words, by their English
    description: str
    short_description: str


def listings() -> Mapping[str, Listing]:
    """By language."""
    return {language: _listing(language) for language in offered()}


def _listing(language: str) -> Listing:
    with speaking(language):
        labels = {english: tr(english) for english in _labels()}
        return Listing(labels, profile.description(), profile.short_description())


def _labels() -> Iterator[str]:
    for command in COMMANDS.values():
        yield command.description
        for option in command.options:
            yield option.description
            yield from option.choices.values()
