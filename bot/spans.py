"""Marked pieces in a reply's text, which is otherwise plain."""

import re
import unicodedata
from collections.abc import Callable
from enum import Enum


class Span(Enum):
    """Marked text. The markers are control characters, which `literal` keeps out of users' text."""

    BOLD = "\x01"
    LITERAL = "\x02"
    CHANNEL = "\x03"
    ROLE = "\x04"
    LINK = "\x05"  # holds button data; a line of its own where a platform has such links
    COUNTDOWN = "\x06"  # holds a moment and words for it, which `countdown_parts` takes apart


_END = "\x1f"
_SPANS = re.compile(f"([{''.join(span.value for span in Span)}])([^{_END}]*){_END}")
_UNPRINTABLE = {"Cc", "Cf", "Cs", "Zl", "Zp"}


def bold(text: str) -> str:
    return f"{Span.BOLD.value}{text}{_END}"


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


def render(text: str, dress: Callable[[Span | None, str], str]) -> str:
    """Pass each piece of a reply's text through `dress`, with its span or None, and join them."""
    first, *rest = _SPANS.split(text)
    pieces = [dress(None, first)]
    for marker, inside, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        pieces += dress(Span(marker), inside), dress(None, after)
    return "".join(pieces)


def without_markup(text: str) -> str:
    return render(text, unmarked)


def unmarked(span: Span | None, piece: str) -> str:
    if span is Span.COUNTDOWN:
        return countdown_parts(piece)[1]
    return "" if span is Span.LINK else piece
