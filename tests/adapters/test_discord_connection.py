"""Logging in to Discord's stand-in, and staying there."""

import asyncio

import discord
import pytest
from yarl import URL

from adapters.connection import Rejected, Unreachable
from adapters.discord import gateway, network
from adapters.discord.checkup import discord_account
from tests.adapters.discord_serving import serving, slash, tracebacks
from tests.process.install import free_port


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


async def test_it_is_out_of_reach_while_only_the_gateway_works(fake, connection):
    assert not await connection.in_reach()
    async with serving(connection):
        fake.fail("applications/@me", 503)
        assert (await connection.in_reach(), connection.healthy) == (False, True)
        assert await connection.in_reach()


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
