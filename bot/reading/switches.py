"""The settings that are typed beside a daily post's time: `recap off`, `sin resumen`."""

import re
import unicodedata
from functools import cache
from typing import NamedTuple

from bot.reading import typed_words as typed
from bot.reading.times import is_off
from bot.reading.vocabulary import any_of, fold, phrases, says

_ENGLISH = {
    typed.RECAP: "recap, recaps, yesterday s recap",
    typed.SHARES: "share, shares, sharing",
    typed.WITH: "with, enable, turn on",
    typed.WITHOUT: "no, without, stop, disable, turn off, switch off",
    typed.ON: "on, yes, enable, enabled",
    typed.OFF: "off, no, nope, none, never, stop, cancel, remove, delete, disable, disabled",
    typed.HERE: "here, only here, here only",
    typed.ANYWHERE: "anywhere",
    typed.BESIDE_OFF: "the",
    typed.AND: "and",
    typed.PLEASE: "please, pls",
}
_VALUES = {"on": typed.ON, "off": typed.OFF, "here": typed.HERE, "anywhere": typed.ANYWHERE}
# These stop the post itself: "off, shares off" and "off recap on".
_POST_OFF = re.compile(r"(?i)(off|stop), *|off +(?=(no recap|recap o(n|ff))$)")


class Switches(NamedTuple):
    rest: str
    recap: str = ""  # "on" or "off"
    shares: str = ""  # one of _VALUES, or "show" if it has none


def split_switches(text: str, language: str) -> Switches:
    """An "off" beside a setting is the setting's. A line that leaves a doubt is not split."""
    text = re.sub(r"(?i)\b(no|without)(?=recap)", r"\1 ", unicodedata.normalize("NFC", text))
    if post_off := _POST_OFF.match(text):
        said = _split(text[post_off.end() :], language)
        return Switches(text) if said.rest else said._replace(rest="off")
    return _split(text, language)


def _split(text: str, language: str) -> Switches:
    found = list(_pattern(language).finditer(fold(text)))
    values, rest = _values(found), text
    for match in reversed(found):
        rest = rest[: match.start()] + rest[match.end() :]
    # In "recap, off" and "mach den Rückblick aus", every word is about the setting.
    if len(found) == 1 and _only_off(text, found[0], language):
        rest, values = "", ["off"]
    if not found or is_off(rest, language) or any(map(_is_contrary, found)):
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
    return next((value for value in _VALUES if match[value]), "on" if match["with"] else "")


def _is_contrary(match: re.Match[str]) -> bool:
    """The "aus" in "mit Rückblick aus Berlin" means "from"."""
    return bool(match["with"]) and match["off"] not in (None, "off", "no")


def _only_off(text: str, match: re.Match[str], language: str) -> bool:
    return is_off(text[: match.start("name")] + text[match.end("name") :], language)


def is_on(text: str, language: str) -> bool:
    return text.casefold() == "on" or says(text, language, typed.ON)


@cache
def _pattern(language: str) -> re.Pattern[str]:
    def words(*messages: str) -> str:
        english = {word for message in messages for word in _ENGLISH[message].split(", ")}
        return any_of(english.union(*(phrases(language, message) for message in messages)))

    name, please = words(typed.RECAP, typed.SHARES), words(typed.PLEASE)
    before = f"(?P<with>{words(typed.WITH)})|(?P<without>{words(typed.WITHOUT, typed.OFF)})"
    after = "|".join(f"(?P<{value}>{words(message)})" for value, message in _VALUES.items())
    # The "no" belongs to what follows in "recap no shares", but not in "recap no shares here".
    has_value = f"[ :=]+{words(*_VALUES.values())}"
    leads_on = f"{words(typed.WITH, typed.WITHOUT)} +{name}(?(before)|(?!{has_value}))"
    # "no Rio" is Portuguese for "in Rio".
    place = rf"(?=no ){any_of(phrases(language, typed.IN_PLACE))} +(?!{name})[^\W\d]"
    return re.compile(
        f"(?P<and>{words(typed.AND)} +)?(?:{please} +)?(?:\\bturn +)?"
        f"(?P<before>(?:{before})[ .]+)?(?:{words(typed.BESIDE_OFF)} +)?"
        f"(?P<name>(?P<recap>{words(typed.RECAP)})|{words(typed.SHARES)})"
        f"(?P<after>[ :=]+(?!{leads_on}|{place})(?:{after}))?(?:[ ,]+{please})?"
    )
