"""The names of games, as people type them."""

import re
from collections.abc import Callable
from functools import cache
from itertools import permutations, product
from typing import TypeVar
from unicodedata import normalize

from bot.engine.drills import DRILLS, Drill, Mode
from bot.engine.tutorials import TUTORIALS
from bot.engine.variants import DAILIES, VARIANTS, Variant
from bot.engine.weeks import WEEKLY, Series
from bot.languages import translatable_in
from bot.reading.courtesies import without_courtesies
from bot.reading.vocabulary import understood_phrases, without, words_of

# Translators: What people type for the hard mode, with commas between.
HARD = translatable_in("typed", "hard, difficult")
# Translators: What people type for the mode with no repeats, with commas between.
NO_REPEATS = translatable_in("typed", "no repeats, unique")
# Translators: What people type for the usual Code Breaker, with commas between.
CLASSIC = translatable_in("typed", "classic, colours, colors")
# Translators: What people type for the game of fruit, with commas between.
FRUIT = translatable_in("typed", "fruit, fruits")
# Translators: What people type for a drill, also as it stands in the drills' names.
DRILL = translatable_in("typed", "drill")
# Translators: What people type for the list of drills, with commas between.
DRILL_LIST = translatable_in("typed", "drills")
# Translators: What people type for a guided game, also as it stands in those games' names.
TUTORIAL = translatable_in("typed", "guided, tutorial")
# Translators: What people type for the weekly code, with commas between. Never just "week".
WEEKLY_CODE = translatable_in("typed", "weekly, weekly code")

T = TypeVar("T")

_LONGEST_NAME = 7  # words, in any language


def find_variant(name: str, language: str) -> Variant | None:
    """The variant that goes by this key, command, name or everyday word."""
    words = _only_words(name)
    for variant in VARIANTS.values():
        if words and words in map(
            words_of, (variant.key, variant.command, variant.name, variant.mode)
        ):
            return variant
    return _by_everyday_word(language).get(words)


def find_series(name: str, language: str) -> Series | None:
    """The daily or the weekly code that goes by this name."""
    if _only_words(name) in understood_phrases(language, WEEKLY_CODE):
        return WEEKLY
    variant = find_variant(name, language)
    return variant if variant in DAILIES else None


def _only_words(name: str) -> str:
    """Nothing if it has emoji: words_of drops them, and those beside a name are pegs."""
    return words_of(name) if re.fullmatch(r"[\w\s,.!'’-]+", normalize("NFC", name)) else ""


def find_drill(name: str, language: str) -> Drill | None:
    variant = _variant_beside(DRILL, name, language)
    return DRILLS.get(variant) if variant else None


def find_mode(name: str, language: str) -> Mode | None:
    """Anything that can be practised."""
    if guided := _variant_beside(TUTORIAL, name, language):
        return TUTORIALS.get(guided)
    return find_drill(name, language) or find_variant(name, language)


def _variant_beside(kind: str, name: str, language: str) -> Variant | None:
    """The word for a kind of practice stands alone, or with the name of a variant."""
    words = words_of(name)
    rest = without(words, language, kind)
    if rest == words:
        return None
    return find_variant(rest, language) if rest else VARIANTS["classic"]


def asks_for_drills(text: str, language: str) -> bool:
    return words_of(text) in understood_phrases(language, DRILL_LIST)


def split_off_name(
    text: str, find: Callable[[str, str], T | None], language: str
) -> tuple[str, T | None]:
    """A game's name may come after the rest or before it."""
    words = without_courtesies(text, language).split()
    for size in range(min(len(words), _LONGEST_NAME), 0, -1):
        for rest, name in ((words[:-size], words[-size:]), (words[size:], words[:size])):
            if game := find(" ".join(name), language):
                return " ".join(rest), game
    return text, None


@cache
def _by_everyday_word(language: str) -> dict[str, Variant]:
    hard, unique = understood_phrases(language, HARD), understood_phrases(language, NO_REPEATS)
    modes = {
        "classic": understood_phrases(language, CLASSIC),
        "hard": hard,
        "unique": unique,
        "hard-unique": {" ".join(o) for pair in product(hard, unique) for o in permutations(pair)},
    }
    return dict.fromkeys(understood_phrases(language, FRUIT), VARIANTS["fruit"]) | {
        game + name: VARIANTS[key]
        for key, names in modes.items()
        for name in names
        for game in ("", "breaker ", "code breaker ")
    }
