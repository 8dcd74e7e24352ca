"""What is on the screen, and what a key or a reply does to it."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.chat import Button, Placement, Reply, Rows, Tone
from bot.languages import tr_context
from bot.views.parts import buttons

Spot = tuple[int, int]  # a button's row and column

_WORDS_TO_QUIT = {"q", "quit", "exit"}


class Say(NamedTuple):
    """Something for the bot."""

    command: str = ""
    text: str = ""
    button: str = ""


class Scroll(NamedTuple):
    lines: int


class Type(NamedTuple):
    """Text for the input line."""

    text: str


class Edit(NamedTuple):
    """Any other key for the input line."""

    key: str


class Quit:
    pass


@dataclass(frozen=True, slots=True)
class State:
    text: str = ""
    rows: Rows = ()
    focus: Spot | None = None  # None on a board until the player presses Tab
    shared: str = ""
    note: str = ""  # a passing word under the text, until the next reply
    typing: bool = False  # the input line is open

    def keyed(self, key: str) -> Button | None:
        """The button that this key presses."""
        return next((button for row in self.rows for button in row if button.key == key), None)

    @property
    def page(self) -> str:
        """All the text above the buttons."""
        return "\n\n".join(filter(None, (self.text, self.note, self.shared)))

    @property
    def is_board(self) -> bool:
        return self.keyed("enter") is not None


Step = tuple[State, Say | Scroll | Type | Edit | Quit | None]

HOME = Say("play")
_PAGES = {"pageup": Scroll(-10), "pagedown": Scroll(10)}


def after_reply(state: State, reply: Reply) -> State:
    """The screen once the bot has answered."""
    if reply.place is Placement.PUBLIC:
        return replace(state, shared=reply.text, note="")
    rows = [kept for row in reply.buttons if (kept := [b for b in row if not (b.shares or b.url)])]
    # In a chat the board would still be there above such a reply, so here it stays too.
    beside = not _leads_elsewhere(state, rows) and reply.place is not Placement.EDIT
    if reply.place is Placement.NOTICE or beside:
        return replace(state, shared="", note=reply.text)
    new = State(reply.text, rows, typing=state.typing)
    return replace(new, focus=state.focus if _keeps_focus(state, new) else _first_focus(new))


def _leads_elsewhere(state: State, rows: Rows) -> bool:
    """A board has its Rules at hand, and Escape for the menu."""
    at_hand = (buttons.menu().data, *(b.data for row in state.rows for b in row if not b.key))
    return any(not (state.is_board and b.data in at_hand) for row in rows for b in row)


def after_click(state: State, button: Button) -> Step:
    """A click presses its button, and on a board leaves Enter meaning Check."""
    clicked = [spot for spot in _spots(state.rows) if _at(state.rows, spot) == button]
    focus = None if state.is_board else next(iter(clicked), state.focus)
    return replace(state, focus=focus, typing=False), Say(button=button.data)


def after_text(state: State, text: str) -> Step:
    """Typed or pasted text goes into the input line, and opens it if need be."""
    return replace(state, typing=True), Type(text)


def after_key(state: State, key: str, character: str, line: str) -> Step:
    """What a key does. `character` is what it prints, if anything, and `line` is what is typed."""
    if key in _PAGES:
        return state, _PAGES[key]
    if state.typing:
        return after_text(state, character) if character else _edit(state, key, line)
    if key == "escape":
        return state, HOME
    if key == "enter" and state.focus:
        return state, Say(button=_at(state.rows, state.focus).data)
    if button := state.keyed(key):
        return after_click(state, button)
    if character.isascii() and character.isdigit() and state.is_board:
        return state, None  # this game has no such peg
    if character == "/" or character.isalnum() or not character.isascii():
        return after_text(state, character)
    return _move(state, key)


def _edit(state: State, key: str, line: str) -> Step:
    closed = replace(state, typing=False)
    if key == "enter":
        return closed, _read_line(line)
    # Rubbing out the last character closes the line, so a stray letter is easily undone.
    if key == "escape" or (key == "backspace" and len(line) <= 1):
        return closed, None
    return state, Edit(key)


def _read_line(text: str) -> Say | Quit | None:
    text = text.strip()
    if text.lower().removeprefix("/") in (*_WORDS_TO_QUIT, tr_context("key hint", "quit")):
        return Quit()
    if not text.startswith("/"):
        return Say(text=text) if text else None
    name, _, rest = text[1:].strip().partition(" ")
    return Say(name.lower() or "help", rest.strip())


def _move(state: State, key: str) -> Step:
    step = -1 if key in {"shift+tab", "left", "up"} else 1
    if key in {"up", "down"}:
        if state.focus and 0 <= (row := state.focus[0] + step) < len(state.rows):
            column = min(state.focus[1], len(state.rows[row]) - 1)
            return replace(state, focus=(row, column)), None
        return state, Scroll(step)
    spots = _spots(state.rows)
    if key in {"tab", "shift+tab", "left", "right"} and state.focus:
        return replace(state, focus=spots[(spots.index(state.focus) + step) % len(spots)]), None
    if key in {"tab", "shift+tab"} and spots:
        return replace(state, focus=spots[min(step, 0)]), None
    return state, None


def _spots(rows: Rows) -> list[Spot]:
    return [(r, c) for r, row in enumerate(rows) for c in range(len(row))]


def _at(rows: Rows, spot: Spot) -> Button:
    return rows[spot[0]][spot[1]]


def _keeps_focus(old: State, new: State) -> bool:
    """A refreshed screen keeps the focus, unless a second Enter would then do harm."""
    if not old.focus or old.is_board != new.is_board or _spots(old.rows) != _spots(new.rows):
        return False
    return _at(new.rows, old.focus).tone is not Tone.DANGER


def _first_focus(state: State) -> Spot | None:
    if state.is_board:
        return None
    order = [Tone.GO, Tone.HIGHLIGHT, Tone.PLAIN]
    safe = [spot for spot in _spots(state.rows) if _at(state.rows, spot).tone in order]
    return min(safe, key=lambda spot: order.index(_at(state.rows, spot).tone), default=None)
