"""One live board, posts on a member's behalf and our emoji, with replies of the tests' making."""

import asyncio
import gc
from dataclasses import replace

import discord as library
import pytest

from adapters.discord import client, emoji
from adapters.discord.connection import DiscordConnection
from bot.chat import Button, Picture, Placement, Reply, Room
from bot.engine.variants import VARIANTS
from bot.posting import Undeliverable
from bot.views.parts.symbols import pegs
from tests.adapters.discord_serving import ANN, serving
from tests.process.install import eventually
from tests.standins.discord_api.interactions import Refusal
from tests.standins.discord_api.reading import EMOJI

BOB = 8
APPLE = pegs(VARIANTS["fruit"], "1")
BOARD = Reply("Board", [[Button(APPLE, "peg")]], Placement.PRIVATE, live="game")
SHARED = replace(BOARD, place=Placement.PUBLIC)
DONE = Reply("Done", place=Placement.PRIVATE)


class Stage:
    """The real adapter on the stand-in, with a bot that answers as it is told."""

    def __init__(self, server, bot, clock):
        self.fake, self.guild = server, server.guild(channels=2)
        self.channel = self.guild.channels[0]
        self.connection = DiscordConnection(bot, clock, server.token)
        bot.handle, bot.place = self._handle, lambda _: self._reply.place

    async def _handle(self, request):
        self.outlet = request.outlet
        for state in self._refreshes:
            request.outlet.refresh(state)
        return self._reply

    async def say(self, reply, *refreshes, user=ANN, on=None):
        self._reply, self._refreshes = reply, refreshes
        if on:
            sent = await self.fake.press(user, on, "peg")
        else:
            sent = await self.fake.slash(user, "fruit", self.guild)
        await sent.reply(30)
        await self.connection.client.in_flight.finish()
        return sent.messages[-1]

    async def leaves(self, *messages):
        await self.fake.until(
            lambda: self.fake.standing(self.channel) == [m["id"] for m in messages]
        )

    def texts(self, message):
        shown = (m for sent in self.fake.interactions.values() for m in sent.messages)
        return [m["content"] for m in shown if m["id"] == message["id"]]


@pytest.fixture
def stage(fake, bot, clock):
    return Stage(fake, bot, clock)


async def has_emoji(connection):
    async def ready():
        return connection.client.markup.emoji

    await eventually(ready)


@pytest.mark.parametrize("in_dm", [False, True])
async def test_a_private_board_retires_its_players_last_but_a_final_one_stays(stage, in_dm):
    if in_dm:
        stage.guild, stage.channel = None, stage.fake.dm(ANN)
    async with serving(stage.connection):
        others = [await stage.say(replace(BOARD, live="another"))]
        others += [] if in_dm else [await stage.say(BOARD, user=BOB)]
        await stage.say(replace(BOARD, place=Placement.EDIT), on=await stage.say(BOARD))
        final = await stage.say(replace(BOARD, final=True))
        await stage.say(BOARD)
        await stage.leaves(*others, final, await stage.say(BOARD))
    assert stage.fake.refusals == []


async def test_a_board_that_can_still_be_retired_keeps_no_interaction_in_memory(stage):
    def interactions():
        gc.collect()
        kept = (thing for thing in gc.get_objects() if type(thing) is library.Interaction)
        return [each for each in kept if each.client is stage.connection.client]

    async with serving(stage.connection):
        await stage.say(BOARD)
        shared = await stage.say(SHARED)
        stage.outlet = None  # which holds the last request
        assert interactions() == []
        await stage.leaves(shared, await stage.say(BOARD))


async def test_a_board_is_left_once_its_token_is_dead_or_it_shows_something_else(stage, clock):
    async with serving(stage.connection):
        old = await stage.say(BOARD)
        clock.advance(minutes=16)
        menu = await stage.say(replace(DONE, place=Placement.EDIT), on=await stage.say(BOARD))
        await stage.say(BOARD)
        await stage.leaves(old, menu, await stage.say(BOARD))
    assert stage.fake.refusals == []


async def test_a_board_that_cannot_be_deleted_loses_its_buttons(stage):
    stage.fake.fail("DELETE", Refusal(403, 50013, "Missing Permissions"))
    async with serving(stage.connection):
        await stage.say(BOARD)
        [first] = stage.fake.interactions.values()
        await stage.say(BOARD)
        await stage.fake.until(lambda: not first.messages[-1]["components"])


async def test_a_public_board_is_retired_after_a_restart(stage):
    async with serving(stage.connection):
        await stage.say(SHARED)
    async with serving(stage.connection):
        await stage.leaves(await stage.say(SHARED, user=BOB))


async def test_refreshes_show_the_newest_state_in_every_channel_until_the_final(stage):
    states = [replace(SHARED, text=str(number)) for number in range(5)]
    drawn = replace(SHARED, text="Won", picture=Picture(bytes, "alt", "", png=b"png"), final=True)
    other = stage.guild.channels[1]
    async with serving(stage.connection):
        board = await stage.say(SHARED)
        await stage.outlet.post(Room(str(stage.guild.id), str(other)), SHARED)
        await stage.say(DONE, *states)
        await stage.say(DONE, drawn)
        await stage.say(DONE, SHARED)
    [post] = stage.fake.posts[other]
    assert stage.texts(board) == ["Board", "4", "Won"]
    assert (post["content"], len(post["attachments"])) == ("Won", 1)


async def test_a_users_install_refreshes_by_token_or_else_posts_anew(stage, clock):
    stage.guild = stage.fake.guild_of_a_user()
    async with serving(stage.connection):
        board = await stage.say(SHARED)
        await stage.say(DONE, replace(SHARED, text="By its own token"))
        clock.advance(minutes=10)
        assert (await stage.say(BOARD, on=board))["flags"] == 64
        clock.advance(minutes=10)
        await stage.say(DONE, replace(SHARED, text="By the press"))
        clock.advance(minutes=10)
        anew = await stage.say(DONE, replace(SHARED, text="Anew"))
        await stage.say(DONE, replace(SHARED, text="Again"))
        with pytest.raises(Undeliverable):
            await stage.outlet.post(Room(str(stage.guild.id), "1"), SHARED)
    assert stage.texts(board) == ["Board", "By its own token", "By the press"]
    assert (stage.texts(anew), anew["flags"]) == (["Anew", "Again"], 0)
    assert stage.fake.refusals == []


async def test_a_member_may_write_only_where_their_own_permissions_say(discord):
    closed = library.PermissionOverwrite(send_messages=False)
    rules = discord.guild.create_text_channel(
        "rules", overwrites={discord.guild.default_role: closed}
    )
    ann, answers = discord.person(), []

    async def handle(request):
        for channel in (discord.channel.id, rules.id, 1):
            answers.append(await request.outlet.may_write(Room(request.room.chat, str(channel))))
        return DONE

    discord.bot.handle = handle
    for channel in (discord.channel, rules):
        await ann.member.slash(channel, "fruit")
    assert answers == [True, False, False] * 2


async def test_emoji_are_uploaded_once_despite_a_failure_and_only_our_old_ones_go(stage):
    server = stage.fake
    server.emoji.names = {"1": "apple_cp000000", "2": "logo"}
    server.fail("POST .*/emojis", Refusal(400, 30008, "Too many"), times=10_000)
    async with serving(stage.connection):
        assert (await stage.say(Reply(APPLE)))["content"] == "🍎"
        server.mend()
        await server.until(lambda: "1" not in server.emoji.names, 60)
    async with serving(stage.connection):
        await has_emoji(stage.connection)
        name, number = EMOJI.fullmatch((await stage.say(Reply(APPLE)))["content"]).groups()
    assert name.startswith("apple_")
    assert server.emoji.names[number] == name
    assert (server.emoji.uploads, server.emoji.names["2"]) == (len(emoji.SYMBOLS), "logo")


async def test_a_refused_emoji_gives_unicode_until_it_is_uploaded_again(stage, monkeypatch):
    monkeypatch.setattr(emoji, "PAUSE_AFTER_REFUSAL", 0)
    async with serving(stage.connection):
        await has_emoji(stage.connection)
        [button] = (await stage.say(BOARD))["components"][0]["components"]
        del stage.fake.emoji.names[button["emoji"]["id"]]
        assert (await stage.say(BOARD))["components"][0]["components"][0]["label"] == "🍎"
        await has_emoji(stage.connection)
    assert stage.fake.emoji.uploads == 1


async def test_commands_are_tappable_once_they_are_registered(discord):
    text = (await discord.person().command("help")).message.content
    assert "</play:" in text


async def test_a_slow_completion_is_not_waited_for(discord, monkeypatch):
    async def ask():
        return await ann.member.autocomplete(discord.channel, "timezone", "zone", "berl")

    async def complete(request, option):
        await asyncio.sleep(0.01)
        return {"value": "From the games"}

    ann, discord.bot.complete = discord.person(), complete
    monkeypatch.setattr(client, "DEFER_BY", 600)
    assert [choice["name"] for choice in await ask()] == ["From the games"]
    monkeypatch.setattr(client, "DEFER_BY", -1)
    assert await ask() == []
