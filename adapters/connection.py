"""What `cluepeg run` needs from a platform."""

from typing import Protocol

from bot.chat import Platform


class Rejected(Exception):
    """The platform turned us away for a reason that only the operator can mend."""


class Connection(Platform, Protocol):
    name: str

    async def serve(self) -> None:
        """Serve until cancelled, then finish what is in flight. Called again if it raises."""
