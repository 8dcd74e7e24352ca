"""A reply's text as the page takes it, with our artwork in place of emoji."""

import re
from itertools import pairwise

from bot.engine.scoring import ELSEWHERE, EXACT, NOTHING, Marks
from bot.engine.variants import DAILIES, VARIANTS, Code, Variant
from bot.palettes import peg_name, peg_of
from bot.spans import Span, render, unmarked
from bot.views.parts import symbols
from bot.views.parts.clues import spoken_marks
from bot.views.web.scenes import Guess, Line, Peg, Piece, Sign, Text

MARK_ART = {EXACT: "exact", ELSEWHERE: "elsewhere", NOTHING: "nothing"}

_PEGS = {peg_of(v, digit).emoji: (v, digit) for v in VARIANTS.values() for digit in v.digits}
_MARKS = {symbols.marks(v, mark): (v, mark) for v in DAILIES for mark in MARK_ART}
# A middle dot with a space on each side is punctuation, and no mark.
_SYMBOL = re.compile(f"((?!(?<= )· )[{''.join([*_PEGS, *_MARKS])}])")


def peg_art(variant: Variant, digit: str) -> str:
    return f"{variant.palette}-{digit}"


def mark_art(variant: Variant, mark: str) -> str:
    return f"{'square' if variant.positional else 'dot'}-{MARK_ART[mark]}"


def emblem_art(variant: Variant) -> str:
    return f"emblem-{variant.key}"


def pegs(variant: Variant) -> list[Peg]:
    return [
        Peg(digit=digit, art=peg_art(variant, digit), name=peg_name(variant, digit))
        for digit in variant.digits
    ]


def marks(variant: Variant, earned: Marks) -> list[Sign]:
    return [Sign(art=mark_art(variant, mark), name=symbols.mark_name(mark)) for mark in earned]


def guess(variant: Variant, code: Code, earned: Marks) -> Guess:
    return Guess(pegs=code, marks=marks(variant, earned), clue=spoken_marks(variant, code, earned))


def rich(text: str) -> Text:
    return [list(map(line, block.split("\n"))) for block in text.split("\n\n") if block]


def line(text: str) -> Line:
    pieces: Line = []

    def collect(span: Span | None, piece: str) -> str:
        piece = unmarked(span, piece)
        if span is Span.LITERAL:
            pieces.append(Piece(text=piece, kind="literal"))
        elif span is Span.BOLD:
            pieces.append(Piece(text=piece, kind="bold"))
        else:
            pieces.extend(map(_piece, filter(None, _SYMBOL.split(piece))))
        return piece

    render(text, collect)
    for sign, after in pairwise(pieces):
        if "art" in sign and "art" not in after and after["text"].lstrip().startswith(sign["text"]):
            sign["text"] = ""  # or a screen reader would say its name twice
    return pieces


def label(text: str) -> Line:
    """A sign before a button's words is an ornament."""
    pieces = line(text)
    if len(pieces) == 2 and "art" in pieces[0] and "art" not in pieces[1]:
        pieces[0]["text"] = ""
    return pieces


def _piece(text: str) -> Piece:
    if text in _PEGS:
        variant, digit = _PEGS[text]
        return Piece(text=peg_name(variant, digit), art=peg_art(variant, digit))
    if text in _MARKS:
        variant, mark = _MARKS[text]
        return Piece(text=symbols.mark_name(mark), art=mark_art(variant, mark))
    return Piece(text=text)
