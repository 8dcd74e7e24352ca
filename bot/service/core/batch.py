"""The players of one transaction: loaded together, changed in memory, saved together."""

import secrets
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.chat import Request
from bot.engine.days import Calendar, Day, Moment
from bot.engine.games import Game, Key, daily_key
from bot.engine.streaks import Outcome, is_solved
from bot.engine.variants import DAILIES
from bot.languages.catalogues import best_match
from bot.service.core import excuses
from bot.service.core.attendance import Change, note_attendance
from bot.service.core.install import Install
from bot.service.core.mapping import game_from, game_values, player_from, player_values
from bot.service.core.players import Chat, Player
from bot.service.core.state import NotLoaded, Query, State
from storage import chats, everyone, games, players

T = TypeVar("T")


@dataclass(slots=True)
class _Entry:
    player: Player
    stored: Player | None  # None for a newcomer
    games: dict[Key, Game | None]
    changed_games: dict[Key, Game] = field(default_factory=dict)
    joined: dict[str, Day] = field(default_factory=dict)
    changed: bool = False


class Batch:
    def __init__(self, connection: AsyncConnection, install: Install, now: Moment) -> None:
        self._connection = connection
        self._install = install
        self._now = now
        self._by_identity: dict[tuple[str, str], _Entry] = {}
        self._by_id: dict[int, _Entry] = {}
        self._answers: dict[Query, Any] = {}
        self._effects: list[Query] = []
        self._new_chats: dict[tuple[str, str], Chat] = {}

    async def load(self, requests: Iterable[Request], lock: bool) -> None:
        """Fetch what nearly every use case needs: the player, their board and today's dailies."""
        users = defaultdict(set)
        for request in requests:
            users[request.platform].add(request.user)
        keys: set[Key] = set()
        for platform in sorted(users):
            for row in await players.find(self._connection, platform, users[platform], lock):
                player, user = player_from(row), row.identity
                likely = self._likely_games(player)
                keys.update(likely)
                entry = _Entry(player, player, dict.fromkeys(likely))
                self._by_identity[platform, user] = self._by_id.setdefault(player.id, entry)
        if keys:
            for row in await games.find(self._connection, self._by_id, keys):
                game = game_from(row)
                self._by_id[row.player_id].games[game.key] = game

    async def apply(self, request: Request, use_case: Callable[[State], T]) -> T | Exception:
        """Run a use case on a scratch copy. What it raises is returned, and changes nothing."""
        entry = self._by_identity.get((request.platform, request.user)) or self._welcome(request)
        sent = min(request.sent_at, self._now)  # a fast clock must not open tomorrow's puzzle
        while True:
            state = State(
                request,
                sent,
                self._now,
                self._install,
                entry.player,
                entry.games,
                self._answers,
                self._new_chats,
            )
            try:
                state.follow_zone()
                excuses.judge(state, entry.player.calendar)
                result = use_case(state)
            except NotLoaded as missing:
                query, args = missing.asked
                self._answers[missing.asked] = await query(self._connection, *args)
            except Exception as error:
                return error
            else:
                _keep(entry, state)
                self._effects += state.effects
                return result

    async def save(self) -> None:
        changed = [entry for entry in self._by_id.values() if entry.changed]
        joined = {chat for entry in changed for chat in entry.joined}
        new = [chat._asdict() for chat in self._new_chats.values() if chat.id in joined]
        await chats.add(self._connection, new)
        await players.save(
            self._connection, [player_values(e.player) for e in changed if e.player != e.stored]
        )
        await players.add_identities(
            self._connection,
            [
                {"platform": platform, "id": user, "player_id": entry.player.id}
                for (platform, user), entry in self._by_identity.items()
                if entry.changed and not entry.stored
            ],
        )
        await games.save_moves(
            self._connection,
            [game_values(e.player.id, game) for e in changed for game in e.changed_games.values()],
        )
        await self._save_attendance(changed)
        for effect, args in self._effects:
            await effect(self._connection, *args)
        # Last, since every process wants these rows and they stay locked until the commit.
        await everyone.add_solves(self._connection, _new_solves(changed))

    async def _save_attendance(self, changed: Sequence[_Entry]) -> None:
        joining = [
            {"chat_id": chat, "player_id": entry.player.id, "since": day}
            for entry in changed
            for chat, day in entry.joined.items()
        ]
        new_chats = defaultdict(list)
        for member in await chats.add_members(self._connection, joining):
            new_chats[member.player_id].append(member.chat_id)
        changes = [
            Change(e.stored, e.player, e.changed_games.values(), new_chats[e.player.id])
            for e in changed
            if e.joined or e.player is not e.stored
        ]
        await note_attendance(self._connection, changes, self._now)

    def _likely_games(self, player: Player) -> tuple[Key, ...]:
        dailies = tuple(daily_key(variant, player.calendar.today(self._now)) for variant in DAILIES)
        return (*dailies, player.current) if player.current else dailies

    def _welcome(self, request: Request) -> _Entry:
        calendar = Calendar(self._install.zone, changed_at=min(request.sent_at, self._now))
        player = Player(
            secrets.randbits(63), calendar, app_language=best_match(request.locale) or ""
        )
        entry = _Entry(player, None, dict.fromkeys(self._likely_games(player)))
        self._by_id[player.id] = self._by_identity[request.platform, request.user] = entry
        return entry


def _keep(entry: _Entry, state: State) -> None:
    if state.changed_games or state.joined or state.effects or state.player is not entry.player:
        entry.changed = True
        entry.player = state.player
        entry.games.update(state.changed_games)
        entry.changed_games.update(state.changed_games)
        if state.joined:
            entry.joined.setdefault(state.joined.id, state.today)


def _new_solves(changed: Sequence[_Entry]) -> Counter[tuple[str, Day, Outcome]]:
    return Counter(
        (game.variant.key, game.day, game.outcome)
        for entry in changed
        for game in entry.changed_games.values()
        if game.day is not None
        and game.variant in DAILIES
        and is_solved(game.outcome)
        and not (entry.stored and is_solved(entry.stored.record(game.variant).on(game.day)))
    )
