"""Times of day as people type them."""

import re

from bot.languages.catalogues import ENGLISH
from bot.reading import local_times
from bot.reading.numerals import SPELLED, TEENS, TENS, UNITS, normalised, number

_DAY = 24 * 60
_NOON = 12 * 60


def _words(pattern: str) -> re.Pattern[str]:
    """Whole words in any script, matched in ASCII's cases alone: "fıve" is no number."""
    return re.compile(rf"(?<!\w)(?ai:{pattern})(?!\w)")


_COUNT = rf"(?:[0-9]{{1,2}}|{SPELLED})"
_TIME = _words(
    r"(?<!(?<!\w)[:.])"
    rf"(?:(?P<lead>(?:a )?quarter|half|{_COUNT})(?P<unit> ?min(?:ute)?s?)?[ -]"
    r"(?:(?P<back>to|till?|before)|past|after)[ -]|(?P<half>half ))?"
    r"(?:(?:(?:12(?::00)?|twelve) ?(?:o'?clock )?)?(?P<named>noon|mid[ -]?day|mid[ -]?night)"
    rf"|(?P<hour>{_COUNT})"
    r"(?:(?:,| ?[:;.h]? ?)(?P<minute>[0-9]{2})(?::[0-5][0-9])?(?: ?(?:hours|hrs?))?"
    rf"|[ -](?P<spelled>oh[ -]{UNITS}|{TENS}|{TEENS}))?"
    r"(?: ?(?:h|uhr|o'? ?clock))?"
    r"(?:(?:\.| )?(?P<meridiem>[ap])(?:\.? ?m\.?|(?<! [ap])|\.?$))?(?:-?ish)?)"
)
_PART_OF_DAY = _words(
    r"(?:(?:in the|in|at|this|every|each) |to)?(morning|afternoon|evening|night)s?"
)
# From when, and until when. Around five, "at night" may be either end of the night.
_SPANS = {
    "a": (0, _NOON),
    "p": (_NOON, _DAY),
    "morning": (0, _NOON),
    "afternoon": (_NOON, 20 * 60),
    "evening": (15 * 60, _DAY),
    "night": (17 * 60 + 30, _DAY + 5 * 60),
}
# A minus with no space before it, or with one after it, is a range such as 8-9.
_OFFSET = re.compile(
    r"(?:(?:utc|gmt) ?[+-] ?|\+ ?|(?<![^ (])-)[0-9]{1,4}(?:[:.,][0-9]{1,2})?h?(?!\w| ?[ap]\.?m\b)",
    re.I,
)
_LENGTH = r"(?:sec(?:ond)?|min(?:ute)?|hour|hr|day|week|month)s?"
_DURATION = _words(
    rf"(?:[0-9]+ ?h ?)?(?<![0-9:])(?:[0-9]{{1,3}}|{SPELLED}) ?(?:{_LENGTH}|m)"
    r"(?![ -](?:past|after|to|till?|before)[ -](?!play))"
    rf"|(?:in|within) (?:about |around )?(?:[0-9]+(?:[hdms][0-9]*)?|{SPELLED})"
    r"(?!(?:[:.][0-9]+)? ?[ap]\.?m\b)"
    rf"|(?:in|within|after) (?:an?|a few|a couple(?: of)?) (?:{_LENGTH}|bit|while)"
    r"|(?:every|each|after) [0-9]+ ?h|(?:an|every|each|half) hour|hourly|(?:24|48) ?h"
)

_FILLER = (
    r"please|pls|plz|thanks|thank you|thx|every ?day|each day|daily|once a day|tomorrow|today"
    r"|sharp|exactly|(?:in )?(?:my|our|local) time(?: ?zone)?|for (?:me|us)|to play"
)
_LEAD_IN = r"at|@|around|about"
# Only before other words: after a town, ME, IN and US are where it lies.
_OPENER = (
    r"(?:can|could) you|(?:remind|ping) (?:me|us)|remind|me|post|it'?s|it is|ok|okay|yes"
    r"|(?:set|change|make)(?: it)?(?: to| for)?|in|for"
)
_EDGE = r"(?:[ ,.;:!?\"'~]|-(?![0-9]))"
_LEADING = re.compile(
    rf"(?:{_EDGE}|(?:{_FILLER})(?!\w)|(?:{_LEAD_IN}|{_OPENER})(?: |(?<=@)))*", re.I
)
_TRAILING = re.compile(rf"(?:(?<!\w)(?:{_FILLER})|(?<!\w)(?:{_LEAD_IN}) |[ ,.;:!?\"']| -)$", re.I)

_OFF = re.compile(
    r"(?:(?:please|pls|turn|switch|shut|set|it|them|to|the|my|reminders?) )*"
    r"(?:off|stop|cancel|disabled?|none|no|nope|never|remove|delete|unsubscribe|don ?t remind)"
    r"(?: (?:please|pls|thanks|thank you|it|them|this|that|all|now|more|again|the|my|me|daily"
    r"|reminders?|reminding|posts?|posting))*"
)


def read_time(text: str, language: str = ENGLISH) -> int | None:
    """Minutes after midnight, if the whole text is a time: `9`, `21h30`, `ten past six`."""
    return next(iter(possible_times(text, language)), None)


def possible_times(text: str, language: str = ENGLISH) -> list[int]:
    """As read_time, followed by the other half of the day if the text leaves that open."""
    minutes, rest = _split_in(text, language)
    return [] if rest else minutes


def split_time(text: str, language: str = ENGLISH) -> tuple[int | None, str]:
    """The one time in a text, and every word that is neither that nor a filler."""
    minutes, rest = _split_in(text, language)
    return (minutes[0], rest) if minutes else (None, text)


def is_duration(text: str, language: str = ENGLISH) -> bool:
    """Whether the text gives a length of time, such as `in 2h` or `every 2 hours`."""
    if language != ENGLISH and local_times.is_duration(normalised(text), language):
        return True
    return bool(_DURATION.search(normalised(text)))


def is_off(text: str, language: str = ENGLISH) -> bool:
    """Whether the whole text asks for something to be switched off."""
    if language != ENGLISH and local_times.is_off(text, language):
        return True
    return bool(_OFF.fullmatch(" ".join(re.findall(r"[^\W_]+", normalised(text).casefold()))))


def _split_in(text: str, language: str) -> tuple[list[int], str]:
    english = _split(text, [])
    if language == ENGLISH or (english[0] and not english[1]):
        return english
    translated = local_times.in_english(normalised(text), language)
    return _split(*translated) if translated else ([], text)


def _split(text: str, said: list[local_times.MinuteRange]) -> tuple[list[int], str]:
    text = normalised(text)
    masked = _OFFSET.sub(lambda offset: "#" * len(offset[0]), text)
    times = list(_TIME.finditer(masked))
    if len(times) != 1 or is_duration(text):
        return [], text
    [time] = times
    masked = masked[: time.start()] + "#" * len(time[0]) + masked[time.end() :]
    if re.search(r"(?<!\w)[0-9]", masked):
        return [], text
    parts = list(_PART_OF_DAY.finditer(masked))
    spans = [_SPANS[name.lower()] for name in (time["meridiem"], *(p[1] for p in parts)) if name]
    spans += said
    possible = _minutes(time, bool(spans))
    minutes = [m for m in possible if all((m - a) % _DAY < b - a for a, b in spans)]
    return minutes, _rest(text, [time, *parts])


def _minutes(time: re.Match[str], said_half: bool) -> list[int]:
    """What the phrase may mean before am or pm is heeded, the literal reading first."""
    if (shift := _shift(time)) is None:
        return []
    if time["named"]:
        return [((0 if "night" in time["named"].lower() else _NOON) + shift) % _DAY]
    hour, minute = number(time["hour"]), number(time["minute"] or time["spelled"] or "0")
    if minute > 59 or (hour > 23 and (hour, time["minute"]) != (24, "00")):
        return []
    literal = (hour * 60 + minute + shift) % _DAY
    if 1 <= hour <= 12 and (said_half or not time["hour"].startswith("0")):
        return [literal, (literal + _NOON) % _DAY]
    return [literal]


def _shift(time: re.Match[str]) -> int | None:
    """The minutes that `ten past` adds or `quarter to` takes away. None if they are unclear."""
    if not (lead := (time["lead"] or time["half"] or "").lower().strip()):
        return 0
    minutes = 15 if "quarter" in lead else 30 if lead == "half" else number(lead)
    hour = number(time["hour"] or "12")
    if time["minute"] or time["spelled"] or not 0 < minutes < 60:
        return None
    if not time["back"]:
        return minutes
    # "8 to 9" and "10 to 11" may be ranges, and "ten to 12 pm" may be either twelve.
    counts_down = minutes in (5, 10, 20, 25) and (minutes > hour or not lead.isdecimal())
    if not (counts_down or time["unit"] or "quarter" in lead) or (hour == 12 and time["meridiem"]):
        return None
    return -minutes


def _rest(text: str, understood: list[re.Match[str]]) -> str:
    cuts = [0, *sorted(end for match in understood for end in match.span()), len(text)]
    pieces = (_trim(text[start:end]) for start, end in zip(cuts[::2], cuts[1::2], strict=True))
    rest = " ".join(piece for piece in pieces if piece)
    return "" if rest in ("( )", "[ ]", "< >") else rest


def _trim(piece: str) -> str:
    """Without the fillers at its ends. Those in the middle may belong to a name."""
    piece = _LEADING.sub("", piece, count=1)
    while filler := _TRAILING.search(piece):
        piece = piece[: filler.start()]
    return piece
