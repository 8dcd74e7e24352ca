"""What the page keeps or shows by itself: a welcome back, and the pause beside a reminder."""

import pytest
from playwright.async_api import expect

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_welcome_outlasts_the_minute_and_a_reminder_brings_its_pause(timed, new_tab, clock):
    ann = timed.world.person("Ann")
    await ann.win()
    clock.set("2026-06-19 23:50")
    tab = await new_tab(None)
    await tab.page.clock.install()
    await tab.visit(await timed.link(ann))
    clock.set("2026-06-19 23:52")
    await tab.page.clock.fast_forward(120_000)
    await tab.says("New puzzles in 8 min")
    await tab.says("Welcome back!")
    await tab.press("Settings")
    pause = tab.page.get_by_role("switch", name="Pause until I play")
    await expect(pause).to_be_hidden()
    await tab.page.get_by_label("Reminder").select_option(label="20:00")
    await pause.check()
    await tab.says("is paused")
