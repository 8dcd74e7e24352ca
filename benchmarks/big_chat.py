"""A year-old chat of 50,000 members that has never had a post."""

import json
import random
import sqlite3
import time
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import closing
from itertools import chain
from pathlib import Path

from bot.engine.days import Calendar, Day, local_day
from bot.engine.games import Game, daily_key
from bot.engine.rows import Row
from bot.engine.streaks import LOST, UNPLAYED, Record, solved_in
from bot.engine.variants import DAILIES, Variant
from bot.service.core.mapping import game_values, player_values
from bot.service.core.players import Player

MEMBERS = 50_000
AGE = 365  # days, or as many as there have been puzzles
STORED_DAYS = 3  # of games; the older ones are only in the players' records
_HABITS = 200  # different histories, which the members share


def member(number: int) -> str:
    """The user id of one of the members."""
    return str(5 * 10**9 + number)


def add_big_chat(file: Path, platform: str, external_id: str, members: int = MEMBERS) -> None:
    """Add it to a migrated SQLite file, once for each platform at most.

    At its costliest: every member is named, and played both dailies yesterday and today.
    """
    chance, today = random.Random(platform), local_day(time.time(), "UTC")
    first, chat_id = max(1, today - AGE), f"big-{platform}"
    habits = [{v.key: _record(v, first, today, chance) for v in DAILIES} for _ in range(_HABITS)]
    ids = sorted(chance.getrandbits(62) for _ in range(members))
    players = [
        _stored(player_values(Player(0, Calendar("UTC"), True, True, records=records)))
        for records in habits
    ]
    games = [_last_games(records, today) for records in habits]
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute("PRAGMA synchronous=OFF")
        connection.execute("PRAGMA cache_size=-500000")
        chat = {"id": chat_id, "platform": platform, "external_id": external_id}
        _insert(connection, "chats", [chat | {"zones": "[]"}])
        _insert(connection, "players", (players[i % _HABITS] | {"id": i} for i in ids))
        _insert(
            connection,
            "identities",
            ({"platform": platform, "id": member(n), "player_id": i} for n, i in enumerate(ids)),
        )
        _insert(
            connection, "games", (g | {"player_id": i} for i in ids for g in games[i % _HABITS])
        )
        joined = {"chat_id": chat_id, "since": first, "last_day": today, "recent_days": 0b11}
        _insert(
            connection,
            "members",
            (joined | {"player_id": i, "name": f"Member {i % 10**6}"} for i in ids),
        )
        sharing = Counter(i % _HABITS for i in ids)
        days = [
            {"chat_id": chat_id, "day": day, "players": _players_on(day, habits, sharing)}
            for day in range(first, today + 1)
        ]
        _insert(connection, "chat_days", days)


def _players_on(day: Day, habits: Sequence[Mapping[str, Record]], sharing: Counter[int]) -> int:
    played = (n for n in sharing if any(r.on(day) != UNPLAYED for r in habits[n].values()))
    return sum(sharing[n] for n in played)


def _record(variant: Variant, first: Day, today: Day, chance: random.Random) -> Record:
    results = [LOST, *map(solved_in, range(1, variant.turns + 1))]
    earlier = chance.choices([*results, *UNPLAYED * len(results)], k=today - first - 1)
    return Record(first, "".join(earlier + chance.choices(results, k=2)))


def _last_games(records: Mapping[str, Record], today: Day) -> list[dict]:
    now = time.time()
    return [
        game_values(
            0,
            Game(daily_key(variant, day), variant, "3456", Row.blank(4), now, day)._replace(
                guesses=("3456",), outcome=outcome, finished_at=now
            ),
        )
        for variant in DAILIES
        for day in range(today - STORED_DAYS + 1, today + 1)
        if (outcome := records[variant.key].on(day)) != UNPLAYED
    ]


def _stored(values: Mapping) -> dict:
    return {
        k: json.dumps(v) if isinstance(v, dict | tuple | list) else v for k, v in values.items()
    }


def _insert(connection: sqlite3.Connection, table: str, rows: Iterable[Mapping]) -> None:
    rows = iter(rows)
    first = next(rows)
    columns, marks = ", ".join(f'"{name}"' for name in first), ", ".join("?" * len(first))
    values = (tuple(row.values()) for row in chain([first], rows))
    connection.executemany(f"INSERT INTO {table} ({columns}) VALUES ({marks})", values)
