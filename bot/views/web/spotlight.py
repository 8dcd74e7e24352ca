"""The pegs that a reason is about, for the page to light up."""

from collections.abc import Sequence

from bot.coach.facts import Fact, Kind, Reason
from bot.engine.variants import Code
from bot.views.web.scenes import Spotlight


def spotlight(reason: Reason | None, played: Sequence[Code], guess: Code) -> Spotlight | None:
    """`played` holds the guesses that earned the clues."""
    if not reason:
        return None
    earlier = played[reason.clue - 1] if reason.clue else ""
    return Spotlight(
        turn=reason.clue or 0,
        clue_slots=_slots(reason.fact, earlier, guess),
        guess=guess,
        guess_slots=_slots(reason.fact, guess, earlier),
    )


def _slots(fact: Fact, row: Code, other: Code) -> list[int]:
    pegs = list(enumerate(row))
    if fact.kind in (Kind.AT, Kind.NOT_AT):
        return [fact.n - 1]
    if fact.kind is Kind.MATCHES:
        return [slot for slot, peg in pegs if peg == other[slot]]
    if fact.kind is Kind.SHARES:
        return [slot for slot, peg in pegs if row[:slot].count(peg) < other.count(peg)]
    return [slot for slot, peg in pegs if peg == fact.peg]
