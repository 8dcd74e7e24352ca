"""Languages as people name them."""

import unicodedata

from bot.languages.catalogues import ENGLISH, best_match, offered
from bot.languages.formats import locale_of


def find_language(text: str, language: str) -> str | None:
    """By its tag, or by its name in itself, in English or in the given language."""
    if not (wanted := _bare(text)):
        return None
    for code, own_name in offered().items():
        known_as = (
            locale_of(speaker).languages.get(form, "")
            for speaker in (ENGLISH, language)
            for form in (code, code.partition("_")[0])
        )
        with_country = locale_of(code).english_name or "" if "_" in code else ""
        if wanted in map(_bare, (own_name, *own_name.split(), *known_as, with_country)):
            return code
    return best_match(text)


def _bare(name: str) -> str:
    return "".join(filter(str.isalpha, unicodedata.normalize("NFKD", name.casefold())))
