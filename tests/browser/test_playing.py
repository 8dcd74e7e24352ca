"""Filling rows and playing games."""

import random

import pytest
from playwright.async_api import expect

from bot.engine.rows import Row
from tests.browser.tab import misses
from tests.worlds.base import ALL_FITTED

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_whole_game_by_taps_is_celebrated_once_and_shared(site, new_tab, user):
    permissions = ["clipboard-read", "clipboard-write"]
    tab = await new_tab(site.install, reduced_motion="no-preference", permissions=permissions)
    await tab.visit(await site.link(user))
    await tab.button("Fruit Code").tap()
    await expect(tab.title).to_contain_text("Fruit Code #")
    await tab.page.evaluate("""() => new MutationObserver(() => {
        window.celebrated ||= Boolean(document.querySelector(".confetti"));
    }).observe(document.body, {childList: true})""")
    code = await tab.code("fruit")
    for turn, row in enumerate([*misses(code, 1), code], 1):
        assert not await tab.page.evaluate("window.celebrated")
        await tab.tap(row)
        await tab.button("Check").tap()
        await expect(tab.played).to_have_count(turn)
        await expect(tab.page.locator(".fresh .number")).to_have_text(str(turn))
    await expect(tab.spoken).to_contain_text("Solved!")
    await tab.page.wait_for_function("() => window.celebrated")

    await tab.button("Share").tap()
    await expect(tab.notice).to_contain_text("Copied")
    shared = await tab.page.evaluate("navigator.clipboard.readText()")
    assert "2/5" in shared
    assert shared.endswith(f"⬛⬛⬛⬛{ALL_FITTED}\n{site.url}")
    await tab.reload()
    await expect(tab.played).to_have_count(2)
    assert await tab.page.locator(".confetti, .fresh").count() == 0


async def test_a_whole_game_by_keys(tab):
    keys = tab.page.keyboard
    await tab.tab_to("Code Breaker")
    await keys.press("Enter")
    await expect(tab.title).to_be_focused()
    await tab.tab_to("red")
    await keys.press("Enter")  # presses the peg, and does not also Check
    assert (await tab.row(), await tab.notice.count()) == ("1000", 0)
    await keys.type("9237")  # there are only six pegs
    for key in ("Backspace", "ArrowLeft", "ArrowLeft", "6", "ArrowRight", "5", "Enter"):
        await keys.press(key)
    assert await tab.row() == "6205"  # so that Enter did not also press the focused peg
    await expect(tab.notice).to_contain_text("Fill every slot")
    await keys.type("x4x")
    await expect(tab.key(4)).to_have_accessible_name("green, crossed out")
    await expect(tab.spoken).to_contain_text("Your row: purple")  # so the crossing out is over

    for _ in range(3):
        await keys.press("Backspace")
    code = await tab.code("classic")
    await tab.guess(*misses(code, 2), code)
    await expect(tab.page.locator("main")).to_contain_text("Solved!")
    await expect(tab.page.get_by_role("table").get_by_role("rowheader")).to_have_count(3)


async def test_enter_plays_no_row_while_crossing_out_or_after_the_focus_has_moved(tab):
    keys = tab.page.keyboard
    await tab.press("Code Breaker")
    await keys.type("1234x5\n")
    await expect(tab.button("Cross out")).to_have_attribute("aria-pressed", "false")
    await tab.button("Delete").focus()  # as a screen reader moves it
    await keys.press("Enter")
    await tab.loaded()
    assert (await tab.row(), await tab.played.count()) == ("1230", 0)


async def test_pegs_appear_at_once_and_only_check_makes_a_request(tab):
    await tab.press("Code Breaker")
    [miss] = misses(await tab.code("classic"), 1)
    tab.requests.clear()
    drawn = await tab.key(miss[0]).evaluate("""key => {
        key.click();
        const image = getComputedStyle(document.querySelector(".slot .art")).backgroundImage;
        const copy = Object.assign(new Image(), {src: JSON.parse(image.slice(4, -1))});
        return copy.decode().then(() => copy.src);
    }""")
    assert drawn.startswith("data:")  # so it needs no file
    await tab.tap(miss[1:])
    await tab.press("Check", "Copy to your row")
    assert await tab.row() == miss
    await tab.press("Slot 2", "Slot 2", "Delete")
    assert await tab.row() == "00" + miss[2:]
    assert [action["text"] for action in tab.actions()] == [miss]


async def test_the_row_is_edited_as_it_is_in_a_chat(tab):
    dice, row, steps, expected = random.Random(1), Row.blank(5), [], []
    for _ in range(500):
        peg, slot = str(dice.randint(1, 8)), dice.randrange(5)
        step = dice.choice([("dropping", peg)] * 3 + [("tapping", slot), ("deleting",)])
        row = getattr(row, step[0])(*step[1:])
        steps.append(list(step))
        expected.append(row._asdict())
    script = """async steps => {
        const edits = await import(new URL("row.js", document.querySelector("script[src]").src));
        let row = edits.rowOf("00000");
        return steps.map(([edit, value]) => (row = edits[edit](row, value)));
    }"""
    assert await tab.page.evaluate(script, steps) == expected


async def test_a_row_and_crossed_pegs_outlive_a_reload_but_not_their_game(tab):
    await tab.press("Practice", "Code Breaker", "Cross out")
    await tab.tap("2")
    await tab.press("Cross out")
    await tab.guess(*misses(await tab.code("classic"), 1))
    await tab.tap("31")
    await tab.reload()
    assert await tab.row() == "3100"
    await expect(tab.key(2)).to_have_accessible_name("orange, crossed out")
    await tab.press("Give up", "Yes, give up", "Play again")
    assert await tab.row() == "0000"
    await expect(tab.key(2)).to_have_accessible_name("orange")


async def test_a_repeated_guess_and_a_hint_leave_the_row_alone(tab):
    await tab.press("Practice", "Fruit Code")
    [miss] = misses(await tab.code("fruit"), 1)
    await tab.guess(miss, miss)
    await expect(tab.notice).to_contain_text("cost no turn")
    await expect(tab.spoken).to_contain_text("cost no turn")
    await tab.press("Delete", "Hint")
    await expect(tab.notice).to_contain_text("Hint:")
    await tab.press("Another hint", "Suggest a guess")
    await expect(tab.notice.get_by_role("img")).to_have_count(4)
    assert (await tab.row(), await tab.played.count()) == (miss[:3] + "0", 1)


async def test_back_and_forward_show_the_screens_again(tab):
    await tab.press("Settings")
    await tab.home()
    await tab.press("Fruit Code", "Rules")
    await tab.page.go_back()
    await expect(tab.page.locator(".keypad")).to_be_visible()
    await tab.page.go_back()
    await expect(tab.page.locator(".card")).to_have_count(3)
    await tab.page.go_forward()
    await expect(tab.title).to_contain_text("Fruit Code #")


async def test_the_browsers_zone_is_offered_and_a_players_data_can_be_saved(site, new_tab, user):
    tab = await new_tab(site.install, timezone_id="Asia/Tokyo")
    await tab.visit(await site.link(user))
    await tab.press("Use Tokyo time")
    await tab.home()
    await tab.press("Settings", "Account and data")
    async with tab.page.expect_download() as saving:
        await tab.press("Send me my data")
    assert "Asia/Tokyo" in (await (await saving.value).path()).read_text(encoding="utf-8")
