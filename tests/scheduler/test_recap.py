"""What the post says about yesterday."""

import pytest

from bot.chat import Room
from bot.engine.days import moment_of
from bot.engine.uptime import Uptime
from bot.engine.variants import DAILIES
from bot.languages import speaking
from bot.service.core.outages import UPTIMES, pardon, withdraw
from bot.service.recap import MOST_NAMES, Recap, Solves, Turnout
from bot.service.today import LONGEST_NAME
from bot.spans import without_markup
from bot.views.chat.announce_post import post_view
from storage import install

ROOM = Room("server")


@pytest.fixture
def admin(direct):
    return direct.person("Admin", ROOM, admin=True)


@pytest.fixture
async def people(direct, admin):
    await admin.command("announce", time="9", timezone="UTC")
    return [direct.person(name, ROOM) for name in ("Ann", "Bob", "Cat")]


def recap_in(text):
    return text.partition("Yesterday here\n")[2]


async def next_post(world):
    world.clock.advance(days=1)
    await world.tick()
    return recap_in(world.platform.texts[-1])


async def preview(admin):
    return recap_in((await admin.tap(await admin.command("announce"), "Preview")).text)


async def name(*people):
    for person in people:
        await person.press(None, "named:1")


async def test_it_has_who_played_any_daily_and_the_solves_of_a_game_with_three(direct, people):
    ann, bob, cat = people
    await name(cat, ann)
    await bob.guess(*await direct.wrong("fruit"), "fruit")
    for person in people:
        await person.win()
    await ann.lose("breaker")
    for person in (bob, cat):
        await person.win("breaker")
    await direct.person("Dan", ROOM).lose()
    await direct.person("Only looked", ROOM).command("breaker")
    assert await next_post(direct) == (
        "4 people played.\nThank you, Ann, Cat and 2 more!\nOur streak: 1 day.\n\n"
        "🍎 Fruit Code: 3 solved it. It typically took one guess."
    )


async def test_a_couple_who_both_lose_have_their_names_and_their_streak(direct, people):
    await name(*people)
    for day in range(1, 8):
        for person in people[:2]:
            await (person.lose() if day == 7 else person.win())
        recap = await next_post(direct)
    assert recap.startswith("2 people played.\nThank you, Ann and Bob!\nOur streak: 7 days. 🎉")


async def test_a_day_with_no_players_gets_no_recap(direct, people):
    await next_post(direct)
    assert direct.platform.texts[-1].endswith("Code Breaker #167")


async def test_twenty_names_take_turns(direct, people):
    everyone = [f"{letter}{letter.lower()}o" for letter in "ZYXWVUTSRQPONMLKJIHG"]
    await name(*(direct.person(one, ROOM) for one in everyone))
    seen = set()
    for _ in range(2):
        for one in everyone:
            await direct.person(one, ROOM).win()
        names = (await next_post(direct)).partition("Thank you, ")[2].partition(" and 8 more!")[0]
        shown = names.split(", ")
        assert shown == sorted(set(shown))
        assert len(shown) == 12
        seen.update(shown)
    assert seen == set(everyone)


async def test_the_streak_runs_on_whoever_plays_and_starts_again_after_a_gap(direct, people):
    for day in range(12):
        if day != 2:
            await people[day % 3].guess("1122", ("fruit", "breaker")[day % 2])
        if day in (5, 6, 7):
            direct.clock.advance(days=1)  # the bot posts nothing on these days
        else:
            await next_post(direct)
    await people[0].win()
    assert "Our streak: 10 days." in await next_post(direct)


async def test_an_excused_date_neither_extends_nor_breaks_the_streak(direct, people, clock):
    for _ in range(2):
        await people[0].win()
        clock.advance(days=2)
    await people[0].win()
    missed = [clock.day() - 3, clock.day() - 1]
    await direct.service.transact(pardon, missed)
    assert "Our streak: 3 days." in await people[0].command("today")
    await direct.service.transact(withdraw, missed[:1], clock())
    assert "Our streak: 2 days." in await next_post(direct)


@pytest.mark.parametrize(
    ("platform", "zone", "days"),
    [("direct", "UTC", 2), ("direct", "tokyo", 1), ("other", "UTC", 1)],
)
async def test_an_outage_spares_the_streak_in_the_chats_zone_and_on_its_platform(
    direct, admin, clock, platform, zone, days
):
    await admin.command("announce", time="9", timezone=zone)
    await admin.win()
    # In Tokyo, these are the small hours of the day after.
    gap = tuple(moment_of(clock.day() + 1, "UTC", hour * 60) for hour in (16, 20))
    clock.advance(days=2)
    uptimes = {platform: Uptime(clock(), clock(), gaps=[gap])}
    await direct.service.transact(install.put, UPTIMES, uptimes)
    await admin.win()
    assert f"Our streak: {days} day" in await admin.command("today")


@pytest.mark.parametrize(
    ("zone", "ending"),
    [("honolulu", "Our streak: 1 day, and there is still time."), ("UTC", "Code Breaker #168")],
)
async def test_the_streak_stands_while_yesterday_is_open_for_a_member(direct, people, zone, ending):
    far = direct.person("Far", ROOM)
    await far.command("timezone", zone=zone)
    await far.win()
    await next_post(direct)
    await direct.at("2026-06-17 09:00")
    assert direct.platform.texts[-1].endswith(ending)


async def test_looking_again_shows_nothing_of_a_latecomers_result(direct, admin, people, clock):
    far = direct.person("Far", ROOM)
    await far.command("timezone", zone="honolulu")
    await name(far)
    for person in people:
        await person.win()
    clock.set("2026-06-16 08:00")
    assert await preview(admin) == (
        "3 people played.\nOur streak: 1 day.\n\n"
        "Some may still be playing, so the solves are left for the post itself."
    )
    await direct.at("2026-06-16 09:00")
    assert "3 solved it." in direct.platform.texts[-1]
    assert "Solved" in await far.win(day=166)
    later = "4 people played.\nThank you, Far and 3 more!\nOur streak: 1 day.\n\n🍎 Fruit Code: 3 s"
    assert (await preview(admin)).startswith(later)
    await direct.person("Admin", Room("server", "2"), admin=True).command("announce", time="15:00")
    await direct.at("2026-06-16 15:00")
    assert recap_in(direct.platform.texts[-1]).startswith(later)
    assert len(direct.platform.texts) == 2


async def test_looking_again_shows_nothing_of_a_deleted_players_result(direct, admin, people):
    dan = direct.person("Dan", ROOM)
    for person in (*people, dan):
        await person.win()
    direct.clock.advance(days=1)
    assert "4 solved it" in await preview(admin)
    await dan.tap(await dan.tap(await dan.command("privacy"), "Delete"), "Yes")
    assert await preview(admin) == "3 people played.\nOur streak: 1 day."


@pytest.mark.parametrize("language", ["en", "de", "es", "fr", "id", "pt_BR", "ru", "uk"])
def test_the_longest_post_fits_under_its_picture(language):
    names = ("𝓦" * LONGEST_NAME,) * MOST_NAMES
    solves = [Solves(v, [1234] * v.turns) for v in DAILIES]
    with speaking(language):
        post = post_view(273, Recap(Turnout(50_000, names, 1000), solves), "1" * 19, preview=True)
    assert len(without_markup(post.text).encode("utf-16-le")) // 2 <= 1024  # a caption on Telegram
    assert len(without_markup(post.picture.alt)) <= 1024
    assert len(without_markup(post.picture.instead)) <= 2000  # a message on Discord


def test_a_crowds_solves_are_brief_under_the_chart_and_whole_without_it():
    recap = Recap(Turnout(5000, (), 2), [Solves(DAILIES[0], [4, 96, 900, 2000, 1000])])
    post = post_view(167, recap, "")
    assert post.text.endswith("Fruit Code: 4,000 solved it. It typically took four guesses.")
    for text in (post.picture.instead, post.picture.alt):
        assert text.endswith("900 took three, 2,000 took four and 1,000 took five.")


async def test_a_chats_new_zone_becomes_its_players_and_costs_no_streak(direct, people, clock):
    ann = people[0]
    await ann.win()
    clock.set("2026-06-16 20:00")
    admin = direct.person("Admin", ROOM, admin=True)
    await admin.tap(await admin.command("announce", timezone="tokyo"), "Yes")
    clock.advance(hours=5)
    assert "Fruit Code #168 · 1/5\n" in await ann.win(day=168)
    assert "Streak 2" in await ann.command("fruit")
    assert "Our streak: 2 days." in await ann.command("today")
