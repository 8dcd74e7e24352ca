"""A database of players with history, built once per run and copied for each measurement."""

import json
import os
import random
import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from bot.engine.days import Calendar, local_day
from bot.engine.games import Game, daily_key
from bot.engine.rows import Row
from bot.engine.streaks import Record
from bot.engine.variants import DAILIES
from bot.service.core.mapping import game_values, player_values
from bot.service.core.players import Player, Style
from bot.service.service import GameService
from storage.database import Database
from storage.schema import migrate
from tests.process.install import SEED

HISTORY = 3  # days of both dailies, for every player
VETERAN = "0"  # the user with the long history


def user(number: int) -> str:
    return str(10**9 + number)


class Populations:
    """Users with an even number play in `emoji` style, and the others in `picture`."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    async def copy(self, target: Path, players: int = 100_000, veteran_days: int = HISTORY) -> Path:
        master = self._folder / f"{players}-{veteran_days}.db"
        if not master.exists():
            database = Database(f"sqlite:///{master}")
            await migrate(database)
            await GameService.start(database, time.time, seed=SEED)
            await database.close()
            _fill(master, players, veteran_days)
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(master, target)
        os.sync()  # or the first commits would wait for the copy to reach the disk
        return target


def _history(days: int) -> list[Game]:
    today, now = local_day(time.time(), "UTC"), time.time()
    games = []
    for day in range(today - days, today):
        for variant in DAILIES:
            game = Game(daily_key(variant, day), variant, "3456", Row.blank(4), now, day)
            for guess in ("1122", "3344", "3456"):
                game = game.guessing(guess, now - (today - day) * 86400, in_time=True)
            games.append(game)
    return games


def _fill(file: Path, players: int, veteran_days: int) -> None:
    chance = random.Random(1)
    ids = sorted(chance.getrandbits(62) for _ in range(players))
    numbers = chance.sample(range(players), players)
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute("PRAGMA synchronous=OFF")
        connection.execute("PRAGMA cache_size=-500000")

        def insert(table: str, sample: dict, rows: Iterator[tuple]) -> None:
            columns = ", ".join(f'"{name}"' for name in sample)
            marks = ", ".join("?" * len(sample))
            connection.executemany(f"INSERT INTO {table} ({columns}) VALUES ({marks})", rows)

        for days, people in (
            (HISTORY, [(i, user(n), n % 2) for i, n in zip(ids, numbers, strict=True)]),
            (veteran_days, [(2**62, VETERAN, 0)]),
        ):
            games = _history(days)
            records = {
                v.key: Record.of((g.day, g.outcome) for g in games if g.variant is v)
                for v in DAILIES
            }
            looks = [
                player_values(
                    Player(0, Calendar("UTC"), True, True, records=records, chosen_style=s)
                )
                for s in (Style.EMOJI, Style.PICTURE)
            ]
            tails = [_tail(values) for values in looks]
            insert("players", looks[0], ((i, *tails[look]) for i, _, look in people))
            played = [_tail(game_values(0, game)) for game in games]
            insert("games", game_values(0, games[0]), ((i, *g) for i, *_ in people for g in played))
            known = sorted(("discord", name, i) for i, name, _ in people)
            insert("identities", dict.fromkeys(("platform", "id", "player_id")), iter(known))


def _tail(values: dict) -> tuple:
    """All but the id, as SQLite stores it."""
    stored = (json.dumps(v) if isinstance(v, dict | tuple | list) else v for v in values.values())
    return tuple(stored)[1:]
