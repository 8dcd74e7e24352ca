"""The baseline: a discord.py bot that answers /guess or a press with a fixed board."""

import os

import discord
from discord.gateway import DiscordWebSocket
from yarl import URL

BOARD = "Code Breaker #359 · 3/10\n🔴🔴🔶🔶  ○···\n⭐⭐🍀🔴  ●○··\n🔶⭐🟦🍀  ●●○·"


async def show_board(interaction: discord.Interaction) -> None:
    view = discord.ui.View(timeout=None)
    for number in range(12):
        view.add_item(discord.ui.Button(label="🔴", custom_id=f"peg:{number}", row=number // 4))
    view.stop()
    await interaction.response.send_message(BOARD, view=view, ephemeral=True)


def main() -> None:
    discord.http.Route.BASE = os.environ["DISCORD_API_URL"]
    DiscordWebSocket.DEFAULT_GATEWAY = URL(os.environ["DISCORD_GATEWAY_URL"])
    client = discord.Client(intents=discord.Intents(guilds=True))
    tree = discord.app_commands.CommandTree(client)

    @tree.command()
    async def guess(interaction: discord.Interaction, code: str, game: str) -> None:
        await show_board(interaction)

    @client.event
    async def on_interaction(interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            await show_board(interaction)

    client.setup_hook = tree.sync
    client.run(os.environ["DISCORD_TOKEN"], log_handler=None)


if __name__ == "__main__":
    main()
