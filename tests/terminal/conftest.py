import asyncio
from contextlib import asynccontextmanager

import pytest

from adapters.terminal.app import TerminalApp
from adapters.terminal.widgets import Key
from bot.spans import without_markup


class Terminal:
    """A player at the keyboard, who sees only what is drawn."""

    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    async def settle(self):
        await self.pilot.pause()
        await asyncio.wait_for(self.app.settled(), 20)
        await self.pilot.pause()

    async def press(self, *keys):
        await self.pilot.press(*keys)
        await self.settle()

    async def enter(self, text):
        await self.press(*text, "enter")

    async def click(self, label, times=1):
        # The last, since a slot shows the same face as the peg below it.
        *_, key = (key for key in self.app.query(Key) if label in without_markup(key.button.label))
        assert await self.pilot.click(key, times=times), f"{label} is out of sight"
        await self.settle()

    @property
    def screen(self):
        return "\n".join(strip.text for strip in self.app.screen._compositor.render_strips())

    @property
    def slots(self):
        return " ".join(without_markup(button.label) for button in self.app.state.rows[0])


@pytest.fixture(autouse=True)
def no_system_locale(monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", "C.UTF-8")


@pytest.fixture
def launch(bot, clock):
    """Not an async fixture: Textual must be left by the task that entered it."""

    @asynccontextmanager
    async def launch(size=(80, 24)):
        async with TerminalApp(bot, clock, "local").run_test(size=size) as pilot:
            terminal = Terminal(pilot)
            await terminal.settle()
            yield terminal

    return launch
