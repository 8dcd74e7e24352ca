"""A stand-in for Discord's REST API and gateway, for bots running in a process of their own."""

from tests.standins.discord_api.server import FakeDiscord

__all__ = ["FakeDiscord"]
