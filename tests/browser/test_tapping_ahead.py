"""Pegs that are tapped while a Check is on its way."""

import asyncio
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import expect

from tests.browser.tab import misses

pytestmark = pytest.mark.asyncio(loop_scope="session")


@asynccontextmanager
async def checking(tab, row, lost=False):
    """The Check is in flight until the block ends."""
    held = asyncio.Queue()
    await tab.page.route("**/api/act", held.put, times=1)
    await tab.page.keyboard.type(row + "\n")
    route = await held.get()
    yield
    assert await tab.row() == row
    await (route.abort() if lost else route.continue_())
    await tab.loaded()


async def test_they_begin_the_next_row_and_the_clue_is_still_spoken(tab):
    await tab.press("Code Breaker")
    [miss] = misses(await tab.code("classic"), 1)
    async with checking(tab, miss):
        await tab.tap("653")
        await tab.page.keyboard.press("Backspace")
    assert (await tab.played.count(), await tab.row(), await tab.notice.count()) == (1, "6500", 0)
    await expect(tab.spoken).to_contain_text("Guess 1")
    await tab.tap("4")
    await tab.reload()
    assert await tab.row() == "6540"


async def test_a_whole_row_waits_for_a_check_of_its_own(tab):
    await tab.press("Code Breaker")
    first, second = misses(await tab.code("classic"), 2)
    async with checking(tab, first):
        await tab.page.keyboard.type(second + "1\n")
    assert (await tab.played.count(), await tab.row()) == (1, second)


async def test_they_are_dropped_if_the_check_is_refused_or_ends_the_game(tab):
    await tab.press("Code Breaker")
    code = await tab.code("classic")
    [miss] = misses(code, 1)
    await tab.guess(miss)
    async with checking(tab, miss):  # a repeat costs no turn
        await tab.tap("65")
    assert (await tab.played.count(), await tab.row()) == (1, miss)
    await tab.page.keyboard.press("Backspace")
    assert await tab.row() == miss[:3] + "0"
    for _ in miss[:3]:
        await tab.page.keyboard.press("Backspace")
    async with checking(tab, code):
        await tab.tap("65")
    await expect(tab.page.locator(".won")).to_be_visible()
    await tab.home()
    await tab.press("Fruit Code")
    assert await tab.row() == "0000"


async def test_they_are_dropped_if_the_check_is_lost(tab):
    await tab.press("Code Breaker")
    [miss] = misses(await tab.code("classic"), 1)
    async with checking(tab, miss, lost=True):
        await tab.tap("65")
    await expect(tab.played).to_have_count(1)  # by the retry
    assert await tab.row() == "0000"


async def test_a_key_that_is_held_while_the_clue_arrives_counts(tab):
    await tab.press("Code Breaker")
    [miss] = misses(await tab.code("classic"), 1)
    async with checking(tab, miss):
        await tab.key(6).hover()
        await tab.page.mouse.down()
    await tab.page.mouse.up()
    assert await tab.row() == "6000"
