"""What an install's totals count, and what they leave out."""

import re
from zoneinfo import available_timezones

import pytest

from bot.engine.variants import VARIANTS
from bot.scheduler.upkeep import Upkeep
from bot.service import practice, usage
from bot.service.usage_rules import GuessTimes
from storage import usage as stored
from storage.tables import challenge_guests
from tests.worlds.direct import GROUP


async def figures(world):
    service = world.service
    return await usage.measure(
        service.database, world.clock(), service.install.zone, service.languages
    )


async def players(world):
    return tuple((await figures(world)).players.values())


async def miss(person, game="fruit"):
    [code] = await person.world.wrong(game)
    return await person.guess(code, game)


async def test_a_guess_counts_today_for_a_week_and_for_thirty_days(direct, clock):
    await direct.person().win()
    await direct.person("Bob").command("fruit")
    seen = [await players(direct)]
    for days in (1, 5, 1, 22, 1):
        clock.advance(days=days)
        seen.append(await players(direct))
    assert seen == [(1, 1, 1), (0, 1, 1), (0, 1, 1), (0, 0, 1), (0, 0, 1), (0, 0, 0)]


async def test_opening_an_old_daily_again_is_no_guess_but_finishing_it_is(direct, clock):
    ann = direct.person()
    await ann.win()
    await miss(ann, "breaker")
    clock.advance(days=1)
    assert "Solved" in await ann.command("archive", date="166 fruit")
    assert "1/10" in await ann.command("archive", date="166 breaker")
    assert await players(direct) == (0, 1, 1)
    await ann.say(await direct.code("breaker", 166))
    found = await figures(direct)
    assert (found.players["today"], found.new["today"]) == (1, 0)


async def test_only_a_guess_counts_in_a_game_that_was_left_open(direct, clock, known_code):
    ann = direct.person()
    openers = [
        ("practice", {"mode": "classic"}, "1122", "1133"),
        ("archive", {"date": "20 breaker"}, "1122", "1133"),
        ("archive", {"date": "166 breaker"}, "1122", "1133"),
        ("archive", {"date": "25 weekly"}, "11223", "11334"),
    ]
    for command, options, first, _ in openers:
        await ann.command(command, **options)
        await ann.say(first)
    for command, options, _, second in openers:
        clock.advance(days=1)
        board = await ann.command(command, **options)
        await ann.fill(board, "1", "classic")
        assert await players(direct) == (0, 1, 1)
        clock.advance(minutes=59)
        assert "2/10" in await ann.say(second)  # it is still where a typed guess goes
        assert await players(direct) == (1, 1, 1)
    clock.advance(days=1)
    await ann.give_up(await ann.command("practice", mode="classic"))
    assert await players(direct) == (0, 1, 1)


async def test_a_practice_game_that_is_reopened_is_not_abandoned(direct, clock, known_code):
    ann = direct.person()
    await ann.command("practice", mode="classic")
    await ann.say("1122")
    upkeep = Upkeep(direct.service)
    for _ in range(3):
        clock.advance(days=20)
        await upkeep.run()
        await upkeep.run()
        assert "1/10" in await ann.command("practice", mode="classic")
    assert await players(direct) == (0, 0, 0)


async def test_every_kind_of_game_counts_on_the_day_of_its_guess(direct, clock, known_code):
    ann, bob, cat, dan, eve, fay = (direct.person(name) for name in "ABCDEF")
    await ann.win()
    await miss(ann, "breaker")
    await bob.command("archive", date="20 fruit")
    await bob.say(*await direct.wrong("fruit", day=20))
    await cat.command("practice", mode="classic")
    await cat.say("1122")
    await dan.command("practice", mode="drill")
    await direct.service.write(eve.request(), practice.learn, VARIANTS["fruit"])
    await eve.say("1122")
    await fay.give_up(await fay.command("practice", mode="fruit"))
    for code in ("1122", "1133", "1144", "1155", "1166", "2233", "2244"):  # it was given some
        if "1/3" in await dan.say(code):
            break
    found = await figures(direct)
    assert found.players["today"] == found.new["today"] == 5
    played = {kind: games["today"] for kind, games in found.games.items() if games["month"]}
    assert played == dict.fromkeys(
        ["fruit", "classic", "archive", "practice", "drill", "tutorial"], 1
    )


async def test_the_weekly_code_is_a_kind_of_its_own_and_counts_on_each_day_of_play(direct, clock):
    ann = direct.person()
    for code in ("11223", "44556"):
        await ann.guess(code, "weekly")
        found = await figures(direct)
        played = [kind for kind, games in found.games.items() if games["today"]]
        assert (found.players["today"], played) == (1, ["weekly"])
        clock.advance(days=2)


async def test_players_in_every_zone_fit_one_statement(direct, clock):
    await miss(direct.person())
    times = GuessTimes(available_timezones() - {"Factory", "localtime"}, clock())
    async with direct.service.database.read() as connection:
        part = await stored.slice_after(connection, None, 2)
        midnights = [clock() - 1, clock() + 1]
        found = await stored.activity(connection, part, midnights, [times.last, times.in_time], {})
    assert [(row.days, row[-1]) for row in found] == [(0b10, 1)]


async def test_a_challenge_counts_for_its_guesser_and_a_guests_only_as_a_game(direct):
    made = await direct.person().command("challenge", code="1234", mode="classic")
    assert await players(direct) == (0, 0, 0)
    async with direct.service.database.read() as connection:
        challenge = (await connection.exec_driver_sql("SELECT id FROM challenges")).scalar()
    assert challenge, made.text
    bob = direct.person("Bob")
    await bob.command("challenge", code=challenge)
    await bob.say("1122")
    guest = {"challenge_id": challenge, "digest": "", "guesses": "1122", "begun_at": direct.clock()}
    async with direct.service.database.write() as connection:
        await connection.execute(challenge_guests.insert(), guest)
    found = await figures(direct)
    assert (found.players["today"], found.games["challenge"]["today"]) == (1, 2)


async def test_a_shared_board_counts_each_guesser_once(direct, clock, known_code, monkeypatch):
    monkeypatch.setattr(usage, "SLICE", 1)
    ann, bob, cat, dan = (direct.person(name, GROUP) for name in ("Ann", "Bob", "Cat", "Dan"))
    await ann.win()
    await bob.command("fruit")
    await dan.command("together")
    for person, code in [(ann, "1122"), (bob, "1133"), (cat, "1144")]:
        clock.advance(minutes=1)
        await person.guess(code, "together")
    found = await figures(direct)
    assert (found.players["today"], found.shared_boards, found.platforms) == (3, 1, {"direct": 3})


async def test_linked_accounts_are_one_player_on_both_platforms(direct, clock):
    here, there = direct.person(language="de"), direct.person(platform="telegram")
    await direct.person("Bob").win()
    await here.win()
    clock.advance(days=1)
    await there.command("archive", date="166 fruit")
    await there.say(await direct.code("fruit", 166))  # the attempt that the link sets aside
    [code] = re.findall(r"/link (\S+)", (await here.command("link")).text)
    await there.tap(await there.command("link", code=code), "Confirm")
    found = await figures(direct)
    assert (found.players["today"], found.players["week"]) == (1, 2)
    assert found.platforms == {"direct": 2, "telegram": 1}
    assert sum(found.languages.values()) == 2


async def test_languages_are_those_that_the_players_are_spoken_to_in(direct):
    for name, language in [("Ann", "de"), ("Bob", "de"), ("Cat", "ja")]:
        await direct.person(name, language=language).win()
    direct.service.languages.default = "fr"
    assert (await figures(direct)).languages == {"de": 2, "fr": 1}


@pytest.mark.parametrize("size", [1, 2, 100])
async def test_newcomers_are_followed_until_their_day_is_over(direct, clock, monkeypatch, size):
    monkeypatch.setattr(usage, "SLICE", size)
    visits = {"Old": (-70, 0, 1), "Ann": (0, 1, 7), "Bob": (0, 1), "Cat": (0, 2), "Dan": (7, 8)}
    clock.advance(days=-70)
    today = -70
    for day in sorted({day for days in visits.values() for day in days}):
        clock.advance(days=day - today)
        today = day
        for name in (name for name, days in visits.items() if day in days):
            await direct.person(name).win()
    found = await figures(direct)
    assert found.came_back == {"next_day": (2, 3), "week_later": (1, 3)}
    assert found.new == {"today": 0, "week": 1, "month": 4}
    assert found.weeks[-3:] == [(160, 0, 0), (167, 4, 3), (174, 3, 1)]


async def test_the_day_is_the_installs_also_when_its_clocks_change(direct, clock):
    await direct.restart(zone="Europe/Berlin")
    for name, when in [("A", "24 23:59"), ("B", "25 00:00"), ("C", "25 23:59")]:
        clock.set(f"2026-10-{when}", "Europe/Berlin")
        await direct.person(name).win()
    assert await players(direct) == (2, 3, 3)
    clock.set("2026-10-31 00:00", "Europe/Berlin")
    assert await players(direct) == (0, 2, 3)


async def test_an_unfinished_daily_counts_today_whatever_its_players_date(direct, clock):
    clock.set("2026-06-15 10:30")
    for zone in ("UTC-11", "UTC+14"):
        person = direct.person(zone)
        await person.command("timezone", zone=zone)
        await person.command("breaker")
        assert "1/10" in await person.say("1122")
    assert await players(direct) == (2, 2, 2)


async def test_a_guess_under_a_clock_that_was_ahead_is_left_out(direct, clock):
    clock.advance(days=400)
    await direct.person().win()
    clock.advance(days=-400)
    assert await players(direct) == (0, 0, 0)


async def test_only_a_post_that_is_on_counts(direct):
    admin = direct.person(room=GROUP, admin=True)
    await admin.command("announce", time="9:00", timezone="UTC")
    await direct.person("Bob").command("remind", time="9:00")
    assert (await figures(direct))[-2:] == (1, 1)
    await admin.command("announce", time="off")
    assert (await figures(direct))[-2:] == (1, 0)
