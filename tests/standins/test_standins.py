"""The stand-ins work with the real client libraries, and their checks can fail."""

import asyncio

import pytest
import telegram
from telegram import InlineKeyboardButton as Button
from telegram import InlineKeyboardMarkup as Keyboard
from telegram.error import BadRequest, ChatMigrated, Forbidden, InvalidToken, RetryAfter

from tests.standins.telegram import FakeTelegram


@pytest.fixture
async def server():
    async with FakeTelegram(rate_limits=True, timer=lambda: 0) as server:
        yield server


@pytest.fixture
async def bot(server):
    async with telegram.Bot(server.token, base_url=server.url + "/bot") as bot:
        yield bot


@pytest.fixture
def ann(server):
    ann = server.user("Ann")
    ann.send("/start")
    return ann


async def test_telegram_refuses_what_breaks_a_limit(server, bot, ann):
    link = f"https://t.me/{server.username}?start=a:b"
    broken = [
        ("too long", "x" * 4097, []),
        ("Unsupported start tag", "1 <2> 3", []),
        ("find end tag", "<b>open", []),
        ("data_invalid", "x", [Button("x", callback_data="é" * 33)]),
        ("markup is too long", "x", [Button("x", callback_data="x")] * 9),
        ("url_invalid", "x", [Button("x", url=link)]),
    ]
    for problem, text, row in broken:
        with pytest.raises(BadRequest, match=f"(?i){problem}"):
            await bot.send_message(ann.id, text, "HTML", reply_markup=Keyboard([row]))
    with pytest.raises(BadRequest, match="caption is too long"):
        await bot.send_photo(ann.id, b"png", "x" * 1025)
    assert len(server.violations) == len(broken) + 1
    await bot.send_message(ann.id, f"<b>{'&lt;' * 4096}</b>", "HTML")
    assert [message.entities for message in ann.chat.messages] == [[("b", "<" * 4096)]]


async def test_telegram_edits_and_answers(server, bot, ann):
    keys = Keyboard([[Button("Go", callback_data="go")]])
    sent = await bot.send_photo(ann.id, b"one", "1234", reply_markup=keys)
    query = ann.press(ann.chat.messages[0], "Go")["callback_query"]["id"]
    await bot.answer_callback_query(query)
    with pytest.raises(BadRequest, match="too old"):
        await bot.answer_callback_query(query)
    with pytest.raises(BadRequest, match="not modified"):
        await sent.edit_caption("1234", reply_markup=keys)
    with pytest.raises(BadRequest, match="no text"):
        await sent.edit_text("words")
    await sent.edit_media(telegram.InputMediaPhoto(b"two", "5678"))
    await bot.send_document(ann.id, b"{}", filename="data.json")
    board, export = ann.chat.messages
    assert (board.photo, board.text, board.buttons, board.edits) == (b"two", "5678", [], 1)
    assert export.document == ("data.json", b"{}")


async def test_telegram_repeats_updates_until_confirmed(server, bot, ann):
    group, channel = server.group("Club", admins=[ann]), server.channel("News")
    ann.send("unheard in privacy mode", group)
    heard = [ann.send_sticker(), ann.inline(""), group.mute_bot(), channel.mute_bot(), ann.block()]
    updates = await bot.get_updates()
    assert len(updates) == len(heard) + 1
    assert await bot.get_updates() == updates
    offset = updates[-1].update_id + 1
    poll = asyncio.create_task(bot.get_updates(offset, timeout=30))
    await server.confirmed(heard[-1])
    server.redeliver(heard[0])
    assert await poll == (updates[1],)
    assert await bot.get_updates(offset) == ()


@pytest.mark.filterwarnings("ignore:.*retry_after")
async def test_telegram_refuses_closed_chats_and_floods(server, bot, ann):
    with pytest.raises(InvalidToken):
        await telegram.Bot("1:wrong", server.url + "/bot", request=bot.request).get_me()
    with pytest.raises(Forbidden, match="initiate"):
        await bot.send_message(server.user("Bob").id, "hello")
    group = server.group("Club", admins=[ann, server.user("Cy")])
    group.upgrade(announce=False)
    with pytest.raises(ChatMigrated):
        await bot.send_message(group.old_id, "hello")
    assert (await bot.get_chat(group.id)).type == "supergroup"
    assert len(await bot.get_chat_administrators(group.id)) == 2
    server.fail("sendMessage", after_effect=True)
    with pytest.raises(telegram.error.NetworkError):
        await bot.send_message(group.id, "arrives all the same")
    for _ in range(19):
        await bot.send_message(group.id, "hello")
    with pytest.raises(RetryAfter):
        await bot.send_message(group.id, "hello")
    assert (len(group.messages), server.too_many, server.violations) == (20, 1, [])
