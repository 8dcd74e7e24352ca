"""The clues that a guess earns."""

from bot.engine.variants import Code, Variant

Marks = str  # one of the three characters below per peg

EXACT, ELSEWHERE, NOTHING = "B", "W", "-"


def score(variant: Variant, code: Code, guess: Code) -> Marks:
    """Exact matches first; then each peg left in the code earns one mark, from left to right."""
    unmatched = [wanted for wanted, given in zip(code, guess, strict=True) if wanted != given]
    marks = []
    for wanted, given in zip(code, guess, strict=True):
        if wanted == given:
            marks.append(EXACT)
        elif given in unmatched:
            unmatched.remove(given)
            marks.append(ELSEWHERE)
        else:
            marks.append(NOTHING)
    if not variant.positional:
        marks.sort(key=(EXACT + ELSEWHERE + NOTHING).index)
    return "".join(marks)
