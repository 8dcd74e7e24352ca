"""Setting up and delivering posts through the real Telegram adapter."""

import asyncio

import pytest

from bot.scheduler import courier
from tests.standins.telegram.limits import FloodControl


@pytest.fixture
async def admin(telegram):
    admin = telegram.person("Admin", admin=True)
    await admin.say("/announce 9 UTC", telegram.group)
    return admin


def posts(chat):
    return [message for message in chat.messages if "new puzzles are here" in message.text]


async def test_only_admins_can_set_it_up_or_press_its_buttons(telegram, admin):
    ann = telegram.person("Ann")
    assert "Only those who manage" in await ann.in_room("announce", time="off")
    assert "Only admins" in await ann.tap(await admin.in_room("announce"), "Stop")
    assert "/remind" in await admin.command("announce", time="9")
    anonymous = telegram.group.send_anonymously("/announce 9:30 PM new york no recap")
    done = await telegram.answer_to(anonymous, telegram.group)
    assert "21:30, New York time\nYesterday's recap: off" in done


async def test_a_topic_and_a_channel_get_their_own_posts(telegram):
    admin = telegram.person()
    forum = telegram.server.group("Forum", [admin.user], forum=True)
    channel = telegram.server.channel("News")
    await admin.say("/announce 9 UTC", forum, thread=7)
    await telegram.server.confirmed(channel.post("/announce 9 UTC"))
    await telegram.at("2026-06-16 09:00")
    assert [post.thread for post in posts(forum)] == [7]
    assert len(posts(channel)) == 1


async def test_a_missing_right_is_named_in_private_since_the_group_is_closed(telegram, admin):
    await admin.command("start")
    telegram.group.muted = True
    await admin.in_room("announce", time="10")
    assert "Please give me Send Messages" in admin.direct_messages()[-1]


@pytest.mark.parametrize("fault", [{"status": 502}, {"retry_after": 5}])
async def test_a_passing_fault_is_retried(telegram, admin, fault):
    telegram.server.fail("sendMessage", **fault)
    await telegram.at("2026-06-16 09:00:00")
    assert "I keep trying" in await admin.in_room("announce")
    await telegram.at("2026-06-16 09:00:05")
    assert len(posts(telegram.group)) == 1


async def test_a_timeout_is_retried(telegram, admin, monkeypatch):
    with monkeypatch.context() as impatient:
        impatient.setattr(courier, "SEND_TIMEOUT", 1.2)
        telegram.server.stall("sendMessage", 60)
        await telegram.at("2026-06-16 09:00:00")
    await telegram.at("2026-06-16 09:00:05")
    assert len(posts(telegram.group)) == 1


@pytest.mark.parametrize(("fault", "why"), [("kicked", "I was removed"), ("muted", "permission")])
async def test_a_lasting_fault_pauses_that_target_alone(telegram, admin, fault, why):
    other = telegram.server.group("Other", [admin.user])
    await admin.say("/announce 9 UTC", other)
    setattr(telegram.group, fault, True)
    await telegram.at("2026-06-16 09:00")
    setattr(telegram.group, fault, False)
    await telegram.at("2026-06-17 09:00")
    assert [len(posts(chat)) for chat in (telegram.group, other)] == [0, 2]
    assert why in await admin.in_room("announce")


@pytest.mark.parametrize("announced", [True, False])
async def test_a_supergroup_keeps_the_groups_setting_and_streak(telegram, admin, announced):
    people = [telegram.person(name) for name in ("Ann", "Bob", "Cat")]
    link = await admin.in_room("fruit")
    for person in people:
        await person.tap(link, "Fruit Code")
        await person.win()
    if update := telegram.group.upgrade(announced):
        await telegram.server.confirmed(update)
    await telegram.at("2026-06-16 09:00")
    for person in people:
        await person.win()
    await telegram.at("2026-06-17 09:00")
    assert len(posts(telegram.group)) == 2
    assert "Our streak: 2 days" in posts(telegram.group)[1].text
    assert "09:00, UTC time" in await admin.in_room("announce")


async def test_joining_brings_one_hello_and_leaving_removes_the_settings(telegram, admin):
    await telegram.at("2026-06-16 09:00")
    await telegram.server.confirmed(telegram.group.kick_bot())
    hello = await telegram.answer_to(telegram.group.add_bot(), telegram.group)
    assert "/announce" in hello
    assert await telegram.answer_to(telegram.group.mute_bot(), telegram.group) is None
    assert await telegram.answer_to(telegram.group.add_bot(), telegram.group) is None
    assert "because I was removed" in await admin.in_room("announce")
    assert "which time zone?" in await admin.in_room("announce", time="10")
    assert "Next post: tomorrow" in await admin.in_room("announce", time="10 UTC")


async def test_a_reminder_asked_for_in_a_group_is_set_in_private_and_stops_on_a_block(telegram):
    ann = telegram.person()
    question = await ann.tap(await ann.in_room("remind", time="8pm"), "Set my reminder")
    assert "20:00, UTC time" in await ann.tap(question, "Yes")
    await telegram.server.confirmed(ann.user.block())
    await telegram.server.confirmed(ann.user.unblock())
    await telegram.at("2026-06-15 20:00")
    assert "could not message you" in await ann.command("remind")
    assert not any("nudge" in message for message in ann.direct_messages())
    assert "is off" in await ann.in_room("remind", time="off")
    assert "is off" in await ann.command("remind")


async def test_a_crowd_of_posts_stays_inside_the_limits_and_a_reply_goes_first(telegram):
    ann, server = telegram.person(), telegram.server
    groups = [server.group(f"Group {number}", [ann.user]) for number in range(70)]
    commands = [ann.user.send("/announce 9 UTC", group) for group in groups]
    await server.confirmed(commands[-1], timeout=120)  # seventy take long on a busy machine
    await server.until(lambda: all(group.messages for group in groups))
    server.flood_control = FloodControl(asyncio.get_running_loop().time)
    posting = asyncio.create_task(telegram.at("2026-06-16 09:00"))
    await server.until(lambda: any(map(posts, groups)))
    ann.user.send("/help")
    await server.until(lambda: ann.user.chat.messages)
    assert not all(map(posts, groups))
    await posting
    assert [len(posts(group)) for group in groups] == [1] * 70
    assert server.too_many == 0
