"""What the web board needs from a chat app that it runs inside."""

from typing import NamedTuple, Protocol

from bot.chat import Outlet, Reply


class Launch(NamedTuple):
    """Who opened the board, as the platform signed it."""

    user: str
    name: str
    signed_at: float
    opens: str  # button data from the link that was followed, if any
    signature: str  # secret, and the same however the data is spelled


class Sharing(NamedTuple):
    link: str  # opens the app's own share dialog
    prepared: str = ""  # the id of a message with a Play button, for apps that can send one


class MiniAppHost(Protocol):
    key: str  # as in Request.platform

    def verify(self, launch_data: str) -> Launch | None:
        """None unless the platform signed it. Its age is for the caller to judge."""

    async def prepare_share(self, user: str, text: str, data: str) -> Sharing | None:
        """`text` is plain, and `data` is its Play button's. None while the platform is off."""

    async def send(self, user: str, reply: Reply) -> None:
        """A message to the private chat. Raises Undeliverable or TryLater."""

    def outlet(self, user: str) -> Outlet | None: ...
