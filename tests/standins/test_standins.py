"""The stand-ins work with the real client libraries, and their checks can fail."""

import asyncio
import io

import discord
import pytest
import telegram
import yarl
from telegram import InlineKeyboardButton as Button
from telegram import InlineKeyboardMarkup as Keyboard
from telegram.error import BadRequest, ChatMigrated, Forbidden, InvalidToken, RetryAfter

from tests.standins.discord_api import FakeDiscord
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
    server.timer = lambda: 1
    assert await bot.get_updates() == updates
    offset = updates[-1].update_id + 1
    poll = asyncio.create_task(bot.get_updates(offset, timeout=30))
    await server.confirmed(heard[-1])
    server.redeliver(heard[0])
    assert await poll == (updates[1],)
    assert await bot.get_updates(offset) == ()


async def test_telegram_cuts_a_hasty_poll_to_one_update(server, bot, ann):
    first = ann.send("one")["update_id"]
    ann.send("two")
    sizes = []
    for now, offset in [
        (0, None),
        (0.4, None),
        (0.8, None),
        (0.9, first),
        (1.3, first),
        (1.9, first),
    ]:
        server.timer = lambda now=now: now
        sizes.append(len(await bot.get_updates(offset)))
    assert sizes == [3, 1, 1, 2, 1, 2]


@pytest.mark.filterwarnings("ignore:.*retry_after")
async def test_telegram_counts_edits_toward_a_private_chats_limit(server, bot, ann):
    sent = await bot.send_message(ann.id, "0")
    for text in "1234":
        await sent.edit_text(text)
    with pytest.raises(RetryAfter):
        await sent.edit_text("5")
    assert [message.text for message in ann.chat.messages] == ["4"]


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


class EchoClient(discord.AutoShardedClient):
    def __init__(self):
        super().__init__(intents=discord.Intents(guilds=True), guild_ready_timeout=0.01)
        self.tree = discord.app_commands.CommandTree(self)
        self.presses = asyncio.Queue()

        @self.tree.command()
        async def echo(interaction: discord.Interaction, word: str):
            await interaction.response.send_message(word, ephemeral=True)

    async def before_identify_hook(self, shard_id, *, initial=False):
        """Skip the five seconds between shards."""

    async def on_interaction(self, interaction):
        if interaction.message:
            self.presses.put_nowait(interaction)


@pytest.fixture
async def fake(monkeypatch):
    async with FakeDiscord(shards=2, rate_limits=True) as fake:
        gateway = yarl.URL(fake.gateway_url)
        monkeypatch.setattr(discord.http.Route, "BASE", fake.api_url)
        monkeypatch.setattr(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", gateway)
        fake.guild(), fake.guild()
        yield fake


@pytest.fixture
async def client(fake):
    async with EchoClient() as client:
        await client.login(fake.token)
        await client.tree.sync()
        connection = asyncio.create_task(client.connect())
        await fake.ready()
        yield client
    await connection


async def test_discord_logs_in_and_answers_on_every_shard(fake, client):
    for guild in [*fake.guilds, None]:
        reply = await (await fake.slash(5, "echo", guild, word="hello")).reply()
        assert (reply["content"], reply["flags"]) == ("hello", 64)
    assert (fake.logins, fake.syncs, fake.intents) == (2, 1, 1)
    async with EchoClient() as stranger:
        with pytest.raises(discord.LoginFailure):
            await stranger.login("wrong")


async def test_discord_takes_one_timely_response(fake, client):
    post = await client.get_partial_messageable(fake.guilds[0].channels[0]).send("Play")
    press = await fake.press(5, fake.posts[post.channel.id][0], "play")
    interaction = await client.presses.get()
    await interaction.response.defer(ephemeral=True, thinking=True)
    await interaction.followup.send(file=discord.File(io.BytesIO(b"png"), "board.png"))
    reply = await press.reply()
    assert (press.deferred, reply["flags"]) == (True, 64)
    assert fake.files[reply["attachments"][0]["id"]] == b"png"
    with pytest.raises(discord.HTTPException, match="40060"):
        await discord.InteractionResponse(interaction).defer()
    late = await fake.press(5, reply, "play")
    late.sent -= 3
    with pytest.raises(discord.NotFound, match="10062"):
        await (await client.presses.get()).response.defer()


async def test_discord_enforces_nonces_and_the_global_limit(fake, client):
    channel = await client.create_dm(discord.Object(5))
    await asyncio.gather(*(channel.send("hello", nonce=f"n{n // 2}") for n in range(80)))
    assert len(fake.posts[fake.dm(5)]) == 40
    assert fake.too_many
