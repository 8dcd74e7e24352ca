"""Numbers as people write them: in any script's digits, or in words."""

import unicodedata

_SIGNS = str.maketrans("−–—‐’‘“”٫،٬∶。", "----''\"\".,,:.")
_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_VALUES = {word: value for value, word in enumerate(_SMALL.split())}
_VALUES |= {"twenty": 20, "thirty": 30, "forty": 40, "fifty": 50, "oh": 0}

# Patterns, to be part of larger ones.
UNITS = "(?:one|two|three|four|five|six|seven|eight|nine)"
TEENS = "(?:ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen)"
TENS = f"(?:twenty|thirty|forty|fifty)(?:[ -]{UNITS})?"
SPELLED = f"(?:{TENS}|{TEENS}|{UNITS})"


def normalised(text: str) -> str:
    """The text with ASCII digits and signs, single spaces and no invisible marks."""
    shown = (c for c in unicodedata.normalize("NFKC", text) if unicodedata.category(c) != "Cf")
    text = "".join(str(unicodedata.decimal(c, c)) for c in shown)
    return " ".join(text.translate(_SIGNS).split())


def number(text: str) -> int:
    """The value of digits, or of words that match SPELLED."""
    if text.isdecimal():
        return int(text)
    return sum(_VALUES[word] for word in text.lower().replace("-", " ").split())
