"""A line that is added, once, under whatever a player asked for."""

from dataclasses import replace

from bot.chat import Placement, Reply
from bot.spans import without_markup
from bot.views.parts.phrases import paragraphs

_ROOM_FOR_A_POSTSCRIPT = 850  # characters of a reply, which may be a picture's caption


def takes_postscript(reply: Reply) -> bool:
    private = reply.place in (Placement.PRIVATE, Placement.EDIT)
    return private and has_room(reply, _ROOM_FOR_A_POSTSCRIPT)


def has_room(reply: Reply, longest: int) -> bool:
    """Whether words that are added to it will be seen, and fit."""
    lasting = not (reply.row_only or reply.verbatim)
    short = len(without_markup(reply.text)) < longest
    return lasting and short and bool(reply.text or reply.scene)


def with_postscript(reply: Reply, line: str) -> Reply:
    picture = reply.picture and reply.picture._replace(
        instead=paragraphs(reply.picture.instead, line)
    )
    return replace(reply, text=paragraphs(reply.text, line), picture=picture)
