"""What the help says about each game and mode, in the chats and on the web board alike."""

from typing import NamedTuple

from bot.engine.scoring import Marks, score
from bot.engine.variants import DAILIES, Code, Variant
from bot.languages import tr, tr_plural, translatable
from bot.views.chat import practice
from bot.views.parts import symbols
from bot.views.parts.clues import spoken_marks
from bot.views.parts.phrases import capital, either, handful, spelled, tr_spelled


class Example(NamedTuple):
    code: Code
    guess: Code
    marks: Marks
    why: str


_GOALS = {
    "fruit": translatable(
        "Find 4 hidden fruits in 5 guesses. Each fruit you play gets its own mark, in order:"
    ),
    "classic": translatable(
        "Find 4 hidden colours in 10 guesses. The marks count pegs. They don't point at them."
    ),
}

_ABOUT_FRUITS = translatable(
    "The first apple is in the right place. The code has no second apple and no "
    "orange: no match. The blueberry belongs elsewhere."
)
_ABOUT_COLOURS = translatable(
    "Orange is in the right place, and one red belongs elsewhere. The code has no "
    "second red and no blue: no match. The marks always come in this order."
)
# A code, a guess, and why that earns its marks.
_EXAMPLES = {
    "fruit": ("1234", "1152", _ABOUT_FRUITS),
    **dict.fromkeys(("classic", "unique"), ("1234", "5211", _ABOUT_COLOURS)),
    **dict.fromkeys(("hard", "hard-unique"), ("12348", "52115", _ABOUT_COLOURS)),
}


def how_to_play() -> str:
    lengths = sorted({variant.length for variant in DAILIES})
    sentences = (
        tr_spelled(
            "Each day there is {count} hidden code.",
            "Each day there are {count} hidden codes.",
            len(DAILIES),
        ),
        tr_plural(
            "Tap {count} peg, then Check.",
            "Tap {count} pegs, then Check.",
            lengths[-1],
            count=either([spelled(length) for length in lengths]),
        ),
        tr("Use the clues to find the code before your guesses run out."),
    )
    return " ".join(sentences)


def summary(variant: Variant) -> str:
    """Like "5 of 8 colours. They may repeat."."""
    pegs = f"{capital(practice.rules(variant))}."
    return " ".join((pegs, tr("They may repeat."))) if variant.repeats else pegs


def goal(variant: Variant, drill: bool) -> str:
    """It leads into the key to the marks. A game with none written gets one from its row."""
    if drill:
        find = tr(
            "A drill gives you a few guesses with their clues. Exactly one code fits them all: "
            "work it out. You have three tries."
        )
    elif written := _GOALS.get(variant.key):
        return tr(written)
    else:
        find = tr_plural(
            "Find {pegs} in {count} guess.",
            "Find {pegs} in {count} guesses.",
            variant.turns,
            pegs=handful(variant),
        )
    marks = (
        tr("Each peg you play gets its own mark, in order:")
        if variant.positional
        else symbols.clues_count()
    )
    return f"{find} {marks}"


def example(variant: Variant) -> Example:
    """A guess that earns each of the three marks."""
    counting = (variant.digits * variant.length)[: variant.length]
    code, guess, why = _EXAMPLES.get(variant.key, (counting, "112".ljust(variant.length, "1"), ""))
    marks = score(variant, code, guess)
    return Example(code, guess, marks, tr(why) if why else spoken_marks(variant, guess, marks))
