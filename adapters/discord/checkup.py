"""Whether Discord takes the token, knows the commands, and would hand us its interactions."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import aiohttp
import discord
from discord.gateway import DiscordWebSocket

from adapters.connection import BotAccount, Finding, Rejected
from adapters.discord import registering
from adapters.discord.failures import NEW_TOKEN, TROUBLE, cause, explained
from adapters.discord.network import ProxyConnector, configure_library
from adapters.discord.server import invite_link

CHECK_TIMEOUT = 12  # seconds; the library would retry a 502 for 25
_INSTALLATION = "on the Installation page of the developer portal"


async def discord_account(token: str, api_url: str | None) -> BotAccount:
    """Raises Rejected or Unreachable."""
    async with _logged_in(token, api_url) as client:
        return BotAccount(str(client.user), invite_link(client.application_id or 0))


async def check_discord(
    token: str, api_url: str | None, has_run: bool = False, web_board: bool = False
) -> list[Finding]:
    """Raises Unreachable. Before the bot has run or been invited, no commands are expected."""
    try:
        async with _logged_in(token, api_url) as client:
            application = await client.application_info()
            in_use = has_run or bool(application.approximate_guild_count)
            return [
                Finding(f"Discord takes the token, as {client.user}"),
                *_settings(application),
                await _commands(client, application, in_use, web_board),
            ]
    except Rejected:
        return [Finding("Discord refused DISCORD_TOKEN", NEW_TOKEN)]


async def check_gateway(gateway_url: str | None) -> Finding:
    """Only waits for its hello, which is not one of the day's 1,000 logins."""
    configure_library(None, gateway_url)
    address = DiscordWebSocket.DEFAULT_GATEWAY.with_query(v=10, encoding="json")
    try:
        async with (
            asyncio.timeout(CHECK_TIMEOUT),
            aiohttp.ClientSession(connector=ProxyConnector()) as http,
            http.ws_connect(address) as gateway,
        ):
            await gateway.receive_str()
    except (aiohttp.ClientError, OSError, aiohttp.WSMessageTypeError) as error:
        return Finding(
            f"Discord's gateway is out of reach: {cause(error)}",
            "Check that the network lets websockets through, and DISCORD_GATEWAY_URL if it is set.",
        )
    return Finding("Discord's gateway answers")


@asynccontextmanager
async def _logged_in(token: str, api_url: str | None) -> AsyncIterator[discord.Client]:
    """By REST only, which is not one of the day's 1,000 logins."""
    configure_library(api_url, None)
    client = discord.Client(intents=discord.Intents(guilds=True), connector=ProxyConnector())
    with explained():
        async with client, asyncio.timeout(CHECK_TIMEOUT):
            await client.login(token)
            yield client


def _settings(application: discord.AppInfo) -> list[Finding]:
    installs, findings = registering.installs_of(application), []
    if application.interactions_endpoint_url:
        findings.append(
            Finding(
                "Discord sends commands to an Interactions Endpoint URL, not to the bot",
                "Clear that field under General Information in the developer portal.",
            )
        )
    if not installs.server:
        findings.append(
            Finding(
                "Guild Install is off on Discord, so no server can add the bot",
                f"Tick it {_INSTALLATION}, and restart `cluepeg run`.",
            )
        )
    off = f"off; for games in any DM, tick it {_INSTALLATION}"
    return [*findings, Finding(f"Discord's User Install is {'on' if installs.user else off}")]


async def _commands(
    client: discord.Client, application: discord.AppInfo, in_use: bool, web_board: bool
) -> Finding:
    try:
        found = await registering.registered(client, application.id)
    except TROUBLE as error:
        return Finding(
            f"Discord does not list the slash commands: {cause(error)}",
            "`cluepeg run` keeps trying. Check DISCORD_API_URL if it is set.",
        )
    difference = registering.difference(application, found, web_board)
    if not difference:
        return Finding("Discord has the slash commands")
    if not (in_use or registering.without_entry_point(found)):
        return Finding("`cluepeg run` will register Discord's slash commands at its first start")
    return Finding(
        f"Discord's slash commands are not registered as they should be: {difference}",
        "Start `cluepeg run`, and stop any other program that has this token. "
        f'If Discord refuses them, the log gives its reason after "{registering.FAILED}".',
    )
