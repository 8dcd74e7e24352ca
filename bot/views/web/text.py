"""A reply's text as the page takes it, with our artwork in place of emoji."""

from bot.engine.scoring import Marks
from bot.engine.variants import Code, Variant
from bot.spans import Span, Symbol, as_shown, pieces, unmarked
from bot.views.parts import symbols
from bot.views.parts.clues import spoken_marks
from bot.views.web.scenes import Guess, Line, Peg, Piece, Sign, Text


def emblem_art(variant: Variant) -> str:
    return f"emblem-{variant.key}"


def pegs(variant: Variant) -> list[Peg]:
    return [Peg(digit=digit, **_sign(symbols.peg(variant, digit))) for digit in variant.digits]


def marks(variant: Variant, earned: Marks) -> list[Sign]:
    return [_sign(symbols.mark(variant, mark)) for mark in earned]


def guess(variant: Variant, code: Code, earned: Marks) -> Guess:
    return Guess(pegs=code, marks=marks(variant, earned), clue=spoken_marks(variant, code, earned))


def rich(text: str) -> Text:
    return [list(map(line, block.split("\n"))) for block in as_shown(text).split("\n\n") if block]


def line(text: str) -> Line:
    return [_piece(span, piece) for span, piece in pieces(text) if span is not Span.LINK]


def _piece(span: Span | None, piece: str) -> Piece:
    if span is Span.SYMBOL and (symbol := Symbol.read(piece)).art:
        return Piece(text=symbol.name, art=symbol.art)
    if span is Span.LITERAL:
        return Piece(text=piece, kind="literal")
    if span is Span.BOLD:
        return Piece(text=piece, kind="bold")
    return Piece(text=unmarked(span, piece))


def _sign(symbol: Symbol) -> Sign:
    return Sign(art=symbol.art, name=symbol.name)
