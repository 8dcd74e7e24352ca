"""What the readers of times and zones find, for handlers to act on and views to show."""

from enum import Enum, auto
from typing import NamedTuple

from bot.places.zones import Zones


class TypedTime(NamedTuple):
    """What a text says about a time of day. It is that time only if `rest` is empty or a place."""

    text: str
    minutes: tuple[int, ...] = ()  # after midnight: as written, then the other half if that is open
    rest: str = ""  # every word that was not understood
    offers: tuple[int, ...] = ()  # to ask about: an hour up to 12 is in both halves of the day
    is_length: bool = False  # such as "in 2h"

    @property
    def minute(self) -> int | None:
        return self.minutes[0] if self.minutes else None


class Typed(Enum):
    """What kind of thing was typed for a zone."""

    PLACE = auto()
    CLOCK = auto()  # EST, UTC+2
    TIME = auto()


class ZoneReading(NamedTuple):
    zone: str | None  # if it may be saved unasked
    meant: Zones  # what the text itself stands for; none if it is unknown
    choices: Zones  # to offer in a question
    typed: Typed = Typed.PLACE
