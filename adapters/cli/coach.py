"""`cluepeg solve` and `cluepeg review`, which need no settings and no database."""

import json
from collections.abc import Iterator
from enum import Enum
from typing import Annotated, NoReturn

import typer

from bot.coach import strategy
from bot.coach.facts import Fact, Reason
from bot.coach.findings import Luck, Quality, Review, Step
from bot.coach.habits import habit
from bot.coach.review import review as review_game
from bot.engine.variants import VARIANTS, Code, Variant
from bot.languages.catalogues import ENGLISH
from bot.palettes import peg_of
from bot.reading.game_names import find_variant
from bot.reading.pegs import read_code
from bot.service.core.players import Style
from bot.service.guesses import Fault, Slip
from bot.spans import Span, Symbol, render
from bot.views.parts.lessons import habit_text, lesson, misfit

Game = Annotated[str, typer.Argument(help=f"One of {', '.join(VARIANTS)}.")]

BAD_INPUT = 2
QUALITIES = {
    Quality.BEST: "No guess was better.",
    Quality.STRONG: "A strong guess.",
    Quality.FAIR: "A useful guess.",
    Quality.WEAK: "It could reveal only a little.",
    Quality.EMPTY: "It could reveal nothing new.",
}
LUCK = {Luck.LUCKY: "A lucky clue!", Luck.USUAL: "", Luck.UNLUCKY: "An unlucky clue."}


def solve(
    game: Game,
    codes: Annotated[list[str] | None, typer.Argument(help="Like 3632.")] = None,
    every: Annotated[bool, typer.Option("--all", help="Solve every code of the game.")] = False,
) -> None:
    """Show how the coach plays each code."""
    variant = _variant(game)
    if every == bool(codes):
        _refuse("Give either some codes or --all.")
    wanted = [_code(variant, text) for text in codes or ()]

    games = [strategy.solve(variant, code) for code in wanted]
    # Typer ends quietly if the reader has gone, as `head` does.
    for guesses in games or strategy.solve_all(variant).values():
        typer.echo(f"{guesses[-1]}: {' '.join(guesses)}")


def review(
    game: Game,
    code: Annotated[str, typer.Argument(help="The hidden code, like 3632.")],
    guesses: Annotated[list[str] | None, typer.Argument(help="In the order played.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Review a game, guess by guess."""
    variant = _variant(game)
    hidden = _code(variant, code)
    played = [_guess(variant, text) for text in guesses or ()]
    if len(played) > variant.turns:
        _refuse(f"That is {len(played)} guesses, and this game allows {variant.turns}.")
    if hidden in played[:-1]:
        _refuse(f"Guess {played.index(hidden) + 1} wins the game, so none can follow it.")

    found = review_game(variant, hidden, played)
    typer.echo(_as_json(found) if as_json else "\n".join(_as_lines(found)))


def _variant(name: str) -> Variant:
    return find_variant(name, ENGLISH) or _refuse(
        f"No game is called {name!r}. Try {', '.join(VARIANTS)}."
    )


def _code(variant: Variant, text: str) -> Code:
    code = _guess(variant, text)
    if not variant.allows(code):
        _refuse(f"A code of this game cannot repeat a {variant.palette}, as {code} does.")
    return code


def _guess(variant: Variant, text: str) -> Code:
    guess = read_code(variant, text, ENGLISH)
    if isinstance(guess, Slip):
        _refuse(
            f"Cannot read {text!r}: {_cause(guess)}. Give {variant.length} digits"
            f" from 1 to {variant.choices}, like {variant.digits[: variant.length]}."
        )
    return guess


def _cause(slip: Slip) -> str:
    names = [peg_of(slip.variant, digit).name for digit in slip.digits]
    noun, meanings = slip.variant.palette, " or ".join(names)
    if slip.fault is Fault.COUNT:
        return f"it has {_counted(slip.found, noun)}"
    if slip.fault in (Fault.AMBIGUOUS, Fault.MISSPELT):
        return f"{slip.word} may be {meanings}"
    return f"this game has no {noun} {meanings or slip.word}"


def _refuse(reason: str) -> NoReturn:
    typer.echo(reason, err=True)
    raise typer.Exit(BAD_INPUT)


def _as_json(found: Review) -> str:
    report = {
        "game": found.variant.key,
        "code": found.code,
        "guesses": [
            {name: _plain(value) for name, value in step._asdict().items()} for step in found.steps
        ],
        "coach": found.coach,
        "perfect": found.perfect,
        "habit": _plain(habit(found)),
    }
    return json.dumps(report, indent=2)


def _plain(value: object) -> object:
    match value:
        case Enum():
            return value.name.lower()
        case Reason(clue, fact):
            return {"clue": clue, **_fields(fact)}
        case tuple(facts):
            return list(map(_fields, facts))
    return value


def _fields(fact: Fact) -> dict[str, object]:
    peg = {"peg": int(fact.peg)} if fact.peg else {}
    return {"kind": fact.kind.value, **peg, "n": fact.n}


def _as_lines(found: Review) -> Iterator[str]:
    yield f"{found.variant.name}: the code was {found.code}."
    for number, step in enumerate(found.steps, 1):
        won = step.guess == found.code
        outcome = "solved" if won else f"{step.left:,} of {_counted(step.before, 'code')} left"
        yield f"{number:2}. {step.guess}  {step.marks}  {outcome}"
        yield from (f"    {remark}" for remark in _remarks(found, number, step) if remark)
    player = "Perfect play" if found.perfect else "The coach"
    yield f"{player} takes {len(found.coach)}: {' '.join(found.coach)}."
    if 0 < len(found.steps) < len(found.coach) and found.steps[-1].guess == found.code:
        yield "You got there sooner. Enjoy it!"
    if found.steps:
        yield habit_text(found)


def _remarks(found: Review, turn: int, step: Step) -> Iterator[str]:
    yield _numbered(found.variant, misfit(found, turn, step, Style.WORDS))
    if step.left == 1 and step.before > 1 and step.guess != found.code:
        yield f"Only {found.code} was left."
    elif step.left < step.before:
        yield _numbered(found.variant, lesson(found, step, Style.WORDS))
    yield f"{QUALITIES[step.quality]} {LUCK[step.luck]}".strip()
    if step.strongest != step.guess and step.before > 1:
        rival = "A best guess" if step.proven else "A strong guess"
        yield (
            f"On average it leaves {step.expected:,.1f} codes."
            f" {rival}, {step.strongest}, leaves {step.strongest_expected:,.1f}."
        )


def _numbered(variant: Variant, text: str) -> str:
    """Guesses are printed as digits, so a peg has its digit beside its name."""
    digits = {peg_of(variant, digit).name: digit for digit in variant.digits}

    def numbered(span: Span | None, piece: str) -> str:
        if span is not Span.SYMBOL:
            return piece
        name = Symbol.read(piece).name
        return f"{name} ({digits[name]})"

    return render(text, numbered)


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
