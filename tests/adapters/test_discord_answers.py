"""The real Discord connection's answers: deferring, pictures, files and crowds."""

import asyncio
import re
from unittest.mock import AsyncMock

import pytest

from adapters.discord import answer, crowd, network
from adapters.discord.checkup import discord_account
from adapters.discord.connection import DiscordConnection
from bot.languages import speaking, tr
from tests.adapters.discord_serving import ANN, serving, slash
from tests.standins.discord_api.interactions import MESSAGE, SILENT_DEFER, THINKING, UPDATE
from tests.standins.discord_api.reading import read_label
from tests.standins.discord_api.rest import HANG


async def press(fake, message, wanted):
    """By the route of a button or the label of a peg."""
    buttons = (button for row in message["components"] for button in row["components"])
    routes = {
        b["custom_id"]: (re.match("[a-z]+", b["custom_id"])[0], read_label(b)) for b in buttons
    }
    [data] = (
        d for d, (route, label) in routes.items() if wanted == (label if route == "peg" else route)
    )
    pressed = await fake.press(ANN, message, data)
    await pressed.reply(30)
    return pressed


async def tap(fake, message, *labels):
    for label in labels:
        message = (await press(fake, message, label)).messages[-1]
    return message


async def test_a_hung_reply_is_given_up_and_the_next_board_follows(fake, connection, caplog):
    network.configure_library(None, None)
    async with serving(connection):
        hung = await fake.slash(ANN, "stats")
        fake.fail(hung.token, HANG)
        assert "0/5" in (await slash(fake, "fruit"))["content"]
    assert hung.messages == []
    assert "A reply did not reach Discord: no answer in time" in caplog.text
    assert hung.token not in caplog.text


@pytest.mark.parametrize("options", [{}, {"time": "9:00 UTC"}])
async def test_a_server_without_the_bot_is_given_the_invite_link(fake, connection, options):
    link = (await discord_account(fake.token, fake.api_url)).link
    async with serving(connection):
        steps = await slash(fake, "announce", fake.guild_without_bot(), admin=True, **options)
    assert f"Open {link}\n" in steps["content"]
    assert "/announce again" in steps["content"]


async def test_a_tap_keeps_the_picture_that_the_board_has_by_then(fake, connection):
    async with serving(connection):
        opened = await slash(fake, "fruit")
        filled = await tap(fake, opened, *"🍎🍎🍐🍐")
        assert filled["attachments"] == opened["attachments"] != []
        checked = await tap(fake, filled, "check")
        redrawn = await tap(fake, filled, "check")
        assert redrawn["attachments"] not in ([], checked["attachments"])
        assert (await tap(fake, checked, "🍌"))["attachments"] == redrawn["attachments"]


async def test_an_old_interaction_is_deferred_before_an_upload(
    fake, connection, unhurried, monkeypatch
):
    monkeypatch.setattr(answer, "UPLOAD_BY", 60)
    async with serving(connection):
        fresh = await fake.slash(ANN, "fruit")
        board = await tap(fake, await fresh.reply(), *"🍎🍎🍐")
        monkeypatch.setattr(answer, "UPLOAD_BY", 0.5)
        fake.delay = 0.5
        row = await press(fake, board, "🍐")
        check = await press(fake, row.messages[-1], "check")
        late = await fake.slash(ANN, "breaker", fake.guild())
        assert (await late.reply())["flags"] == 64
    answers = [fresh, row, check, late]
    assert [sent.response_type for sent in answers] == [MESSAGE, UPDATE, SILENT_DEFER, THINKING]
    assert all(len(sent.messages[-1]["attachments"]) == 1 for sent in answers)


async def test_a_document_that_is_too_large_gets_an_answer(fake, connection):
    async with serving(connection):
        privacy = await slash(fake, "privacy")
        sent = await press(fake, privacy, "export")
        assert (sent.deferred, len(sent.messages[-1]["attachments"])) == (True, 1)
        fake.upload_limit = 1
        assert "too large" in (await tap(fake, privacy, "export"))["content"]


async def test_a_file_that_is_refused_is_explained_in_the_players_language(fake, connection):
    fake.locales[ANN], fake.upload_limit = "de", 1
    async with serving(connection):
        said = (await tap(fake, await slash(fake, "privacy"), "export"))["content"]
    english = "The file is too large for Discord. Please ask whoever runs this bot for it."
    with speaking("de"):
        assert said == tr(english) != english


async def test_a_crowd_is_acknowledged_while_it_waits_and_keeps_its_order(
    fake, bot, clock, unhurried, monkeypatch
):
    handle, begun, go_on = bot.handle, [], asyncio.Event()

    async def held(request):
        begun.append(request.options["code"])
        await go_on.wait()
        return await handle(request)

    monkeypatch.setattr(bot, "handle", held)
    monkeypatch.setattr(crowd, "HANDLED_AT_ONCE", 1)
    fake.deadline, codes = 60, ["1111", "1112", "1113", "1114", "1115"]
    async with serving(DiscordConnection(bot, clock, fake.token, AsyncMock())):
        await fake.until(lambda: fake.commands, 30)
        sent = [await fake.slash(ANN, "guess", code=code, game="breaker") for code in codes]
        await fake.until(lambda: all(guess.deferred for guess in sent[2:]), 30)
        assert begun == codes[:1]
        assert [guess.response_type for guess in sent[:2]] == [None, None]
        go_on.set()
        for turn, guess in enumerate(sent, 1):
            assert f"{turn}/10" in (await guess.reply(30))["content"]
        later = await fake.slash(ANN, "guess", code="1116", game="breaker")
        await later.reply(30)
    assert begun[:5] == codes
    assert not later.deferred
