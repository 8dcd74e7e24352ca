"""When a screen goes out of date, and what the page gets when it looks again."""

import pytest
from sqlalchemy import select

from storage.tables import metadata


async def stored(direct):
    async with direct.database.read() as connection:
        return [(await connection.execute(select(t))).all() for t in metadata.sorted_tables]


@pytest.mark.parametrize(
    "data", ["go:play", "go:fruit", "go:stats", "go:archive", "go:timezone", "go:settings"]
)
async def test_a_screen_lasts_until_the_next_minute_and_can_be_looked_at(tab, clock, data):
    clock.advance(seconds=47.5)
    shown = await tab.press(data)
    assert shown["fresh_for"] == 12.5
    assert await tab.look(shown) == shown


@pytest.mark.parametrize("data", ["erase:", "go:link"])
async def test_a_screen_that_cannot_be_asked_for_again_lasts_ten_minutes(tab, data):
    shown = await tab.press(data)
    assert (shown["here"], shown["fresh_for"]) == ("", 600)


async def test_a_look_saves_nothing_whatever_it_asks_for(direct, ann, tab, clock):
    board = await tab.press("go:fruit")
    await ann.command("remind", time="9:00 berlin")
    await ann.command("breaker")
    clock.advance(minutes=5)
    before = await stored(direct)
    assert (await tab.look(board)).scene == board.scene
    erase = f"erase:{int(clock())}"
    for data in ("go:remind-off", "go:link", "go:practice-hard", "signout", erase):
        assert (await tab.press(data, look=True))["notice"]
    assert (await tab.check(board, "1122", look=True))["notice"]
    await tab.post(
        "/api/act",
        {"event": "in-german", "button": "go:play", "look": True},
        **{"Accept-Language": "de"},
    )
    assert await stored(direct) == before
    assert "Code Breaker" in await ann.say("1122")


async def test_both_homes_lead_with_a_daily_in_its_hour_of_grace(direct, ann, tab, clock):
    await ann.guess(*await direct.wrong("breaker"), "breaker")
    await tab.press("go:fruit")  # only looked at, so it has no such hour
    before_midnight = await tab.press("go:play")
    clock.set("2026-06-16 00:10")
    home = await tab.look(before_midnight)
    names = [card["name"] for card in home.scene["cards"]]
    assert names == ["Code Breaker #166", "Fruit Code #167", "Code Breaker #167"]
    assert "Finish within 50 min" in home.scene["cards"][0]["state"]
    assert not [label for label in home.buttons if "Finish" in label]
    for card in (home.scene["cards"][0], before_midnight.scene["cards"][1]):
        assert (await tab.press(card["press"])).scene["progress"] == "1/10"
    chat = (await ann.command("play")).text
    assert chat.index("#166") < chat.index("Finish within 50 min") < chat.index("#167")

    clock.set("2026-06-16 01:00")
    home = await tab.look(home)
    assert (len(home.scene["cards"]), "Finish Code Breaker #166" in home.buttons) == (2, True)
    assert "Finish within" not in await ann.command("play")


async def test_a_check_after_the_deadline_says_why_and_offers_todays(direct, tab, clock):
    first, second = await direct.wrong("breaker", 2)
    board = await tab.check(await tab.press("go:breaker"), first)
    clock.set("2026-06-16 09:00")
    late = await tab.check(board, second)
    assert (late.scene["progress"], "Time ran out" in late.text) == ("1/10", True)
    assert (await tab.tap(late, "Today's puzzle"))["title"] == "Code Breaker #167"
