"""The line for commands and typed guesses."""

import pytest
from textual import events


async def test_a_typed_guess_goes_to_the_open_board(launch):
    async with launch() as terminal:
        await terminal.enter("/Breaker")
        await terminal.enter("rrgb")
        assert "🔴🔴🍀🟦" in terminal.screen


async def test_a_typo_is_explained_under_the_board_which_still_works(launch):
    async with launch() as terminal:
        await terminal.press("enter")
        await terminal.enter("aple a p p")
        assert "Did you mean apple?" in terminal.screen
        assert "0/5" in terminal.screen
        await terminal.press("1")
        assert terminal.slots == "[🍎] ❓ ❔ ❔"
        assert "Did you mean" not in terminal.screen


async def test_digits_away_from_a_board_are_kept_as_a_guess(launch):
    async with launch() as terminal:
        await terminal.enter("1122")
        assert "Which game" in terminal.screen
        await terminal.press("down", "enter")
        assert "1/10" in terminal.screen


async def test_a_stray_letter_is_undone_by_backspace_or_escape(launch):
    async with launch() as terminal:
        await terminal.press("enter", "x", "backspace", "1", "x", "escape", "2")
        assert terminal.slots == "[🍎] [🫐] ❓ ❔"
        await terminal.press("escape")
        assert "New puzzles in" in terminal.screen


async def test_the_line_can_be_edited(launch):
    async with launch() as terminal:
        await terminal.press(*"/sxts", "left", "left", "backspace", "t", "a", "end")
        assert "› /stats" in terminal.screen


async def test_keys_typed_ahead_edit_the_line_in_order(launch):
    async with launch() as terminal:
        keys = [*"/help", "enter", *"/x y", "ctrl+w", "backspace", "backspace", *"stts"]
        for key in (*keys, "left", "left", "a"):
            terminal.app.post_message(events.Key(key, key if len(key) == 1 else None))
        await terminal.settle()
        assert "› /stats " in terminal.screen


async def test_a_long_paste_is_cut_and_its_end_stays_in_sight(launch):
    async with launch() as terminal:
        terminal.app.post_message(events.Paste("a" * 197 + "end" + "b" * 5000))
        await terminal.press("c")
        assert "aaend " in terminal.screen
        await terminal.press("escape", "x")
        assert "› x " in terminal.screen


async def test_pasted_text_is_neither_markup_nor_sent(launch):
    async with launch() as terminal:
        terminal.app.post_message(events.Paste("/timezone [/b]\x1b[red]\n"))
        await terminal.settle()
        assert "› /timezone [/b] [red]" in terminal.screen
        await terminal.press("enter")
        assert "where [/b] [red] is" in terminal.screen


@pytest.mark.parametrize("keys", [["ctrl+c"], ["q", "enter"], [*"/quit", "enter"]])
async def test_quitting(launch, keys):
    async with launch() as terminal:
        await terminal.pilot.press(*keys)
        await terminal.app.settled()
        assert terminal.app.return_code == 0
