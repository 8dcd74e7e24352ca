"""What a player's style does to any screen."""

import re
from collections.abc import Callable
from dataclasses import replace

from bot.chat import Picture, Reply
from bot.engine.variants import VARIANTS
from bot.languages import tr
from bot.palettes import pegs_of
from bot.service.core.players import Style

_ICONS = "".join(pegs_of(variant)[0].emoji for variant in VARIANTS.values())
_ORNAMENTS = re.compile(f"[{_ICONS}‹✓⌫] | ›")
_FRACTION = re.compile(r"\b(\d+)/(\d+)\b")
_LOSS = re.compile(r"\bX/\d+\b")


def styled(reply: Reply, style: Style) -> Reply:
    """For a screen reader, drop the ornaments that it would read aloud."""
    if style is not Style.WORDS:
        return reply
    rows = [[b._replace(label=_spoken(b.label)) for b in row] for row in reply.buttons]
    return replace(reply, text=_spoken(reply.text), buttons=rows)


def pictured(
    reply: Reply, style: Style, draw: Callable[[], bytes], alt: str, caption: str
) -> Reply:
    """In a style with pictures, add one, and let a shorter caption stand for the text."""
    if not style.pictured:
        return styled(reply, style)
    return replace(reply, text=caption, picture=Picture(draw, alt, instead=reply.text))


def _spoken(text: str) -> str:
    text = _LOSS.sub(tr("not solved"), _ORNAMENTS.sub("", text).replace(" · ", ", "))
    return _FRACTION.sub(lambda n: tr("{used} of {turns}", used=n[1], turns=n[2]), text)
