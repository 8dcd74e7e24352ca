"""Putting a backup right for what has since been deleted, withdrawn or told. All of this blocks."""

import json
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from storage import carry_over_sql as sql
from storage import files, identity
from storage.database import Outage
from storage.erasures import CHAT, ERASED, LINK, MERGED, PLAYER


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
        _apply(connection, sql.END_SESSIONS, _revision(connection), now=now)
        connection.execute("COMMIT")
        if latest != backup:
            with suppress(sqlite3.DatabaseError):  # it may be damaged further in
                return Carried(players, chats, latest, _catch_up(connection, latest, made))
    return Carried(players, chats, None, 0)


def _inferred(
    backup: sqlite3.Connection, state: sqlite3.Connection, since: float
) -> Iterator[tuple[str, float]]:
    """The players who were signed out and are gone, where the release kept no better record."""
    if not "0004" <= _revision(state) <= sql.UNRECORDED:
        return
    signed_out = dict(state.execute(sql.SIGNED_OUT, [since]))
    for player, who in backup.execute(
        "SELECT player_id, fingerprint(platform, id) FROM identities"
    ):
        if who in signed_out and not state.execute(sql.HAS_PLAYER, [player]).fetchone():
            yield f"{PLAYER}.{player}", signed_out[who]


def _last_active(connection: sqlite3.Connection, now: float) -> float:
    return float(connection.execute(sql.LAST_ACTIVE, {"now": now}).fetchone()[0] or 0)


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
            _apply(connection, sql.UNLINK, revision, id=player, platform=platform)
        else:
            statements = sql.ERASE_PLAYER if kind == PLAYER else sql.ERASE_CHAT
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
    _apply(connection, [*sql.WITHDRAWN, *sql.TOLD], revision, made=made)
    return int(connection.execute(sql.UNEXPLAINED).fetchone()[0])


def _excusing(excuses: str, more_days: str) -> str:
    days, *rest = json.loads(excuses)
    return json.dumps([sorted({*days, *json.loads(more_days)}), *rest])


def _apply(
    connection: sqlite3.Connection, statements: sql.Statements, revision: str, **values: object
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
