"""Playing the dailies, on each platform."""

import pytest

from bot.engine.scoring import score
from bot.engine.variants import VARIANTS
from bot.palettes import palette_of
from bot.spans import without_markup
from bot.views.parts import symbols

FRUIT, CLASSIC = VARIANTS["fruit"], VARIANTS["classic"]


@pytest.mark.parametrize("variant", [FRUIT, CLASSIC], ids=["fruit", "breaker"])
async def test_a_newcomer_gets_from_start_to_a_streak_and_a_share_by_taps_alone(world, variant):
    ann = world.person()
    code, [wrong] = await world.code(variant.key), await world.wrong(variant.key)
    board = await ann.tap(await ann.command("start"), f"Play {variant.name}")
    assert f"{variant.name} #166 · 0/{variant.turns}" in board
    assert without_markup(symbols.key_to_marks(variant)) in board
    assert not board.public

    board = await ann.tap(await ann.fill(board, wrong, variant.key), "Check")
    assert f"1/{variant.turns}" in board
    assert without_markup(symbols.clue(variant, wrong, score(variant, code, wrong))) in board

    board = await ann.tap(await ann.fill(board, code, variant.key), "Check")
    assert "Solved! Streak 1, best 1" in board
    assert f"The code was {without_markup(symbols.pegs(variant, code))}" in board
    assert f"Next puzzle {world.countdown(12)}." in board
    assert len(board.labels) == 3

    shared = await ann.tap(board, "Share")
    assert f"{variant.name} #166 · 2/{variant.turns}" in shared
    assert without_markup(symbols.marks(variant, "BBBB")) in shared
    assert not any(
        peg.emoji in shared or peg.name in shared
        for peg in palette_of(variant).pegs[: variant.choices]
    )


async def test_slots_are_selected_cleared_and_deleted(world):
    ann = world.person()
    board = await ann.fill(await ann.command("fruit"), "123")
    assert board.slots == "[🍎] [🫐] [🍐] ❓"
    board = await ann.tap(board, "[🫐]")
    assert board.slots == "[🍎] ▸🫐◂ [🍐] ❔"
    board = await ann.tap(board, "▸🫐◂")
    assert board.slots == "[🍎] ❓ [🍐] ❔"
    board = await ann.tap(await ann.fill(board, "6"), "Delete")
    assert board.slots == "[🍎] [🍇] ❓ ❔"
    board = await ann.tap(board, "Check")
    assert "Fill every slot" in board
    assert "0/5" in board


async def test_two_pegs_a_restart_and_a_third_make_three(world):
    ann = world.person()
    await ann.win("breaker")
    board = await ann.fill(await ann.command("fruit"), "12")
    await world.restart()
    assert (await ann.fill(board, "3")).slots == "[🍎] [🫐] [🍐] ❓"
    assert "Streak 1, best 1" in await ann.command("breaker")


async def test_with_both_dailies_open_every_tap_and_guess_reaches_its_own_board(world):
    ann = world.person()
    fruit, breaker = await ann.command("fruit"), await ann.command("breaker")
    assert (await ann.fill(fruit, "1")).slots.startswith("[🍎] ❓")
    assert (await ann.fill(breaker, "2", "classic")).slots.startswith("[🔶] ❓")
    assert "Code Breaker #166 · 1/10" in await ann.guess("1122")
    assert "Fruit Code #166 · 1/5" in await ann.guess("apple apple pear pear")
    assert "Fruit Code #166 · 2/5" in await ann.say("1144")
    assert "Code Breaker #166 · 2/10" in await ann.guess("1144", "breaker")


async def test_a_guess_for_no_clear_game_is_kept_and_asked_about(world):
    ann = world.person()
    question = await ann.guess("1133")
    assert question.labels == ["Fruit Code: 🍎🍎🍐🍐", "Code Breaker: 🔴🔴⭐⭐"]
    assert not any("1133" in question.data(label) for label in question.labels)
    await world.restart()
    assert "Code Breaker #166 · 1/10\n🔴🔴⭐⭐" in await ann.tap(question, "Code Breaker")
    assert "0/5" in await ann.command("fruit")


async def test_a_lost_board_keeps_showing_its_code_and_shares_as_a_loss(world):
    ann = world.person()
    await ann.lose()
    board = await ann.command("fruit")
    assert "Out of guesses. Your first solve starts a streak." in board
    assert without_markup(symbols.pegs(FRUIT, await world.code("fruit"))) in board
    assert "Fruit Code #166 · X/5" in await ann.command("share")


async def test_share_gives_both_finished_dailies_in_one_text(world):
    ann = world.person()
    nothing = await ann.command("share")
    assert "no finished game" in nothing
    assert not nothing.public
    await ann.win("fruit")
    await ann.win("breaker")
    shared = await ann.command("share")
    assert shared.text.endswith(
        "Fruit Code #166 · 1/5\n⬛⬛⬛⬛\n\nCode Breaker #166 · 1/10\n●●●●\n\n"
        "🎯 Every guess fitted the clues in Fruit Code and Code Breaker."
    )


async def test_stats_count_each_daily(world):
    ann = world.person()
    await ann.guess(*await world.wrong("fruit"), "fruit")
    await ann.win()
    world.clock.advance(days=1)
    await ann.lose()
    stats = await ann.command("stats")
    assert "Played 2, solved 1\nStreak 0, best 1" in stats
    assert "50% solved, in 2 guesses on average\n" in stats
    assert stats.picture
    await ann.command("settings", style="emoji")
    assert "2: ▇▇▇▇▇▇▇▇ 1" in await ann.command("stats")


async def test_slips_and_small_talk_name_their_cause_and_cost_nothing(world):
    ann = world.person()
    await ann.command("fruit")
    assert "blueberry or banana" in await ann.guess("a b p p")
    assert "Did you mean apple?" in await ann.say("aple apple pear pear")
    assert "doesn't look like a guess" in await ann.say("what a lovely day")
    assert "200 characters" in await ann.guess("1133" + " ." * 100)
    assert "0/5" in await ann.command("fruit")


async def test_every_help_page_is_short_and_a_tap_away(world):
    ann = world.person()
    page = await ann.command("help")
    for label, words in [
        ("Fruit Code", "🍎🍎🍊🫐  ⬛➖➖⬜"),
        ("Code Breaker", "🟦🔶🔴🔴  ●○··"),
        ("Tips", "Open with two pairs, such as 1-1-2-2"),
        ("Questions", "What counts toward a streak?"),
    ]:
        page = await ann.tap(page, label)
        assert words in page
        assert len(page.text) < 800
