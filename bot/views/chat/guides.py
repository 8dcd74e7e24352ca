"""What the help says about each game and mode, in the chats and on the web board alike."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from bot.engine.scoring import Marks, score
from bot.engine.variants import DAILIES, Code, Variant
from bot.languages import tr, tr_plural, translatable
from bot.views.chat import practice
from bot.views.parts import symbols
from bot.views.parts.clues import spoken_marks
from bot.views.parts.phrases import capital, either, handful, spelled, tr_spelled

Holds = Callable[[Variant], bool]  # whether something is true of a game


class Example(NamedTuple):
    code: Code
    guess: Code
    marks: Marks
    why: str


class Question(NamedTuple):
    asks: str
    answer: str


def _always(_: Variant) -> bool:
    return True


def _daily(variant: Variant) -> bool:
    return variant in DAILIES


def _only(*keys: str) -> Holds:
    return lambda variant: variant.key in keys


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

_TIPS: Sequence[tuple[Holds, str]] = (
    (
        _only("fruit", "classic"),
        translatable("• Open with two fruits or colours, twice each: apple apple pear pear."),
    ),
    (
        _only("fruit", "classic"),
        translatable("• Or open like the coach: four different fruits, or red red orange yellow."),
    ),
    (_always, translatable("• Make each guess fit every clue so far.")),
    (_always, translatable("• No match at all? None of those pegs is in the code.")),
    (_always, translatable("• Use a ruled-out peg as filler, to test one place.")),
    (_always, translatable("• Elsewhere means keep it, but move it.")),
    (_only("fruit"), translatable("• Found a fruit? It may be there twice.")),
)

_QUESTIONS: Sequence[tuple[Holds, str, str]] = (
    (
        lambda variant: variant.repeats,
        translatable("Can pegs repeat?"),
        translatable("Yes, in the code and in your guesses."),
    ),
    (
        lambda variant: not variant.repeats,
        translatable("Can pegs repeat?"),
        translatable("Not in this mode's code. In your guesses they can."),
    ),
    (
        _always,
        translatable("What does “no match” mean?"),
        translatable(
            "That peg is not in the code, or you played it more times than the code has it."
        ),
    ),
    (
        _always,
        translatable("Do I ever have to guess?"),
        translatable(
            "Yes. The first guess is a guess, and sometimes a later one is too. The clues do "
            "the rest."
        ),
    ),
    (
        _daily,
        translatable("Is the daily the same for everyone?"),
        translatable("Yes. Everyone who plays with me gets the same code for the same date."),
    ),
    (
        _daily,
        translatable("What counts toward a streak?"),
        translatable(
            "Solving a daily on its own day. Each game has its own streak. Guess before "
            "midnight and you get an extra hour to finish. Miss a day or run out of guesses, "
            "and it starts again."
        ),
    ),
)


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
    repeats = f" {tr('They may repeat.')}" if variant.repeats else ""
    return f"{capital(practice.rules(variant))}.{repeats}"


def goal(variant: Variant) -> str:
    """It leads into the key to the marks. A game with none written gets one from its row."""
    if written := _GOALS.get(variant.key):
        return tr(written)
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


def tips(*variants: Variant) -> list[str]:
    """Those that hold in any of these games."""
    return [tr(tip) for holds, tip in _TIPS if any(map(holds, variants))]


def questions(*variants: Variant) -> list[Question]:
    return [
        Question(tr(asks), tr(answer))
        for holds, asks, answer in _QUESTIONS
        if any(map(holds, variants))
    ]
