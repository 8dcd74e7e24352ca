"""Marked pieces in a reply's text and labels, which are otherwise plain.

A view writes one text for every style and platform. `in_words` turns it into the `words` style,
and an adapter shows its `pieces` in the platform's own way.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator
from enum import Enum
from operator import itemgetter
from typing import NamedTuple


class Span(Enum):
    """Marked text. The markers are control characters, which `literal` keeps out of users' text."""

    BOLD = "\x01"
    LITERAL = "\x02"
    CHANNEL = "\x03"
    ROLE = "\x04"
    LINK = "\x05"  # holds button data; a line of its own where a platform has such links
    COUNTDOWN = "\x06"  # holds a moment and words for it, which `countdown_parts` takes apart
    FRAME = "\x07"  # around a symbol on a button; left out where the button can be a picture
    SYMBOL = "\x10"  # a peg, a mark or a slot, which `Symbol.read` takes apart


_END, _HEADING = "\x1f", "\x08"
_SPANS = re.compile(f"([\x01-\x08])([^{_END}]*){_END}")
# Symbols and wordings have ends of their own, so that they can stand inside other spans.
_SYMBOL = re.compile("\x10([^\x11]*)\x11")
_INNERMOST_WORDING = re.compile("\x0e([^\x0e\x0f\x12]*)\x12([^\x0e\x0f]*)\x0f")
_UNPRINTABLE = {"Cc", "Cf", "Cs", "Zl", "Zp"}


class Symbol(NamedTuple):
    """A small picture in a sentence. `str` makes its span."""

    glyph: str  # in Unicode
    art: str  # names an image of the web board, if it has one
    name: str

    def __str__(self) -> str:
        return f"\x10{self.glyph}\x13{self.art}\x13{self.name}\x11"

    def before(self, words: str) -> str:
        """As an ornament to words that say enough, so it is never named."""
        return ornament(f"{self._replace(name='')} ") + words

    @staticmethod
    def read(piece: str) -> "Symbol":
        return Symbol(*piece.split("\x13"))


def worded(shown: str, words: str) -> str:
    """Text that the `words` style puts differently. Either form may hold any spans."""
    return f"\x0e{shown}\x12{words}\x0f"


def ornament(text: str) -> str:
    """What a screen reader should not read out."""
    return worded(text, "")


def bold(text: str) -> str:
    return f"{Span.BOLD.value}{text}{_END}"


def heading(text: str) -> str:
    """A screen's title. It is bold in a chat, and heads the page if the text opens with it."""
    return f"{_HEADING}{text}{_END}"


def frame(sign: str) -> str:
    return f"{Span.FRAME.value}{sign}{_END}"


def mention(kind: Span, platform_id: str) -> str:
    """A channel, a role or a link. A role pings only as the role of an Address."""
    return f"{kind.value}{platform_id}{_END}"


def countdown(moment: float, words: str) -> str:
    """Like "in 5 h", which a platform may keep up to date."""
    return f"{Span.COUNTDOWN.value}{int(moment)} {words}{_END}"


def countdown_parts(piece: str) -> tuple[int, str]:
    moment, _, words = piece.partition(" ")
    return int(moment), words


def clean(text: str, limit: int = 40) -> str:
    """Someone's text on one short line, with nothing invisible in it."""
    shown = "".join(
        c for c in " ".join(text.split()) if unicodedata.category(c) not in _UNPRINTABLE
    )
    return shown if len(shown) <= limit else shown[: limit - 1] + "…"


def literal(text: str, limit: int = 40) -> str:
    """Text shown exactly as it is: never markup, a link or a ping."""
    return f"{Span.LITERAL.value}{clean(text, limit) or '…'}{_END}"


def fixed_width(line: str) -> str:
    """A line of our own whose columns line up. Its spaces are of a kind that no platform trims."""
    return Span.LITERAL.value + line.rstrip().replace(" ", "\u00a0") + _END


def in_words(text: str) -> str:
    """With each wording in words, and each symbol named. Symbols side by side make a list."""
    listed = _choose(text, 2).replace("\x11\x10", "\x11, \x10")
    return _SYMBOL.sub(lambda found: Symbol.read(found[1]).name, listed).strip("\n")


def as_shown(text: str) -> str:
    """With each wording as the other styles have it."""
    return _choose(text, 1)


def _choose(text: str, form: int) -> str:
    while "\x0e" in text:
        text, changed = _INNERMOST_WORDING.subn(itemgetter(form), text)
        if not changed:
            raise ValueError("a wording was cut in two")
    return text


def split_heading(text: str) -> tuple[str, str]:
    """The heading that the text opens with, if any, and the rest."""
    if not text.startswith(_HEADING):
        return "", text
    title, _, rest = text[1:].partition(_END)
    return title, rest.lstrip("\n")


def pieces(text: str) -> Iterator[tuple[Span | None, str]]:
    """Each piece of the text as it is shown, with its span or None."""
    first, *rest = _SPANS.split(as_shown(text))
    yield from _around_symbols(None, first)
    for marker, inside, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        if marker in (Span.BOLD.value, _HEADING):
            yield from _around_symbols(Span.BOLD, inside)
        else:
            yield Span(marker), inside
        yield from _around_symbols(None, after)


def _around_symbols(span: Span | None, text: str) -> Iterator[tuple[Span | None, str]]:
    for number, piece in enumerate(_SYMBOL.split(text)):
        if piece:
            yield Span.SYMBOL if number % 2 else span, piece


def render(text: str, dress: Callable[[Span | None, str], str]) -> str:
    """Pass each piece through `dress`, and join them."""
    return "".join([dress(span, piece) for span, piece in pieces(text)])


def without_markup(text: str) -> str:
    return render(text, unmarked)


def shown_length(text: str) -> int:
    """In UTF-16 units, as Telegram counts. Discord counts no more."""
    return len(without_markup(text).encode("utf-16-le")) // 2


def unmarked(span: Span | None, piece: str) -> str:
    if span is Span.SYMBOL:
        return Symbol.read(piece).glyph
    if span is Span.COUNTDOWN:
        return countdown_parts(piece)[1]
    return "" if span is Span.LINK else piece
