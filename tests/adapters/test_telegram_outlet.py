"""Reaching a Telegram group on a member's behalf, and what its messages show."""

from urllib.parse import parse_qs, urlsplit

import pytest

from bot.chat import Button, Picture, Placement, Reply, Room
from bot.posting import TryLater, Undeliverable
from bot.spans import Span, countdown, mention
from tests.standins.telegram.limits import FloodControl


def board(text, **more):
    picture = Picture(bytes, "", f"{text} as text", png=text.encode())
    return Reply(text, [[Button("Key", "key")]], picture=picture, live="game", **more)


def room_of(chat, topic=""):
    return Room(str(chat.id), str(topic))


def shown(chat):
    return [(message.text, message.photo) for message in chat.messages]


class Script:
    """Stands in for the handlers: it keeps the last request, and gives the reply it is told to."""

    reply = Reply("Hello", [[Button("Key", "key")]], Placement.PRIVATE)
    request = None

    async def handle(self, request):
        self.request = request
        return self.reply


@pytest.fixture
def script(telegram, monkeypatch):
    script = Script()
    monkeypatch.setattr(telegram.bot, "handle", script.handle)
    return script


@pytest.fixture
def ann(telegram):
    return telegram.person()


@pytest.fixture
async def outlet(ann, script):
    await ann.command("any")
    return script.request.outlet


async def test_who_may_write_in_a_group(telegram, ann, outlet):
    group, user, room = telegram.group, ann.user, room_of(telegram.group)
    assert await outlet.may_write(room)
    for change in (group.restrict, group.remove, lambda user: group.remove(user, ban=True)):
        change(user)
        assert not await outlet.may_write(room)
    group.restrict(user, is_member=False, can_send_messages=True)
    assert not await outlet.may_write(room)
    group.restrict(user, can_send_messages=True)
    assert await outlet.may_write(room)
    group.permissions["can_send_messages"] = False
    assert not await outlet.may_write(room)
    group.standings.clear()
    assert not await outlet.may_write(room)
    group.admins += [telegram.server.user("Owner"), user]
    group.upgrade(announce=False)
    assert await outlet.may_write(room)
    telegram.server.fail("getChatMember")
    with pytest.raises(TryLater):
        await outlet.may_write(room)
    group.kicked = True
    assert not await outlet.may_write(room)


async def test_a_channels_subscriber_may_not_write(telegram, ann, outlet):
    channel = telegram.server.channel("News", [telegram.server.user("Owner")])
    assert not await outlet.may_write(room_of(channel))
    channel.admins.append(ann.user)
    assert await outlet.may_write(room_of(channel))


async def test_a_typed_message_proves_it_but_a_tap_does_not(telegram, ann, script):
    hello, room = await ann.in_room("any"), room_of(telegram.group)
    assert await script.request.outlet.may_write(room)
    assert "getChatMember" not in dict(telegram.server.calls)
    telegram.group.restrict(ann.user)
    await ann.tap(hello, "Key")
    assert not await script.request.outlet.may_write(room)


async def test_a_post_follows_an_upgrade_and_can_do_without_its_picture(telegram, outlet):
    group, room = telegram.group, room_of(telegram.group)
    group.upgrade(announce=False)
    await outlet.post(room, board("one"))
    assert shown(group) == [("one", b"one")]
    telegram.refuse_picture()
    await outlet.post(room_of(group), board("two"))
    await telegram.at_rest()
    assert shown(group) == [("two as text", None)]
    group.muted = True
    with pytest.raises(Undeliverable):
        await outlet.post(room, board("three"))


async def test_a_refresh_edits_every_public_board_and_no_private_one(telegram, ann, script, outlet):
    forum = telegram.server.group("Forum", forum=True)
    script.reply = board("private", place=Placement.PRIVATE)
    await ann.command("any")
    await outlet.post(room_of(telegram.group), board("first"))
    await outlet.post(room_of(forum, topic := forum.topic("Games")), board("first"))
    outlet.refresh(board("second"))
    outlet.refresh(board("last", final=True))
    await telegram.at_rest()
    outlet.refresh(board("too late"))
    await telegram.at_rest()
    assert shown(telegram.group) == shown(forum) == [("last", b"last")]
    assert forum.messages[0].thread == topic
    assert shown(ann.user.chat)[-1] == ("private", b"private")
    assert await telegram.bot.live_messages.handles("telegram", "game") == []


async def test_refreshes_keep_inside_the_limit_and_end_on_the_newest(telegram, outlet):
    telegram.timer.held = True
    telegram.server.flood_control = FloodControl(telegram.timer.now)
    await outlet.post(room_of(telegram.group), board("0"))
    for number in range(1, 26):
        outlet.refresh(board(str(number)))
        await telegram.at_rest()
    telegram.timer.release()
    await telegram.at_rest()
    [message] = telegram.group.messages
    assert (message.text, message.edits, telegram.server.too_many) == ("25", 20, 0)


async def test_a_refresh_outlives_a_restart_but_not_a_deletion(telegram, ann, script, outlet):
    await outlet.post(room_of(telegram.group), board("first"))
    await telegram.restart()
    telegram.bot.handle = script.handle
    await ann.command("any")
    script.request.outlet.refresh(board("second"))
    await telegram.at_rest()
    assert shown(telegram.group) == [("second", b"second")]
    telegram.group.messages.clear()
    script.request.outlet.refresh(board("third"))
    await telegram.at_rest()
    assert shown(telegram.group) == []


async def test_a_board_on_its_way_catches_up_with_a_refresh(telegram, ann, script, outlet):
    telegram.timer.held = True
    telegram.server.fail("sendPhoto", retry_after=3)
    script.reply = board("stale", place=Placement.PUBLIC)
    await ann.in_room("any")
    outlet.refresh(board("fresh"))
    await telegram.at_rest()
    telegram.timer.release()
    await telegram.at_rest()
    assert shown(telegram.group) == [("fresh", b"fresh")]


async def test_many_people_edit_one_pictured_board(telegram, script, outlet):
    await outlet.post(room_of(telegram.group), board("start"))
    [posted] = telegram.public_messages()
    kept = board("").picture._replace(unchanged=True, png=b"")
    row = Reply("row", [[Button("Key", "key")]], Placement.EDIT, picture=kept, live="game")
    for name, reply in [("Bob", board("guess", place=Placement.EDIT)), ("Cat", row)]:
        script.reply = reply
        await telegram.person(name).tap(posted, "Key")
    assert telegram.group.messages == [posted.message]
    assert shown(telegram.group) == [("row", b"guess")]


async def test_a_pictured_share_keeps_its_button(ann, script):
    card = Picture(bytes, "", "3/5", png=b"card")
    script.reply = Reply("3/5", [[Button("Send to a chat", shares="3/5")]], picture=card)
    shared = await ann.command("any")
    assert shared.message.photo == b"card"
    assert parse_qs(urlsplit(shared.data("Send to a chat")).query)["text"] == ["3/5"]


async def test_a_countdown_is_live_in_a_message_and_words_in_a_toast(ann, script):
    text = f"Next {countdown(1800000000.5, 'in <5 h')}"
    script.reply = Reply(text, [[Button("Key", "key")]])
    screen = await ann.command("any")
    assert screen.message.html == 'Next <tg-time unix="1800000000" format="r">in &lt;5 h</tg-time>'
    script.reply = Reply(text, place=Placement.NOTICE)
    assert (await ann.tap(screen, "Key")).text == "Next in <5 h"


async def test_a_topic_is_known_by_name_and_never_shown_by_id(telegram, ann, script):
    forum = telegram.server.group("Forum", forum=True)
    topic = forum.topic("Games")
    text = f"{mention(Span.CHANNEL, str(topic))}, {mention(Span.CHANNEL, '')}"
    script.reply = Reply(text, [[Button("Key", "key")]])
    screen = await ann.say("/any", forum, thread=topic)
    assert (screen.text, script.request.channel_name) == ("a topic, this chat", "Games")
    await ann.tap(screen, "Key")
    assert script.request.channel_name == "Games"
    await ann.say("/any", forum, thread=topic, reply_to=screen.message)
    assert script.request.channel_name == ""
