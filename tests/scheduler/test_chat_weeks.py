"""Monday's post, a streak's milestones, and the weeks that an admin sees."""

from functools import partial

import pytest
from sqlalchemy import event, insert, select

from bot.chat import Room
from bot.engine.variants import DAILIES
from bot.languages import speaking
from bot.service.chat_weeks import LastWeek, Turnouts
from bot.service.core.mapping import chat_from
from bot.service.recap import MILESTONES, MOST_NAMES, Recap, Solves, Turnout, recaps
from bot.service.today import LONGEST_NAME
from bot.spans import without_markup
from bot.views.chat.announce_post import post_view
from storage.tables import chat_days, chats

ROOM = Room("server")
MONDAY = "2026-06-22 09:00"  # the clock starts on the one before


@pytest.fixture
async def admin(direct):
    admin = direct.person("Admin", ROOM, admin=True)
    await admin.command("announce", time="9", timezone="UTC")
    admin.request = partial(admin.request, shows_pictures=True)
    return admin


async def play(world, *days):
    """Each day's players, by their initials, win Fruit Code. Then comes the next post."""
    for initials in days:
        for name in initials:
            await world.person(name, ROOM).win()
        world.clock.advance(days=1)
        await world.tick()
    return world.platform.texts[-1]


def last_week(text):
    return text.partition("Last week here\n")[2]


async def history(world, players):
    """Up to yesterday."""
    async with world.database.write() as connection:
        chat, first = await connection.scalar(select(chats.c.id)), world.clock.day() - len(players)
        rows = [
            {"chat_id": chat, "day": day, "players": count, "told": True}
            for day, count in enumerate(players, first)
            if count
        ]
        await connection.execute(insert(chat_days), rows)


async def test_mondays_post_looks_back_and_opens_the_weekly_code(world):
    await world.person("Admin", admin=True).in_room("announce", time="9", timezone="UTC")
    ann = world.person("Ann")
    await ann.tap(await ann.in_room("today"), "Name me here")
    await ann.win()
    await world.at(MONDAY)
    post = world.public_messages()[-1]
    assert "Weekly code #26: open until Sunday" in post
    assert last_week(post.text) == "We played on 1 day. 1 person took part."
    assert post.picture
    board = await ann.tap(post, "Weekly code")
    assert "Weekly code #26 · 0/10" in board
    assert not board.public


async def test_it_counts_each_person_once_and_only_the_solves_that_were_told(direct, admin):
    text = await play(direct, "ABC", "A", "", "BCDE", "AB", "", "CDE")
    assert last_week(text) == "We played on 5 days. 5 people took part.\nAt least 10 codes fell."
    preview = await admin.tap(await admin.command("announce"), "Preview")
    assert last_week(preview.text) == last_week(text)
    assert without_markup(preview.message.picture.alt).endswith(
        "15 Jun – 21 Jun: 3 · 1 · 0 · 4 · 2 · 0 · 3"
    )
    assert "week" not in (await play(direct, "A")).casefold()
    assert sum("Weekly code" in text for text in direct.platform.texts) == 1


async def test_a_day_that_had_no_recap_keeps_its_solves_to_itself(direct, admin):
    await admin.command("announce", recap="off")
    await play(direct, "ABCD")
    await admin.command("announce", recap="on")
    text = await play(direct, "ABC", *[""] * 5)
    assert last_week(text) == "We played on 2 days. 4 people took part.\nAt least 3 codes fell."


async def test_playing_in_the_new_week_neither_adds_a_person_nor_hides_one(direct, admin, clock):
    await play(direct, "A", *"BBBBB")
    await direct.person("B", ROOM).win()
    clock.set("2026-06-22 08:00")
    for name in "AC":
        await direct.person(name, ROOM).win()
    await direct.at(MONDAY)
    assert last_week(direct.platform.texts[-1]) == "We played every day! 2 people took part."


@pytest.mark.parametrize(("recap", "players"), [("off", "ABC"), ("on", "")])
async def test_with_no_recap_or_no_players_it_only_opens_the_code(direct, admin, recap, players):
    await play(direct, *[players] * 6)
    await admin.command("announce", recap=recap)
    assert (await play(direct, players)).endswith("Weekly code #26: open until Sunday")
    preview = await admin.tap(await admin.command("announce"), "Preview")
    assert not preview.message.picture


async def test_a_chat_that_rested_over_the_weekend_still_looks_back(direct, admin):
    post = await play(direct, "AB", "A", "", "B", "A", "", "")
    assert last_week(post) == "We played on 4 days. 2 people took part."


async def test_a_week_costs_two_queries_however_many_chats(direct, clock):
    for chat in "abcdef":
        await direct.person(chat, Room(chat)).win()
    async with direct.database.read() as connection:
        found = [chat_from(row) for row in await connection.execute(select(chats))]
        engine, asked = connection.sync_engine, []
    clock.set(MONDAY)
    event.listen(engine, "before_cursor_execute", lambda *_: asked.append(day))
    for day in (clock.day() - 2, clock.day() - 1):
        told = await recaps(direct.service, found, day)
    assert [recap.last_week.people for recap in told.values()] == [1] * 6
    assert len([one for one in asked if one == day]) <= asked.count(day - 1) + 3  # and a BEGIN


@pytest.mark.parametrize("language", ["en", "de", "es", "fr", "id", "pt_BR", "ru", "uk"])
def test_the_longest_monday_fits_under_its_picture(language):
    turnout = Turnout(50_000, ("W" * LONGEST_NAME,) * MOST_NAMES, 365, 365)
    solves = [Solves(v, [1234] * v.turns) for v in DAILIES]
    week = LastWeek(Turnouts(264, [50_000] * 7), 50_000, 700_000)
    with speaking(language):
        post = post_view(271, Recap(turnout, solves, last_week=week), "1" * 19, preview=True)
    assert len(without_markup(post.text).encode("utf-16-le")) // 2 <= 1024  # a caption on Telegram
    assert len(without_markup(post.picture.alt)) <= 1024
    assert len(without_markup(post.picture.instead)) <= 2000  # a message on Discord


@pytest.mark.parametrize(
    ("days", "word"), list(zip(MILESTONES, ["week", "month", "hundred days", "year"], strict=True))
)
async def test_a_milestone_is_celebrated_once_in_the_post(direct, admin, clock, days, word):
    clock.set("2027-06-15 12:00")
    await history(direct, [1] * (days - 2))
    before, on, after = [await play(direct, "A") for _ in range(3)]
    assert f"Our streak: {days} days. 🎉 A " in on
    assert f"{word} together" in on
    assert "🎉" not in before + after
    assert len(direct.platform.texts) == 3


async def test_a_milestone_whose_post_was_missed_is_celebrated_in_the_next(direct, admin, clock):
    await history(direct, [1] * 6)
    await direct.person("A", ROOM).win()
    clock.advance(days=1)
    assert "Our streak: 8 days. 🎉 A whole week together!" in await play(direct, "A")
    assert "🎉" not in await play(direct, "A")


async def test_an_admin_sees_four_weeks_up_to_today(direct, admin):
    assert "Nobody has played a daily here" in await admin.command("announce")
    await history(direct, [99, *[12] * 7, 9, 8, 7, 6, 5, 4, 3, *[0] * 12, 1])
    for name in "ABC":
        await direct.person(name, ROOM).lose()
    await direct.person("Elsewhere", Room("other")).win()
    shown = await admin.command("announce")
    assert shown.text.endswith("Players here each day, 19 May – 15 Jun")
    assert without_markup(shown.message.picture.instead).endswith(
        "19 May – 25 May: 12 · 12 · 12 · 12 · 12 · 12 · 12\n"
        "26 May – 1 Jun: 9 · 8 · 7 · 6 · 5 · 4 · 3\n"
        "2 Jun – 8 Jun: 0 · 0 · 0 · 0 · 0 · 0 · 0\n"
        "9 Jun – 15 Jun: 0 · 0 · 0 · 0 · 0 · 1 · 3"
    )
    assert "four weeks" not in await direct.person("A", ROOM).command("announce")


async def test_the_chart_is_there_before_any_post_and_its_buttons_work(world):
    admin = world.person("Admin", admin=True)
    assert "four weeks" not in await admin.in_room("announce")
    await admin.tap(await admin.in_room("today"), "Name me here")
    await admin.win()
    shown = await admin.in_room("announce")
    assert "Players here each day" in shown
    assert shown.picture
    sharing = await admin.tap(shown, "shares")
    assert not sharing.picture
    shown = await admin.tap(sharing, "Daily post")
    assert shown.picture
    assert "17:00 in which time zone?" in await admin.tap(shown, "17:00")
