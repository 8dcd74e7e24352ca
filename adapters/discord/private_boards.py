"""One live board for each player, channel and game, among messages that nobody else sees."""

from collections.abc import Callable

from adapters.discord.retiring import Retirer
from adapters.discord.sent import Recent, Sent
from bot.chat import Reply


class PrivateBoards:
    def __init__(self, retirer: Retirer, clock: Callable[[], float]) -> None:
        self._retirer = retirer
        self._boards: Recent[tuple[str, int, str]] = Recent(clock)

    def shown(self, user: str, reply: Reply, sent: Sent) -> None:
        self._boards.forget(sent.id)  # an edit may have turned a board into something else
        if not reply.live:
            return
        key = user, sent.channel, reply.live
        if last := self._boards.pop(key):
            self._retirer.add(last)
        if not reply.final:
            # In a direct message the channel reaches it for good.
            self._boards.put(key, sent if sent.ephemeral else Sent(sent.channel, sent.id))
