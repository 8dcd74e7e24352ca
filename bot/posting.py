"""Posting on a chat platform: where a message goes, and why it may not get there."""

from enum import Enum
from typing import NamedTuple, Protocol

from bot.chat import Reply


class Address(NamedTuple):
    """Where a message goes that nobody has just asked for."""

    chat: str  # a server or group or, if private, a user
    channel: str = ""
    private: bool = False
    role: str = ""  # the one role that the message may ping
    message: str = ""  # one that has been posted there, in the adapter's own text


class Obstacle(Enum):
    """Why an address takes no messages until someone mends it. The values are stored."""

    DELETED = "deleted"
    FORBIDDEN = "forbidden"
    REMOVED = "removed"
    CLOSED = "closed"
    BLOCKED = "blocked"


class Undeliverable(Exception):
    def __init__(self, obstacle: Obstacle) -> None:
        super().__init__(obstacle.value)
        self.obstacle = obstacle


class TryLater(Exception):
    def __init__(self, cause: str, seconds: float = 0) -> None:
        super().__init__(cause)
        self.seconds = seconds


class Unconfirmed(TryLater):
    """The message may have been posted all the same, as after a timeout or a server's error."""


class MessageGone(Exception):
    """The message to edit has been deleted."""


MOST_COPIES = 2  # of one message, so one more try after the first that may have been posted


class Platform(Protocol):
    """A chat platform, as the scheduler sees it."""

    key: str  # as in Request.platform
    honours_nonces: bool  # whether it drops a second message with the same nonce

    @property
    def ready(self) -> bool: ...

    async def ping(self) -> None:
        """Ask something harmless, so that an outage uses up no last try. Raises TryLater."""

    async def post(self, address: Address, reply: Reply, nonce: str) -> Address:
        """Send within the rate limits, and return the address to use from now on, with the message.

        Raises Undeliverable, Unconfirmed or else, if nothing was posted, TryLater. The nonce is
        the same for each try at one message.
        """

    async def edit(self, address: Address, reply: Reply) -> None:
        """Give the address's message new text and buttons, leaving room for players' replies.

        Raises MessageGone, Undeliverable or TryLater.
        """
