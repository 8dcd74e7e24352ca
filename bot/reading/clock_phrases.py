"""The phrase that gives a time's hour and minutes, such as `20:30` or `ten past six`."""

import re
from typing import NamedTuple

from bot.reading import time_words as words
from bot.reading.numerals import number_words
from bot.reading.templates import Slot, Template, TemplateMatch, templates_of
from bot.reading.vocabulary import alternatives, fold, numbered, understood

DAY = 24 * 60
NOON = 12 * 60

_NAMED = {words.NOON: -1, words.MIDNIGHT: -2}  # as hours, which unlike 12 leave no doubt
_NAMED_MINUTES = {-1: NOON, -2: 0}
_BARE = "bare"
# The minutes that each form adds to its hour, and how its own {minute} counts.
_FORMS = {
    _BARE: (0, 0),
    words.OCLOCK: (0, 0),
    words.QUARTER_PAST: (15, 0),
    words.HALF_PAST: (30, 0),
    words.HALF_TO: (-30, 0),
    words.QUARTER_TO: (-15, 0),
    words.MINUTES_PAST: (0, 1),
    words.MINUTES_TO: (0, -1),
}
_ALONE = r"(?<![0-9][:.,])(?<![0-9+:-])(?<!(?<!\w)\.){}(?![0-9]|[:.,][0-9])"
_TWO_DIGITS = "[0-9]{1,2}"
_DIGITAL = re.compile(r"([0-9]{1,2})(?:([,-]| ?[:;.h]? ?)([0-9]{2})(?::[0-5][0-9])?)?")


class Clock(NamedTuple):
    halves: tuple[int, ...]  # as written, then twelve hours on if the hour is up to 12
    padded: bool = False  # 08:00, which is in the morning unless something says otherwise
    may_be_range: bool = False  # 8-10
    before_twelve: bool = False  # "ten to 12"


def clock_templates(language: str) -> list[Template]:
    """The bare hour is first, to win a tie: "vinte e um" is 21, and not one minute past 20."""
    numbers = number_words(language)
    hours = numbers | {w: n for name, n in _NAMED.items() for w in alternatives(language, name)}
    coming = hours | numbered(language, words.COMING_HOURS)
    short, digital = _ALONE.format(_TWO_DIGITS), _ALONE.format(_DIGITAL.pattern)
    templates = [Template(_BARE, "{hour}", {"hour": Slot(digital, hours)})]
    for form in list(_FORMS)[1:]:
        digits = digital if form == words.OCLOCK else short
        hour = Slot(digits, coming if form == words.HALF_TO else hours)
        templates += templates_of(language, form, hour=hour, minute=Slot(short, numbers))
    return templates


def is_clear(match: TemplateMatch, text: str, language: str) -> bool:
    """False for numbers that only look like a time: `8 y 9`, `8 to 9`, Tres Arroyos."""
    if match.meaning == _BARE:
        name = text[match.start :].split()[:2]
        return not (
            match.start and len(name) == 2 and all(map(str.istitle, name)) and name[0].isalpha()
        )
    if match.meaning not in (words.MINUTES_PAST, words.MINUTES_TO):
        return True
    minute, written, form = match.number("minute"), match.written["minute"], match.template.text
    if match.written["hour"].isalpha() and match.number("hour") in _NAMED_MINUTES:
        # "3 afternoon" and "10 Vormittag" are not minutes from noon.
        whole = re.search(rf"\b{match.written['hour']}", fold(text)[match.start : match.end])
        return bool(whole) and (minute % 5 == 0 or minute > 12)
    if any(form in alternatives(each, words.RANGE) for each in understood(language)):
        return minute % 5 == 0 and (minute > match.number("hour") or not written.isdecimal())
    if (
        form.index("{minute}") < form.index("{hour}")
        or minute > 12
        or re.match("[0-9]{2}", written)
    ):
        return True
    return minute % 5 == 0 and (minute == 10 or form != "{hour} {minute}")


def clock_of(match: TemplateMatch) -> Clock | None:
    """None if no clock shows it."""
    shift, sign = _FORMS[match.meaning]
    shift += sign * match.number("minute")
    digital = _DIGITAL.fullmatch(match.written["hour"])
    hour, minute = (int(digital[1]), int(digital[3] or 0)) if digital else (match.number("hour"), 0)
    if max(minute, abs(shift)) > 59:
        return None
    if hour in _NAMED_MINUTES:
        return Clock(((_NAMED_MINUTES[hour] + shift) % DAY,))
    # A lone 24 is likelier a count than midnight.
    if (
        hour * 60 + minute + shift > DAY
        or hour > 24
        or (match.meaning, match.written["hour"]) == (_BARE, "24")
    ):
        return None
    # "halb eins" is lunchtime, unless the night is named.
    written = ((13 if hour == 1 and shift < 0 else hour) * 60 + minute + shift) % DAY
    return Clock(
        (written, (written + NOON) % DAY) if 1 <= hour <= 12 else (written,),
        padded=match.written["hour"].startswith("0"),
        may_be_range=bool(digital and digital[2] == "-" and 1 <= minute <= 24),
        before_twelve=hour == 12 and shift < 0,
    )
