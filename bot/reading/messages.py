"""The one reading of a message: for each variant a guess, a doubtful guess, a slip or talk."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable

from bot.chat import Request
from bot.engine.variants import DAILIES, VARIANTS, Variant
from bot.languages import spoken
from bot.palettes import palette_of
from bot.reading.courtesies import Trimmed, trim
from bot.reading.peg_names import named
from bot.reading.pegs import Tokens, code_of, counted_out, find_pegs, read_each, tokenised
from bot.reading.talk import could_be_talk, has_foreign_initials
from bot.service.guesses import Doubt, Fault, Reading, Slip, Talk, TypedGuess, TypedMessage

# The letter or two around it would otherwise be initials: "в 1:15", "12:15 h".
_CLOCK_TIME = re.compile(
    r"([^\W\d]{1,2} )?([01]?\d|2[0-4]) ?[:.h] ?[0-5]\d(:[0-5]\d)? ?([ap]\.?m|[^\W\d]{1,2})?[.!?]*"
)
_COUNTED = 2.0  # as a likeness, this outdoes any share of the text


def read_message(request: Request, text: str, asked_for: bool = False) -> TypedMessage:
    """`text` is the part of the request that may be a guess. The sender's language is spoken.

    If pegs were `asked_for`, a text that has none is a slip, and not talk.
    """
    trimmed = trim(text, request.language)
    tokens = tokenised(trimmed.text, request.language)
    readings: dict[Variant, Reading] = {}
    likeness, names = {}, {}
    for alike in _typed_alike():
        counted = counted_out(alike[0], tokens)
        its_names = _names_in(alike[0], counted or tokens)
        found, share = _read(alike[0], request, trimmed, tokens, counted, asked_for)
        for variant in alike:
            readings[variant] = (
                found._replace(variant=variant) if isinstance(found, Slip) else found
            )
            likeness[variant], names[variant] = share, its_names
    numeric = any(map(str.isdigit, text)) and not any(names.values())
    message = TypedMessage(readings, likeness, _only_daily_named(names), numeric)
    return message.doubted() if request.forwarded else message


def _typed_alike() -> Iterable[list[Variant]]:
    """Variants with the same pegs and slots read a text alike, so one reading serves them all."""
    groups = defaultdict(list)
    for variant in VARIANTS.values():
        groups[variant.palette, variant.choices, variant.length].append(variant)
    return groups.values()


def _read(
    variant: Variant,
    request: Request,
    trimmed: Trimmed,
    tokens: Tokens,
    counted: Tokens | None,
    asked_for: bool,
) -> tuple[Reading, float]:
    """The reading, and the share of the text that could be this variant's pegs."""
    if _CLOCK_TIME.fullmatch(unicodedata.normalize("NFKC", trimmed.text).casefold().strip()):
        return Slip(variant, Fault.CLOCK_TIME, trimmed.text.strip()), 1
    bare, palette = not request.command, palette_of(variant)
    pegs = find_pegs(variant, counted or tokens)
    digits = read_each(variant, pegs)
    code = code_of(variant, digits)
    likeness = _COUNTED if counted else _share_of_pegs(digits)
    if isinstance(code, Slip):
        unlike = likeness <= 0.5 or _is_one_word(variant, tokens)
        return Talk() if bare and unlike and not asked_for else code, likeness
    if counted:
        return TypedGuess(code, Doubt.PEGS), likeness
    if bare and could_be_talk(palette, trimmed.text, pegs, spoken()):
        # "thanks Rory" is thanks and no more.
        return Talk() if trimmed.thanks else TypedGuess(code, Doubt.TALK), likeness
    if bare and trimmed.unsure:
        return TypedGuess(code, Doubt.TALK), likeness
    foreign = has_foreign_initials(palette, pegs, spoken())
    return TypedGuess(code, Doubt.PEGS if foreign else None), likeness


def _share_of_pegs(digits: list[str | Slip]) -> float:
    strangers = sum(isinstance(digit, Slip) and digit.fault is Fault.UNKNOWN for digit in digits)
    return 1 - strangers / len(digits) if digits else 0


def _is_one_word(variant: Variant, tokens: Tokens) -> bool:
    """Whether a text that is no guess is a word such as brb, and not a slip such as rrg."""
    match next(iter(tokens.values())):
        case [word] if word.isalpha() and not _names_in(variant, tokens):
            return len(word) < 3 or (len(word) < 2 * variant.length and word[0] != word[1])
    return False


def _names_in(variant: Variant, tokens: Tokens) -> set[str]:
    """The full names and emoji of this variant's pegs."""
    return {
        token
        for language, written in tokens.items()
        for token in written
        if named(palette_of(variant), token, (language,)) & set(variant.digits)
    }


def _only_daily_named(names: dict[Variant, set[str]]) -> Variant | None:
    alone = [
        variant
        for variant in DAILIES
        if names[variant].difference(*(names[other] for other in DAILIES if other is not variant))
    ]
    return alone[0] if len(alone) == 1 else None
