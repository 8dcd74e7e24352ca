"""Switching things on and off, and the settings beside a daily post's time: `sin resumen`."""

import re
import unicodedata
from functools import cache
from typing import NamedTuple

from bot.reading import switch_words as words
from bot.reading.time_words import IN_PLACE
from bot.reading.typed_words import AND, PLEASE, REMINDER
from bot.reading.vocabulary import any_of, fold, phrases, understood_phrases, without, words_of

_VALUES = {
    "on": words.ON,
    "off": words.OFF,
    "here": words.HERE,
    "anywhere": words.ANYWHERE,
    "list": words.LIST,
}


class Switches(NamedTuple):
    rest: str
    recap: str = ""  # "on" or "off"
    shares: str = ""  # one of _VALUES, or "show" if it has none


def is_off(text: str, language: str) -> bool:
    """Whether the whole text asks for something to be switched off."""
    said = without(words_of(text), language, PLEASE, REMINDER, words.BESIDE_OFF)
    return said in understood_phrases(language, words.OFF)


def read_pause(text: str, language: str) -> bool | None:
    """True if the whole text asks to pause a reminder, and False if to resume it."""
    for pausing, message in ((True, words.PAUSE), (False, words.RESUME)):
        rest = without(words_of(text), language, message)
        beside = without(rest, language, PLEASE, REMINDER, words.BESIDE_OFF)
        if rest != words_of(text) and not beside:
            return pausing
    return None


def is_on(text: str, language: str) -> bool:
    return without(words_of(text), language, PLEASE) in understood_phrases(language, words.ON)


def split_switches(text: str, language: str) -> Switches:
    """An "off" beside a setting is the setting's. A line that leaves a doubt is not split."""
    text = unicodedata.normalize("NFC", text)
    if run_on := re.search(_run_together(language), fold(text)):
        text = f"{text[: run_on.end()]} {text[run_on.end() :]}"
    if stop := re.match(rf"({_any(language, words.STOP_POST)})(, *| +)", fold(text)):
        settings = text[stop.end() :]
        said = _split(settings, language)
        if "," in stop[2]:
            return Switches(text) if said.rest else said._replace(rest=text[: stop.end(1)])
        # In "off recap on" and "off no recap", the recap has a word of its own.
        recap = _pattern(language).fullmatch(fold(settings))
        if recap and recap["recap"] and (recap["before"] or recap["on"]):
            return said._replace(rest=text[: stop.end(1)])
    return _split(text, language)


def _split(text: str, language: str) -> Switches:
    found = list(_pattern(language).finditer(fold(text)))
    values, rest = _values(found), text
    for match in reversed(found):
        rest = rest[: match.start()] + rest[match.end() :]
    # In "recap, off" and "mach den Rückblick aus", every word is about the setting.
    if len(found) == 1 and _only_off(text, found[0], language):
        rest, values = "", ["off"]
    if not found or is_off(rest, language) or any(_is_contrary(m, language) for m in found):
        return Switches(text)
    said = Switches(rest.strip(" ,."))
    for match, value in zip(found, values, strict=True):
        if match["recap"]:
            said = said._replace(recap="off" if value == "off" else "on")
        else:
            said = said._replace(shares=value or "show")
    return said


def _values(found: list[re.Match[str]]) -> list[str]:
    """One word serves both settings in "no recap and shares" and "recap and shares off"."""
    values = list(map(_value, found))
    if len(found) == 2 and found[1]["and"] and not (found[0]["after"] or found[1]["before"]):
        return [values[0] or values[1], values[1] or values[0]]
    return values


def _value(match: re.Match[str]) -> str:
    """A "no" in front outweighs what follows, as in "no sharing here"."""
    if match["without"]:
        return "off"
    if match["listed"]:
        return "list"
    return next((value for value in _VALUES if match[value]), "on" if match["with"] else "")


def _is_contrary(match: re.Match[str], language: str) -> bool:
    """The "aus" in "mit Rückblick aus Berlin" means "from". "No list shares" could mean either."""
    if match["listed"] and (match["without"] or match["off"] or match["anywhere"]):
        return True
    return bool(match["with"]) and match["off"] in phrases(language, IN_PLACE)


def _only_off(text: str, match: re.Match[str], language: str) -> bool:
    return is_off(text[: match.start("name")] + text[match.end("name") :], language)


def _any(language: str, *messages: str) -> str:
    return any_of(understood_phrases(language, *messages))


def _run_together(language: str) -> str:
    """A pattern for the "no" of "norecap"."""
    no, recap = ("|".join(understood_phrases(language, m)) for m in (words.WITHOUT, words.RECAP))
    return rf"\b(?:{no})(?={recap})"


@cache
def _pattern(language: str) -> re.Pattern[str]:
    def any_(*messages: str) -> str:
        return _any(language, *messages)

    name, please = any_(words.RECAP, words.SHARES), any_(PLEASE)
    before = f"(?P<with>{any_(words.WITH)})|(?P<without>{any_(words.WITHOUT, words.OFF)})"
    after = "|".join(f"(?P<{value}>{any_(message)})" for value, message in _VALUES.items())
    # The "no" belongs to what follows in "recap no shares", but not in "recap no shares here".
    has_value = f"[ :=]+{any_(*_VALUES.values())}"
    leads_on = f"{any_(words.WITH, words.WITHOUT)} +{name}(?(before)|(?!{has_value}))"
    # A word has its meaning in the player's language: "no Rio" is Portuguese for "in Rio".
    foreign = understood_phrases(language, words.OFF) - phrases(language, words.OFF)
    place = rf"{any_of(foreign & phrases(language, IN_PLACE))} +(?!{name})[^\W\d]"
    return re.compile(
        f"(?P<and>{any_(AND)} +)?(?:{please} +)?"
        f"(?P<before>(?:{before})[ .]+)?(?:{any_(words.BEFORE_SETTING)} +)?"
        f"(?P<listed>{any_(words.LIST)} +(?={any_(words.SHARES)}))?"
        f"(?P<name>(?P<recap>{any_(words.RECAP)})|{any_(words.SHARES)})"
        f"(?P<after>[ :=]+(?!{leads_on}|{place})(?:{after}))?"
        f"(?(list)(?:[ ,]+{any_(words.HERE)})?)(?:[ ,]+{please})?"
    )
