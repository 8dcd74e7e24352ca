"""Times of day as people type them."""

import re
import unicodedata

_NAMED = {"noon": 720, "midday": 720, "12 noon": 720, "midnight": 0, "12 midnight": 0}
_TIME = re.compile(
    r"(?P<hour>[0-9]{1,2})(?: ?[:.h]? ?(?P<minute>[0-9]{2}))? ?"
    r"(?:(?P<half>[ap])\.? ?(?:m\.?)?|h|o['’]?clock)?"
)


def read_time(text: str) -> int | None:
    """Minutes after midnight, from `9`, `09:00`, `9:30 pm`, `21h30`, `noon` and the like."""
    text = " ".join(unicodedata.normalize("NFKC", text).lower().split())
    if text in _NAMED:
        return _NAMED[text]
    if not (match := _TIME.fullmatch(text)):
        return None
    hour, minute = int(match["hour"]), int(match["minute"] or 0)
    if match["half"]:
        if not 1 <= hour <= 12:
            return None
        hour = hour % 12 + (12 if match["half"] == "p" else 0)
    return hour * 60 + minute if hour < 24 and minute < 60 else None


def split_time(text: str) -> tuple[int | None, str]:
    """The time at either end of a text such as `9:30 PM new york`, and the rest."""
    words = [word for word in text.replace(",", " , ").split() if word.lower() not in ("at", "in")]
    for size in (3, 2, 1):
        for time, rest in ((words[:size], words[size:]), (words[-size:], words[:-size])):
            if (minute := read_time(" ".join(time))) is not None:
                return minute, " ".join(rest).replace(" ,", ",").strip(", ")
    return None, text
