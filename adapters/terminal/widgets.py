"""The parts of the screen. Text is only ever Content, so nothing in it is read as markup."""

from textual.containers import HorizontalGroup, VerticalScroll
from textual.content import Content
from textual.message import Message
from textual.widgets import Input, Static

from adapters.terminal.state import Spot, State
from bot.chat import Button, Rows
from bot.languages import tr_context
from bot.spans import Span, pieces, unmarked, without_markup

_LONGEST_LINE = 200


def styled(text: str) -> Content:
    """A reply's text with its bold spans bold."""
    return Content.assemble(
        *(
            (unmarked(span, piece), "bold" if span is Span.BOLD else "")
            for span, piece in pieces(text)
        )
    )


def hints(state: State, scrolls: bool) -> Content:
    """The keys that matter on this screen."""
    if state.typing:
        keys = _typing_keys()
    else:
        keys = _board_keys(state) if state.is_board else _menu_keys(scrolls)
    # Translators: each "key hint" says what a key does in the terminal game. Seven share a line,
    # so use one lower-case word of at most 7 letters. This one leaves the game.
    keys["^C"] = tr_context("key hint", "quit")
    named = (Content.assemble((key, "bold $text-accent"), f" {use}") for key, use in keys.items())
    return Content("  ").join(named)


def _typing_keys() -> dict[str, str]:
    return {
        "Enter": tr_context("key hint", "send"),
        "Esc": tr_context("key hint", "cancel"),
        "/help": tr_context("key hint", "rules"),
    }


def _board_keys(state: State) -> dict[str, str]:
    digits = [key for key in "12345678" if state.keyed(key)]
    # Translators: Enter presses the chosen button. At most 7 letters.
    press = tr_context("key hint", "press")
    return {
        # Translators: the digits pick a peg. At most 7 letters.
        f"1-{len(digits)}": tr_context("key hint", "pick"),
        # Translators: the arrows choose a place in the row. At most 7 letters.
        "←→": tr_context("key hint", "slot"),
        # Translators: Backspace deletes a peg. At most 7 letters.
        "Bksp": tr_context("key hint", "delete"),
        # Translators: Enter checks the row. At most 7 letters.
        "Enter": press if state.focus else tr_context("key hint", "check"),
        # Translators: Tab leads to more buttons. At most 7 letters.
        "Tab": tr_context("key hint", "more"),
        "Esc": tr_context("key hint", "menu"),
    }


def _menu_keys(scrolls: bool) -> dict[str, str]:
    keys = {
        # Translators: the arrow keys, which move between buttons.
        tr_context("keyboard", "Arrows"): tr_context("key hint", "move"),
        "Enter": tr_context("key hint", "press"),
        "/": tr_context("key hint", "command"),
        "Esc": tr_context("key hint", "menu"),
    }
    return keys | ({"PgUp/Dn": tr_context("key hint", "scroll")} if scrolls else {})


class Line(Input):
    """The input line. The app hands it each key in turn."""

    def __init__(self) -> None:
        super().__init__(compact=True, select_on_focus=False)
        self.cursor_blink = False

    def replace(self, text: str, start: int, end: int) -> None:
        """Take as much as fits, with a space for each line break or control character."""
        room = _LONGEST_LINE - len(self.value) + abs(end - start)
        super().replace("".join(c if c.isprintable() else " " for c in text[:room]), start, end)

    def on_resize(self) -> None:
        """Scroll to the cursor, since the first text arrives while the line is hidden."""
        self.mutate_reactive(Input.selection)

    async def press(self, key: str) -> None:
        """Run the key's binding now. As an event it would arrive after the keys behind it."""
        self.screen.set_focus(self)
        bound = self.screen.active_bindings.get(key)
        if bound and bound.node is self:
            await self.run_action(bound.binding.action)


class Key(Static):
    """A button on the screen. Textual's own drops a quick second click, and takes the keyboard."""

    ALLOW_SELECT = False

    class Clicked(Message):
        def __init__(self, button: Button) -> None:
            super().__init__()
            self.button = button

    button = Button("")

    def show(self, button: Button, focused: bool) -> None:
        self.button, label = button, without_markup(button.label)
        digit = f"{button.key} " if button.key.isdigit() and button.key not in label else ""
        self.update(Content.assemble((digit, "dim"), label))
        self.set_classes([button.tone.name.lower(), *(["focused"] if focused else [])])
        if focused:
            self.call_after_refresh(self.scroll_visible, animate=False)

    def on_click(self) -> None:
        self.post_message(self.Clicked(self.button))


class Pad(VerticalScroll, can_focus=False):
    """The rows of buttons."""

    async def show(self, rows: Rows, focus: Spot | None) -> None:
        # Keys are reused where they can be: a click is lost if its key is replaced under it.
        if [len(row.children) for row in self.children] != [len(row) for row in rows]:
            await self.remove_children()
            await self.mount_all(HorizontalGroup(*(Key() for _ in row)) for row in rows)
        for r, row in enumerate(self.children):
            for c, key in enumerate(row.query(Key)):
                key.show(rows[r][c], focused=(r, c) == focus)
