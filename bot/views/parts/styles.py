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
    rows = [[b._replace(label=in_style(b.label, style)) for b in row] for row in reply.buttons]
    text, glance = in_style(reply.text, style), in_style(reply.glance, style)
    return replace(reply, text=text, glance=glance, buttons=rows)


def pictured(
    reply: Reply, style: Style, draw: Callable[[], bytes], alt: str, caption: str
) -> Reply:
    """In a style with pictures, add one, and let a shorter caption stand for the text."""
    if not style.pictured:
        return reply
    return replace(reply, text=caption, picture=Picture(draw, alt, instead=reply.text))
