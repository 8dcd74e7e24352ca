"""The help pages."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from bot.chat import Button, Reply, Tone
from bot.engine.scoring import score
from bot.engine.variants import DAILIES, VARIANTS, Code, Variant
from bot.languages import tr, tr_plural, translatable
from bot.palettes import peg_name
from bot.spans import bold, heading
from bot.views import routes
from bot.views.parts import buttons, symbols
from bot.views.parts.clues import spoken_marks
from bot.views.parts.phrases import either, handful, lines, paragraphs, spelled, tr_spelled


class _Lesson(NamedTuple):
    """What a daily's page of rules says around its worked example."""

    goal: str
    guess: Code
    why: str


_WRITTEN_LESSONS = {
    "fruit": _Lesson(
        translatable(
            "Find 4 hidden fruits in 5 guesses. Each fruit you play gets its own mark, in order:"
        ),
        "1152",
        translatable(
            "The first apple is in the right place. The code has no second apple and no "
            "orange: no match. The blueberry belongs elsewhere."
        ),
    ),
    "classic": _Lesson(
        translatable(
            "Find 4 hidden colours in 10 guesses. The marks count pegs. They don't point at them."
        ),
        "5211",
        translatable(
            "Orange is in the right place, and one red belongs elsewhere. The code has no "
            "second red and no blue: no match. The marks always come in this order."
        ),
    ),
}


def _lesson(variant: Variant, code: Code) -> _Lesson:
    """A daily for which nobody has written one gets it from its row."""
    if written := _WRITTEN_LESSONS.get(variant.key):
        return _Lesson(tr(written.goal), written.guess, tr(written.why))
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
    guess = "112".ljust(variant.length, "1")  # it earns each of the three marks
    return _Lesson(
        f"{find} {marks}", guess, spoken_marks(variant, guess, score(variant, code, guess))
    )


def _rules(variant: Variant) -> str:
    code = (variant.digits * variant.length)[: variant.length]
    goal, guess, why = _lesson(variant, code)
    example = lines(
        tr("If the code is {pegs}, then:", pegs=symbols.pegs(variant, code)),
        symbols.clue(variant, guess, score(variant, code, guess)),
    )
    return paragraphs(heading(variant.name), goal, _key(variant), example, why, _numbered(variant))


def _key(variant: Variant) -> str:
    return lines(
        *(
            symbols.mark(variant, mark).before(symbols.mark_name(mark))
            for mark in symbols.MARK_NAMES
        )
    )


def _numbered(variant: Variant) -> str:
    return ", ".join(
        f"{n} {symbols.peg(variant, n).before(peg_name(variant, n))}" for n in variant.digits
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


def _start() -> str:
    return paragraphs(
        heading(tr("How to play")),
        how_to_play(),
        tr(
            "You can type a guess too:\n"
            "/guess apple apple pear pear\n"
            "In a private chat with me, just send the words, numbers or emoji."
        ),
        tr("No points, no ranking, just your own streak. /play leads to everything."),
    )


def _tips() -> str:
    return paragraphs(
        heading(tr("Tips")),
        lines(
            tr("• Open with two fruits or colours, twice each: apple apple pear pear."),
            tr("• Or open like the coach: four different fruits, or red red orange yellow."),
            tr("• Make each guess fit every clue so far."),
            tr("• No match at all? None of those pegs is in the code."),
            tr("• Use a ruled-out peg as filler, to test one place."),
            tr("• Elsewhere means keep it, but move it."),
            tr("• Found a fruit? It may be there twice."),
        ),
    )


def _questions() -> str:
    return paragraphs(
        lines(bold(tr("Can pegs repeat?")), tr("Yes, in the code and in your guesses.")),
        lines(
            bold(tr("What does “no match” mean?")),
            tr("That peg is not in the code, or you played it more times than the code has it."),
        ),
        lines(
            bold(tr("Do I ever have to guess?")),
            tr(
                "Yes. The first guess is a guess, and sometimes a later one is too. The clues do "
                "the rest."
            ),
        ),
        lines(
            bold(tr("Is the daily the same for everyone?")),
            tr("Yes. Everyone who plays with me gets the same code for the same date."),
        ),
        lines(
            bold(tr("What counts toward a streak?")),
            tr(
                "Solving a daily on its own day. Each game has its own streak. Guess before "
                "midnight and you get an extra hour to finish. Miss a day or run out of guesses, "
                "and it starts again."
            ),
        ),
    )


def _more() -> str:
    return paragraphs(
        heading(tr("More to do")),
        lines(
            tr_spelled(
                "/practice: {count} mode, no limit",
                "/practice: {count} modes, no limit",
                len(VARIANTS),
            ),
            tr("/archive: every past daily"),
            tr("/challenge: set a code for friends"),
            tr("/together: one board for a group"),
            tr("/today: how today is going in a group"),
            tr("/link: one streak everywhere"),
            tr("/web: play in a browser"),
            tr("/review: the coach on your last game"),
            tr("/remind: a private nudge"),
            tr("/settings: styles and hints"),
            tr("/timezone, /language: where you are"),
            tr("/privacy: see or delete what I store"),
            tr("/announce: a daily post, for admins"),
        ),
    )


PAGES: dict[str, tuple[str, Callable[[], str]]] = {
    "start": (translatable("Basics"), _start),
    **{variant.command: (variant.name, partial(_rules, variant)) for variant in DAILIES},
    "tips": (translatable("Tips"), _tips),
    "questions": (translatable("Questions"), _questions),
    "more": (translatable("More to do"), _more),
}


def help_view(page: str) -> Reply:
    return Reply(PAGES[page][1](), [*other_pages(page), [buttons.go(tr("Play"), "play", Tone.GO)]])


def other_pages(*left_out: str) -> list[Sequence[Button]]:
    others = [
        Button(tr(label), routes.HELP(name))
        for name, (label, _) in PAGES.items()
        if name not in left_out
    ]
    return buttons.in_rows(others, 2)
