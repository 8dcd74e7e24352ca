"""What lights up when a guess cannot be the code."""

import pytest
from playwright.async_api import expect

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_the_clue_s_row_is_lit_and_in_sight_and_so_are_the_pegs_until_they_change(tab):
    await tab.page.set_viewport_size({"width": 360, "height": 560})
    await tab.press("Code Breaker")
    code = await tab.code("classic")
    absent = next(digit for digit in "123456" if digit not in code)
    others = [digit for digit in "123456" if digit != absent]
    await tab.guess(absent * 4, *(absent + digit * 3 for digit in others))
    await tab.home()
    await tab.press("Settings")
    await tab.page.get_by_role("radio", name="Strict").check()
    await tab.loaded()
    await tab.home()
    await tab.press("Code Breaker")
    await tab.guess(code[:2] + absent + code[3])
    await expect(tab.notice).to_contain_text("Clue 1 showed that there is no")
    row, slots = tab.page.locator(".played.lit"), tab.page.locator(".slot.lit")
    await expect(row.get_by_role("rowheader")).to_have_text("1")
    await expect(row).to_be_in_viewport(ratio=0.9)
    await expect(row.locator(".peg.lit")).to_have_count(4)
    await expect(slots).to_have_attribute("data-focus", "slot-2")
    await tab.page.keyboard.press("Backspace")
    await expect(slots).to_have_count(0)
    await expect(row).to_have_count(1)
