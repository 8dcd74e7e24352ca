"""Which languages there are. Each is compiled in memory on first use, so nothing is built."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from gettext import GNUTranslations, NullTranslations
from importlib.resources import files
from io import BytesIO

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


@lru_cache(maxsize=256)
def best_match(tag: str) -> str | None:
    """For an app's tag, such as es-419, pt-br or de_DE.UTF-8."""
    parts = re.split("[-_.@]", tag.strip().lower())
    by_tag = _by_tag()
    return by_tag.get("_".join(parts[:2])) or by_tag.get(parts[0])


@cache
def _by_tag() -> dict[str, str]:
    by_first_part = {code.partition("_")[0]: code for code in offered()}
    return by_first_part | {code.lower(): code for code in offered()}


@cache
def catalogue(language: str) -> NullTranslations:
    """A language that is no longer offered reads as English."""
    if language == ENGLISH or language not in offered():
        return NullTranslations()
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    with (_FOLDER / f"{language}.po").open("rb") as source:
        write_mo(compiled := BytesIO(), read_po(source))
    return GNUTranslations(BytesIO(compiled.getvalue()))


class Uncompiled(NullTranslations):
    """For a single use. It has no plurals, since compiling those loads Babel's locale data."""

    def __init__(self, language: str) -> None:
        from babel.messages.pofile import read_po

        super().__init__()
        with (_FOLDER / f"{language}.po").open("rb") as source:
            self._entries = read_po(source, ignore_obsolete=True)

    def gettext(self, message: str) -> str:
        return self.pgettext("", message)

    def pgettext(self, context: str, message: str) -> str:
        entry = self._entries.get(message, context or None)
        return str(entry.string) if entry and entry.string and not entry.fuzzy else message
