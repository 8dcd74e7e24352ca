"""What `cluepeg run` needs from a platform."""

from typing import NamedTuple, Protocol

from bot.chat import Platform


class Rejected(Exception):
    """The platform turned us away for a reason that only the operator can mend."""


class Finding(NamedTuple):
    """One line from `cluepeg doctor`. Only a failure has a cure."""

    text: str
    cure: str = ""


class Connection(Platform, Protocol):
    name: str

    @property
    def healthy(self) -> bool:
        """Whether events are coming in."""

    async def serve(self) -> None:
        """Serve until cancelled, then finish what is in flight. Called again if it raises."""
