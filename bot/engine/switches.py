"""The settings that are typed beside a daily post's time: `recap off`, `sin resumen`."""

import re
import unicodedata
from functools import cache
from typing import NamedTuple

from bot.engine import typed_words as typed
from bot.engine.times import is_off
from bot.engine.vocabulary import any_of, fold, phrases, says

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
    typed.AND: "and, turn, and turn",
    typed.PLEASE: "please, pls",
}
_VALUES = {"on": typed.ON, "off": typed.OFF, "here": typed.HERE, "anywhere": typed.ANYWHERE}


class Switches(NamedTuple):
    rest: str
    recap: str = ""  # "on" or "off"
    shares: str = ""  # one of _VALUES, or "show" if it has none


def split_switches(text: str, language: str) -> Switches:
    """An "off" beside a setting must be taken with it, or it would stop the whole post."""
    text = re.sub(r"(?i)\b(no|without)(?=recap)", r"\1 ", unicodedata.normalize("NFC", text))
    found = list(_pattern(language).finditer(fold(text)))
    values, rest = {}, text
    for match in reversed(found):
        rest = rest[: match.start()] + rest[match.end() :]
        value = _value(match)
        # In "cancel the recap" and "turn recap off please", every word is about the setting.
        if len(found) == 1 and _only_off(text, match, language):
            rest, value = "", "off"
        if match["recap"]:
            values["recap"] = "off" if value == "off" else "on"
        else:
            values["shares"] = value or "show"
    rest = rest.strip(" ,.")
    if not found or (is_off(rest, language) and not text.casefold().startswith("off,")):
        return Switches(text)  # a leftover "off" may be a setting's, so it is all left unread
    return Switches(rest, **values)


def _value(match: re.Match[str]) -> str:
    """A "no" in front outweighs what follows, as in "no sharing here"."""
    if match["without"]:
        return "off"
    return next((value for value in _VALUES if match[value]), "on" if match["with"] else "")


def _only_off(text: str, match: re.Match[str], language: str) -> bool:
    return is_off(text[: match.start("name")] + text[match.end("name") :], language)


def is_on(text: str, language: str) -> bool:
    return text.casefold() == "on" or says(text, language, typed.ON)


@cache
def _pattern(language: str) -> re.Pattern[str]:
    def words(*messages: str) -> str:
        english = {word for message in messages for word in _ENGLISH[message].split(", ")}
        english -= phrases(language, typed.IN_PLACE)  # "no Rio" is Portuguese for "in Rio"
        return any_of(english.union(*(phrases(language, message) for message in messages)))

    name = words(typed.RECAP, typed.SHARES)
    before = f"(?P<with>{words(typed.WITH)})|(?P<without>{words(typed.WITHOUT, typed.OFF)})"
    after = "|".join(f"(?P<{value}>{words(message)})" for value, message in _VALUES.items())
    # In "recap no shares" the "no" belongs to what follows it, and in "recap no shares here" not.
    for_the_next = f"{words(typed.WITHOUT)} +{name}(?![ :=]+{words(*_VALUES.values())})"
    please = rf"[ ,]+{words(typed.PLEASE)}"
    return re.compile(
        f"(?:{words(typed.AND, typed.PLEASE)} +){{0,2}}"
        f"(?P<before>(?:{before})[ .]+)?(?:{words(typed.BESIDE_OFF)} +)?"
        f"(?P<name>(?P<recap>{words(typed.RECAP)})|{words(typed.SHARES)})"
        # After "mit Rückblick", an "aus" with more words behind it is about those.
        rf"(?:[ :=]+(?!{for_the_next})(?:{after})(?(before)(?:(?={please})|(?! +[^\W\d]))))?"
        f"(?:{please})?"
    )
