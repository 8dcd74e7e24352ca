"""A review's reasons light up what they are about."""

import pytest
from playwright.async_api import expect

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_reason_lights_its_clue_s_row_and_the_pegs(tab):
    await tab.press("Practice", "Fruit Code")
    code = await tab.code("fruit")
    first, second, *_ = (peg for peg in "123456" if peg not in code)
    rest = code[2:]
    await tab.guess(first * 4, first + second + rest, code[0] + second + rest, code)
    await tab.press("Review")
    lit = tab.page.locator(".review .played.lit .number")
    await expect(lit).to_have_text("1")
    await expect(tab.page.locator(".review .peg.lit")).to_have_count(5)
    await tab.page.locator(".reason").last.click()
    await expect(lit).to_have_text("2")
    await expect(tab.page.locator(".review .peg.lit")).to_have_count(2)
