"""A reply's text and labels in Discord's markup, with our own emoji and tappable commands."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import discord

from bot.chat import Reply
from bot.commands.table import COMMANDS
from bot.spans import Span, Symbol, countdown_parts, pieces, render, without_markup

Emoji = Mapping[str, discord.PartialEmoji]  # by the Unicode symbol that each replaces

LONGEST_TEXT = 2000
_MENTIONS = {Span.CHANNEL: "#", Span.ROLE: "@&"}
_PIECE = re.compile(
    r"https?://\S+"  # left alone, since an escape would break it
    r"|(?P<special>[\\*_~`|])"
    r"|(?<![\w/])/(?P<command>[a-z]+)(?![\w/@])(?= (?P<rest>.+)|)"
)


class _Writer:
    """Marks text up with these emoji and commands."""

    def __init__(self, emoji: Emoji, commands: Mapping[str, str]) -> None:
        self.emoji, self.commands = emoji, commands  # commands are ids by name

    def __call__(self, span: Span | None, text: str) -> str:
        if span is Span.SYMBOL:
            glyph = Symbol.read(text).glyph
            return str(self.emoji.get(glyph, glyph))
        if span is Span.LINK:
            return ""
        if span is Span.COUNTDOWN:
            return f"<t:{countdown_parts(text)[0]}:R>"
        if span in _MENTIONS:
            return f"<{_MENTIONS[span]}{text}>"
        if span is Span.LITERAL:
            return f"`{text.replace('`', 'ˋ')}`"  # nothing inside a code span is markup or a link
        text = _PIECE.sub(partial(_piece, self.commands), text)
        return f"**{text}**" if span is Span.BOLD else text


class Markup:
    """Plain Unicode and plain commands, until the ids of something better are known."""

    def __init__(self, on_refusal: Callable[[], None] = lambda: None) -> None:
        self._on_refusal = on_refusal
        self._rich = self._unicode = self._plain = _Writer({}, {})

    @property
    def emoji(self) -> Emoji:
        return self._rich.emoji

    def use_emoji(self, emoji: Emoji) -> None:
        self._rich = _Writer(emoji, self._rich.commands)

    def use_commands(self, ids: Mapping[str, str]) -> None:
        self._rich, self._unicode = _Writer(self.emoji, ids), _Writer({}, ids)

    def drop_emoji(self) -> None:
        if self.emoji:
            self._rich = self._unicode
            self._on_refusal()

    def text(self, reply: Reply) -> str:
        if reply.verbatim:
            return render(reply.text, self._verbatim)
        for writer in (self._rich, self._unicode, self._plain):
            text = render(reply.text, writer)
            if len(text) <= LONGEST_TEXT:
                break
        return text

    def face(self, label: str) -> Mapping[str, Any]:
        """A button's fields. It can have one emoji, and its colour then stands in for a frame."""
        shown = list(pieces(label))
        glyphs = [Symbol.read(piece).glyph for span, piece in shown if span is Span.SYMBOL]
        if not (len(glyphs) == 1 and (own := self.emoji.get(glyphs[0]))):
            return {"label": without_markup(label)}
        face = {"emoji": {"id": str(own.id), "name": own.name}}
        words = "".join(piece for span, piece in shown if span is None).strip()
        return {**face, "label": words} if words else face

    def _verbatim(self, span: Span | None, text: str) -> str:
        return countdown_parts(text)[1] if span is Span.COUNTDOWN else self._plain(span, text)


def _piece(commands: Mapping[str, str], found: re.Match[str]) -> str:
    if found["special"]:
        return f"\\{found[0]}"
    if (name := found["command"]) in commands and not _is_example(name, found["rest"]):
        return f"</{name}:{commands[name]}>"
    return found[0]


def _is_example(command: str, rest: str | None) -> bool:
    """In any language, prose after a command ends in a stop, and an example's arguments do not."""
    if not (rest and COMMANDS[command].options):
        return False
    return rest[0].isdigit() or not re.search(r"[.!?](\s|$)", rest)


UNICODE = Markup()
