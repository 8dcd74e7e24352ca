"""Where a member's post went, or why it did not."""

from bot.chat import Reply
from bot.languages import tr
from bot.service.announce import Posts
from bot.service.publishing import Destination
from bot.spans import Span, literal, mention


def main_chat() -> str:
    return tr("the main chat")


def posted_view(where: Destination | None) -> Reply:
    if not where:
        return Reply(tr("Shared with your group."))
    channel = channel_name(where.room.channel, where.name) if where.room.channel else main_chat()
    return Reply(tr("Posted in {channel}.", channel=channel))


def channel_name(channel: str, name: str) -> str:
    return literal(name) if name else mention(Span.CHANNEL, channel)


def where_in(channel: str, posts: Posts) -> str:
    if posts.names and not channel:
        return main_chat()
    return channel_name(channel, posts.names.get(channel, ""))
