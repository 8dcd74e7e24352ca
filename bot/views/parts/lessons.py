"""What a review teaches: what each clue showed, why a guess could not win, and one habit."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from bot.coach.facts import Fact, Kind
from bot.coach.findings import Quality, Review, Step
from bot.coach.habits import Habit, good_test, habit
from bot.engine.variants import Variant
from bot.languages import tr, translatable
from bot.service.core.players import Style
from bot.views.parts.clues import code_text
from bot.views.parts.facts import counts_text, fact_clause, pegs_text, reason_text
from bot.views.parts.keypad import face
from bot.views.parts.phrases import capital, either, listed

_TESTS = {
    Quality.BEST: translatable("Even so, it was a perfect test."),
    Quality.STRONG: translatable("Even so, it was a strong test."),
}
_HABITS = {
    Habit.LEAVE_OUT: translatable("Next time, leave out what a clue has ruled out."),
    Habit.KEEP_PLACED: translatable("Next time, once a slot is certain, keep it as it is."),
    Habit.KEEP_FOUND: translatable("Next time, keep playing what you know is in the code."),
    Habit.MOVE: translatable("Next time, when something is in the wrong place, move it."),
    Habit.RECOUNT: translatable(
        "Next time, ask before you Check: if this were the code, would each clue be the same?"
    ),
    Habit.GO_FOR_IT: translatable("Next time, spend your last guess on a code that can win."),
    Habit.VARY: translatable("Next time, repeat less in a guess, and its clue will tell you more."),
    Habit.ASK_MORE: translatable("Next time, let each guess test several things at once."),
}


def lesson(review: Review, step: Step, style: Style) -> str:
    """The best one or two things that the guess's clue taught. Empty for the winning guess."""
    variant = review.variant
    if step.guess == review.code:
        return ""
    if step.left == step.before:
        return capital(tr("nothing new")) + "."
    if step.left == 1:
        return tr("Only {pegs} was left.", pegs=code_text(variant, review.code, style))
    so_far = review.steps[: review.steps.index(step) + 1]
    placed = [fact.peg for one in so_far for fact in one.learned if fact.kind is Kind.AT]
    facts = [
        fact
        for fact in step.learned
        if fact.worth_saying(step.guess)
        # "At least twice" goes without saying once two slots are known to have it.
        and not (fact.kind is Kind.AT_LEAST and placed.count(fact.peg) >= fact.n)
    ]
    if not facts:
        return counts_text(step.marks)
    first, *rest = _clauses(variant, facts, style)
    # Translators: {facts} is a clause such as "slot 2 is {peg}".
    learned = tr("Learned: {facts}.", facts=first)
    return f"{learned} {capital(rest[0])}." if rest else learned


def _clauses(variant: Variant, facts: Sequence[Fact], style: Style) -> Iterator[str]:
    """In their order. The pegs that are out share one clause, and so do those that are in."""
    for (kind, absent), group in groupby(facts, lambda fact: (fact.kind, fact.absent)):
        alike = list(group)
        if len(alike) > 1 and absent:
            out = [face(variant, fact.peg, style) for fact in alike]
            yield tr("the code has no {pegs}", pegs=either(out))
        elif len(alike) > 1 and kind is Kind.AT_LEAST:
            present = "".join(fact.peg * fact.n for fact in alike)
            yield tr("the code includes {pegs}", pegs=pegs_text(variant, present, style))
        else:
            yield from (fact_clause(variant, fact, style) for fact in alike)


def same_reason(review: Review, step: Step, start: int = 1) -> list[int]:
    """The guesses, from number `start` on, that are ruled out just as this one is."""
    steps = enumerate(review.steps, 1)
    return [n for n, one in steps if n >= start and step.reason and one.reason == step.reason]


def misfit(review: Review, turn: int, step: Step, style: Style, start: int = 1) -> str:
    """Why the guess could not be the code. From guess `start` on, each reason is given once."""
    alike = same_reason(review, step, start)
    if not step.reason or alike[:1] != [turn]:
        return ""
    why, later = reason_text(review.variant, step.reason, style), [str(n) for n in alike[1:]]
    if len(later) > 1:
        more = tr("That also rules out guesses {numbers}.", numbers=listed(later))
    elif later:
        more = tr("That also rules out guess {number}.", number=later[0])
    else:
        more = tr(_TESTS[step.quality]) if good_test(review, turn, step) else ""
    return f"{why} {more}" if more else why


def habit_text(review: Review) -> str:
    if found := habit(review):
        return tr(_HABITS[found])
    return tr("Every guess earned its place. Keep playing like that!") if review.steps else ""
