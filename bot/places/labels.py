"""What a zone is called on the screen."""

import re

from bot.languages import spoken
from bot.places.offsets import read_offset
from bot.places.zone_cldr import city_in


def zone_label(zone: str) -> str:
    """A stored zone in the language being spoken: Wien, New York, UTC+5:30."""
    if offset := read_offset(zone):
        return re.sub(r"(?<=[+-])0|:00$", "", offset)
    return city_in(spoken(), zone)
