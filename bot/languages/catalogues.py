"""Which languages there are. Each is compiled in memory, so nothing is built."""

import re
from collections.abc import Mapping
from functools import cache
from gettext import GNUTranslations, NullTranslations
from importlib.resources import files
from io import BytesIO

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from bot.languages.formats import locale_of

ENGLISH = "en"

_FOLDER = files("bot.languages")


@cache
def offered() -> Mapping[str, str]:
    """Each language's code, such as pt_BR, and what it calls itself."""
    names = {}
    for file in _FOLDER.iterdir():
        if file.name.endswith(".po"):
            name = re.search(r'"Language-Team: (.+?)\\n"', file.read_text("utf-8"))
            names[file.name.removesuffix(".po")] = name[1] if name else file.name
    return {ENGLISH: "English", **dict(sorted(names.items(), key=lambda entry: entry[1]))}


def best_match(tag: str) -> str | None:
    """For an app's tag, such as es-419, pt-br or de_DE.UTF-8."""
    parts = re.split("[-_.@]", tag.strip().lower())
    by_tag = {code.partition("_")[0]: code for code in offered()}
    by_tag |= {code.lower(): code for code in offered()}
    return by_tag.get("_".join(parts[:2])) or by_tag.get(parts[0])


@cache
def catalogue(language: str) -> NullTranslations:
    """A language that is no longer offered reads as English."""
    if language == ENGLISH or language not in offered():
        return NullTranslations()
    with (_FOLDER / f"{language}.po").open("rb") as source:
        write_mo(compiled := BytesIO(), read_po(source))
    return GNUTranslations(BytesIO(compiled.getvalue()))


def load_all() -> None:
    """Read every language's files now, so that no player waits for another's. Use a thread."""
    for language in offered():
        catalogue(language)
        _ = locale_of(language).months  # Babel reads a locale's data when it is first asked
