"""The help pages."""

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


def _numbered(variant: Variant) -> str:
    return ", ".join(f"{n} {peg.emoji} {peg.name}" for n, peg in enumerate(variant.pegs, 1))


_START = paragraphs(
    bold("How to play"),
    "Each day there are two hidden codes. Tap four pegs and Check, and you get clues. "
    "Use them to find the code before your guesses run out.",
    "You can type a guess too:\n/guess apple apple pear pear\n"
    "In a private chat with me, just send the words, numbers or emoji.",
    "There are no points and no ranking, only your own streak. /play leads to everything.",
)
_FRUIT_RULES = paragraphs(
    bold("Fruit Code"),
    "Find 4 hidden fruits in 5 guesses. Each fruit that you play gets its own square, in order:",
    lines(
        "⬛ black: it is in the right place",
        "⬜ white: it belongs elsewhere",
        "➖ empty: nothing is left for it to match",
    ),
    _example(_FRUIT, "1234", "1155"),
    "The code has one apple, and the first apple matched it. "
    "So the second apple gets an empty square, not a white one.",
    _numbered(_FRUIT),
)
_BREAKER_RULES = paragraphs(
    bold("Code Breaker"),
    "Find 4 hidden colours in 10 guesses. The clues say how many pegs scored, but not which:",
    lines("● dot: a peg is in the right place", "○ ring: a peg belongs elsewhere"),
    _example(_BREAKER, "1234", "1125"),
    "The first red earns the dot and the orange earns the ring. "
    "The second red earns nothing, because the code has only one red. Dots always come first.",
    _numbered(_BREAKER),
)
_TIPS = paragraphs(
    bold("Tips"),
    lines(
        "• Open with two pairs, like red red blue blue. In Fruit Code, try four different fruits.",
        "• Make each guess fit every clue so far.",
        "• No clues at all? That rules out every colour in the guess.",
        "• Keep track of what is ruled out. Use it again only as filler, to test one place.",
        "• A white square says: keep that fruit, but move it.",
        "• When a fruit scores, test it in two places. It may be there twice.",
    ),
)
_QUESTIONS = paragraphs(
    lines(bold("Can pegs repeat?"), "Yes, in the code and in your guesses."),
    lines(
        bold("What does an empty square mean?"),
        "That fruit is not in the code, or your other copies of it have matched all there are.",
    ),
    lines(
        bold("Do I ever have to guess?"),
        "Your first try is a shot in the dark, but you never need luck. "
        "Careful play always cracks Fruit Code within 4 guesses and Code Breaker within 5.",
    ),
    lines(
        bold("Is the daily the same for everyone?"),
        "Yes. Everyone who plays with this bot gets the same code for the same date.",
    ),
    lines(
        bold("What counts toward a streak?"),
        "Solving a daily on its own date; each game has its own streak. If you made a guess before "
        "midnight, you have one more hour. A missed day or running out of guesses starts it again.",
    ),
)
_MORE = paragraphs(
    bold("More to do"),
    lines(
        "/practice: five modes, as often as you like",
        "/archive: every past daily",
        "/challenge: set a code for your friends",
        "/together: one board for a whole group",
        "/link: one streak on Discord and Telegram",
        "/review: the coach on your last game",
        "/remind: a private nudge, if you want one",
        "/settings: board styles, a logic check, notes and hints",
        "/timezone: new puzzles at your own midnight",
        "/privacy: see or delete what I store",
        "/announce: for admins, a daily post in this chat",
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
    others = [
        Button(label, buttons.route("help", name))
        for name, (label, _) in PAGES.items()
        if name != page
    ]
    return Reply(
        PAGES[page][1], [*buttons.in_rows(others, 2), [buttons.go("Play", "play", Tone.GO)]]
    )
