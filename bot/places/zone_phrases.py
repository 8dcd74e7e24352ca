"""The words that people put around a place, as in "I'm in Berlin" and "по Москве"."""

import re
from collections.abc import Iterator

# What may come before the place, and what after it.
_AROUND = {
    "en": (
        r"i'?m|i am|i live|we'?re|we are|we live|it'?s|it is|(?:my|our) (?:time ?zone|time) is"
        r"|(?:set|change)(?: it)? to|use|currently|now|here|based|living|in|from|on|please",
        r"please|pls|thanks|thank you|here|(?:right )?now|for (?:me|us)",
    ),
    "de": (
        r"ich|wir|bin|sind|wohnen?|leben?|kommen?|aus|bei|der|den|zeitzone|bitte",
        r"zeit|ortszeit|bitte|danke",
    ),
    "es": (r"yo|vivo|estoy|soy|somos|en|de|desde|hora|horario|zona horaria", r"por favor|gracias"),
    "fr": (
        r"j'habite|je (?:suis|vis)|[àa]|au|aux|en|de|du|heure|fuseau(?: horaire)?",
        r"merci|s'il (?:te|vous) pla[iî]t|s[tv]p",
    ),
    "id": (r"saya|aku|tinggal|di|dari|waktu|zona|jam|kota", r"ya|tolong|terima kasih"),
    "pt": (
        r"eu|moro|estou|sou|em|n[oa]s?|d[eoa]|hora|hor[áa]rio|fuso",
        r"por favor|obrigad[oa]",
    ),
    "ru": (r"я|мы|живу|жив[её]м|во?|из|на|по|время|город|г\.?", r"время|времени|пожалуйста"),
    "uk": (r"я|ми|живу|живемо|[ву]|і?з|зі|на|за|по|час|місто|м\.?", r"час|часом|будь ласка"),
}

# An ending that a place's name takes in a sentence, and those that it may have alone.
_ENDINGS: dict[str, dict[str, tuple[str, ...]]] = {
    "de": {"er": ("",), "e": ("",)},
    "ru": {
        "ское": ("", "а"),
        "скому": ("", "а"),
        "овское": ("ва",),
        "овскому": ("ва",),
        "е": ("", "а", "ь", "я"),
        "и": ("ь", "я", "а"),
        "ы": ("а",),
        "а": ("",),
        "у": ("", "а"),
    },
    "uk": {
        "ський": ("",),
        "ським": ("",),
        "єві": ("їв",),
        "єва": ("їв",),
        "євом": ("їв",),
        "ові": ("ів",),
        "ова": ("ів",),
        "ом": ("",),
        "і": ("", "а", "о", "ь", "я"),
        "ї": ("я",),
        "и": ("а",),
        "а": ("", "о"),
        "у": ("",),
    },
}
_ASIDE = r" \(us (?:&|and) canada\)"


def bare_forms(text: str, language: str) -> Iterator[str]:
    """The text with ever less around the place, since "De Pere" begins with such a word."""
    own = _AROUND.get(language[:2], _AROUND["en"])
    before, after = (f"{a}|{b}" for a, b in zip(_AROUND["en"], own, strict=True))
    yield text
    ending = rf"(?:[ ,]+(?:{after})|[.!?])+$|{_ASIDE}"
    yield (text := re.sub(ending, "", text, flags=re.I))
    while match := re.match(rf"(?:{before}),? ", text, re.I):
        yield (text := text[match.end() :])


def uninflected(name: str, language: str) -> Iterator[str]:
    """What a name from a sentence may be on its own."""
    for ending, plain in _ENDINGS.get(language[:2], {}).items():
        if name.lower().endswith(ending):
            yield from (name[: -len(ending)] + other for other in plain)
