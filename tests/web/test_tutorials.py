"""A guided game on the web board."""

from tests.conversations.test_tutorials import code_of


async def test_each_clue_is_explained_also_aloud_and_the_end_leads_to_the_daily(tab, direct):
    board = await tab.tap(await tab.press("go:play"), "Learn Code Breaker")
    board = await tab.check(board, "1234")
    for said in (board.text, board.scene["spoken"]):
        assert "In the code, but elsewhere." in said
        assert "only how many, never which" in said
    assert (board.scene["code"], bool(board.scene["ruled_out"])) == ("", True)
    board = await tab.check(board, await code_of(direct))
    [play] = [label for label in board.buttons if "Play Code Breaker" in label]
    assert (await tab.tap(board, play)).scene["progress"] == "0/10"


async def test_home_has_one_way_into_a_guided_game_that_is_begun(tab):
    await tab.check(await tab.press("go:practice-guided"), "1122")
    labels = [label for label in (await tab.press("go:play")).buttons if "Code Breaker" in label]
    assert labels == ["Finish Code Breaker (guided)"]
