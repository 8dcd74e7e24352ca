"""The real Discord connection against the stand-in: logging in, failing and answering."""

import asyncio
import re
from contextlib import asynccontextmanager
from unittest.mock import AsyncMock

import aiohttp
import discord
import pytest
from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

from adapters.connection import Rejected, Unreachable
from adapters.discord import answer, crowd, gateway, network, registering
from adapters.discord.checkup import check_discord, discord_account
from adapters.discord.connection import DiscordConnection
from bot.languages import speaking, tr
from tests.process.install import eventually, free_port
from tests.standins.discord_api import FakeDiscord
from tests.standins.discord_api.interactions import MESSAGE, SILENT_DEFER, THINKING, UPDATE, Refusal
from tests.standins.discord_api.reading import read_label
from tests.standins.discord_api.rest import HANG

ANN = 7
SYNC = "PUT .*/commands"


@pytest.fixture
async def fake(clock, monkeypatch):
    async def no_pause(*_, **__):
        """Skip the five seconds before a second login."""

    async with FakeDiscord(clock) as fake:
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr(Route, "BASE", fake.api_url)
        monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", URL(fake.gateway_url))
        monkeypatch.setattr(aiohttp.client, "DEFAULT_TIMEOUT", aiohttp.client.DEFAULT_TIMEOUT)
        monkeypatch.setattr(discord.Client, "before_identify_hook", no_pause)
        monkeypatch.setattr(registering, "FIRST_PAUSE", 0.01)
        yield fake


@pytest.fixture
def paid():
    return []


@pytest.fixture
def connection(fake, bot, clock, paid):
    async def login_budget(name, a_day):
        paid.append(name)

    return DiscordConnection(bot, clock, fake.token, login_budget)


@pytest.fixture
def unhurried(monkeypatch):
    """However slow this machine is, only the stand-in's delay makes an interaction old."""
    for name, seconds in {"DIRECT_WITHIN": 60, "DEFER_BY": 60}.items():
        monkeypatch.setattr(answer, name, seconds)


@asynccontextmanager
async def serving(connection):
    async def healthy():
        return task.result() if task.done() else connection.healthy

    task = asyncio.create_task(connection.serve())
    try:
        await eventually(healthy)
        yield task
    finally:
        task.cancel()
        await asyncio.wait([task])


async def slash(fake, name, guild=None, **options):
    return await (await fake.slash(ANN, name, guild, **options)).reply(30)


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


def tracebacks(caplog):
    return [record for record in caplog.records if record.exc_info]


async def doctor(fake, **known):
    return dict(await check_discord(fake.token, fake.api_url, **known))


def failures(findings):
    return [text for text, cure in findings.items() if cure]


async def test_an_entry_point_is_kept_and_causes_no_second_upload(fake, connection):
    fake.add_entry_point()
    [launch] = fake.commands
    async with serving(connection):
        await fake.until(lambda: fake.syncs)
    assert launch | {"version": "1"} in fake.commands
    assert "Discord has the slash commands" in await doctor(fake)
    assert fake.refusals == []


@pytest.mark.parametrize(
    ("allowed", "user_install", "failing"),
    [("0", "off", []), ("01", "on", []), ("1", "on", ["Guild Install is off"])],
)
async def test_commands_fit_the_apps_settings(fake, connection, allowed, user_install, failing):
    fake.application["integration_types_config"] = {kind: {} for kind in allowed}
    async with serving(connection):
        await fake.until(lambda: fake.syncs)
    assert {str(kind) for c in fake.commands for kind in c["integration_types"]} == set(allowed)
    assert fake.refusals == []
    findings = await doctor(fake)
    assert f"User Install is {user_install}" in " ".join(findings)
    assert [text.partition(" on Discord")[0] for text in failures(findings)] == failing


@pytest.mark.parametrize(
    ("route", "fault", "named"),
    [
        (SYNC, Refusal(400, 30034, "Too many\ncommand creates"), "Too many command creates"),
        (SYNC, 503, "answered 503"),
        ("GET .*/commands", Refusal(403, 50001, "Missing Access"), "Missing Access"),
    ],
)
async def test_a_failed_sync_is_retried_while_the_bot_serves(
    fake, connection, caplog, monkeypatch, route, fault, named
):
    monkeypatch.setattr(registering, "LONGEST_PAUSE", 0.1)
    fake.fail(route, fault, times=10_000)
    async with serving(connection):
        assert "0/5" in (await slash(fake, "fruit"))["content"]
        [failure] = failures(await doctor(fake, has_run=True))
        assert (named if "GET" in route else "it has none") in failure
        fake.mend()
        await fake.until(lambda: fake.syncs)
    assert named in caplog.text
    assert (fake.logins, tracebacks(caplog)) == (1, [])


async def test_the_doctor_expects_commands_once_the_bot_is_in_use(fake, connection):
    assert failures(await doctor(fake)) == []
    fake.guild()
    assert "it has none" in failures(await doctor(fake))[0]
    async with serving(connection):
        await fake.until(lambda: fake.syncs)
    assert failures(await doctor(fake)) == []
    commands = {command["name"]: command for command in fake.commands}
    commands["fruit"]["name"], commands["help"]["description"] = "ban", "Another program's"
    [failure] = failures(await doctor(fake))
    assert "/fruit missing; /help out of date; /ban not this bot's" in failure


@pytest.mark.parametrize(
    ("fault", "named"),
    [
        ("down", "the gateway is down: 127.0.0.1 answered 503"),
        ("hangs up", "the gateway hangs up at once"),
    ],
)
async def test_tries_at_a_dead_gateway_name_it_and_use_no_login(
    fake, connection, paid, caplog, fault, named
):
    fake.gateway_fault = fault
    for _ in range(3):
        with pytest.raises(Unreachable, match=f"^{named}$"):
            await connection.serve()
    assert fake.dials == 3
    fake.mend()
    async with serving(connection) as served:
        assert len(paid) == fake.logins == 1
        fake.gateway_fault = fault
        await fake.hang_up(1001)
        with pytest.raises(Unreachable, match=f"^{named}$"):
            await served
    assert fake.dials < 15
    assert (connection.ready, connection.healthy, tracebacks(caplog)) == (False, False, [])


async def test_a_gateway_that_never_says_hello_is_given_up(fake, connection, monkeypatch):
    monkeypatch.setattr(gateway, "CONNECT_TIMEOUT", 0.1)
    fake.gateway_fault = "silent"
    with pytest.raises(Unreachable, match="no answer in time"):
        await connection.serve()


async def test_dropped_sessions_come_back_unaided_and_each_login_is_paid(fake, connection, paid):
    async with serving(connection) as served:
        for logins in range(2, 6):
            await fake.hang_up(1001)
            await fake.ready(logins)
            assert "0/5" in (await slash(fake, "fruit"))["content"]
        assert not served.done()
    assert len(paid) == fake.logins == 5


async def test_a_stop_during_a_reconnection_ends_it(fake, connection):
    async with serving(connection) as served:
        fake.gateway_fault = "silent"
        await fake.hang_up(1001)
        await fake.until(lambda: fake.dials == 2)
        served.cancel()
        assert (await asyncio.wait([served], timeout=30))[0]


async def test_a_bug_while_connecting_is_not_taken_for_an_outage(connection, monkeypatch):
    monkeypatch.setattr(discord.http.HTTPClient, "ws_connect", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        await connection.serve()


@pytest.mark.parametrize(
    ("code", "named"), [(4004, "did not take the token"), (4010, "SHARD"), (4011, "more shards")]
)
async def test_no_close_code_ends_the_connection(fake, connection, code, named):
    fake.gateway_fault = code
    with pytest.raises(Unreachable, match=named):
        await connection.serve()


@pytest.mark.parametrize("status", [401, 403, 404, 503])
async def test_a_proxys_refusal_is_not_blamed_on_the_token(fake, connection, status):
    fake.fail("users/@me", status, times=2)
    for attempt in (connection.serve, lambda: discord_account(fake.token, fake.api_url)):
        with pytest.raises(Unreachable, match=f"^127.0.0.1 answered {status}, [^<\n]*$"):
            await attempt()


async def test_a_token_reset_while_serving_is_named_at_the_next_try(fake, connection):
    async with serving(connection) as served:
        fake.token = "another"
        await fake.hang_up(4004)
        with pytest.raises(Unreachable):
            await served
    with pytest.raises(Rejected, match="DISCORD_TOKEN"):
        await connection.serve()


async def test_an_account_has_a_name_and_an_invite_link(fake):
    name, link = await discord_account(fake.token, fake.api_url)
    assert (name, URL(link).query["scope"]) == ("Cluepeg", "bot applications.commands")
    assert fake.logins == 0
    with pytest.raises(Rejected):
        await discord_account("wrong", fake.api_url)
    with pytest.raises(Unreachable, match="Cannot connect"):
        await discord_account(fake.token, f"http://127.0.0.1:{free_port()}/api/v10")


async def test_a_hung_reply_is_given_up_and_the_next_board_follows(fake, connection, caplog):
    network.configure_library(None, None)
    async with serving(connection):
        hung = await fake.slash(ANN, "stats")
        fake.fail(hung.token, HANG)
        assert "0/5" in (await slash(fake, "fruit"))["content"]
    assert hung.messages == []
    assert "A reply did not reach Discord: no answer in time" in caplog.text
    assert hung.token not in caplog.text


@pytest.mark.parametrize(("available", "kept"), [(False, True), (True, False)])
async def test_only_a_removal_deletes_a_servers_post(fake, connection, available, kept):
    guild = fake.guild()
    async with serving(connection):
        await slash(fake, "announce", guild, admin=True, time="9:00 UTC")
    guild.available = available
    async with serving(connection):
        fake.delete_guild(guild)
        await slash(fake, "help")
        await connection.client.in_flight.finish()
        fake.restore_guild(guild)
        setting = await slash(fake, "announce", guild, admin=True)
    assert ("Next post" in setting["content"]) == kept
    assert not fake.posts[guild.channels[0]]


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


@pytest.mark.parametrize(
    ("variables", "url", "proxy"),
    [
        ({"https_proxy": "http://p:1"}, "wss://gateway.example", "http://p:1"),
        ({"https_proxy": "p:1", "all_proxy": "q:2"}, "https://api.example", "http://p:1"),
        ({"all_proxy": "q:2"}, "https://api.example", "http://q:2"),
        ({"https_proxy": "p:1"}, "http://api.example", None),
        ({"https_proxy": "p:1", "no_proxy": "x, example"}, "https://api.example", None),
        ({"https_proxy": "p:1", "no_proxy": "api.example"}, "wss://gateway.example", "http://p:1"),
    ],
)
def test_the_proxy_is_chosen_for_each_address(monkeypatch, variables, url, proxy):
    for name in ("http_proxy", "https_proxy", "all_proxy", "no_proxy"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert network.proxy_for(URL(url)) == (proxy and URL(proxy))


@pytest.mark.parametrize("proxy", ["socks5://ann:secret@127.0.0.1:1", "http://ann:secret@:x"])
async def test_an_unusable_proxy_is_named_and_not_quoted(fake, monkeypatch, proxy):
    monkeypatch.setenv("http_proxy", proxy)
    monkeypatch.setenv("no_proxy", "")
    with pytest.raises(Unreachable, match=r"^HTTP_PROXY is not like http://host:port$"):
        await discord_account(fake.token, fake.api_url)


async def test_a_file_that_is_refused_is_explained_in_the_players_language(fake, connection):
    fake.locales[ANN], fake.upload_limit = "de", 1
    async with serving(connection):
        said = (await tap(fake, await slash(fake, "privacy"), "export"))["content"]
    english = "The file is too large for Discord. Please ask whoever runs this bot for it."
    with speaking("de"):
        assert said == tr(english) != english


async def test_commands_are_uploaded_again_only_if_a_translation_differs(fake, connection):
    async def uploads_after(item, field, local):
        item[f"{field}_localizations"] = (item.get(f"{field}_localizations") or {}) | local
        before = fake.syncs
        await registering.sync_commands(connection.client, connection.client.markup)
        return fake.syncs - before

    def game():
        return next(c for c in fake.commands if c["name"] == "guess")["options"][1]

    async with serving(connection):
        await fake.until(lambda: fake.syncs)
        assert await uploads_after(game(), "description", {}) == 0
        assert await uploads_after(game(), "description", {"it": game()["description"]}) == 0
        assert await uploads_after(game(), "description", {"de": "Veraltet"}) == 1
        assert await uploads_after(game()["choices"][0], "name", {"it": "Frutta"}) == 1
        assert await uploads_after(fake.commands[0], "name", {"it": "gioca"}) == 1
        assert await uploads_after(fake.commands[0], "description", {}) == 0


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
