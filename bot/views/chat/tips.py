"""Each game's own tips and questions. Every one is true of the mode that it is shown for."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from bot.engine.scoring import ELSEWHERE
from bot.engine.variants import DAILIES, Code, Variant
from bot.languages import tr, translatable
from bot.views.parts import symbols

Holds = Callable[[Variant], bool]  # whether something is true of a game


class Question(NamedTuple):
    asks: str
    answer: str


def _fruit(variant: Variant) -> bool:
    return variant.key == "fruit"


def _not_fruit(variant: Variant) -> bool:
    return not _fruit(variant)


def _colours(variant: Variant) -> bool:
    return variant.palette == "colour"


def _daily(variant: Variant) -> bool:
    return variant in DAILIES


COACH_OPENS = {"fruit": "1234", "classic": "1123"}

_TIPS: Sequence[tuple[Holds, str]] = (
    (_fruit, translatable("Leave out fruits that are ruled out, unless you are testing a place.")),
    # Translators: {elsewhere} is that mark, as a picture or by its name.
    (_fruit, translatable("A white square ({elsewhere}) means: keep that fruit, but move it.")),
    (_fruit, translatable("A fruit that scores may be there again: try it in two places.")),
    (_not_fruit, translatable("Make each guess fit all the clues so far.")),
    (_colours, translatable("No match at all? That rules out every colour in that guess.")),
    (
        lambda variant: not variant.positional,
        translatable(
            "A ring ({elsewhere}) means that one of your pegs belongs in another place. "
            "It doesn't say which."
        ),
    ),
)

_REPEAT = translatable("Can pegs repeat?")
# Where a question is listed more than once, a game gets the first answer that holds.
_QUESTIONS: Sequence[tuple[Holds, str, str]] = (
    (
        lambda variant: not variant.repeats,
        _REPEAT,
        translatable("Not in this mode's code. In your guesses they can."),
    ),
    (_fruit, _REPEAT, translatable("Yes. A fruit can be there up to four times.")),
    (
        _colours,
        _REPEAT,
        translatable("Yes. Colours can repeat, except in the no-repeats practice modes."),
    ),
    (lambda _: True, _REPEAT, translatable("Yes, in the code and in your guesses.")),
    (
        _fruit,
        translatable("What does an empty square mean?"),
        translatable(
            "No match: that fruit is not in the code, or you played it more times than the "
            "code has it."
        ),
    ),
    (
        _not_fruit,
        translatable("What does “no match” mean?"),
        translatable(
            "One of your pegs is not in the code, or you played it more times than the code has it."
        ),
    ),
    (
        lambda _: True,
        translatable("Do I ever have to guess?"),
        translatable(
            "Yes. The first guess is a guess, and sometimes a later one is too. The clues do "
            "the rest."
        ),
    ),
    (
        _daily,
        translatable("Is the daily the same for everyone?"),
        translatable(
            "Yes, everyone who plays with me. A share shows only marks, so it can't spoil the code."
        ),
    ),
    (
        _daily,
        translatable("What counts toward a streak?"),
        translatable(
            "Solving a daily on its own day. Each game has its own streak. Guess before "
            "midnight and you get an extra hour to finish. A missed day or a loss resets it, "
            "and your best is kept."
        ),
    ),
)


def opening(variant: Variant) -> Code:
    """A first guess that is easy to read, and could be the code."""
    return ("11223" if variant.repeats else variant.digits)[: variant.length]


def tips(variant: Variant) -> list[str]:
    found = [_how_to_open(variant)]
    if coach_opens := COACH_OPENS.get(variant.key):
        found.append(tr("Or open like the coach: {pegs}", pegs=symbols.pegs(variant, coach_opens)))
    elsewhere = symbols.mark(variant, ELSEWHERE)
    found += [tr(tip, elsewhere=elsewhere) for holds, tip in _TIPS if holds(variant)]
    return [f"• {tip}" for tip in found]


def _how_to_open(variant: Variant) -> str:
    guess = opening(variant)
    pegs, numbers = symbols.pegs(variant, guess), "-".join(guess)
    if _fruit(variant):
        return tr("Open with two fruits, twice each: {pegs}", pegs=pegs)
    if variant.repeats:
        return tr("Open with two pairs, such as {numbers}: {pegs}", numbers=numbers, pegs=pegs)
    return tr("Open with all different pegs, such as {numbers}: {pegs}", numbers=numbers, pegs=pegs)


def questions(variant: Variant) -> list[Question]:
    answers: dict[str, str] = {}
    for holds, asks, answer in _QUESTIONS:
        if holds(variant):
            answers.setdefault(asks, answer)
    return [Question(tr(asks), tr(answer)) for asks, answer in answers.items()]
