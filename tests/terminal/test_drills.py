"""A drill in `cluepeg play`."""

from bot.service import coaching
from tests.conversations.test_drills import KNOWN


async def test_a_drill_fits_the_screen_from_its_clues_to_its_end(launch, monkeypatch):
    monkeypatch.setattr(coaching, "deal", lambda *_: KNOWN)
    async with launch() as terminal:
        for label in ("Practice", "Drills", "Code Breaker"):
            await terminal.click(label)
        await terminal.enter("2144")
        for shown in ("drill · 1/3", "1) ", "3) ", "Your answers:", "Clue 1 showed"):
            assert shown in terminal.screen
        await terminal.enter(KNOWN.code)
        assert "The way to the code" in terminal.screen
