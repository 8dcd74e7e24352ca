"""The weekly code. The clock starts on Monday 15 June 2026, in week 25."""

from itertools import cycle

import pytest

from bot.chat import Room
from bot.engine.weeks import WEEKLY
from bot.service import dealing
from tests.conversations.test_hidden_codes import exported
from tests.conversations.test_linking import link

SUNDAY, MONDAY = "2026-06-21", "2026-06-22"


async def code_of(world, week=25):
    return await world.service.transact(world.service.install.code, WEEKLY, week)


async def wrong(world, count=1, week=25):
    code = await code_of(world, week)
    return [guess for n in range(11) if (guess := f"111{n:02o}".replace("0", "8")) != code][:count]


async def begin(person):
    return await person.guess(*await wrong(person.world), "weekly")


async def open_weekly(person):
    return await person.tap(await person.command("play"), "Weekly code")


async def test_it_is_played_from_the_menu_by_taps_and_shared(world):
    ann = world.person()
    assert "Weekly code #25" in await ann.command("play")
    board = await open_weekly(ann)
    assert "Weekly code #25 · 0/10" in board
    assert "Hint" not in board.labels
    won = await ann.tap(await ann.fill(board, await code_of(world), "hard"), "Check")
    assert "A new weekly code comes on Monday" in won
    assert "treak" not in won
    assert "Weekly code #25 · 1/10" in await ann.command("share")
    assert "Solved in 1/10" in await ann.command("play")
    assert "Weekly code: solved 1 of 1, in 1 guess on average" in await ann.command("stats")


async def test_a_guess_can_name_it(world):
    assert "Weekly code #25 · 1/10" in await begin(world.person())


@pytest.mark.parametrize(
    ("language", "name"),
    [("en", "weekly"), ("de", "Wochencode"), ("fr", "code de la semaine"), ("ru", "код недели")],
)
async def test_its_name_opens_it_and_directs_a_guess(direct, language, name):
    ann = direct.person(language=language)
    assert "#25 · 0/10" in await ann.say(name)
    await ann.command("fruit")
    assert "#25 · 1/10" in await ann.say(f"{(await wrong(direct))[0]} {name}")


async def test_its_rules_are_the_hard_modes(direct):
    assert "Code Breaker, hard" in await direct.person().command("help", topic="weekly")


async def test_the_hard_mode_is_not_its_name(direct):
    assert "No turn was spent" in await direct.person().guess("12345", "hard")


async def test_one_attempt_lasts_the_week_and_outlives_a_change_of_key(direct, clock):
    ann, code = direct.person(), await code_of(direct)
    await begin(ann)
    await direct.restart(seed="another")
    clock.set(f"{SUNDAY} 23:59")
    assert "1/10 so far" in await ann.command("play")
    assert "#25 · 2/10" in await ann.guess(code, "weekly")
    assert "#25 · 1/10\n" in await direct.person("Bob").guess(code, "weekly")
    assert "This game is over" in await ann.guess("88888", "weekly")
    clock.set(f"{MONDAY} 00:00")
    assert "#26 · 0/10" in await open_weekly(ann)


async def test_it_is_no_daily_for_streaks_reminders_or_a_chat(direct, clock):
    ann = direct.person(room=Room("server"))
    nobody = (await ann.command("today")).text
    await ann.guess(await code_of(direct), "weekly")
    assert (await ann.command("today")).text == nobody
    assert (await ann.command("stats")).text.count("Not played yet") == 2
    await ann.command("remind", time="20:00")
    await direct.at("2026-06-15 20:00")
    assert "Fruit Code" in direct.platform.texts[0]
    assert "Weekly" not in direct.platform.texts[0]
    await ann.win()
    clock.set(f"{MONDAY} 12:00")
    await ann.win()
    for guess in await wrong(direct, 10, 26):
        lost = await ann.guess(guess, "weekly")
    assert "X/10" in lost
    assert "Streak 1, best 1" in await ann.command("stats")


@pytest.mark.parametrize(("when", "counts"), [("00:59:59", 1), ("01:00:00", 0)])
async def test_a_begun_code_has_the_hour_of_grace_and_no_hint_before_its_end(
    direct, clock, when, counts
):
    ann = direct.person()
    board = await begin(ann)
    clock.set(f"{MONDAY} {when}")
    assert "Finish Weekly code #25" in (await ann.command("play")).labels
    board = await ann.tap(board, "Delete")
    assert ("last week's code" if counts else "week is over") in board
    assert ("Hint" in board.labels) is not bool(counts)
    won = await ann.guess(await code_of(direct), "weekly" if counts else None)
    assert "#25 · 2/10" in won
    assert "#26 · 0/10" in await ann.tap(
        await ann.command("archive", date="weekly 25"), "This week's code"
    )
    assert f"Weekly code: solved {counts} of 1" in await ann.command("stats")


async def test_no_way_of_asking_gets_a_hint_in_its_week(direct):
    ann = direct.person()
    board = await ann.command("archive", date="weekly 25")
    owner = board.data("Check").partition("|")[2]
    assert "Hint" not in board.labels
    assert "Hints are for" in await ann.say("hint")
    assert "#25" not in await ann.press(board, f"hint:weekly.25:0:1|{owner}")
    assert "no review until" in await ann.command("review", game="weekly")


async def test_a_guess_belongs_to_the_week_in_which_it_was_sent(direct, clock):
    ann = direct.person()
    await ann.command("fruit")
    clock.set(f"{SUNDAY} 23:59")
    late = ann.request(command="guess", options={"code": await code_of(direct), "game": "weekly"})
    clock.set(f"{MONDAY} 03:00")
    assert "#25 · 1/10" in await ann.send(late)
    assert "solved 1 of 1" in await ann.command("stats")


async def test_a_code_that_was_only_opened_is_not_left_unfinished(direct, clock):
    ann = direct.person()
    await open_weekly(ann)
    clock.set(f"{MONDAY} 00:10")
    assert not any("Finish" in label for label in (await ann.command("play")).labels)
    assert "#26 · 1/10" in await ann.guess("12345", "weekly")


async def test_a_guess_days_later_is_offered_to_the_code_that_was_begun(direct, clock):
    ann = direct.person()
    await begin(ann)
    clock.advance(days=2)
    await ann.win()
    question = await ann.guess(await code_of(direct))
    assert "#25 · 2/10" in await ann.tap(question, "Weekly code #25")


async def test_a_change_of_zone_asks_before_it_ends_the_week_and_never_brings_it_back(
    direct, clock
):
    ann = direct.person()
    clock.set(f"{SUNDAY} 15:00")
    await begin(ann)
    asking = await ann.command("timezone", zone="Auckland")
    assert "#25" in await ann.command("play")
    await ann.press(asking, asking.data(asking.labels[0]))
    clock.advance(hours=2)
    await ann.command("timezone", zone="London")
    assert "#26 · 0/10" in await open_weekly(ann)


async def test_a_post_from_a_chat_in_another_week_says_so(direct, clock):
    clock.set(f"{SUNDAY} 15:00")
    admin = direct.in_group(admin=True)
    await admin.command("announce", time="9:00", timezone="Auckland")
    token = (await admin.command("play")).data("Fruit Code").rpartition(":")[2]
    bob = direct.person("Bob")
    await bob.command("timezone", zone="London")
    board = await bob.send(bob.request(command="start", text=f"go:weekly:{token}"))
    assert "#26 opens for you in 8 h. Where you are, it is still time for #25." in board


async def test_past_weeks_are_in_the_archive_with_the_one_attempt(world, clock):
    ann = world.person()
    await begin(ann)
    clock.advance(days=14)
    weeks = await ann.tap(await ann.command("archive"), "Weekly codes")
    assert "#25 · 15 Jun – 21 Jun 2026 · 1/10 so far" in weeks
    assert "#17" in await ann.tap(weeks, "Older")
    weeks = await ann.command("archive", date="weekly")
    board = await ann.tap(weeks, "#25")
    assert "#25 · 1/10" in board
    assert "Hint" in board.labels
    await ann.guess(await code_of(world))
    assert "Weekly code #25 (archive) · 2/10" in await ann.command("share")
    assert "solved later" in await ann.command("archive", date="weekly")


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("weekly 12", "#12 · 0/10"),
        ("#12 weekly", "#12 · 0/10"),
        ("weekly 12 January", "#3 · 0/10"),
        ("weekly 2026-01-01", "#1 · 0/10"),
        ("weekly last week", "#24 · 0/10"),
        ("weekly 26", "not come yet"),
        ("weekly 0", "starts with #1"),
        ("weekly 3/4", "as one week"),
        ("weekly soon", "as one week"),
    ],
)
async def test_a_week_is_named_by_its_number_or_a_date_in_it(direct, typed, shown):
    assert shown in await direct.person().command("archive", date=typed)


async def test_it_is_reviewed_by_name_also_after_its_week(direct, clock):
    ann = direct.person()
    await ann.guess(await code_of(direct), "weekly")
    clock.advance(days=7)
    await ann.win()
    for name in ("weekly", "weekly 25"):
        review = await ann.command("review", game=name)
        assert "Weekly code #25" in review
        assert "no review" not in review
    assert "no review until" in await ann.command("review", game="weekly 24")


async def test_linked_players_have_one_attempt_and_both_histories(direct, clock):
    here, there = direct.person(), direct.person(platform="telegram")
    await here.guess(await code_of(direct), "weekly")
    clock.advance(days=7)
    await here.guess(*await wrong(direct, week=26), "weekly")
    await there.guess(await code_of(direct, 26), "weekly")
    await link(here, there)
    assert "Solved!" in await open_weekly(here)
    assert "Weekly code: solved 2 of 2" in await there.command("stats")


async def test_an_export_hides_it_until_it_ends_and_a_deletion_takes_it(direct):
    ann, code = direct.person(), await code_of(direct)
    await begin(ann)
    assert b"weekly.25" in await exported(ann)
    assert f'"{code}"'.encode() not in await exported(ann)
    await ann.tap(await ann.tap(await ann.command("privacy"), "Delete"), "Yes")
    assert "Weekly code" not in await ann.command("stats")


async def test_it_is_never_played_where_everyone_sees(direct):
    ann = direct.in_group()
    assert "not scored" in await ann.guess("12345", "weekly")
    assert "0/10" not in await ann.press(None, "go:weekly")
    assert not (await begin(direct.person(room=Room("server")))).public


@pytest.mark.parametrize(
    ("when", "weeks"),
    [
        (f"{SUNDAY} 09:59", {25}),
        (f"{SUNDAY} 10:00", {25, 26}),
        (f"{MONDAY} 12:59", {25, 26}),
        (f"{MONDAY} 13:00", {26}),
    ],
)
async def test_no_game_is_dealt_a_code_that_is_live_in_any_zone(direct, clock, when, weeks):
    clock.set(when)
    live = await direct.service.query(dealing.live_codes, direct.service.install, clock())
    assert {week for week in range(24, 28) if await code_of(direct, week) in live} == weeks


async def test_practice_passes_over_the_live_code(direct, monkeypatch):
    [other] = await wrong(direct)
    digits = cycle(await code_of(direct) + other)
    monkeypatch.setattr("secrets.choice", lambda _: next(digits))
    ann = direct.person()
    await ann.command("practice", mode="hard")
    assert "Solved!" in await ann.guess(other)


async def test_a_review_of_hard_practice_is_never_of_the_weekly_code(direct, clock):
    ann = direct.person()
    await ann.command("practice", mode="hard")
    await ann.guess("11223")
    await ann.say("give up")
    practice = await ann.command("review")
    clock.advance(hours=1)
    await ann.guess(await code_of(direct), "weekly")
    assert "Weekly code" in await ann.command("review")
    assert (await ann.command("review", game="hard")).text == practice.text
