"""`cluepeg stats` at a million players, against one bare pass over their games."""

import json
import os
import resource
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

from benchmarks import report
from benchmarks.population import Populations
from bot.chat import fingerprint
from bot.engine.days import DAY, local_day
from storage.tables import players

PLAYERS = 1_000_000
AGES = 120  # days, over which they have come evenly
VISITS = (0, 1, 2, 7, 15, 30, 60)  # days after their first, each of which half of them keep


async def usage(populations: Populations, folder: Path) -> None:
    file = await populations.copy(folder / "cluepeg.db", players=0)
    with closing(sqlite3.connect(file)) as connection:
        with connection:
            _fill(connection)
        began = time.process_time()
        [games, _] = connection.execute("SELECT count(*), max(touched_at) FROM games").fetchone()
        bare = time.process_time() - began
        [expected] = connection.execute(
            "SELECT 1 + count(DISTINCT player_id) FROM games WHERE day > ?",
            [local_day(time.time(), "UTC") - 30],
        ).fetchone()
    settings = os.environ | {"DATA_DIR": str(folder), "DATABASE_URL": f"sqlite:///{file}"}
    command = sys.executable, "-m", "adapters.cli", "stats", "--json"
    before, began = _children_time(), time.monotonic()
    output = subprocess.run(command, env=settings, check=True, capture_output=True).stdout  # noqa: ASYNC221
    took = _children_time() - before
    report.note("games", games)
    report.check("players this month", json.loads(output)["players"]["month"], "=", expected)
    report.note("time by the clock", time.monotonic() - began, "s")
    report.note("processor time", took, "s")
    report.check("  against one bare pass over the games", took / bare, "<=", 40, "x")


def _children_time() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def _fill(connection: sqlite3.Connection) -> None:
    """Copies of the one player who is there. One more is sought among all the accounts."""
    now = time.time()
    rest = ", ".join(name for name in players.c.keys() if name != "id")  # noqa: SIM118
    visits = ", ".join(f"({turn}, {after})" for turn, after in enumerate(VISITS))
    connection.executescript(
        f"""
        PRAGMA journal_mode=OFF; PRAGMA synchronous=OFF; PRAGMA cache_size=-500000;
        WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers LIMIT {PLAYERS})
        INSERT INTO players (id, {rest})
        SELECT n, {rest} FROM (SELECT * FROM players LIMIT 1), numbers;
        INSERT INTO identities SELECT iif(id % 3, 'discord', 'telegram'), id + 1000000000, id
        FROM players WHERE id <= {PLAYERS};
        WITH visits(turn, after) AS (VALUES {visits}), played AS (
            SELECT id, id % {AGES} - after AS ago, iif(id % 2, 'fruit', 'classic') AS variant,
                (id / 7 + turn) % 10 = 0 AS left_open
            FROM players CROSS JOIN visits
            WHERE id <= {PLAYERS} AND ago >= 0 AND (turn = 0 OR (id / {AGES} >> turn) & 1)
        ), dated AS (
            SELECT *, {local_day(now, "UTC")} - ago AS day, {now} - ago * {DAY} AS at FROM played
        )
        INSERT INTO games (player_id, key, variant, day, code, guesses, row, outcome, touched_at,
            finished_at, hinted)
        SELECT id, variant || '.' || day, variant, day, '3456', '1122 3344 3456', '0000',
            iif(left_open, '-', '3'), at, iif(left_open, NULL, at), 0 FROM dated;
        INSERT INTO group_games (id, platform, chat, channel, variant, code, touched_at, guessed_at)
        VALUES ('board', 'discord', '1', '1', 'classic', '3456', {now}, {now});
        INSERT INTO group_guesses
        VALUES ('board', 0, '1122', '{fingerprint("discord", "a stranger")}', 'Ann');
        PRAGMA journal_mode=WAL;
        """
    )
