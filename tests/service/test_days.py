"""Midnight, streaks and changes of zone."""

from bot.chat import News, Room
from bot.commands.router import Router
from bot.engine.codes import daily_code
from bot.engine.variants import VARIANTS
from bot.service.service import GameService


async def win_days(person, days):
    for _ in range(days):
        board = await person.win()
        person.world.clock.advance(days=1)
    return board


async def test_a_game_begun_before_midnight_can_be_finished_for_its_own_date(direct, clock):
    ann = direct.person()
    clock.set("2026-06-15 23:59")
    code = await direct.code("fruit")
    await ann.guess(*await direct.wrong("fruit"), "fruit")
    clock.advance(minutes=2)
    assert "Finish Fruit Code #166" in (await ann.command("play")).labels
    board = await ann.guess(code, "fruit")
    assert "Fruit Code #166 · 2/5" in board
    assert "Streak 1" in board
    assert "Today's puzzle is ready" in board
    assert "Streak 2" in await ann.win()


async def test_after_the_hour_of_grace_the_old_puzzle_was_missed(direct, clock):
    ann = direct.person()
    await win_days(ann, 1)
    clock.set("2026-06-16 23:59")
    code = await direct.code("fruit")
    board = await ann.guess(*await direct.wrong("fruit"), "fruit")
    clock.set("2026-06-17 00:59")
    assert "Streak 1, best 1" in await ann.command("stats")
    board = await ann.fill(board, code)
    clock.advance(minutes=1)
    assert "Streak" not in await ann.tap(board, "Check")
    assert "Played 2, solved 1\nStreak 0, best 1" in await ann.command("stats")


async def test_a_guess_delivered_late_belongs_to_the_moment_it_was_sent(direct, clock):
    ann = direct.person()
    await win_days(ann, 1)
    late = ann.request(text=f"{await direct.code('fruit')} fruit")
    clock.advance(days=1)
    assert "Streak 1, best 1" in await ann.win()
    assert "Fruit Code #167" in await ann.send(late)
    assert "Streak 3, best 3" in await ann.command("stats")


async def test_a_fast_clock_does_not_open_tomorrows_puzzle(direct, clock):
    ann = direct.person()
    assert "#166" in await ann.send(ann.request(command="fruit", sent_at=clock() + 86400))


async def test_three_wins_a_skipped_day_and_a_win(direct, clock):
    ann = direct.person()
    await win_days(ann, 3)
    assert "streak 3" in await ann.command("play")
    clock.advance(days=1)
    assert "Streak 1, best 3" in await ann.win()


async def test_an_unfinished_daily_ends_the_streak(direct, clock):
    ann = direct.person()
    await win_days(ann, 4)
    await ann.guess(*await direct.wrong("fruit"), "fruit")
    clock.advance(days=2)
    assert "Streak 0, best 4" in await ann.command("stats")


async def test_a_day_of_23_hours_is_a_day_like_any_other(direct, clock):
    ann = direct.person()
    clock.set("2027-03-13 00:00", "America/New_York")
    await ann.command("timezone", zone="new york")
    for when in ["2027-03-13 23:59", "2027-03-14 23:59", "2027-03-15 00:00"]:
        clock.set(when, "America/New_York")
        board = await ann.win(day=clock.day("America/New_York"))
    assert "Streak 3" in board


async def test_a_puzzle_has_one_code_in_every_zone_and_under_a_new_seed(direct, clock):
    ann, bob = direct.person("Ann"), direct.person("Bob")
    await ann.command("timezone", zone="UTC+2")
    morning = (await ann.lose()).text
    await direct.restart(seed="another")
    await bob.command("timezone", zone="UTC-1")
    assert (await bob.lose()).text.splitlines()[:8] == morning.splitlines()[:8]


async def test_a_date_that_a_move_east_jumps_over_is_excused(direct, clock):
    ann = direct.person()
    await ann.command("timezone", zone="los angeles")
    await ann.win()
    clock.set("2026-06-16 23:00", "America/Los_Angeles")
    await ann.tap(await ann.command("timezone", zone="berlin"), "Yes")
    board = await ann.win()
    assert "#168" in board
    assert "Streak 2" in board


async def test_a_move_west_gives_no_second_try(direct, clock):
    ann = direct.person()
    await ann.command("timezone", zone="berlin")
    clock.set("2026-06-16 07:00", "Europe/Berlin")
    await ann.win()
    await ann.command("timezone", zone="los angeles")
    for when in ["2026-06-15 22:30", "2026-06-16 23:59"]:
        clock.set(when, "America/Los_Angeles")
        assert "Fruit Code #167 · 1/5" in await ann.command("fruit")
    clock.advance(minutes=1)
    assert "Fruit Code #168 · 0/5" in await ann.command("fruit")


async def test_a_change_of_the_installs_zone_costs_no_streak(direct, clock):
    ann = direct.person(room=Room("server"))
    await ann.win()
    clock.set("2026-06-16 20:00")
    await direct.restart(zone="Asia/Tokyo")
    assert "Streak 2" in await ann.win(day=168)


async def test_puzzle_1000_has_no_separator(direct, clock):
    clock.set("2028-09-26 12:00")
    assert "Fruit Code #1000 ·" in await direct.person().command("fruit")


async def test_a_change_of_zone_and_back_at_noon_excuses_nothing(direct, clock):
    ann = direct.person()
    await win_days(ann, 1)
    for zone in ("berlin", "UTC"):
        await ann.command("timezone", zone=zone)
    clock.advance(days=1)
    assert "Streak 0, best 1" in await ann.command("stats")


async def test_a_backlog_across_midnight_counts_for_the_day_on_which_it_was_sent(direct, clock):
    ann = direct.person()
    clock.set("2026-06-15 23:59")
    typed = ann.request(text=await direct.code("fruit"))
    board = await ann.fill(await ann.command("breaker"), await direct.code("breaker"), "classic")
    clock.advance(minutes=2)
    assert "Streak 1" in await ann.send(ann.request(button=board.data("Check"), overdue=150))
    await ann.command("fruit")
    assert "Fruit Code #166 · 1/5" in await ann.tap(await ann.send(typed), "Fruit Code")
    assert "#167 · 0/5" in await ann.command("fruit")


async def test_a_look_at_a_chat_does_not_make_it_ones_home(direct):
    await direct.person("Admin", Room("server"), admin=True).command(
        "announce", time="9 kiritimati"
    )
    await direct.person(room=Room("server")).command("remind", time="off")
    assert "#166" in await direct.person().command("fruit")


LOS_ANGELES = "America/Los_Angeles"


async def server_in(world, place):
    await world.person("Admin", Room("server"), admin=True).command("announce", time=f"8 {place}")
    return Room("server")


async def test_a_newcomer_west_of_the_bot_gets_the_puzzle_of_their_own_date(direct, clock):
    clock.set("2026-06-15 20:00", LOS_ANGELES)
    member = direct.person("Ann", await server_in(direct, "los angeles"))
    assert "New puzzles in 4 h" in await member.command("play")
    assert "#166" in await member.command("fruit")
    bob = direct.person("Bob")
    too_early = await bob.command("fruit")
    assert "New puzzles in 4 h" in await bob.command("timezone", zone="los angeles")
    assert "has not come yet" in await bob.tap(too_early, "🍎")
    assert "#166" in await bob.command("fruit")


async def test_a_game_in_the_terminal_changes_nothing_for_others(direct, clock):
    await direct.restart(zone=LOS_ANGELES)
    ann = direct.person()
    await win_days(ann, 2)
    direct.bot = Router(await GameService.start(direct.database, clock, records_settings=False))
    assert "Streak 1" in await direct.person("Operator", platform="terminal").win()
    stored_by_the_terminal = await direct.bot.service.transact(
        direct.bot.service.install.code, VARIANTS["fruit"], 200
    )
    assert stored_by_the_terminal == daily_code(b"tests", VARIANTS["fruit"], 200)
    clock.set("2026-06-17 20:00", LOS_ANGELES)
    await direct.restart(zone=LOS_ANGELES)
    assert "#168" in await ann.command("fruit")
    assert "Streak 3" in await ann.win(day=168)


async def test_a_player_keeps_the_zone_of_a_chat_that_is_gone(direct, clock):
    room = await server_in(direct, "los angeles")
    await direct.person(room=room).win()
    clock.set("2026-06-16 20:00", LOS_ANGELES)
    await direct.person("", room).say("", news=News.LEFT)
    ann = direct.person()
    assert "Streak 2" in await ann.win(day=167)
    clock.set("2026-06-17 21:00", LOS_ANGELES)
    assert "Streak 3" in await ann.win(day=168)


async def test_a_player_keeps_the_zone_of_a_chat_on_a_platform_that_they_unlink(direct, clock):
    there = direct.person(room=await server_in(direct, "los angeles"))
    here = direct.person(platform="telegram")
    await there.win()
    code = (await there.command("link")).text.split("/link ")[1].split()[0]
    await here.tap(await here.command("link", code=code), "Confirm")
    spare = await here.command("link")
    await here.tap(await here.tap(spare, "Unlink"), "Keep it on Telegram")
    assert "Los Angeles" in await here.command("timezone")
    voided = spare.text.split("/link ")[1].split()[0]
    assert "wrong, used or too old" in await there.command("link", code=voided)


async def test_a_missed_date_is_excused_if_it_is_still_that_date_in_the_new_zone(direct, clock):
    ann = direct.person()
    await ann.command("timezone", zone="new york")
    await ann.win()
    clock.set("2026-06-16 21:30", LOS_ANGELES)
    await ann.command("timezone", zone="los angeles")
    assert "Streak 2" in await ann.win(day=168)


async def test_a_guess_after_the_hour_of_grace_is_told_that_it_is_too_late(direct, clock):
    ann = direct.person()
    clock.set("2026-06-15 23:55")
    code, [first, second] = await direct.code("fruit"), await direct.wrong("fruit", 2)
    board = await ann.guess(first, "fruit")
    clock.set("2026-06-16 01:10")
    for guess in (second, code):
        board = await ann.tap(await ann.fill(board, guess), "Check")
        assert "too late to count" in board


async def test_a_member_behind_the_daily_post_reads_when_its_puzzle_opens(direct, clock):
    room = await server_in(direct, "berlin")
    ann, bob = direct.person("Ann", room), direct.person("Bob", room)
    await ann.command("timezone", zone="los angeles")
    clock.set("2026-06-16 08:00", "Europe/Berlin")
    play = f"go:fruit:{await direct.service.chat_token('direct', 'server')}"
    board = await ann.press(None, play)
    assert "Fruit Code #166" in board
    assert "#167 opens for you in 1 h" in board
    assert "opens for you" not in await bob.press(None, play)


async def test_a_grace_that_a_change_of_zone_ends_spares_only_the_game_that_had_it(direct, clock):
    ann = direct.person()
    await ann.command("timezone", zone="pago pago")
    for game in ("fruit", "breaker"):
        await ann.win(game)
    clock.advance(days=1)
    await ann.guess(*await direct.wrong("fruit"), "fruit")
    clock.set("2026-06-17 00:30", "Pacific/Pago_Pago")
    await ann.tap(await ann.command("timezone", zone="kiritimati"), "Yes")
    fruit, breaker = (await ann.command("play")).text.split("Code Breaker", 1)
    assert "streak 1" in fruit
    assert "streak" not in breaker
