"""The next bare message answers the bot's question, and every typed value is read whole."""

import pytest

from bot.chat import Room


@pytest.fixture
async def ann(world):
    ann = world.person()
    await ann.command("timezone", zone="UTC")
    await ann.command("fruit")
    yield ann
    assert "0/5" in await ann.command("fruit")


@pytest.mark.parametrize(
    ("command", "answer", "result"),
    [
        ("remind", "1215", "message you at 12:15"),
        ("timezone", "14:01", "more than one time zone"),
        ("timezone", "London", "is now London"),
        ("archive", "14.5", "Fruit Code #134"),
        ("challenge", "apple pear pear grapes", "Your challenge is ready: Fruit Code"),
    ],
)
async def test_the_answer_is_taken_also_after_a_restart(world, ann, command, answer, result):
    await ann.command(command)
    await world.restart()
    assert result in await ann.say(answer)


async def test_an_answer_that_cannot_be_used_is_asked_for_again(ann):
    await ann.command("remind")
    assert "can't read 1166 as a time" in await ann.say("1166")
    assert "19:30" in await ann.say("7:30 pm")
    await ann.command("archive")
    assert "has not come yet" in await ann.say("14.11")
    assert "has not come yet" in await ann.say("1133")
    assert "Never mind" in await ann.say("cancel")
    await ann.command("timezone")
    assert "Tap Check" in await ann.say("apple apple pear pear")


@pytest.mark.parametrize("something", ["tap", "stats", "help", "wait", "refusal"])
async def test_a_question_lapses_when_the_player_moves_on(direct, clock, something):
    ann = direct.person()
    board = await ann.command("fruit")
    await ann.command("remind")
    if something == "tap":
        await ann.tap(board, "🍎")
    elif something == "wait":
        clock.advance(minutes=10)
    elif something == "refusal":
        await ann.guess("12")
    else:
        await ann.command(something)
    assert "1/5\n🍎🫐🍎🍊" in await ann.say("1215")


async def test_an_answer_that_is_delivered_twice_is_no_guess(direct):
    ann = direct.person()
    await ann.command("fruit")
    await ann.command("archive")
    answer = ann.request(text="1133")
    await ann.send(answer)
    await ann.command("stats")
    await ann.send(answer)
    assert "0/5" in await ann.command("fruit")


@pytest.mark.parametrize(
    ("answers", "zone"), [(["yes"], "UTC"), (["12:01"], "UTC"), (["no", "Tokyo"], "Tokyo")]
)
async def test_a_reminders_question_about_the_clock_takes_typed_answers(direct, answers, zone):
    ann = direct.person()
    assert "is it 12:00 for you" in await ann.command("remind", time="8pm")
    for answer in answers:
        reply = await ann.say(answer)
    assert f"message you at 20:00, {zone} time" in reply


@pytest.mark.parametrize(
    ("home", "text", "result"),
    [
        ("phoenix", "8pm MST", "message you at 20:00, Phoenix time"),
        ("london", "8pm GMT", "message you at 20:00, UTC time"),
        ("london", "8pm tokyo", "message you at 20:00, Tokyo time"),
        ("", "8pm PST", "message you at 20:00, Los Angeles time"),
        ("", "8pm berlin", "message you at 20:00, Berlin time"),
        ("london", "8pm bananas", "bananas"),
        ("london", "in 2h", "time of day"),
        ("london", "Off.", "reminder is off"),
    ],
)
async def test_a_reminder_never_moves_the_puzzle_day_unasked(direct, home, text, result):
    ann = direct.person()
    before = await ann.command("timezone", zone=home) and await ann.command("timezone")
    assert result in await ann.command("remind", time=text)
    assert ("reminder is off" in await ann.command("remind")) != ("message you" in result)
    assert (await ann.command("timezone")).text == before.text


async def test_a_time_on_another_clock_can_be_moved_to_or_taken_as_ones_own(direct):
    ann = direct.person()
    await ann.command("timezone", zone="london")
    question = await ann.command("remind", time="8pm PST")
    assert "04:00, London time" in question
    assert "message you at 20:00, London time" in await ann.tap(question, "20:00, London time")
    assert "is now Los Angeles" in await ann.tap(question, "move my day")
    assert "message you at 20:00, Los Angeles time" in await ann.command("remind")


@pytest.mark.parametrize(
    ("time", "timezone", "result", "saved"),
    [
        ("8 in the evening", "Berlin", "20:00, Berlin time", True),
        ("half past 7", "Berlin", "07:30, Berlin time", True),
        ("9am CET", "Paris", "09:00, Paris time", True),
        ("every day at 9am berlin", "", "09:00, Berlin time", True),
        ("9am EST", "Berlin", "in which time zone?", False),
        ("9 bananas", "Berlin", "bananas", False),
        ("in 10 minutes", "Berlin", "time of day", False),
    ],
)
async def test_a_daily_posts_time_is_read_whole(direct, time, timezone, result, saved):
    admin = direct.person(room=Room("server"), admin=True)
    assert result in await admin.command("announce", time=time, timezone=timezone)
    assert ("no daily post" not in await admin.command("announce")) == saved


async def test_an_abbreviation_does_not_move_a_chat_unasked(direct):
    admin = direct.person(room=Room("server"), admin=True)
    await admin.command("announce", time="9 berlin")
    question = await admin.command("announce", time="10am EST")
    assert "09:00, Berlin time" in await admin.command("announce")
    assert "10:00, New York time" in await admin.tap(question, "New York")


async def test_in_a_group_an_admin_answers_by_replying(telegram):
    admin, bob, group = telegram.person(admin=True), telegram.person("Bob"), telegram.group
    when = await admin.in_room("announce")
    assert await bob.say("9am", group, reply_to=when.message) is None
    assert await admin.say("let me think", group, reply_to=when.message) is None
    where = await admin.say("8 in the evening", group, reply_to=when.message)
    assert "20:00, Berlin time" in await admin.say("Berlin", group, reply_to=where.message)


async def test_opening_a_link_changes_nothing(telegram):
    ann = telegram.person()
    await ann.command("remind", time="20:00 london")
    for payload in ("go_remind-off", "go_remind-0300-london", "go_remind-0300"):
        question = await ann.say(f"/start {payload}")
        assert "?" in question
        assert "message you at 20:00" in await ann.command("remind")
    assert "message you at 03:00" in await ann.tap(question, "Yes")
    for payload in ("go_challenge-1122", "go_challenge-random"):
        assert "Set a code" in await ann.say(f"/start {payload}")
    assert not any("Results" in label for label in (await ann.command("challenge")).labels)


async def test_a_question_that_is_asked_again_has_a_way_back_to_the_board(direct):
    ann = direct.person()
    await ann.command("fruit")
    await ann.command("archive")
    assert "Fruit Code #166 · 0/5" in await ann.tap(await ann.say("1133"), "Cancel")
    await ann.command("timezone")
    assert "Never mind" in await ann.say("no")
    assert "1/5" in await ann.say("1133")


async def test_a_reply_to_an_old_question_answers_it_and_thanks_leave_it_open(telegram, clock):
    ann = telegram.person()
    await ann.command("fruit")
    question, menu = await ann.command("timezone"), await ann.command("play")
    clock.advance(minutes=11)
    assert "more than one time zone" in await ann.say("1411", reply_to=question.message)
    await ann.command("remind")
    await ann.say("thanks")
    assert "12:15 reminder" in await ann.say("1215")
    await ann.say("cancel")
    assert "Tap Check" in await ann.say("1215", reply_to=menu.message)
    assert "1/5\n🍎🫐🍎🍊" in await ann.say("check")


@pytest.mark.parametrize(
    ("answer", "result"),
    [
        ("Yes!", "is now UTC"),
        ("12:00", "is now UTC"),
        ("no", "tap your part of the world"),
        ("17:30", "is now Kolkata"),
        ("1233", "Is that guess for Code Breaker?"),
    ],
)
async def test_the_first_finished_boards_question_takes_typed_answers(direct, answer, result):
    ann = direct.person()
    assert "Is it 12:00 for you?" in await ann.win()
    assert result in await ann.say(answer)


async def test_while_a_code_is_being_set_no_daily_takes_a_message(direct):
    ann = direct.person()
    await ann.command("challenge", mode="classic")
    assert "Is that guess for Fruit Code?" in await ann.say("apple apple pear pear")
    assert "Never mind" in await ann.say("cancel")
    assert "Which game" in await ann.say("1122")


async def test_a_mode_or_a_reminder_can_be_asked_for_in_words(direct):
    ann = direct.person()
    await ann.command("practice")
    assert "hard (practice)" in await ann.say("hard")
    assert "20:00 reminder" in await ann.say("Remind me at 8pm 🙏")
