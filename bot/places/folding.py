"""Names of places without what varies in how people type them."""

import re
import unicodedata

_FILLERS = {"the", "and", "time", "zone", "timezone", "standard", "daylight", "summer"}
_SHORT = {"saint": "st", "sainte": "ste", "fort": "ft"}
# Letters that Unicode does not take apart, and apostrophes that it counts as letters.
_LETTERS = str.maketrans("łøıđðħə", "loiddha", "ʻʼʽʾʿ")


def words(text: str) -> list[str]:
    """Without case, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_LETTERS)
    return re.findall(r"[^\W_]+", "".join(c for c in letters if not unicodedata.combining(c)))


def name_key(text: str) -> str:
    """The words that matter in a name."""
    return " ".join(_SHORT.get(word, word) for word in words(text) if word not in _FILLERS)


def squeeze(text: str) -> str:
    """A folded name without its spaces."""
    return name_key(text).replace(" ", "")
