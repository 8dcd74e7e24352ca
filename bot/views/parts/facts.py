"""The coach's facts as short sentences. None of them inflects a peg's name or agrees with it."""

from bot.coach.facts import Fact, Kind, Notes, Reason
from bot.engine.rows import EMPTY
from bot.engine.scoring import EXACT, NOTHING, Marks
from bot.engine.variants import Variant
from bot.languages import tr, tr_plural
from bot.service.core.players import Style
from bot.spans import worded
from bot.views.parts.keypad import face
from bot.views.parts.phrases import capital, lines, listed, spelled


def fact_text(variant: Variant, fact: Fact, style: Style) -> str:
    """A plain fact, like "There is no 🍎."."""
    return f"{capital(fact_clause(variant, fact, style))}."


def counts_text(marks: Marks) -> str:
    """What a clue says that proves nothing about any one peg."""
    placed = marks.count(EXACT)
    return tr(
        "The code has exactly {count} of those pegs, with {placed} in the right place.",
        count=spelled(len(marks) - marks.count(NOTHING)),
        placed=spelled(placed) if placed else tr("none of them"),
    )


def reason_text(variant: Variant, reason: Reason, style: Style) -> str:
    """Like "Clue 1 showed that there is no 🍎."."""
    fact = reason.fact
    if reason.clue is None:
        peg = face(variant, fact.peg, style)
        return tr("This code has no repeats, so it has {peg} once at most.", peg=peg)
    clause = fact_clause(variant, fact, style) if fact.peg else _counted(reason)
    # Translators: {fact} is a clause such as "there is no {peg}". A colon may serve you best.
    return tr("Clue {number} showed that {fact}.", number=reason.clue, fact=clause)


def fact_clause(variant: Variant, fact: Fact, style: Style) -> str:
    """A plain fact, with neither a capital nor a full stop."""
    peg = face(variant, fact.peg, style)
    if fact.absent and style is Style.WORDS:  # a name may be plural, as "grapes" is
        return tr("the code has no {peg}", peg=peg)
    if fact.absent:
        return tr("there is no {peg}", peg=peg)
    if fact.kind is Kind.AT:
        return tr("slot {number} is {peg}", number=fact.n, peg=peg)
    if fact.kind is Kind.NOT_AT:
        return tr("slot {number} is not {peg}", number=fact.n, peg=peg)
    if fact.kind is Kind.AT_LEAST and fact.n == 1:
        return tr("the code has {peg} somewhere", peg=peg)
    if fact.kind is Kind.AT_LEAST:
        return tr("the code has {peg} at least {times}", peg=peg, times=_times(fact.n))
    if fact.reached:
        return tr("the code has {peg} only {times}", peg=peg, times=_times(fact.n))
    return tr("the code has {peg} {times} at most", peg=peg, times=_times(fact.n))


def notes_text(variant: Variant, notes: Notes, style: Style) -> str:
    """A line each for what is out, what is in and what is placed."""
    all_placed = sorted(notes.placed.replace(EMPTY, "")) == sorted(notes.present)
    return lines(
        notes.out and tr("Ruled out: {pegs}", pegs=pegs_text(variant, notes.out, style)),
        None
        if all_placed
        else tr("In the code: {pegs}", pegs=pegs_text(variant, notes.present, style)),
        notes.placed and _placed(variant, notes.placed, style),
    )


def pegs_text(variant: Variant, digits: str, style: Style) -> str:
    """Some pegs, in no order."""
    pegs = [face(variant, digit, style) for digit in digits]
    return worded(" ".join(pegs), listed(pegs)) if pegs else ""


def _placed(variant: Variant, row: str, style: Style) -> str:
    facts = (Fact(Kind.AT, peg, n) for n, peg in enumerate(row, 1) if peg != EMPTY)
    shown = " ".join("?" if peg == EMPTY else face(variant, peg, style) for peg in row)
    return worded(
        tr("Placed: {row}", row=shown),
        " ".join(fact_text(variant, fact, style) for fact in facts),
    )


def _times(n: int) -> str:
    if n <= 2:
        return tr("once") if n == 1 else tr("twice")
    return tr_plural("{count} time", "{count} times", n, count=spelled(n))


def _counted(reason: Reason) -> str:
    n, kept = reason.fact.n, spelled(reason.kept) if reason.kept else tr("none of them")
    if reason.fact.kind is Kind.SHARES:
        return tr_plural(
            "exactly {count} of its pegs is in the code, but this guess keeps {kept}",
            "exactly {count} of its pegs are in the code, but this guess keeps {kept}",
            n,
            count=spelled(n),
            kept=kept,
        )
    return tr_plural(
        "exactly {count} of its pegs is in the right place, but this guess leaves {kept} in place",
        "exactly {count} of its pegs are in the right place, but this guess leaves {kept} in place",
        n,
        count=spelled(n),
        kept=kept,
    )
