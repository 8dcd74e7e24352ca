"""Whether Discord takes the token, and would hand us its interactions."""

import discord

from adapters.connection import Finding
from adapters.discord.connection import NEW_TOKEN, configure_library


async def check_discord(token: str, api_url: str | None) -> list[Finding]:
    configure_library(api_url, None)
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        try:
            await client.login(token)  # by REST only, which is not one of the day's 1,000 logins
        except discord.LoginFailure:
            return [Finding("Discord refused DISCORD_TOKEN", NEW_TOKEN)]
        findings = [Finding(f"Discord takes the token, as {client.user}")]
        if client.application and client.application.interactions_endpoint_url:
            findings.append(
                Finding(
                    "Discord sends commands to an Interactions Endpoint URL, not to the bot",
                    "Clear that field under General Information in the developer portal.",
                )
            )
        return findings
