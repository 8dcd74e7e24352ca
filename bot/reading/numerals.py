"""Numbers as people write them: in any script's digits, or in words."""

import unicodedata

from bot.reading.typed_words import NUMBERS
from bot.reading.vocabulary import numbered

_SIGNS = str.maketrans("−–—‐’‘“”٫،٬∶。", "----''\"\".,,:.")


def normalised(text: str) -> str:
    """The text with ASCII digits and signs, single spaces and no invisible marks."""
    shown = (c for c in unicodedata.normalize("NFKC", text) if unicodedata.category(c) != "Cf")
    text = "".join(str(unicodedata.decimal(c, c)) for c in shown)
    return " ".join(text.translate(_SIGNS).split())


def number_words(language: str) -> dict[str, int]:
    """The language's own, and each of its tens followed by a unit."""
    words = numbered(language, NUMBERS)
    tens = {word: value for word, value in words.items() if value in (20, 30, 40, 50)}
    units = {word: value for word, value in words.items() if value < 10}
    return {f"{t} {u}": tens[t] + units[u] for t in tens for u in units} | words
