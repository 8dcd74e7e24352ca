"""A stand-in for the Telegram Bot API, with people and chats that a test can drive."""

from tests.standins.telegram.server import FakeTelegram

__all__ = ["FakeTelegram"]
