"""Time zones as people type them: a place, a clock's name, an offset or the present time."""

import re
from collections.abc import Iterator

from bot.engine.clocks import is_zone, utc_offset
from bot.languages import translatable_in
from bot.languages.catalogues import ENGLISH
from bot.places.labels import city_in, read_offset
from bot.places.names import Kind, Place
from bot.places.search import completions, home_first, is_evident, near_misses, readings, zones_of
from bot.places.tables import WELL_KNOWN
from bot.places.towns import WORD, name_key
from bot.places.zones import Zones, countries, distinct_clocks, home_zones, year_of_offsets
from bot.reading.numerals import normalised
from bot.reading.times import find_time
from bot.reading.values import Typed, ZoneReading
from bot.reading.vocabulary import alternatives, any_of, fold

# Translators: Words that may come before a place's name, as in "I live in Berlin".
BEFORE_A_PLACE = translatable_in(
    "typed",
    "i'm, i am, i live, we're, we are, we live, it's, it is, my time is, my time zone is, "
    "my timezone is, our time is, our time zone is, our timezone is, set to, set it to, change to, "
    "change it to, use, currently, now, here, based, living, in, from, on, please",
)
# Translators: Words that may come after a place's name, as in "Berlin, please".
AFTER_A_PLACE = translatable_in(
    "typed", "please, pls, thanks, thank you, here, now, right now, for me, for us"
)
# Translators: Endings that a place's name takes in a sentence, each with one that it has alone.
PLACE_ENDINGS = translatable_in("typed", "-ese = -, -ese = -a")

MAX_CHOICES = 15
MAX_SUGGESTIONS = 25

_MAX_GUESSES = 5  # so that the zones of the player's language still fit
_MAX_AT_A_TIME = 8  # choices for a typed time
_LONGEST_TEXT = 100
_DAY = 24 * 60
_SLACK = 10  # minutes by which a player's clock may be off
_STALE = 45  # minutes for which a suggestion may have waited to be sent
_SETTINGS_MOMENT = 1_800_000_000  # in 2027; a setting must mean the same at every start
_SUGGESTION = re.compile(r"(.+) ([01][0-9]|2[0-3]):([0-5][0-9])")
_BESIDE_OFFSET = re.compile(r"\(?\b((?:utc|gmt) ?[+-] ?[0-9][0-9:.]*|(?<=\()(?:utc|gmt))\)?", re.I)
_WINDOWS_ASIDE = re.compile(r" \(us (?:&|and) canada\)", re.I)


def read_zone(text: str, now: float, language: str) -> ZoneReading:
    text = _WINDOWS_ASIDE.sub("", normalised(text))
    if len(text) > _LONGEST_TEXT:
        return _unknown((), now, language)
    if offset := read_offset(text.strip("()")):
        return _one_of((offset,), Typed.CLOCK)
    if text in countries():
        return _one_of((text,))
    # A name's key drops signs, so a broken offset such as "gmt+" would pass for a name.
    if text.endswith(("+", "-")):
        return _unknown((), now, language)
    if text.isdigit() and len(text) <= 2:  # as likely an offset as a time
        offsets = tuple(offset for sign in "+-" if (offset := read_offset(sign + text)))
        return _unknown(offsets, now, language)
    if places := _places_in(text, language):
        return _judged(places, now, language)
    bare = _unframed(text, language)[-1]
    return (
        _suggestion(text, now, language)
        or _present_time(bare, now, language)
        or _beside_offset(text, now, language)
        or _unknown(near_misses(bare, now, language), now, language)
    )


def configured_zone(text: str) -> str | None:
    """The zone that a setting names. Nobody can be asked, so a name has its usual meaning."""
    if is_zone(text):
        return text
    reading = read_zone(text, _SETTINGS_MOMENT, ENGLISH)
    if reading.typed is Typed.TIME or text.endswith(("+", "-")):
        return None
    if reading.zone:
        return reading.zone
    if usual := _places_in(text, ENGLISH)[:1]:
        # "usa" and "IST" have no usual meaning.
        return next((p.zones[0] for p in usual if len(p.zones) == 1 or p.kind is Kind.STATE), None)
    # A town that is not listed has the main clock of the area after its comma.
    area = zones_of(p for p in readings(text.split(",")[1:][-1:], ENGLISH)[:1] if p.area)
    return area[0] if len(area) == 1 else None


def suggest_zones(text: str, now: float, language: str) -> list[str]:
    """Zones for text that is still being typed."""
    text = normalised(text)[:_LONGEST_TEXT]
    if name_key(text):
        reading = read_zone(text, now, language)
        zones = reading.meant + completions(text, language) or reading.choices
    else:
        zones = (*home_zones(language, now)[:MAX_CHOICES], "UTC", *WELL_KNOWN)
    return list(dict.fromkeys(zones))[:MAX_SUGGESTIONS]


def _judged(places: list[Place], now: float, language: str) -> ZoneReading:
    """Saved unasked only if the readings share one clock, and one of them is evident."""
    zones = home_first(zones_of(places), language)
    clocks = distinct_clocks(zones, now)
    evident = [place for place in places if is_evident(place, language)]
    if not evident:
        if all(place.mark == WORD for place in places):
            return _unknown(clocks, now, language)
        offered = tuple(dict.fromkeys((*clocks, *home_zones(language, now))))
        return ZoneReading(None, clocks, offered[:MAX_CHOICES])
    if any(place.kind is Kind.CLOCK for place in places):
        # Each of its zones is kept, since one of them may be the player's own.
        return ZoneReading(zones[0] if len(clocks) == 1 else None, zones, zones, Typed.CLOCK)
    return _one_of(evident[0].zones[:1] if len(clocks) == 1 else clocks)


def _one_of(zones: Zones, typed: Typed = Typed.PLACE) -> ZoneReading:
    return ZoneReading(zones[0] if len(zones) == 1 else None, zones, zones[:MAX_CHOICES], typed)


def _unknown(guesses: Zones, now: float, language: str) -> ZoneReading:
    """The guesses are offered with the zones of the language's countries."""
    offered = dict.fromkeys((*guesses[:_MAX_GUESSES], *home_zones(language, now)))
    return ZoneReading(None, (), home_first(list(offered)[:MAX_CHOICES], language))


def _places_in(text: str, language: str) -> list[Place]:
    """Every reading of the text, with and without its frame and its ending."""
    *framed, name = _unframed(text, language)
    places = readings((*framed, name), language)
    if not framed and any(is_evident(place, language) for place in places):
        return places
    return places + readings(_uninflected(name, language), language)


def _uninflected(name: str, language: str) -> Iterator[str]:
    for pair in alternatives(language, PLACE_ENDINGS):
        ending, _, alone = pair.replace("-", "").replace(" ", "").partition("=")
        if fold(name).endswith(ending):
            yield name[: -len(ending)] + alone


def _unframed(text: str, language: str) -> list[str]:
    """The text with ever less around the place, since "De Pere" begins with such a word."""
    before, after = (
        any_of((*alternatives(language, words), *alternatives(ENGLISH, words)))
        for words in (BEFORE_A_PLACE, AFTER_A_PLACE)
    )
    forms = [text]
    while match := re.search(rf"(?:[ ,]+{after}|[.!?])$", fold(forms[-1])):
        forms.append(forms[-1][: match.start()])
    while match := re.match(rf"{before}[.,]? ", fold(forms[-1])):
        forms.append(forms[-1][match.end() :])
    return forms


def _suggestion(text: str, now: float, language: str) -> ZoneReading | None:
    """Read a zone's label and time, which Discord may send in place of the zone itself."""
    if not (match := _SUGGESTION.fullmatch(text)):
        return None
    label, minute = match[1], int(match[2]) * 60 + int(match[3])
    if label == "UTC" or read_offset(label):
        return read_zone(label, now, language)
    for zone in countries():
        if label in (city_in(ENGLISH, zone), normalised(city_in(language, zone))):
            if -_SLACK <= _ahead(zone, minute, now) <= _STALE:
                return _one_of((zone,))
            return _present_time(text, now, language) or read_zone(label, now, language)
    return None


def _present_time(text: str, now: float, language: str) -> ZoneReading | None:
    """Read "14:25", or "14:25 in Berlin" if that is the time there."""
    time = find_time(text, language)
    minutes, place = time.minutes, time.rest
    if not minutes:
        return None
    # A lone "4" or "four" is no present time, and "2pm" lasts until three.
    if len(minutes) > 1 and re.fullmatch(
        r"[0-9]{1,2}|[^\W\d]+", text.replace(place, "").strip(" ,")
    ):
        return None
    late = _SLACK if "00" in text or minutes[0] % 60 else 59
    if place:
        zones = zones_of(_places_in(place, language))
    else:
        zones = home_first((*WELL_KNOWN, *home_zones(language, now)), language)
    showing = [z for z in zones if any(-_SLACK <= _ahead(z, m, now) <= late for m in minutes)]
    if clocks := distinct_clocks(showing, now):
        # Where there is a choice, a player looks for a city that they know.
        others = showing if len(clocks) > 1 else []
        return _one_of(tuple(dict.fromkeys((*clocks, *others)))[:_MAX_AT_A_TIME], Typed.TIME)
    if place:
        return None
    nearest = sorted(zones, key=lambda zone: abs(_ahead(zone, minutes[0], now)))
    return ZoneReading(None, (), tuple(nearest[:_MAX_AT_A_TIME]), Typed.TIME)


def _beside_offset(text: str, now: float, language: str) -> ZoneReading | None:
    """Read the places beside an offset, as in "(UTC+01:00) Amsterdam, Berlin"."""
    beside = _BESIDE_OFFSET.search(text)
    if not (beside and is_zone(offset := read_offset(beside[1]) or beside[1].upper())):
        return None
    minutes = utc_offset(offset, now)
    names = f"{text[: beside.start()]},{text[beside.end() :]}".split(",")
    places = [zones_of(readings([name], language)) for name in names if name_key(name)]
    zones = [zone for zones in places for zone in zones]
    agreeing = [zone for zone in zones if minutes in year_of_offsets(zone, now)]
    if agreeing and all(places):
        return _one_of(distinct_clocks(agreeing, now))
    # Such lists give the offset of winter.
    alike = (zone for zone in WELL_KNOWN if min(year_of_offsets(zone, now)) == minutes)
    offered = (*distinct_clocks((*agreeing, *alike), now), offset, *zones)
    return ZoneReading(None, (), tuple(dict.fromkeys(offered))[:MAX_CHOICES])


def _ahead(zone: str, minute: int, now: float) -> int:
    """How many minutes the zone's clock is past this time of day; negative if short of it."""
    return (int(now // 60) + utc_offset(zone, now) - minute + _DAY // 2) % _DAY - _DAY // 2
