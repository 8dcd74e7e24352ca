"""Where people find this install's bot, for a page or a message that is read somewhere else."""

from collections.abc import Iterator
from typing import NamedTuple


class BotLink(NamedTuple):
    platform: str  # as people write it: "Telegram"
    name: str  # what finds the bot there: "@cluepeg_bot"
    url: str
    starts: bool = False  # whether the address can carry a button's data, which /start presses

    def opening(self, data: str) -> str:
        """The address that opens this button's screen, or else just the bot."""
        return f"{self.url}?start={data.replace(':', '_')}" if self.starts and data else self.url


class Bots:
    """A platform is listed from its first login, and stays listed through an outage."""

    def __init__(self) -> None:
        self._links: dict[str, BotLink] = {}

    def note(self, link: BotLink) -> None:
        self._links[link.platform] = link

    def __iter__(self) -> Iterator[BotLink]:
        return iter(sorted(self._links.values()))
