"""The four board styles, on each platform."""

import pytest

from bot.views.parts import board as drawing

pytestmark = pytest.mark.usefixtures("known_code")


async def test_only_a_guess_uploads_a_picture(world):
    ann = world.person()
    empty = await ann.command("practice", mode="classic")
    filled = await ann.fill(empty, "1122", "classic")
    assert filled.picture == empty.picture is not None
    checked = await ann.tap(filled, "Check")
    assert checked.picture not in (None, empty.picture)
    await ann.say("3344")
    caught_up = await ann.fill(checked, "1", "classic")
    assert caught_up.picture not in (None, checked.picture)
    assert "2/10\n⭐⭐🍀🍀  ●···\n" in caught_up


async def test_a_picture_that_cannot_be_drawn_or_sent_gives_the_emoji_board(world, monkeypatch):
    ann = world.person()
    await ann.command("practice", mode="classic")
    board = await ann.fill(await ann.guess("1122"), "3344", "classic")
    world.refuse_picture()
    unsent = await ann.tap(board, "Check")
    assert "2/10\n🔴🔴🔶🔶  ●···\n⭐⭐🍀🍀  ●···" in unsent
    assert not unsent.picture
    assert "🔴🔴🔶🔶" in await ann.fill(unsent, "1", "classic")
    monkeypatch.setattr(drawing, "draw_board", None)
    assert "3/10\n🔴🔴🔶🔶" in await ann.guess("5566")


async def test_a_style_is_previewed_and_outlasts_a_restart(world):
    ann = world.person()
    preview = await ann.tap(await ann.command("play"), "Settings")
    assert preview.picture
    preview = await ann.tap(preview, "Emoji")
    assert not preview.picture
    assert "🔴🔴🔶🔶" in preview
    assert (await ann.tap(preview, "Colour-blind")).picture
    await world.restart()
    board = await ann.fill(await ann.command("practice", mode="classic"), "2", "classic")
    assert board.picture
    assert board.labels[:6] == ["[2🔶]", "❓", "❔", "❔", "1🔴", "2🔶"]


async def test_words_are_a_tap_from_the_first_screen_and_each_result_is_a_new_message(world):
    ann = world.person()
    home = await ann.tap(await ann.command("start"), "screen readers")
    board = await ann.tap(await ann.tap(home, "Practice"), "Code Breaker")
    await ann.say("2244")
    board = await ann.tap(board, "red")
    first = board.message.id
    for colour in ("red", "blue", "green"):
        board = await ann.tap(board, colour)
    assert board.message.id == first
    board = await ann.tap(board, "Check")
    assert board.message.id != first
    assert "Guess 2 of 10: red, red, blue, green. Two in the right place." in board
    assert "Earlier guesses:\nGuess 1 of 10: orange, orange, green, green. No match." in board
    await ann.command("practice", mode="fruit")
    fruit = await ann.say("1523")
    assert "Apple: right place. Orange: elsewhere. Blueberry: no match." in fruit
    won = await ann.win()
    for screen in (
        home,
        board,
        fruit,
        won,
        await ann.command("stats"),
        await ann.command("archive"),
    ):
        assert (screen.text + "".join(screen.labels)).isascii()
        assert not screen.picture


async def test_a_discord_picture_has_alt_text(discord):
    ann = discord.person()
    await ann.command("practice", mode="classic")
    [picture] = (await ann.guess("3156")).message.attachments
    assert picture.description.endswith("purple. Two in the right place, two elsewhere.")


async def test_with_no_pictures_the_colour_blind_board_has_numbers(direct):
    ann = direct.person()
    await ann.command("settings", style="colour-blind")
    await ann.command("practice", mode="classic")
    assert "🔴🔴🔶🔶  ●···  (1 1 2 2)" in await ann.say("1122")
