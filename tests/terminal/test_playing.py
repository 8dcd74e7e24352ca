"""`cluepeg play`, by keyboard and by mouse."""

import pytest
from textual import events

from bot.engine.variants import VARIANTS
from bot.palettes import peg_of
from tests.worlds.base import ALL_FITTED


@pytest.fixture
async def fruit_code(service, clock):
    return await service.transact(service.install.code, VARIANTS["fruit"], clock.day())


async def test_a_newcomer_solves_a_daily_with_digits_and_enter(launch, fruit_code):
    async with launch() as terminal:
        await terminal.press("enter")
        assert "Fruit Code #166 · 0/5" in terminal.screen
        await terminal.enter(fruit_code)
        assert "Solved! Streak 1, best 1" in terminal.screen


async def test_arrows_move_without_clearing_and_backspace_deletes(launch):
    async with launch() as terminal:
        await terminal.press("enter", "1", "2", "3", "left", "left")
        assert terminal.slots == "[🍎] ▸🫐◂ [🍐] ❔"
        await terminal.press("backspace")
        assert terminal.slots == "[🍎] ❓ [🍐] ❔"
        await terminal.press("right", "right", "right")
        assert terminal.slots == "▸🍎◂ ❔ [🍐] ❔"


async def test_a_digit_that_is_no_peg_does_nothing(launch):
    async with launch() as terminal:
        await terminal.press("enter", "7", "8", "0", "1", "enter")
        assert terminal.slots == "[🍎] ❓ ❔ ❔"
        assert "Fill every slot" in terminal.screen


async def test_keys_that_outrun_the_screen_all_count_in_order(launch):
    async with launch() as terminal:
        for key in ["down", "enter", *"1122", "enter", *"3344", "enter"]:
            terminal.app.post_message(events.Key(key, None))
        await terminal.settle()
        assert "2/10" in terminal.screen
        assert terminal.screen.index("🔴🔴🔶🔶") < terminal.screen.index("⭐⭐🍀🍀")


async def test_the_mouse_alone_plays_and_shares(launch, fruit_code):
    async with launch() as terminal:
        await terminal.click("Play Fruit Code")
        for digit in fruit_code:
            face = peg_of(VARIANTS["fruit"], digit).emoji
            await terminal.click(face)
        await terminal.click("Check")
        await terminal.click("Share")
        assert terminal.app.clipboard == "Fruit Code #166 · 1/5\n⬛⬛⬛⬛" + ALL_FITTED
        assert "Copied" in terminal.screen
        assert "Solved!" in terminal.screen


async def test_a_double_click_drops_two_pegs(launch):
    async with launch() as terminal:
        await terminal.press("enter")
        await terminal.click("🍇", times=2)
        assert terminal.slots == "[🍇] [🍇] ❓ ❔"


async def test_tab_reaches_a_boards_buttons_and_a_digit_gives_enter_back_to_check(launch):
    async with launch() as terminal:
        await terminal.press("enter", "tab", "down", "enter")
        assert terminal.slots == "[🍎] ❓ ❔ ❔"
        await terminal.enter("122")
        assert "1/5" in terminal.screen


async def test_the_board_and_its_half_filled_row_outlive_the_app(launch):
    async with launch() as terminal:
        await terminal.press("enter", *"1122", "enter", "3")
    async with launch() as terminal:
        await terminal.click("Continue Fruit Code")
        assert "🍎🍎🫐🫐" in terminal.screen
        assert terminal.slots == "[🍐] ❓ ❔ ❔"


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
async def test_the_fullest_board_needs_no_scrolling(launch, size):
    guesses = [f"11{a}{b}" for a in "12" for b in "12345"]
    async with launch(size) as terminal:
        for guess in guesses:
            terminal.app.post_message(events.Paste(f"/guess {guess} breaker"))
            await terminal.press("enter")
        for words in ("X/10", "The code was", "for you?", "Share", "quit"):
            assert words in terminal.screen


async def test_buttons_close_up_so_that_a_page_of_rules_fits(launch):
    async with launch() as terminal:
        await terminal.enter("/help fruit")
        assert "Find 4 hidden fruits" in terminal.screen
        assert "grapes" in terminal.screen


async def test_a_small_window_scrolls(launch):
    async with launch() as terminal:
        await terminal.enter("/help fruit")
        await terminal.pilot.resize_terminal(40, 14)
        await terminal.settle()
        assert "grapes" not in terminal.screen
        await terminal.press("pagedown", "pagedown", "pagedown")
        assert "grapes" in terminal.screen
