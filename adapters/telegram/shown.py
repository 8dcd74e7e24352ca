"""What each message was last edited to show, so that no edit is spent on showing it again."""

from collections import OrderedDict
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from adapters.telegram.posted import Posted
from bot.chat import Reply

MOST_REMEMBERED = 2000


class Look(NamedTuple):
    """Hashes of a message's parts."""

    text: int
    buttons: int
    picture: int | None  # 0 for one that was there before


class Shown:
    def __init__(self) -> None:
        self._looks: OrderedDict[tuple[int, int], tuple[Look, datetime | None]] = OrderedDict()

    def recall(self, pressed: Posted) -> Look | None:
        """None too if another process has edited the message since."""
        if not (known := self._looks.get(pressed.key)):
            return None
        look, edited = known
        return None if pressed.changed and edited and pressed.changed > edited else look

    def forget(self, message: Posted) -> None:
        self._looks.pop(message.key, None)

    def remember(self, edited: Posted, look: Look) -> None:
        self._looks[edited.key] = look, edited.changed
        if len(self._looks) > MOST_REMEMBERED:
            self._looks.popitem(last=False)


def look_of(reply: Reply, before: Look | None) -> Look:
    picture = hash(reply.picture.png) if reply.picture else None
    if reply.picture and reply.picture.unchanged:
        picture = (before and before.picture) or 0
    return Look(hash(reply.text), hash(tuple(map(tuple, reply.buttons))), picture)


def still_to_show(reply: Reply, before: Look | None, pressed: Posted) -> Reply | None:
    """The reply less what is there already, or None if that is all of it.

    A tap made before a result reached the player brings that result again, with a new row.
    """
    look = look_of(reply, before)
    if look == before:
        return None
    if not before or look.picture != before.picture:
        return reply
    if reply.picture and pressed.photo:
        reply = replace(reply, picture=reply.picture._replace(unchanged=True))
    return replace(reply, row_only=True) if reply.glance and look.text == before.text else reply
