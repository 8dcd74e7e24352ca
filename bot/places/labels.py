"""What a zone is called on the screen, and offsets as people type them."""

import re

from bot.engine.clocks import is_zone
from bot.languages import spoken
from bot.languages.catalogues import ENGLISH
from bot.languages.formats import locale_of
from bot.places.zones import countries, current_name, english_city

_TYPED = re.compile(r"(?:utc|gmt)?([+-])([0-9]{1,2})(?:[:.,h]?(00|30|45)|[.,](0|5|75))?h?")
_FROM_MOSCOW = re.compile(r"(?:msk|мск)([+-][0-9])")  # how Russians name their zones
_MOSCOW_HOURS = 3
_ETC = re.compile(r"etc/gmt([+-][0-9]{1,2})")


def zone_label(zone: str) -> str:
    """A stored zone in the language being spoken: Wien, New York, UTC+5:30."""
    if offset := read_offset(zone):
        return re.sub(r"(?<=[+-])0|:00$", "", offset)
    return city_in(spoken(), zone)


def city_in(language: str, zone: str) -> str:
    if language == ENGLISH or current_name(zone) not in countries():
        return english_city(zone)
    city: str | None = locale_of(language).time_zones.get(current_name(zone), {}).get("city")
    return city or english_city(zone)


def read_offset(text: str) -> str | None:
    """The stored form of a typed offset such as `GMT+5.5`."""
    text = "".join(text.lower().split())
    if etc := _ETC.fullmatch(text):
        text = f"{-int(etc[1]):+}"  # the database counts these westwards
    if moscow := _FROM_MOSCOW.fullmatch(text):
        text = f"{_MOSCOW_HOURS + int(moscow[1]):+}"
    if not (match := _TYPED.fullmatch(text)):
        return None
    sign, hours, minutes, fraction = match.groups()
    minutes = minutes or {"5": "30", "75": "45"}.get(fraction, "00")
    zone = f"UTC{sign}{int(hours):02}:{minutes}"
    if zone.endswith("00:00"):
        return "UTC"
    return zone if is_zone(zone) else None
