"""The weekly code on the web board."""

from storage.tables import puzzles
from tests.conversations.test_weekly import MONDAY, code_of, wrong


async def test_it_is_played_from_home_and_shared(direct, tab):
    card = (await tab.press("go:play")).scene["weekly"]
    assert card["name"] == "Weekly code #25"
    board = await tab.press(card["press"])
    won = await tab.check(board, await code_of(direct))
    [share] = [button["share"] for row in won["buttons"] for button in row if button["share"]]
    assert share.startswith("Weekly code #25 · 1/10\n●●●●●")
    assert (await tab.press("go:play")).scene["weekly"]["state"] == "Solved in 1/10"
    assert "solved 1 of 1" in (await tab.press("go:stats")).text


async def test_a_tab_left_open_past_the_week_says_so_before_it_spends_a_turn(direct, tab, clock):
    board = await tab.check(await tab.press("go:weekly"), *await wrong(direct))
    clock.set(f"{MONDAY} 02:00")
    late = await tab.check(board, await code_of(direct))
    assert late.scene["progress"] == "1/10"
    assert (await tab.tap(late, "This week's code"))["title"] == "Weekly code #26"


async def test_its_archive_has_a_card_for_each_week(tab):
    weeks = await tab.tap(await tab.press("go:archive"), "Weekly codes")
    older = await tab.tap(weeks, "Older ›")
    assert (await tab.look(older)).scene == older.scene
    assert (await tab.press(older.scene["cards"][0]["press"]))["title"] == "Weekly code #15"


async def test_two_codes_with_the_same_clue_give_the_same_answers(direct, site, monkeypatch):
    seen = []
    for name, code in (("Ann", "13567"), ("Bob", "14768")):
        monkeypatch.setattr("bot.service.core.install.weekly_code", lambda *_, code=code: code)
        await direct.service.transact(lambda connection: connection.execute(puzzles.delete()))
        tab = await site.tab(direct.person(name))
        board = await tab.check(await tab.press("go:weekly"), "11222")
        home, weeks = await tab.press("go:play"), await tab.press("go:archive-weekly")
        seen.append((board, home.scene, weeks))
    assert seen[0] == seen[1]
