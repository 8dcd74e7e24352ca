"""All that a use case can see and change: one player, at one moment."""

import secrets
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass, field
from typing import Any, TypeVar, TypeVarTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.chat import Request
from bot.engine.days import Day, Moment
from bot.engine.games import Game, Key
from bot.engine.streaks import Streak
from bot.engine.variants import Variant
from bot.service.core.day_jump import day_jump
from bot.service.core.install import Install
from bot.service.core.mapping import chat_from, game_from
from bot.service.core.outages import load_outages
from bot.service.core.players import Chat, Player
from storage import chats, games

T = TypeVar("T")
Args = TypeVarTuple("Args")
Query = tuple[Callable[..., Awaitable[Any]], tuple[Hashable, ...]]


class Refusal(Exception):
    """A player's slip, as opposed to our bug. Like any exception, it changes nothing."""


class NotLoaded(Exception):
    """Asks the runner to run a query on the database and run the use case again."""

    def __init__(self, asked: Query) -> None:
        self.asked = asked


@dataclass(slots=True)
class State:
    """A scratch copy. The runner keeps its changes only if the use case returns."""

    request: Request
    now: Moment  # when the request was sent, which is the moment that counts
    arrived: Moment  # when it is being handled, which is the moment to show
    install: Install
    player: Player
    _games: dict[Key, Game | None]
    _answers: dict[Query, Any]
    _new_chats: dict[tuple[str, str], Chat]  # for the whole batch; saved once someone joins
    changed_games: dict[Key, Game] = field(default_factory=dict)
    joined: Chat | None = None
    effects: list[Query] = field(default_factory=list)

    @property
    def today(self) -> Day:
        return self.player.calendar.today(self.now)

    def look_up(self, query: Callable[[AsyncConnection, *Args], Awaitable[T]], *args: *Args) -> T:
        """A rarely needed fact. The query only reads, and runs once in a transaction."""
        asked: Query = (query, args)
        if asked not in self._answers:
            raise NotLoaded(asked)
        answer: T = self._answers[asked]
        return answer

    def then(
        self, effect: Callable[[AsyncConnection, *Args], Awaitable[Any]], *args: *Args
    ) -> None:
        """A rare write beyond the player and their games. It commits with them."""
        self.effects.append((effect, args))

    def game(self, key: Key) -> Game | None:
        if key in self.changed_games:
            return self.changed_games[key]
        if key in self._games:
            return self._games[key]
        return self.look_up(_load_game, self.player.id, key)

    def put(self, game: Game) -> None:
        self.changed_games[game.key] = game

    def update(self, **changes: Any) -> None:
        self.player = self.player._replace(**changes)

    def follow_zone(self) -> None:
        self.player = self.player.caught_up(self.install.zones, self.now)

    def visit(self) -> None:
        """Count the player among those of the chat that they are playing from."""
        room, home, platform = self.request.room, self.player.home, self.request.platform
        here = room and self.request.host  # a room that the bot is no member of has no players
        if (
            room
            and here
            and not (home and (home.platform, home.external_id) == (platform, room.chat))
        ):
            self.join(self.chat(platform, room.chat))
        elif self.request.via and (chat := self.look_up(chats.get, self.request.via)):
            self.join(chat_from(chat))
            if not room and chat.platform == platform:
                self.update(came_from=f"{platform}:{chat.id}")

    def chat(self, platform: str, external_id: str) -> Chat:
        if row := self.look_up(chats.find, platform, external_id):
            return chat_from(row)
        new = Chat(secrets.token_hex(8), platform, external_id, [])
        return self._new_chats.setdefault((platform, external_id), new)

    @property
    def came_from(self) -> str:
        """In a private chat, the id of the group whose link last led there."""
        platform, _, chat_id = (self.player.came_from or "").partition(":")
        return chat_id if platform == self.request.platform and not self.request.room else ""

    def join(self, chat: Chat) -> None:
        self.joined = chat
        if not self.player.home:
            self.player = self.at_home_in(chat)

    def at_home_in(self, chat: Chat) -> Player:
        """Nobody is asked about this move, so it waits for a visit on which it ends no day."""
        # The chat's earlier changes of zone were never this player's.
        calendar = self.player.calendar._replace(changed_at=self.now)
        settled = self.player._replace(home=chat, calendar=calendar)
        settled = settled.caught_up(self.install.zones, self.now)
        return self.player if day_jump(self.player, settled, self.arrived) else settled

    def known_games(self) -> list[Game]:
        """Those loaded or changed in this transaction, which a look-up would show as they were."""
        return [game for game in (self._games | self.changed_games).values() if game]

    def streak(self, variant: Variant) -> Streak:
        return self.player.streak(variant, self.arrived, self.look_up(load_outages).pardoned)


async def _load_game(connection: AsyncConnection, player_id: int, key: Key) -> Game | None:
    rows = await games.find(connection, [player_id], [key])
    return game_from(rows[0]) if rows else None
