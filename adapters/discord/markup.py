"""A reply's text and labels in Discord's markup, with our own emoji and tappable commands."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import discord

from bot.chat import Reply
from bot.commands.table import COMMANDS
from bot.spans import Span, countdown_parts, render

Emoji = Mapping[str, discord.PartialEmoji]  # by the Unicode symbol that each replaces

LONGEST_TEXT = 2000
_MENTIONS = {Span.CHANNEL: "#", Span.ROLE: "@&"}
_SYMBOL = "[\u2500-\U0001faff]\ufe0f?"
_PIECE = re.compile(
    r"https://\S+"  # left alone, since an escape would break it
    r"|(?P<special>[\\*_~`|])"
    r"|(?<![\w/])/(?P<command>[a-z]+)(?![\w/@])(?= (?P<next>\S+)|)"
    r"|(?<![●○·])(?P<clue>[●○·]{4,5}|·(?=\xa0))(?![●○·])"  # any other dot is a separator
    f"|(?P<symbol>{_SYMBOL})"
)
_KEY = re.compile(rf"[\[▸]?(?P<label>\d?)(?P<symbol>{_SYMBOL})[\]◂]?")
_CAPTIONED = re.compile(f"(?P<symbol>{_SYMBOL}) (?P<label>.+)")
# After a command that has options, any other word is taken for an example's argument.
_PROSE = re.compile(
    r"(again|and|any|first|for|here|in|instead|is|or|there|to|when|where|with|[·—]"
    r"|(bring|change|give|lead|list|make|open|post|say|send|set|show|start|stop|turn)s)[.,;:]?"
)


class Markup:
    """Plain Unicode and plain commands, until the ids of something better are known."""

    def __init__(self, on_refusal: Callable[[], None] = lambda: None) -> None:
        self.emoji: Emoji = {}
        self.commands: Mapping[str, str] = {}  # ids by name
        self._on_refusal = on_refusal

    def drop_emoji(self) -> None:
        if self.emoji:
            self.emoji = {}
            self._on_refusal()

    def text(self, reply: Reply) -> str:
        if reply.verbatim:
            return render(reply.text, _verbatim)
        for emoji, commands in ((self.emoji, self.commands), ({}, self.commands), ({}, {})):
            text = render(reply.text, partial(_marked_up, emoji, commands))
            if len(text) <= LONGEST_TEXT:
                break
        return text

    def face(self, label: str) -> dict[str, Any]:
        """A button's fields. A slot loses its brackets, since its colour shows the selection."""
        found = _KEY.fullmatch(label) or _CAPTIONED.fullmatch(label)
        if not (found and (emoji := self.emoji.get(found["symbol"][0]))):
            return {"label": label}
        face = {"emoji": {"id": str(emoji.id), "name": emoji.name}, "label": found["label"]}
        return {field: value for field, value in face.items() if value}


UNICODE = Markup()


def _verbatim(span: Span | None, text: str) -> str:
    return countdown_parts(text)[1] if span is Span.COUNTDOWN else _marked_up({}, {}, span, text)


def _marked_up(emoji: Emoji, commands: Mapping[str, str], span: Span | None, text: str) -> str:
    if span is Span.LINK:
        return ""
    if span is Span.COUNTDOWN:
        return f"<t:{countdown_parts(text)[0]}:R>"
    if span in _MENTIONS:
        return f"<{_MENTIONS[span]}{text}>"
    if span is Span.LITERAL:
        return f"`{text.replace('`', 'ˋ')}`"  # nothing inside a code span is markup or a link
    text = _PIECE.sub(partial(_piece, emoji, commands), text)
    return f"**{text}**" if span is Span.BOLD else text


def _piece(emoji: Emoji, commands: Mapping[str, str], found: re.Match[str]) -> str:
    if found["special"]:
        return f"\\{found[0]}"
    if found["clue"]:
        return "".join(str(emoji.get(mark, mark)) for mark in found[0])
    if found["symbol"]:
        return str(emoji.get(found[0][0], found[0]))
    if (name := found["command"]) in commands and not _is_example(name, found["next"]):
        return f"</{name}:{commands[name]}>"
    return found[0]


def _is_example(command: str, next_word: str | None) -> bool:
    return bool(next_word and COMMANDS[command].options and not _PROSE.fullmatch(next_word))
