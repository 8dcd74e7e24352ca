"""What the page draws, as it goes into JSON. Each `art` names an image of the artwork."""

from typing import Literal, NotRequired, TypedDict


class Piece(TypedDict):
    text: str  # with art, its name
    kind: NotRequired[Literal["bold", "literal"]]
    art: NotRequired[str]


Line = list[Piece]
Text = list[list[Line]]  # paragraphs


class Sign(TypedDict):
    art: str
    name: str


class Peg(Sign):
    digit: str


class Guess(TypedDict):
    pegs: str  # digits
    marks: list[Sign]  # one a peg if the board is positional, and otherwise in no peg's order
    clue: str  # the marks as a sentence


class Board(TypedDict):
    kind: Literal["board"]
    key: str  # with the number of guesses, it says which row is being filled
    version: str  # changes with the game, its standing or the date, but not with a countdown
    status: Text  # the task, the deadline or the outcome
    progress: str  # like "3/10"
    turns: int
    positional: bool
    colorblind: bool
    pegs: list[Peg]
    ruled_out: str  # digits
    legend: list[Sign]
    guesses: list[Guess]
    row: str  # as it was left in a chat, with "0" for an empty slot
    check: str  # the data to send with a full row; empty if no row is being filled
    code: str  # empty until the game is over
    won: bool
    note: Text  # why no turn was spent, or a hint
    spoken: str  # the latest guess and how the game stands, for a screen reader


class Card(TypedDict):
    art: str
    name: str
    state: str
    action: str
    press: str
    finished: bool


class Home(TypedDict):
    kind: Literal["home"]
    cards: list[Card]


class Modes(TypedDict):
    kind: Literal["modes"]
    cards: list[Card]  # with no action


class Date(TypedDict):
    number: str
    name: str  # the date and how it went
    art: str  # may be empty
    press: str  # empty if it opens nothing


class Calendar(TypedDict):
    kind: Literal["calendar"]
    caption: str
    weekdays: list[tuple[str, str]]  # short and whole
    weeks: list[list[Date | None]]
    legend: list[Sign]


class Panel(TypedDict):
    art: str
    name: str
    figures: list[tuple[str, str]]  # a number and what it counts
    remark: str
    solves_caption: str
    solves: list[int]  # in 1, 2, … guesses; empty if there are none
    calendar: Calendar | None


class Stats(TypedDict):
    kind: Literal["stats"]
    panels: list[Panel]


class Step(Guess):
    left: str  # like "12 codes left"; empty for the winning guess
    bar: float  # from 0 to 1
    remark: Text


class Review(TypedDict):
    kind: Literal["review"]
    opening: str
    positional: bool
    colorblind: bool
    pegs: list[Peg]
    steps: list[Step]
