"""The help pages."""

from collections.abc import Callable
from functools import partial

from bot.chat import Button, Reply, Tone
from bot.engine.variants import DAILIES, VARIANTS, Variant
from bot.languages import tr, translatable
from bot.palettes import peg_name
from bot.spans import bold, heading
from bot.views import routes
from bot.views.chat import guides
from bot.views.parts import buttons, symbols
from bot.views.parts.phrases import lines, paragraphs, tr_spelled


def _rules(variant: Variant) -> str:
    code, guess, marks, why = guides.example(variant)
    return paragraphs(
        lines(heading(tr(variant.name)), guides.summary(variant)),
        guides.goal(variant),
        _key(variant),
        lines(
            tr("If the code is {pegs}, then:", pegs=symbols.pegs(variant, code)),
            symbols.clue(variant, guess, marks),
        ),
        why,
        _numbered(variant),
    )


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


def _start() -> str:
    return paragraphs(
        heading(tr("How to play")),
        guides.how_to_play(),
        tr(
            "You can type a guess too:\n"
            "/guess apple apple pear pear\n"
            "In a private chat with me, just send the words, numbers or emoji."
        ),
        tr("No points, no ranking, just your own streak. /play leads to everything."),
    )


def _tips() -> str:
    return paragraphs(heading(tr("Tips")), lines(*guides.tips(*DAILIES)))


def _questions() -> str:
    asked = (lines(bold(asks), answer) for asks, answer in guides.questions(*DAILIES))
    return paragraphs(heading(tr("Questions")), *asked)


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
    """One of `PAGES`, or the rules of the mode with that key."""
    text = PAGES[page][1]() if page in PAGES else _rules(VARIANTS[page])
    others = [
        Button(tr(label), routes.HELP(name)) for name, (label, _) in PAGES.items() if name != page
    ]
    return Reply(text, [*buttons.in_rows(others, 2), [buttons.go(tr("Play"), "play", Tone.GO)]])
