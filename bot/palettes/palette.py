"""What a palette holds. Its texts are English messages, which the catalogues translate."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.drawing.pen import BasePen, Pen
from bot.languages.catalogues import catalogue


@dataclass(frozen=True)
class Peg:
    """Its digit, which is its place in a palette, is what identifies it."""

    name: str  # its context is the palette's noun
    typed: str  # every form and synonym, with commas between; its context is "typed" and the noun
    emoji: str
    shortcode: str  # Discord's name for the emoji, which arrives as text from some keyboards
    draw: Callable[[BasePen], None]  # in a square from 0 to 100
    other_emoji: str = ""  # also read as this peg
    # For the colour-blind style. Without it, the digit goes in a corner.
    draw_numbered: Callable[[Pen, str], None] | None = None


@dataclass(frozen=True, eq=False)
class Palette:
    """Whole sentences hold the noun, since in most languages their other words agree with it."""

    noun: str  # how a variant names its palette
    pegs: tuple[Peg, ...]
    counted: tuple[str, str]  # "{count} fruits"
    some_of: tuple[str, str]  # "{length} of {count} fruits"
    no_such_number: str  # "There is no fruit {word}."
    no_such_name: str  # "{word} is not one of the {number} fruits: {names}."

    def peg(self, digit: str) -> Peg:
        return self.pegs[int(digit) - 1]

    def typed_names(self, peg: Peg, language: str) -> list[str]:
        """The name on the board, then its forms and synonyms. English fills a catalogue's gaps."""
        translate = catalogue(language).pgettext
        forms = translate(f"typed {self.noun}", peg.typed).split(",")
        return [translate(self.noun, peg.name), *map(str.strip, forms)]
