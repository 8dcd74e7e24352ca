"""The names of games, as people type them."""

import re
from collections.abc import Collection
from functools import cache
from itertools import permutations, product
from unicodedata import normalize

from bot.engine.variants import VARIANTS, Variant
from bot.languages.catalogues import ENGLISH
from bot.reading import typed_words
from bot.reading.courtesies import without_courtesies
from bot.reading.vocabulary import phrases, words_of


def _words(text: str) -> str:
    return " ".join(text.casefold().replace(",", " ").replace("-", " ").split())


_BY_NAME = {
    _words(name): variant
    for variant in VARIANTS.values()
    for name in (variant.key, variant.command, variant.name, variant.name.partition(",")[2])
    if name
}
_LONGEST_NAME = 7  # words, in any language


@cache
def _by_local_name(language: str) -> dict[str, Variant]:
    hard, unique = phrases(language, typed_words.HARD), phrases(language, typed_words.NO_REPEATS)
    modes = {
        "classic": phrases(language, typed_words.CLASSIC),
        "hard": hard,
        "unique": unique,
        "hard-unique": {" ".join(o) for pair in product(hard, unique) for o in permutations(pair)},
    }
    return dict.fromkeys(phrases(language, typed_words.FRUIT), VARIANTS["fruit"]) | {
        game + name: VARIANTS[key]
        for key, names in modes.items()
        for name in names
        for game in ("", "breaker ", "code breaker ")
    }


def find_variant(name: str, language: str = ENGLISH) -> Variant | None:
    """The variant that goes by this key, command or name."""
    found = _BY_NAME.get(_words(name))
    # words_of drops emoji, and those beside a name are pegs.
    if found or language == ENGLISH or not re.fullmatch(r"[\w\s,.!'’-]+", normalize("NFC", name)):
        return found
    return _by_local_name(language).get(words_of(name))


def split_off_variant(
    text: str, among: Collection[Variant], language: str = ENGLISH
) -> tuple[str, Variant | None]:
    """A game's name may come after the rest or before it."""
    words = without_courtesies(text, language).split()
    for size in range(min(len(words), _LONGEST_NAME), 0, -1):
        for rest, name in ((words[:-size], words[-size:]), (words[size:], words[:size])):
            if (variant := find_variant(" ".join(name), language)) in among:
                return " ".join(rest), variant
    return text, None
