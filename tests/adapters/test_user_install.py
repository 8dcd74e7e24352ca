"""The Discord app on a user's own account, in places where the bot is not a member."""

import sqlite3
from contextlib import closing

import pytest

from tests.process.install import Install
from tests.standins.discord_api import FakeDiscord, payloads

ANN, BOB = 7, 8  # only Ann has installed the app
SERVER, OTHER_DM = 0, 2
TO_USER = 1


class Elsewhere(FakeDiscord):
    """Every interaction comes through Ann's install, and the bot has joined no server."""

    def server(self):
        return {"guild": self.guild_without_bot()}

    def group_dm(self):
        channel = self.snowflake()
        people = [payloads.user(ANN), payloads.user(BOB)]
        self.channels[channel] = {"id": str(channel), "type": 3, "recipients": people}
        return {"channel": channel}

    def _dispatch(self, guild_id, event, data):
        context = SERVER if guild_id else OTHER_DM
        through = {"context": context, "authorizing_integration_owners": {str(TO_USER): str(ANN)}}
        return super()._dispatch(guild_id, event, data | through)


def private(message):
    return bool(message["flags"] & payloads.EPHEMERAL)


def stored(install, query):
    with closing(sqlite3.connect(install.folder / "data/cluepeg.db")) as database, database:
        return [value for (value,) in database.execute(query)]


@pytest.fixture
async def install(tmp_path):
    install = Install(tmp_path)
    install.discord = Elsewhere()
    async with install:
        yield install


@pytest.mark.parametrize("place", [Elsewhere.server, Elsewhere.group_dm])
async def test_boards_are_private_and_the_shared_one_is_for_everyone(install, place):
    discord = install.discord
    process, here = await install.serve(TELEGRAM_TOKEN=""), place(discord)

    async def slash(name, **options):
        return await (await discord.slash(ANN, name, **here, **options)).reply()

    async def tap(user, message, *labels):
        for label in labels:
            buttons = (b for row in message["components"] for b in row["components"])
            data = next(b["custom_id"] for b in buttons if b["label"] == label)
            message = await (await discord.press(user, message, data)).reply()
        return message

    def showing(message, words):
        edits = (m for sent in discord.interactions.values() for m in sent.messages)
        return next((m for m in edits if m["id"] == message["id"] and words in m["content"]), None)

    await discord.until(lambda: discord.commands)
    assert [c["name"] for c in discord.commands if OTHER_DM not in c["contexts"]] == ["announce"]
    assert all(
        (TO_USER in c["integration_types"]) == (OTHER_DM in c["contexts"]) for c in discord.commands
    )

    fruit = await tap(ANN, await slash("fruit"), *"🍎🍎🍐🍐", "✓ Check")
    assert "1/5" in fruit["content"]
    await slash("breaker")
    [code, *_] = stored(install, "SELECT code FROM games WHERE variant = 'classic'")
    breaker = await slash("guess", code=code)
    assert "Streak 1" in breaker["content"]

    challenge = await slash("challenge", code="1356")
    invitation = await tap(ANN, challenge, "Post it here")
    attempt = await tap(BOB, invitation, "Play")
    assert "0/10" in attempt["content"]
    assert all(map(private, (fruit, breaker, challenge, attempt)))

    board = await slash("together", mode="unique")  # so a guess with repeats cannot end it
    row = await tap(BOB, board, "Make a guess", *"🔴🔴🔶🔶")
    tapped = await tap(BOB, row, "✓ Check")
    stored(install, "UPDATE group_games SET guessed_at = guessed_at - 5")  # time to read its clue
    typed = await slash("guess", code="3344", game="together")
    assert all(map(private, (row, tapped, typed)))
    board = await discord.until(lambda: showing(board, "2/10"), 30)
    assert all(name in board["content"] for name in (f"user{BOB}", f"user{ANN}"))
    shared = await tap(ANN, breaker, "Share")
    assert not any(map(private, (invitation, board, shared)))

    assert stored(install, "SELECT id FROM chats") == []
    assert discord.refusals == []
    assert "ERROR" not in process.output
