"""The help pages."""

from collections.abc import Sequence

from bot.chat import Button, Reply, Tone
from bot.engine.scoring import score
from bot.engine.variants import VARIANTS, Code, Variant
from bot.spans import bold
from bot.views.parts import buttons, symbols
from bot.views.parts.phrases import lines, paragraphs

_FRUIT, _BREAKER = VARIANTS["fruit"], VARIANTS["classic"]


def _example(variant: Variant, code: Code, guess: Code) -> str:
    return lines(
        f"If the code is {symbols.pegs(variant, code)}, then:",
        symbols.clue(variant, guess, score(variant, code, guess)),
    )


def _key(variant: Variant) -> str:
    return lines(
        *(f"{symbols.marks(variant, mark)} {name}" for mark, name in symbols.MARK_NAMES.items())
    )


def _numbered(variant: Variant) -> str:
    return ", ".join(f"{n} {peg.emoji} {peg.name}" for n, peg in enumerate(variant.pegs, 1))


HOW_TO_PLAY = (
    "Each day there are two hidden codes. Tap four pegs, then Check. "
    "Use the clues to find the code before your guesses run out."
)
_START = paragraphs(
    bold("How to play"),
    HOW_TO_PLAY,
    "You can type a guess too:\n/guess apple apple pear pear\n"
    "In a private chat with me, just send the words, numbers or emoji.",
    "No points, no ranking, just your own streak. /play leads to everything.",
)
_FRUIT_RULES = paragraphs(
    bold("Fruit Code"),
    "Find 4 hidden fruits in 5 guesses. Each fruit you play gets its own mark, in order:",
    _key(_FRUIT),
    _example(_FRUIT, "1234", "1152"),
    "The first apple is in the right place. The code has no second apple and no orange: "
    "no match. The blueberry belongs elsewhere.",
    _numbered(_FRUIT),
)
_BREAKER_RULES = paragraphs(
    bold("Code Breaker"),
    "Find 4 hidden colours in 10 guesses. The marks count pegs. They don't point at them.",
    _key(_BREAKER),
    _example(_BREAKER, "1234", "5211"),
    "Orange is in the right place, and one red belongs elsewhere. "
    "The code has no second red and no blue: no match. "
    "The marks always come in this order.",
    _numbered(_BREAKER),
)
_TIPS = paragraphs(
    bold("Tips"),
    lines(
        "• Open with two fruits or colours, twice each: apple apple pear pear.",
        "• Or open like the coach: four different fruits, or red red orange yellow.",
        "• Make each guess fit every clue so far.",
        "• No match at all? None of those pegs is in the code.",
        "• Use a ruled-out peg as filler, to test one place.",
        "• Elsewhere means keep it, but move it.",
        "• Found a fruit? It may be there twice.",
    ),
)
_QUESTIONS = paragraphs(
    lines(bold("Can pegs repeat?"), "Yes, in the code and in your guesses."),
    lines(
        bold("What does “no match” mean?"),
        "That peg is not in the code, or you played it more times than the code has it.",
    ),
    lines(
        bold("Do I ever have to guess?"),
        "Yes. The first guess is a guess, and sometimes a later one is too. The clues do the rest.",
    ),
    lines(
        bold("Is the daily the same for everyone?"),
        "Yes. Everyone who plays with me gets the same code for the same date.",
    ),
    lines(
        bold("What counts toward a streak?"),
        "Solving a daily on its own day. Each game has its own streak. Guess before midnight and "
        "you get an extra hour to finish. Miss a day or run out of guesses, and it starts again.",
    ),
)
_MORE = paragraphs(
    bold("More to do"),
    lines(
        "/practice: five modes, no limit",
        "/archive: every past daily",
        "/challenge: set a code for friends",
        "/together: one board for a group",
        "/today: how today is going in a group",
        "/link: one streak everywhere",
        "/web: play in a browser",
        "/review: the coach on your last game",
        "/remind: a private nudge",
        "/settings: styles and hints",
        "/timezone: puzzles at your midnight",
        "/privacy: see or delete what I store",
        "/announce: a daily post, for admins",
    ),
)
PAGES = {
    "start": ("Basics", _START),
    "fruit": ("Fruit Code", _FRUIT_RULES),
    "breaker": ("Code Breaker", _BREAKER_RULES),
    "tips": ("Tips", _TIPS),
    "questions": ("Questions", _QUESTIONS),
    "more": ("More to do", _MORE),
}


def help_view(page: str) -> Reply:
    return Reply(PAGES[page][1], [*other_pages(page), [buttons.go("Play", "play", Tone.GO)]])


def other_pages(*left_out: str) -> list[Sequence[Button]]:
    others = [
        Button(label, buttons.route("help", name))
        for name, (label, _) in PAGES.items()
        if name not in left_out
    ]
    return buttons.in_rows(others, 2)
