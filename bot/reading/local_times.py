"""Times of day in other languages, put into the English that `times` reads."""

import re
from functools import cache
from itertools import pairwise

from bot.reading import typed_words as typed
from bot.reading.templates import (
    Template,
    TemplateMatch,
    find_all,
    longest,
    replaced,
    templates_of,
    value_of,
)
from bot.reading.vocabulary import alternatives, numbered, phrases, without, words_of

MinuteRange = tuple[int, int]  # from when and until when, in minutes after midnight

_NOON, _MIDNIGHT = -1, -2  # as hours, which unlike 12 leave no doubt of the half of the day
_NAMED = {_NOON: "noon", _MIDNIGHT: "midnight"}
# Twelve "in the morning" is noon to some and midnight to others.
_SPANS = {
    typed.MORNING: (60, 12 * 60),
    typed.DAYTIME: (10 * 60, 18 * 60),
    typed.AFTERNOON: (12 * 60, 22 * 60),
    typed.EVENING: (15 * 60, 24 * 60),
    typed.NIGHT: (17 * 60 + 30, 29 * 60),
}
_FORMS = {
    typed.OCLOCK: "{hour}",
    typed.QUARTER_PAST: "quarter past {hour}",
    typed.HALF_PAST: "half past {hour}",
    typed.HALF_TO: "30 minutes to {hour}",
    typed.QUARTER_TO: "quarter to {hour}",
    typed.MINUTES_PAST: "{minute} minutes past {hour}",
    typed.MINUTES_TO: "{minute} minutes to {hour}",
}
_FILLERS = (typed.PLEASE, typed.REMIND_ME, typed.DAILY)
_BARE = "bare"
_ONLY_A_TIME = re.compile(r"(?:[0-9:.h ,]|quarter|half|minutes|past|to|noon|midnight)+ ")


def in_english(text: str, language: str) -> tuple[str, list[MinuteRange]] | None:
    """With the parts of the day that it names. None if it surely gives no one time."""
    matches = _matches(text, language)
    if _has_duration(text, language, matches):
        return None
    replacements = []
    for match in matches:
        english = _english(match, language) if match.meaning in (*_FORMS, _BARE) else " "
        if english is None:
            return None
        replacements.append((match, english))
    left = _outside_names(replaced(text, ((match, " 0 ") for match in matches)))
    if without(left, language, typed.SHIFTING) != left:
        return None
    spans = [_SPANS[match.meaning] for match in matches if match.meaning in _SPANS]
    english = " ".join(replaced(text, replacements).split())
    return _without_prepositions(english, language), spans


def is_duration(text: str, language: str) -> bool:
    return _has_duration(text, language, _matches(text, language))


def is_off(text: str, language: str) -> bool:
    said = without(words_of(text), language, typed.PLEASE, typed.REMINDER, typed.BESIDE_OFF)
    return said in phrases(language, typed.OFF)


def _matches(text: str, language: str) -> list[TemplateMatch]:
    """Digits alone are left to the English reader, and so is the number in Tres Arroyos."""
    found = [
        match
        for match in find_all(_templates(language), text)
        if re.search(r"[^\W\d_h]", text[match.start : match.end].lower())
        and not (match.meaning == _BARE and _begins_a_name(text, match))
    ]
    return [tied[0] for tied in longest(found)]


def _begins_a_name(text: str, match: TemplateMatch) -> bool:
    name = text[match.start :].split()[:2]
    return match.start > 0 and len(name) == 2 and all(word.istitle() for word in name)


def _outside_names(text: str) -> str:
    """The words, less those of a name such as Entre Ríos."""
    words = text.split()
    return words_of(
        " ".join(a for a, b in pairwise([*words, ""]) if not (a.istitle() and b.istitle()))
    )


def _has_duration(text: str, language: str, matches: list[TemplateMatch]) -> bool:
    """The "10 minutes" in "10 minutes past 8" is none."""
    return any(
        not any(match.start <= length.start and length.end <= match.end for match in matches)
        for length in find_all(_plain_templates(language, typed.DURATION), text)
    )


def _english(match: TemplateMatch, language: str) -> str | None:
    hour, written = match.values.get("hour", ""), match.values.get("minute", "0")
    minute = value_of(written, _hours(language))
    if not _is_clearly_minutes(match, minute):
        return None
    if not hour[:1].isdecimal():
        value = value_of(hour, _hours(language) | numbered(language, typed.COMING_HOURS))
        hour = _NAMED.get(value, str(value))
    back = {typed.HALF_TO: 30, typed.QUARTER_TO: 15, typed.MINUTES_TO: minute}.get(match.meaning)
    if back and back < 60 and hour == "1":
        return f"12:{60 - back:02}"  # "halb eins" is lunchtime, unless the night is named
    if match.meaning == typed.MINUTES_PAST and hour.isdecimal():
        return f"{hour}:{minute:02}"
    if match.meaning == typed.OCLOCK and hour == "24":
        return "24:00"
    return _FORMS.get(match.meaning, "{hour}").format(hour=hour, minute=minute)


def _is_clearly_minutes(match: TemplateMatch, minute: int) -> bool:
    """`8 y 9` is two hours, and `jam 8 Lima` may be in Peru."""
    written = match.values.get("minute", "00")
    if written.isdecimal() and len(written) == 2:
        return True
    adjoins = match.end - match.start <= len(match.values["hour"]) + 1 + len(written)
    return minute % 5 == 0 and minute >= (10 if adjoins else 0)


def _without_prepositions(text: str, language: str) -> str:
    """Only those beside the time, since Las Vegas and Rio de Janeiro need their own."""
    if not (time := re.search(r"(?:quarter|half) (?:past|to) |[0-9]|\b(?:noon|midnight)\b", text)):
        return text
    before, rest = text[: time.start()], text[time.start() :]
    for [at, *_] in longest(find_all(_plain_templates(language, typed.AT), before)):
        if not before[at.end :].strip(" ."):
            before = before[: at.start]
    for [word, *_] in longest(find_all(_plain_templates(language, typed.IN_PLACE), rest)):
        follows = _ONLY_A_TIME.fullmatch(rest[: word.start])
        if follows and rest[word.start].islower() and re.match(r" [^\W\d]{2}", rest[word.end :]):
            return before + rest[: word.start] + rest[word.end + 1 :]
    return before + rest


@cache
def _hours(language: str) -> dict[str, int]:
    return (
        numbered(language, typed.NUMBERS)
        | dict.fromkeys(alternatives(language, typed.NOON), _NOON)
        | dict.fromkeys(alternatives(language, typed.MIDNIGHT), _MIDNIGHT)
    )


@cache
def _plain_templates(language: str, message: str) -> list[Template]:
    return templates_of(language, message, message)


@cache
def _templates(language: str) -> list[Template]:
    """The first wins a tie: "vinte e um" is 21, and not one minute past 20."""
    named = (*alternatives(language, typed.NOON), *alternatives(language, typed.MIDNIGHT))
    templates = [Template(_BARE, "{hour}", tuple(_hours(language)))]
    for form in _FORMS:
        coming = numbered(language, typed.COMING_HOURS) if form == typed.HALF_TO else ()
        templates += templates_of(language, form, form, (*named, *coming))
    return templates + [t for m in (*_SPANS, *_FILLERS) for t in _plain_templates(language, m)]
