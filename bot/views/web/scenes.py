"""What the page draws, as it goes into JSON. Each `art` names an image of the artwork.

After a change, `python -m scripts.write_page_types` brings the page's types up to date.
"""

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


class Spotlight(TypedDict):
    """What to light up beside the reason why a guess cannot be the code. Slots count from 0."""

    turn: int  # whose clue rules the guess out; 0 if the mode's rules do
    clue_slots: list[int]
    guess: str  # digits
    guess_slots: list[int]


class Everyone(TypedDict):
    caption: str
    solves: list[int]  # in 1, 2, … guesses
    own: int  # guesses; 0 after a loss
    you: str  # marks their own


class Board(TypedDict):
    kind: Literal["board"]
    key: str  # with the number of guesses, it says which row is being filled
    version: str  # changes with the game, its standing or the date, but not with a countdown
    status: Text  # the task, the deadline or the outcome
    progress: str  # like "3/10"
    turns: int
    given: int  # how many of the guesses came with a drill, and cost no turn
    tutorial: bool  # its status explains the latest clue, a line for each peg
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
    spotlight: Spotlight | None
    spoken: str  # the latest guess and how the game stands, for a screen reader
    everyone: NotRequired[Everyone]


class Card(TypedDict):
    art: str
    name: str
    state: str
    action: str
    press: str
    finished: bool


class Welcome(TypedDict):
    text: Text
    action: str
    press: str


class Cards(TypedDict):
    kind: Literal["home", "modes"]
    cards: list[Card]  # a mode's has no action
    weekly: NotRequired[Card]  # a slim one, under the dailies
    welcome: NotRequired[Welcome]


class Day(TypedDict):
    number: str
    name: str  # the date and how it went
    art: str  # may be empty
    press: str  # empty if it opens nothing


class Calendar(TypedDict):
    kind: Literal["calendar"]
    caption: str
    months: list[tuple[str, str]]  # to jump to, each a caption and its data; latest first
    weekdays: list[tuple[str, str]]  # short and whole
    weeks: list[list[Day | None]]
    legend: list[Sign]


class Progress(TypedDict):
    caption: str
    figures: list[tuple[str, str, str]]  # a number, what it counts, and what it was before if known
    remark: str


class Panel(TypedDict):
    art: str
    name: str
    figures: list[tuple[str, str]]  # a number and what it counts
    remarks: list[str]
    progress: Progress | None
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
    reason: Text  # why it cannot be the code, unless an earlier step has said that
    reason_at: int  # the turn that gives its reason; 0 if it fits
    spotlight: Spotlight | None


class Review(TypedDict):
    kind: Literal["review"]
    opening: str
    positional: bool
    colorblind: bool
    pegs: list[Peg]
    steps: list[Step]


class Tab(TypedDict):
    name: str
    press: str
    current: bool


class Help(TypedDict):
    kind: Literal["help"]
    games: list[Tab]  # the dailies, and the mode that is shown
    modes: list[Tab]  # the others
    rules: Text
    legend: list[Sign]
    positional: bool
    colorblind: bool
    pegs: list[Peg]
    code: str  # of the worked example
    guess: Guess
    why: str
    playing: Text
    tips: Text
    questions: list[tuple[str, str]]  # each with its answer
    keys: list[tuple[str, str]]  # each with what it does


class Invitation(TypedDict):
    kind: Literal["invitation"]
    intro: Text  # how long it is open, or its results
    message: str  # as a friend will get it
    copies: list[tuple[str, str]]  # a button's label and the text that it copies


class Choice(TypedDict):
    label: str
    press: str
    danger: NotRequired[bool]


Shape = Literal["switch", "menu", "radios", "search"]


class Control(TypedDict):
    name: str
    shape: Shape
    label: str
    about: Line
    choices: list[Choice]  # a switch has off, then on
    chosen: str  # a choice's data; for a search, the data to send with what is typed


class Settings(TypedDict):
    kind: Literal["settings"]
    groups: list[list[Control]]
    saved: str  # the name of the control that has just been changed, if any


class Section(TypedDict):
    title: str
    text: Text
    actions: list[Choice]


class Account(TypedDict):
    kind: Literal["account"]
    sections: list[Section]


Scene = Account | Settings | Board | Cards | Calendar | Invitation | Stats | Review | Help
Tone = Literal["plain", "highlight", "go", "danger"]


class Button(TypedDict):
    label: Line
    tone: Tone
    press: str
    with_row: bool
    share: str
    url: str


class Field(TypedDict):
    label: str
    action: str
    press: str


class Download(TypedDict):
    name: str
    base64: str


class Screen(TypedDict):
    notice: bool
    title: str
    text: Text
    buttons: list[list[Button]]
    scene: Scene | None
    here: str  # the data that asks for this screen again, if any does
    fresh_for: float | None  # seconds until it is out of date
    field: Field | None
    download: Download | None
    needs_leave: bool  # nothing was done, since the bot may not message the player
    signed_out: bool
    language: str
