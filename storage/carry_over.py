"""Putting a backup right for what has since been deleted, withdrawn or told. All of this blocks.

A backup is restored at its own revision, so this is plain SQL, and each statement has the first
revision that it applies to. Whatever hangs on a player or a chat goes by its foreign key.
"""

import json
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from storage import files, identity
from storage.database import Outage
from storage.erasures import ALL_SIGNED_OUT, CHAT, ERASED, LINK, MERGED, PLAYER

Statements = Sequence[tuple[str, str]]

_ON_THE_PLATFORM = "chat_id IN (SELECT id FROM chats WHERE platform = :platform)"


def _count_out(which_chats: str = "true") -> Statements:
    """As `storage.attendance.count_out` does."""
    played = f"""(chat_id, day) IN (SELECT chat_id, day FROM members JOIN games USING (player_id)
        WHERE player_id = :id AND day >= since AND outcome <> '.' AND {which_chats})"""
    return [
        ("0010", f"UPDATE chat_days SET players = players - 1, solves = '{{}}' WHERE {played}"),
        ("0010", f"DELETE FROM chat_days WHERE players <= 0 AND {played}"),
    ]


_THEIRS = "SELECT fingerprint(platform, id) FROM identities WHERE player_id = :id"
_ERASE_PLAYER: Statements = [
    ("0001", f"DELETE FROM group_rows WHERE who IN ({_THEIRS})"),
    ("0001", f"UPDATE group_guesses SET who = '', name = '' WHERE who IN ({_THEIRS})"),
    ("0003", f"UPDATE group_games SET started_by = '' WHERE started_by IN ({_THEIRS})"),
    ("0003", f"DELETE FROM live_messages WHERE chat IN ({_THEIRS})"),
    *_count_out(),
    ("0001", "DELETE FROM players WHERE id = :id"),
]
_ERASE_CHAT: Statements = [
    (
        "0001",
        """DELETE FROM group_games
        WHERE (platform, chat) IN (SELECT platform, external_id FROM chats WHERE id = :id)""",
    ),
    (
        "0002",
        """UPDATE players SET kept_zones = (SELECT zones FROM chats WHERE id = :id)
        WHERE home_chat_id = :id AND kept_zones = '[]'""",
    ),
    ("0001", "DELETE FROM chats WHERE id = :id"),
]
_UNLINK: Statements = [
    *_count_out(_ON_THE_PLATFORM),
    ("0001", f"DELETE FROM members WHERE player_id = :id AND {_ON_THE_PLATFORM}"),
    ("0001", "DELETE FROM schedules WHERE player_id = :id AND platform = :platform"),
    (
        "0014",
        f"""DELETE FROM share_lines WHERE player_id = :id
        AND list_id IN (SELECT id FROM share_lists WHERE {_ON_THE_PLATFORM})""",
    ),
    # If the link was made after the backup, this is still their only account.
    (
        "0001",
        """DELETE FROM identities WHERE player_id = :id AND platform = :platform
        AND EXISTS (SELECT 1 FROM identities WHERE player_id = :id AND platform <> :platform)""",
    ),
]

# These leave no record of their own, so they are read off the latest state, attached as `later`.
# `now_player` and `now_chat` give the id that a row has there, which a merge may have changed.
_WITHDRAWN: Statements = [
    (
        "0003",
        """UPDATE main.members AS saved SET name = NULL WHERE name IS NOT NULL
        AND EXISTS (SELECT 1 FROM later.members WHERE name IS NULL
            AND chat_id = now_chat(saved.chat_id) AND player_id = now_player(saved.player_id))""",
    ),
    (
        "0001",
        """UPDATE main.schedules AS saved SET minute = NULL, due_at = NULL WHERE minute IS NOT NULL
        AND EXISTS (SELECT 1 FROM later.schedules WHERE minute IS NULL
            AND (id = saved.id OR player_id = now_player(saved.player_id)))""",
    ),
    # Someone who has only played together is no player, so the board alone shows that they left.
    (
        "0001",
        """UPDATE main.group_guesses SET who = '', name = ''
        WHERE (game_id, turn, who) NOT IN (SELECT game_id, turn, who FROM later.group_guesses)""",
    ),
    (
        "0001",
        """DELETE FROM main.group_rows
        WHERE (game_id, who) NOT IN (SELECT game_id, who FROM later.group_rows)""",
    ),
    (
        "0003",
        """UPDATE main.group_games SET started_by = ''
        WHERE (id, started_by) NOT IN (SELECT id, started_by FROM later.group_games)""",
    ),
    (
        "0004",
        "REPLACE INTO main.web_sign_outs (who, at) SELECT who, at FROM later.web_sign_outs",
    ),
]
_UNDONE_SOLVES = """FROM later.games AS solve WHERE player_id = now_player(saved.id)
    AND finished_at > :made - 2 * 86400 AND day IS NOT NULL AND outcome NOT IN ('.', '-', '!')
    AND NOT EXISTS (SELECT 1 FROM main.games
        WHERE player_id = saved.id AND key = solve.key AND outcome = solve.outcome)"""
# What people have been told since, which a restore cannot take back. Also read off `later`.
_TOLD: Statements = [
    # Nobody plays again what they have solved, and the gap may be too short to count as an outage.
    (
        "0009",
        f"""UPDATE main.players AS saved
        SET excuses = excusing(excuses, (SELECT json_group_array(day) {_UNDONE_SOLVES}))
        WHERE EXISTS (SELECT 1 {_UNDONE_SOLVES})""",
    ),
    ("0001", "REPLACE INTO main.install SELECT * FROM later.install WHERE name = 'excused_days'"),
    # A day with no players still counts for the chat's streak.
    (
        "0010",
        """INSERT OR IGNORE INTO main.chat_days (chat_id, day, players)
        SELECT saved.id, day, 0 FROM main.chats AS saved
        CROSS JOIN later.chat_days ON chat_id = now_chat(saved.id)""",
    ),
    # Solves that were counted again would differ by the results of those who are missing.
    (
        "0010",
        """UPDATE main.chat_days AS saved SET (told, solves) = (
            SELECT told, CASE players WHEN saved.players THEN solves ELSE '{}' END
            FROM later.chat_days WHERE chat_id = now_chat(saved.chat_id) AND day = saved.day)
        WHERE NOT told AND EXISTS (SELECT 1 FROM later.chat_days
            WHERE chat_id = now_chat(saved.chat_id) AND day = saved.day AND told)""",
    ),
    (
        "0001",
        """UPDATE main.schedules AS saved SET last_day = max(last_day,
            coalesce((SELECT last_day FROM later.schedules WHERE id = saved.id), 0))""",
    ),
    # Or the next share would post a second list, or take the later lines off the first.
    (
        "0014",
        """REPLACE INTO main.share_lists SELECT * FROM later.share_lists
        WHERE chat_id IN (SELECT id FROM main.chats)""",
    ),
    (
        "0016",
        """REPLACE INTO main.share_lines SELECT * FROM later.share_lines
        WHERE list_id IN (SELECT id FROM main.share_lists)
        AND player_id IN (SELECT id FROM main.players)""",
    ),
]
# Moments far ahead come from a wrong clock.
_LAST_ACTIVE = """SELECT round(max(at), 3) FROM (
    SELECT CAST(value AS REAL) AS at FROM install WHERE name = 'alive_at'
    UNION ALL SELECT seen_at FROM events) WHERE at < :now + 86400"""
# Up to this revision a deletion left no record but a sign-out, which stayed for a day.
_UNRECORDED = "0005"
_SIGNED_OUT = "SELECT who, at FROM web_sign_outs WHERE at >= ?"
_HAS_PLAYER = "SELECT 1 FROM players WHERE id = ?"
_UNEXPLAINED = """SELECT count(*) FROM main.players AS saved
    WHERE NOT EXISTS (SELECT 1 FROM later.players WHERE id = now_player(saved.id))"""
_END_SESSIONS: Statements = [
    ("0001", "DELETE FROM link_codes"),
    ("0004", "DELETE FROM web_sessions"),
    ("0001", f"INSERT OR REPLACE INTO install VALUES ('{ALL_SIGNED_OUT}', :now)"),
]


class Carried(NamedTuple):
    players: int  # how many were deleted again
    chats: int
    latest: Path | None  # the state up to which deletions are known; None if none is as new
    unexplained: int  # players that it lacked, with no record of their deletion


def carry_over(
    backup: Path, others: Iterable[Path], fingerprint: Callable[[str, str], str], now: float
) -> Carried:
    """Change this copy of a backup to agree with the other states of its install.

    A player or a chat goes only on a record of its deletion. So a state that is empty, older or
    spoilt by hand deletes nobody.
    """
    install = identity.contents_of_file(backup).install
    moments: dict[Path, float] = {}
    erased: dict[str, float] = {}
    with files.opened(backup) as connection:
        connection.create_function("fingerprint", 2, fingerprint)
        made = _last_active(connection, now)
        for other in others if install else ():
            with suppress(Outage, OSError):
                if identity.contents_of_file(other).install == install:
                    with files.opened(other) as state:
                        for name, at in [
                            *_values(state, ERASED),
                            *_inferred(connection, state, made),
                        ]:
                            erased[name] = max(float(at), erased.get(name, 0))
                        moments[other] = _last_active(state, now)
        moments[backup] = made
        latest = max(moments, key=moments.__getitem__)  # of equals, the first
        for pragma in ("foreign_keys=ON", "secure_delete=ON", "synchronous=OFF"):
            connection.execute(f"PRAGMA {pragma}")
        connection.execute("BEGIN")
        players, chats = _erase(connection, erased)
        _apply(connection, _END_SESSIONS, _revision(connection), now=now)
        connection.execute("COMMIT")
        if latest != backup:
            with suppress(sqlite3.DatabaseError):  # it may be damaged further in
                return Carried(players, chats, latest, _catch_up(connection, latest, made))
    return Carried(players, chats, None, 0)


def _inferred(
    backup: sqlite3.Connection, state: sqlite3.Connection, since: float
) -> Iterator[tuple[str, float]]:
    """The players who were signed out and are gone, where the release kept no better record."""
    if not "0004" <= _revision(state) <= _UNRECORDED:
        return
    signed_out = dict(state.execute(_SIGNED_OUT, [since]))
    for player, who in backup.execute(
        "SELECT player_id, fingerprint(platform, id) FROM identities"
    ):
        if who in signed_out and not state.execute(_HAS_PLAYER, [player]).fetchone():
            yield f"{PLAYER}.{player}", signed_out[who]


def _last_active(connection: sqlite3.Connection, now: float) -> float:
    return float(connection.execute(_LAST_ACTIVE, {"now": now}).fetchone()[0] or 0)


def _erase(connection: sqlite3.Connection, erased: dict[str, float]) -> tuple[int, int]:
    """The records are kept too, for a later restore."""
    revision, known = _revision(connection), dict(_values(connection, ERASED))
    merged, gone = _merged(connection, "main"), {PLAYER: 0, CHAT: 0}
    for name, at in erased.items():
        if name in known and float(known[name]) >= at:
            continue
        kind, _, key = name.partition(".")
        if kind == LINK:
            player, _, platform = key.partition(".")
            _apply(connection, _UNLINK, revision, id=player, platform=platform)
        else:
            statements = _ERASE_PLAYER if kind == PLAYER else _ERASE_CHAT
            gone[kind] += _apply(connection, statements, revision, id=merged.get(name, key))
        connection.execute("INSERT OR REPLACE INTO install VALUES (?, ?)", (f"{ERASED}.{name}", at))
    return gone[PLAYER], gone[CHAT]


def _catch_up(connection: sqlite3.Connection, latest: Path, made: float) -> int:
    """Return how many players the latest state lacks with no record of why."""
    connection.execute("ATTACH ? AS later", [files.address_of(latest)])
    merged = _merged(connection, "later")
    for kind in (PLAYER, CHAT):
        connection.create_function(f"now_{kind}", 1, lambda i, k=kind: merged.get(f"{k}.{i}", i))
    connection.create_function("excusing", 2, _excusing)
    revision = min(_revision(connection), _revision(connection, "later"))
    _apply(connection, [*_WITHDRAWN, *_TOLD], revision, made=made)
    return int(connection.execute(_UNEXPLAINED).fetchone()[0])


def _excusing(excuses: str, more_days: str) -> str:
    days, *rest = json.loads(excuses)
    return json.dumps([sorted({*days, *json.loads(more_days)}), *rest])


def _apply(
    connection: sqlite3.Connection, statements: Statements, revision: str, **values: object
) -> int:
    """How many rows the last statement changed."""
    changed = 0
    for since, statement in statements:
        if revision >= since:
            changed = connection.execute(statement, values).rowcount
    return changed


def _merged(connection: sqlite3.Connection, schema: str) -> dict[str, str]:
    """From `kind.id` to the id that it was merged into."""
    found: dict[str, str] = {}
    for name, former in _values(connection, MERGED, schema):
        kind, _, kept = name.partition(".")
        found |= {f"{kind}.{key}": kept for key in json.loads(former)}
    return found


def _values(
    connection: sqlite3.Connection, prefix: str, schema: str = "main"
) -> list[tuple[str, Any]]:
    query = f"SELECT substr(name, ?), value FROM {schema}.install WHERE name GLOB ?"
    return connection.execute(query, (len(prefix) + 2, f"{prefix}.*")).fetchall()


def _revision(connection: sqlite3.Connection, schema: str = "main") -> str:
    return str(
        connection.execute(f"SELECT max(version_num) FROM {schema}.alembic_version").fetchone()[0]
        or ""
    )
