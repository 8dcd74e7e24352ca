"""A player, a chat, a challenge and a shared board at ten times the usual size."""

import os
import sqlite3
import time
from contextlib import closing
from pathlib import Path

from benchmarks.big_chat import add_big_chat
from benchmarks.population import VETERAN
from bot.engine.games import CHALLENGE, PRACTICE, Game
from bot.engine.rows import Row
from bot.engine.variants import VARIANTS
from bot.service.core.mapping import game_values

VETERAN_DAYS = 3650  # of both dailies
PRACTICE_GAMES = 18_000  # five a day
UNFINISHED = 2000  # friends' challenges, begun this month
CHALLENGE_ID = "DFHJKMNQS"
HARD_GAME, OPEN_HARD_GAME = f"{PRACTICE}hard", f"{PRACTICE}open"
_VETERAN_ID = 2**62
# They tell little, so the coach has most codes to weigh at every turn.
_POOR_GUESSES = ("11111", "22222", "11122", "33333", "11133", "22233", "12312", "44444", "45678")


def add_giants(file: Path, twin: str, guild: str, group: str) -> None:
    """To a population with a veteran. The twin is on Telegram, and has a history as long."""
    add_big_chat(file, "discord", guild)
    add_big_chat(file, "telegram", group)
    with closing(_connect(file)) as connection, connection:
        _add_twin(connection, twin)
        for player in (_VETERAN_ID, _VETERAN_ID + 1):
            _add_games(connection, player)
        connection.execute(
            "UPDATE players SET home_chat_id = chat_id FROM members WHERE player_id = players.id"
        )
        _add_challenge(connection)
    os.sync()  # or the first commits would wait for these to reach the disk


def crowd_shared_boards(file: Path, people: int) -> None:
    """Have so many join each shared board that is open."""
    with closing(_connect(file)) as connection, connection:
        connection.executemany(
            "INSERT INTO group_rows (game_id, who, pegs) SELECT id, ?, '12' FROM group_games",
            ([f"{number:016x}"] for number in range(people)),
        )


def _connect(file: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(file)
    connection.execute("PRAGMA synchronous=OFF")
    connection.execute("PRAGMA cache_size=-500000")
    return connection


def _add_twin(connection: sqlite3.Connection, twin: str) -> None:
    for table, key in (("players", "id"), ("games", "player_id")):
        names = [f'"{column[1]}"' for column in connection.execute(f"PRAGMA table_info({table})")]
        copied = ", ".join(f"{key} + 1" if name == f'"{key}"' else name for name in names)
        connection.execute(
            f"INSERT INTO {table} SELECT {copied} FROM {table} WHERE {key} = ?", [_VETERAN_ID]
        )
    connection.execute(
        "INSERT INTO identities (platform, id, player_id) "
        "SELECT 'telegram', ?, player_id + 1 FROM identities WHERE id = ?",
        [twin, VETERAN],
    )


def _add_games(connection: sqlite3.Connection, player: int) -> None:
    solved = _game("", "classic", "3456", ("1122", "3344", "5566", "1234", "3456"))
    begun = _game("", "classic", "3456", ("1122", "3344"))
    games = [
        *(solved._replace(key=f"{PRACTICE}{player % 2}{n:09x}") for n in range(PRACTICE_GAMES)),
        *(begun._replace(key=f"{CHALLENGE}{player % 2}{n:08X}") for n in range(UNFINISHED)),
        _game(OPEN_HARD_GAME, "hard", "87656", _POOR_GUESSES[:1]),
        _game(HARD_GAME, "hard", "87656", (*_POOR_GUESSES, "87656")),
    ]
    rows = [game_values(player, game) for game in games]
    columns, marks = ", ".join(f'"{c}"' for c in rows[0]), ", ".join(f":{c}" for c in rows[0])
    connection.executemany(f"INSERT INTO games ({columns}) VALUES ({marks})", rows)


def _add_challenge(connection: sqlite3.Connection) -> None:
    """The veteran's, which every member of the big server has solved."""
    now, everyone = time.time(), "FROM members WHERE chat_id = 'big-discord'"
    connection.execute(
        "INSERT INTO challenges (id, player_id, name, variant, code, dealt, made_at) "
        "VALUES (?, ?, 'Veteran', 'classic', '3456', 0, ?)",
        [CHALLENGE_ID, _VETERAN_ID, now],
    )
    connection.execute(
        "INSERT INTO challenge_plays (challenge_id, player_id, name, begun_at) "
        f"SELECT ?, player_id, name, ? - player_id % 86400 {everyone}",
        [CHALLENGE_ID, now],
    )
    game = game_values(0, _game(CHALLENGE + CHALLENGE_ID, "classic", "3456", ("1122", "3456")))
    columns = ", ".join(f'"{name}"' for name in game)
    values = ", ".join(name if name == "player_id" else f":{name}" for name in game)
    connection.execute(f"INSERT INTO games ({columns}) SELECT {values} {everyone}", game)


def _game(key: str, variant: str, code: str, guesses: tuple[str, ...]) -> Game:
    game = Game(key, VARIANTS[variant], code, Row.blank(len(code)), time.time())
    for guess in guesses:
        game = game.guessing(guess, time.time())
    return game
