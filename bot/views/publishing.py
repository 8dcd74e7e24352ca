"""Where a member's post went, or why it did not."""

from bot.chat import Reply
from bot.service.publishing import Destination
from bot.spans import Span, literal, mention

MAIN_CHAT = "the main chat"  # of a group that has topics
TURNED_OFF = Reply("An admin has turned off shares and shared games here.")
MAY_NOT_WRITE = Reply("I post for you only where you may write yourself.")
NOT_POSTED = Reply("I could not post there just now.")


def posted_view(where: Destination | None) -> Reply:
    if not where:
        return Reply("Shared with your group.")
    channel = where.room.channel
    return Reply(f"Posted in {channel_name(channel, where.name) if channel else MAIN_CHAT}.")


def channel_name(channel: str, name: str) -> str:
    return literal(name) if name else mention(Span.CHANNEL, channel)
