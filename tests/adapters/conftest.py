"""The stand-ins, and the real Discord connection to one of them."""

import aiohttp
import discord
import pytest
from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

from adapters.discord import answer, registering
from adapters.discord.connection import DiscordConnection
from tests.standins.discord_api import FakeDiscord
from tests.standins.telegram import FakeTelegram


@pytest.fixture
async def fake(clock, monkeypatch):
    """Discord's stand-in."""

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
def unhurried(monkeypatch):
    """However slow this machine is, only the stand-in's delay makes an interaction old."""
    for name, seconds in {"DIRECT_WITHIN": 60, "DEFER_BY": 60}.items():
        monkeypatch.setattr(answer, name, seconds)


@pytest.fixture
def paid():
    """The logins that `connection` has taken from its budget."""
    return []


@pytest.fixture
def connection(fake, bot, clock, paid):
    async def login_budget(name, a_day):
        paid.append(name)

    return DiscordConnection(bot, clock, fake.token, login_budget)


@pytest.fixture
async def server(clock):
    """Telegram's stand-in."""
    async with FakeTelegram(clock) as server:
        yield server
    assert server.violations == []
