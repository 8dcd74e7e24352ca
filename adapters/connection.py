"""What `cluepeg run` needs from a platform."""

from typing import NamedTuple, Protocol

from bot.posting import Platform


class Rejected(Exception):
    """The platform itself refused the token. Only this ends a connection."""


class Unreachable(Exception):
    """This try failed through no bug of ours. The text is the true cause, on one line."""


class BotAccount(NamedTuple):
    """Whose token this is."""

    name: str
    link: str  # invites the bot, or opens a chat with it


class Finding(NamedTuple):
    """One line from `cluepeg doctor`. Only a failure has a cure."""

    text: str
    cure: str = ""


class Connection(Platform, Protocol):
    name: str

    @property
    def healthy(self) -> bool:
        """Whether events are coming in."""

    async def in_reach(self) -> bool:
        """Whether players get answers. Stricter than `healthy`, on which a proxy may act."""

    async def serve(self) -> None:
        """Serve until cancelled, then finish what is in flight. Called again if it raises."""
