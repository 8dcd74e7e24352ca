"""What a player's style does to any screen."""

from collections.abc import Callable
from dataclasses import replace

from bot.chat import Picture, Reply
from bot.service.core.players import Style
from bot.spans import in_words


def in_style(text: str, style: Style) -> str:
    return in_words(text) if style is Style.WORDS else text


def styled(reply: Reply, style: Style) -> Reply:
    """For its one reader. The router does this to each reply that only its sender sees."""
    if style is not Style.WORDS:
        return reply
    rows = [[b._replace(label=in_words(b.label)) for b in row] for row in reply.buttons]
    return replace(reply, text=in_words(reply.text), glance=in_words(reply.glance), buttons=rows)


def pictured(
    reply: Reply, style: Style, draw: Callable[[], bytes], alt: str, caption: str
) -> Reply:
    """In a style with pictures, add one, and let a shorter caption stand for the text."""
    if not style.pictured:
        return reply
    return replace(reply, text=caption, picture=Picture(draw, alt, instead=reply.text))
