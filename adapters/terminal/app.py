"""The terminal app: keys and clicks become Requests, and Replies become the screen."""

import asyncio
import os
import signal
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from uuid import uuid4

from rich.cells import cell_len
from textual import events
from textual.app import App, ComposeResult
from textual.containers import HorizontalGroup, Vertical, VerticalScroll
from textual.widgets import Static

from adapters.terminal.state import (
    HOME,
    Edit,
    Quit,
    Say,
    Scroll,
    State,
    Step,
    Type,
    after_click,
    after_key,
    after_reply,
    after_text,
)
from adapters.terminal.system_locale import system_locale
from adapters.terminal.widgets import Key, Line, Pad, hints, styled
from bot.chat import Abilities, Document, Placement, Request, Responder
from bot.languages import speaking, spoken, tr
from bot.spans import without_markup

_QUIT = {"ctrl+c", "ctrl+q"}
_BOARD_LINES = 16
_CARD_WIDTH, _CARD_EDGES = 80, 5  # as in app.tcss: the padding and the scroll bar


class TerminalApp(App[None]):
    """One player's conversation with the bot."""

    TITLE = "Cluepeg"
    CSS_PATH = "app.tcss"
    AUTO_FOCUS = None
    ENABLE_COMMAND_PALETTE = False

    def __init__(
        self, bot: Responder, clock: Callable[[], float], user: str, folder: Path = Path()
    ) -> None:
        super().__init__()
        self._bot = bot
        self._now = clock
        self._user = user
        self._folder = folder  # where a document is saved
        self._locale = system_locale(os.environ)
        self._language = spoken()  # of the latest reply
        self.state = State()
        self._line = Line()
        # All input waits here, so that each key meets the screen that the one before produced.
        self._inputs: asyncio.Queue[Callable[[State], Step]] = asyncio.Queue()
        self._inputs.put_nowait(lambda state: (state, HOME))

    def compose(self) -> ComposeResult:
        with Vertical(id="card"):
            with VerticalScroll(id="page", can_focus=False):
                yield Static(id="text")
                yield Static(id="note")
                yield Static(id="shared")
            yield Pad()
            yield HorizontalGroup(Static("› ", id="prompt"), self._line, id="typing")
        yield Static(id="hints")

    def on_mount(self) -> None:
        self.query_one("#card").border_title = self.TITLE
        self.run_worker(self._serve())

    async def on_event(self, event: events.Event) -> None:
        """Take the keyboard before Textual's bindings, which would act out of turn."""
        if isinstance(event, events.Key) and event.key in _QUIT:
            self.exit()
        elif isinstance(event, events.Key):
            key, character = event.key, (event.is_printable and event.character) or ""
            self._inputs.put_nowait(
                lambda state: after_key(state, key, character, self._line.value)
            )
        elif isinstance(event, events.Paste):
            text = event.text
            self._inputs.put_nowait(lambda state: after_text(state, text))
        else:
            await super().on_event(event)

    def on_key_clicked(self, message: Key.Clicked) -> None:
        self._inputs.put_nowait(lambda state: after_click(state, message.button))

    def on_resize(self) -> None:
        self._inputs.put_nowait(lambda state: (state, None))

    async def settled(self) -> None:
        """Wait until all input so far has been answered and shown."""
        await self._inputs.join()

    async def _serve(self) -> None:
        while True:
            step = await self._inputs.get()
            before = self.state
            with speaking(self._language):
                self.state, action = step(before)
            if isinstance(action, Say):
                await self._say(action)
            elif isinstance(action, Scroll):
                self.query_one("#page").scroll_relative(y=action.lines, animate=False)
            elif isinstance(action, Type):
                self._line.replace(action.text, *self._line.selection)
            elif isinstance(action, Edit):
                await self._line.press(action.key)
            elif isinstance(action, Quit):
                self.exit()
            await self._draw(before)
            self._inputs.task_done()

    async def _say(self, say: Say) -> None:
        request = Request(
            platform="terminal",
            user=self._user,
            event=uuid4().hex,
            sent_at=self._now(),
            command=say.command,
            text=say.text,
            button=say.button,
            abilities=Abilities(can_message=False, shows_pictures=False),
            locale=self._locale,
        )
        reply = await self._bot.handle(request)
        self._language = reply.language
        if reply.document:
            with speaking(reply.language):
                reply = replace(reply, text=await asyncio.to_thread(self._save, reply.document))
        self.state = after_reply(self.state, reply)
        if reply.place is Placement.PUBLIC:
            self.copy_to_clipboard(without_markup(reply.text))

    def _save(self, document: Document) -> str:
        file = self._folder / document.name
        try:
            file.touch(0o600)
            file.write_bytes(document.content)
        except OSError as error:
            # Translators: {reason} is the system's own, such as "Permission denied".
            return tr("Cannot write {file}: {reason}.", file=file, reason=error.strerror)
        return tr("Saved as {file}", file=file)

    async def _draw(self, before: State) -> None:
        state = self.state
        with self.batch_update():
            self._fill("#text", state.text)
            self._fill("#note", state.note)
            self._fill("#shared", state.shared)
            self.query_one("#typing").display = state.typing
            self.screen.set_focus(self._line if state.typing else None)
            if not state.typing:
                self._line.clear()
            pad = self.query_one(Pad)
            pad.set_class(self._has_room(), "roomy")
            await pad.show(state.rows, state.focus)
        page = self.query_one("#page")
        if state.page != before.page:
            # A board's news is at its foot, unless its title has no count: then it is in words.
            counted = "/" in state.text.partition("\n")[0]
            at_foot = (state.is_board and counted) or state.note or state.shared
            scroll = page.scroll_end if at_foot else page.scroll_home
            scroll(animate=False)
        self.call_after_refresh(self._draw_own_words)

    def _fill(self, selector: str, text: str) -> None:
        widget = self.query_one(selector, Static)
        widget.update(styled(text))
        widget.display = bool(text)

    def _draw_own_words(self) -> None:
        scrolls = self.query_one("#page").max_scroll_y > 0
        with speaking(self._language):
            self.query_one("#hints", Static).update(hints(self.state, scrolls))
            # Many terminals ignore a request to copy, and none says so.
            self.query_one("#shared").border_title = tr("Copied, if your terminal allows it")

    def _has_room(self) -> bool:
        """Whether rows can be spaced out. A board counts as full, so its buttons never move."""
        state = self.state
        width = max(1, min(self.size.width, _CARD_WIDTH) - _CARD_EDGES)
        wrapped = sum(
            cell_len(line) // width + 1 for line in without_markup(state.page).split("\n")
        )
        lines = _BOARD_LINES if state.is_board else wrapped
        return lines + 2 * len(state.rows) + 3 <= self.size.height


async def play(bot: Responder, clock: Callable[[], float], user: str, folder: Path) -> None:
    """Play in this terminal until the player quits."""
    app, loop = TerminalApp(bot, clock, user, folder), asyncio.get_running_loop()
    # Dying on the spot would leave the terminal on the game's screen, reporting the mouse.
    usual = signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(app.exit))
    try:
        await app.run_async()
    finally:
        signal.signal(signal.SIGTERM, usual)
