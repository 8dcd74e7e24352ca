"""Help describes the mode of the board that it was opened from, and leads back to that game."""

import pytest

from bot.engine.scoring import score
from bot.engine.variants import VARIANTS
from bot.views.chat import guides

MODES = {
    "fruit": "4 of 6 fruits. They may repeat.",
    "classic": "4 of 6 colours. They may repeat.",
    "unique": "4 of 6 colours, all different.",
    "hard": "5 of 8 colours. They may repeat.",
    "hard-unique": "5 of 8 colours, all different.",
}


@pytest.mark.parametrize(("key", "summary"), MODES.items())
async def test_a_board_leads_to_the_rules_of_its_own_mode(ann, tab, key, summary):
    variant = VARIANTS[key]
    page = (await tab.tap(await tab.press(f"go:practice-{key}"), "Rules")).scene
    assert page["rules"][0] == [[{"text": summary}]]
    assert (len(page["code"]), len(page["pegs"])) == (variant.length, variant.choices)
    assert page["keys"][0][0] == f"1–{variant.choices}"
    assert dict(page["questions"])["Can pegs repeat?"].startswith("Yes") is variant.repeats

    assert summary in await ann.tap(await ann.command("practice", mode=key), "Rules")
    assert summary in await ann.command("help", topic=key)


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_an_example_could_happen_and_earns_the_marks_that_its_words_explain(variant):
    code, guess, marks, _ = guides.example(variant)
    assert code in variant.codes()
    assert set(guess) <= set(variant.digits)
    assert marks == score(variant, code, guess)
    assert sorted(map(marks.count, set(marks))) == [1, 1, variant.length - 2]


async def test_every_page_of_help_leads_back_to_that_very_game(ann, tab):
    board = await tab.press("go:practice-hard")
    rules = await tab.tap(board, "Rules")
    await ann.command("breaker")  # which is now the current board
    others = [page["press"] for page in rules.scene["games"] + rules.scene["modes"]]
    assert len(others) == len(VARIANTS)
    for data in others:
        page = await tab.look(await tab.press(data))
        assert page.buttons["See the board"]["press"] == board["here"]


async def test_help_from_home_offers_its_game_and_no_board(tab):
    await tab.press("go:practice-hard")
    page = await tab.press("go:help")
    assert page["title"] == "Help: Fruit Code"
    assert [button["press"] for button in page.buttons.values()] == [
        "go:fruit",
        "go:practice-fruit-guided",
    ]
