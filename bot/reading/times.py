"""Times of day as people type them, in any language: `9`, `21h30`, `halb neun abends`."""

import re
from collections.abc import Iterable
from functools import cache

from bot.languages.formats import weekdays_in
from bot.reading import time_words as words
from bot.reading.clock_phrases import DAY, NOON, Clock, clock_of, clock_templates, is_clear
from bot.reading.numerals import normalised, number_words
from bot.reading.templates import (
    Slot,
    Template,
    TemplateMatch,
    covered,
    find_all,
    longest,
    templates_of,
)
from bot.reading.typed_words import PLEASE, REMIND_ME
from bot.reading.values import TypedTime
from bot.reading.vocabulary import spellings_of, understood

# From when, and until when. Twelve "in the morning" is noon to some and midnight to others, and
# five "at night" may be at either end of it.
_PARTS_OF_DAY = {
    words.MORNING: (60, NOON),
    words.DAYTIME: (10 * 60, 18 * 60),
    words.AFTERNOON: (NOON, 22 * 60),
    words.EVENING: (15 * 60, DAY),
    words.NIGHT: (17 * 60 + 30, DAY + 5 * 60),
}
_HALVES = {words.AM: (0, NOON), words.PM: (NOON, DAY)}
_FILLERS = (PLEASE, REMIND_ME, words.DAILY)
# A zone with digits. A minus with no space before it, or with one after it, is a range: 8-9.
_OFFSET = re.compile(
    r"(?:(?:utc|gmt)(?: ?[+-] ?)?|\+ ?|(?<![^ (])-)[0-9]{1,4}(?:[:.,][0-9]{1,2})?h?"
    r"(?!\w| ?[ap]\.?m\b)|\b[a-z]{3}[0-9][a-z]{2}t\b",
    re.I,
)
_LENGTH = r"(?<![0-9:])[0-9]{1,3}(?:[.,][0-9])?(?![0-9])"
_PUNCTUATION = " ,.;:!?\"'~¿¡"
_READ = "\0"  # stands for a character that has been understood


def read_time(text: str, language: str) -> int | None:
    """Minutes after midnight, if the whole text is a time."""
    time = find_time(text, language)
    return None if time.rest else time.minute


def find_time(text: str, language: str) -> TypedTime:
    """The one time in a text, and the words beside it."""
    clean = normalised(text)
    masked = _OFFSET.sub(lambda offset: "#" * len(offset[0]), clean)
    if (phrases := _phrases(masked, language)) is None:
        return TypedTime(text, rest=text, is_length=True)
    times = [phrase for phrase in phrases if "hour" in phrase.written]
    if not (times and (clock := clock_of(times[0]))):
        return TypedTime(text, rest=text)
    endings = _endings(times[0], masked, language)
    minutes = _within(clock, [span for p in phrases for span in _spans(p, masked, language)])
    if clock.before_twelve and any(ending.meaning in _HALVES for ending in endings):
        minutes = ()  # "ten to 12 pm" may be either twelve
    offers = tuple(dict.fromkeys((*minutes, *clock.halves)))
    stray_number = re.search(r"(?<!\w)[0-9]", covered(masked, phrases))
    if len(times) > 1 or stray_number or not minutes or clock.may_be_range:
        return TypedTime(text, rest=text, offers=offers)
    unread = covered(clean, [*phrases, *endings], _READ)
    return TypedTime(text, minutes, _rest(unread, times[0].start, language), offers)


def without_days(text: str, language: str) -> str:
    """The text less any words for days of the week, which nothing daily can keep to."""
    names = [name for each in understood(language) for _, name in weekdays_in(each)]
    days = [Template("", spelling) for name in names for spelling in spellings_of(name)]
    found = _chosen(find_all([*days, *_plain(language, words.SOME_DAYS)], text))
    return " ".join(covered(text, found).split()).strip(_PUNCTUATION) if found else text


def _phrases(text: str, language: str) -> list[TemplateMatch] | None:
    """The times, parts of the day and fillers in the text. None if it gives a length of time."""
    found = [m for m in find_all(_templates(language), text) if is_clear(m, text, language)]
    lengths = {(m.start, m.end) for m in _chosen(found) if m.meaning == words.DURATION}
    if not lengths:
        return _chosen(found)
    # No length is "at", "pm" or "in the evening". Its unit is then a word that is not understood.
    phrases = _chosen(
        m for m in found if m.meaning != words.DURATION and (m.start, m.end) not in lengths
    )
    ats = {at.end + 1 for at in find_all(_plain(language, words.AT), text)}
    timed = min(lengths)[0] in ats or any(_spans(phrase, text, language) for phrase in phrases)
    return phrases if timed else None


def _chosen(found: Iterable[TemplateMatch]) -> list[TemplateMatch]:
    return [tied[0] for tied in longest(found)]


def _within(clock: Clock, spans: list[tuple[int, int]]) -> tuple[int, ...]:
    """What the clock may mean in all of these parts of the day."""
    possible = clock.halves if spans or not clock.padded else clock.halves[:1]
    return tuple(m for m in possible if all((m - a) % DAY < b - a for a, b in spans))


def _spans(phrase: TemplateMatch, text: str, language: str) -> list[tuple[int, int]]:
    """The parts of the day that a phrase names, or that follow it as "pm" does."""
    if "hour" in phrase.written:
        return [
            _HALVES[e.meaning] for e in _endings(phrase, text, language) if e.meaning in _HALVES
        ]
    return [_PARTS_OF_DAY[phrase.meaning]] if phrase.meaning in _PARTS_OF_DAY else []


def _endings(time: TemplateMatch, text: str, language: str) -> list[TemplateMatch]:
    """What follows a time directly. Anywhere else, "am" is a word, as in Frankfurt am Main."""
    endings, end = [], time.end
    others = _plain(language, *_PARTS_OF_DAY, words.IN_PLACE)
    for match in _chosen(find_all([*others, *_plain(language, *_HALVES, words.ROUGHLY)], text)):
        gap = text[end : match.start]
        # A letter with a space on each side begins something else, as in "9 A Coruña".
        alone = gap == " " and text[match.start + 1 : match.start + 2] == " "
        follows = match.start >= end and gap in ("", " ", ".") and not alone
        if follows and match.template not in others:
            endings.append(match)
            end = match.end
    return endings


def _rest(text: str, time_start: int, language: str) -> str:
    """The unread words. A small word counts only in its position: Portland, ME keeps its ME."""
    blank = _READ + _PUNCTUATION
    for at in reversed(_chosen(find_all(_plain(language, words.AT), text[:time_start]))):
        if not text[at.end : time_start].strip(blank):
            text = covered(text, [at], _READ)
    # English's openers may be other words elsewhere: "set 8" is 7:30 in Indonesian.
    for opener in _chosen(find_all(templates_of(language, words.OPENER), text[:time_start])):
        if not text[: opener.start].strip(blank):
            text = covered(text, [opener], _READ)
    for word in _chosen(find_all(_plain(language, words.IN_PLACE), text)):
        opens = not text[: word.start].rpartition(_READ)[2].strip(blank)
        in_a_name = word.start > 0 and text[word.start].isupper()
        if opens and not in_a_name and re.match(r" [^\W\d]{2}", text[word.end :]):
            text = covered(text, [word], _READ)
    pieces = (re.sub(r"^ *- | - *$", "", piece).strip(_PUNCTUATION) for piece in text.split(_READ))
    rest = " ".join(piece for piece in pieces if piece)
    return "" if rest in ("( )", "[ ]", "< >") else rest


def _plain(language: str, *messages: str) -> list[Template]:
    return [t for each in understood(language) for m in messages for t in templates_of(each, m)]


@cache
def _templates(language: str) -> list[Template]:
    """The first wins a tie: "2 hours" is a length, but Spanish has "20 hrs" for a time."""
    templates = []
    for each in understood(language):
        length = Slot(_LENGTH, number_words(each))
        templates += templates_of(each, words.DURATION, number=length, minute=length)
        templates += clock_templates(each)
    return templates + _plain(language, *_PARTS_OF_DAY, *_FILLERS)
