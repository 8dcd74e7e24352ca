"""Nothing that is shown depends on a live code beyond its clues."""

import random
import shutil
from contextlib import asynccontextmanager
from dataclasses import replace

import pytest

from bot.chat import Room
from bot.service.core.players import Style
from storage.database import Database
from tests.worlds.clock import Clock
from tests.worlds.direct import DirectWorld

# Either code of a length earns the same clues from the guesses, in every variant.
CODES = {4: ("1356", "1465"), 5: ("13567", "14768")}
GUESSES = {4: ("1122", "2211"), 5: ("11222", "22111")}
KINDS = ["fruit", "breaker", "weekly", "archive", "archive weekly", "challenge", "together"]
KINDS += [f"practice {mode}" for mode in ("fruit", "classic", "unique", "hard", "hard-unique")]


@asynccontextmanager
async def install_with(code, file, monkeypatch):
    """All that is random but the code is the same in each."""
    chance = random.Random(1)
    monkeypatch.setattr("secrets.token_hex", lambda size: chance.randbytes(size).hex())
    monkeypatch.setattr("secrets.choice", chance.choice)
    monkeypatch.setattr("bot.service.dealing.deal", lambda *_: code)
    monkeypatch.setattr("bot.service.core.install.daily_code", lambda *_: code)
    monkeypatch.setattr("bot.service.core.install.weekly_code", lambda *_: code)
    database = Database(f"sqlite:///{file}")
    async with DirectWorld(database, Clock("2026-06-15 12:00")) as world:
        yield world
    await database.close()


async def play(world, kind, style, guesses):
    ann = world.person(room=Room("server"))
    request, events = ann.request, iter(range(1000))
    ann.request = lambda **given: request(shows_pictures=True, event=str(next(events)), **given)
    await ann.command("settings", style=style)
    aids = await ann.tap(await ann.command("settings"), "Help while playing")
    await ann.tap(aids, "Turn notes on")
    command, _, mode = kind.partition(" ")
    options = {"archive": {"date": f"{mode or 'fruit'} 9"}, "challenge": {"code": "random"}}
    if kind == "weekly":
        board = await ann.tap(await ann.command("play"), "Weekly code")
    else:
        board = await ann.command(command, **options.get(command, {"mode": mode}))
    if kind == "challenge":
        await ann.tap(board, "Post it here")
        await ann.tap(board, "Play")
    for guess in guesses:
        world.clock.advance(seconds=5)
        board = await ann.guess(guess, "together" if kind == "together" else None)
    assert "2/" in board or "2 of" in board
    if "Hint" in board.labels:
        await ann.tap(await ann.tap(await ann.tap(board, "Hint"), "Another hint"), "Suggest")
    for command in ("play", "stats", "archive", "challenge", "share", "review"):
        await ann.command(command)
    if "weekly" in kind:
        await ann.command("archive", date="weekly")
        await ann.command("review", game="weekly")


def as_sent(reply):
    return replace(reply, picture=reply.picture and reply.picture._replace(draw=None))


@pytest.mark.parametrize("style", Style)
@pytest.mark.parametrize("kind", KINDS)
async def test_two_codes_with_the_same_clues_look_the_same(
    migrated_file, tmp_path, monkeypatch, kind, style
):
    length, seen = 5 if "hard" in kind or "weekly" in kind else 4, []
    for code in CODES[length]:
        file = shutil.copy(migrated_file, tmp_path / f"{code}.db")
        async with install_with(code, file, monkeypatch) as world:
            await play(world, kind, style, GUESSES[length])
        seen.append([as_sent(reply) for reply in world.replies])
    assert seen[0] == seen[1]
    assert any(reply.picture and reply.picture.png for reply in seen[0]) or not style.pictured
