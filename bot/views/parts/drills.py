"""What a drill's board says: the task, why an answer is wrong, and the way to the code."""

from collections.abc import Sequence

from bot.coach.facts import Fact, Kind, Reason
from bot.coach.solver import Why
from bot.coach.walk import Step
from bot.engine.variants import Code, Variant
from bot.engine.visible import VisibleGame
from bot.languages import tr, translatable
from bot.service.core.players import Style
from bot.spans import bold, ornament
from bot.views.parts.clues import code_text
from bot.views.parts.facts import fact_clause, pegs_text, reason_text
from bot.views.parts.keypad import face
from bot.views.parts.phrases import either, lines, listed, spelled

# Translators: in these, {facts} is a list of clauses such as "slot 2 is {peg}".
_SQUARES = translatable("Clue {number} shows that {facts}.")
_NO_MARKS = translatable("Nothing in clue {number} scores, so {facts}.")
_ALL_MARKS = translatable("Every peg in clue {number} scores, so {facts}.")
_MARKS_FOUND = translatable("Clue {number} scores only {count}, for {pegs}, so {facts}.")
_MARKS_LEFT = translatable(
    "Clue {number} scores {count}, and its other pegs are ruled out, so {facts}."
)
_NO_DOTS = translatable("Nothing in clue {number} is in the right place, so {facts}.")
_DOTS_FOUND = translatable(
    "Clue {number} has only {count} in the right place, already found, so {facts}."
)
_DOTS_LEFT = translatable(
    "Clue {number} has {count} in the right place, and its other pegs cannot be, so {facts}."
)
_ONLY_PEG = translatable("By elimination, {facts}.")
_ONLY_PLACES = translatable("There is nowhere else for {peg}, so {facts}.")
_NO_ROOM = translatable("There is no more room for {peg}, so {facts}.")
_LENGTH = translatable("So the pegs are {pegs}, in some order.")


def task() -> str:
    only = tr("Exactly one code fits these clues.")
    return " ".join((only, tr("Pegs may repeat."), tr("Fill the row, then Check.")))


def wrong_answer(variant: Variant, answer: Code, reason: Reason, style: Style) -> str:
    verdict = tr("{guess} cannot be the code.", guess=code_text(variant, answer, style))
    return f"{verdict} {reason_text(variant, reason, style)}"


def latest_miss(game: VisibleGame, reason: Reason | None, style: Style) -> str:
    """Empty unless this is a drill, and its latest answer has a reason against it."""
    if not (game.given and reason):
        return ""
    return wrong_answer(game.variant, game.clues[-1][0], reason, style)


def walk_text(variant: Variant, steps: Sequence[Step], style: Style) -> str:
    """A point for each use of a clue, with what follows from it at once."""
    points: list[str] = []
    for n, step in enumerate(steps):
        if step.why is Why.LENGTH and n and step.pegs == steps[n - 1].pegs:
            continue  # a clue in which every peg scores has just named them
        said = _sentence(variant, step, style)
        if n and step.clue in (None, steps[n - 1].clue):
            points[-1] += f" {said}"
        else:
            points.append(ornament("• ") + said)
    return lines(bold(tr("The way to the code")), *points) if points else ""


def _sentence(variant: Variant, step: Step, style: Style) -> str:
    return tr(
        _pattern(variant, step),
        number=step.clue,
        count=spelled(step.n),
        pegs=pegs_text(variant, step.pegs, style),
        peg=face(variant, step.facts[0].peg, style),
        facts=_clauses(variant, step.facts, style),
    )


def _pattern(variant: Variant, step: Step) -> str:
    if step.why is Why.MARKS and step.excludes:
        return _MARKS_FOUND if step.n else _NO_MARKS
    if step.why is Why.MARKS:
        return _ALL_MARKS if step.n == variant.length else _MARKS_LEFT
    if step.why is Why.DOTS and step.excludes:
        return _DOTS_FOUND if step.n else _NO_DOTS
    return {
        Why.SQUARES: _SQUARES,
        Why.DOTS: _DOTS_LEFT,
        Why.ONLY_PEG: _ONLY_PEG,
        Why.ONLY_PLACES: _ONLY_PLACES,
        Why.NO_ROOM: _NO_ROOM,
        Why.LENGTH: _LENGTH,
    }[step.why]


def _clauses(variant: Variant, facts: Sequence[Fact], style: Style) -> str:
    """The pegs that are out share one clause, and so do those that are in."""
    out = [face(variant, fact.peg, style) for fact in facts if fact.absent]
    present = "".join(fact.peg * fact.n for fact in facts if fact.kind is Kind.AT_LEAST)
    others = [fact for fact in facts if not fact.absent and fact.kind is not Kind.AT_LEAST]
    clauses = (
        # Translators: {pegs} is one peg, or a list with "or".
        out and tr("the code has no {pegs}", pegs=either(out)),
        present and tr("the code includes {pegs}", pegs=pegs_text(variant, present, style)),
        *(fact_clause(variant, fact, style) for fact in others),
    )
    return listed([clause for clause in clauses if clause])
