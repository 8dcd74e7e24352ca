"""Telling a lost database from a new one, or from one whose players left. All of this blocks."""

import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from storage import backup_folder, files
from storage.database import Outage

MISSING, EMPTY, DAMAGED = "missing", "empty", "damaged"


class Contents(NamedTuple):
    fault: str | None = None
    key: str | None = None  # made once with each database, so it tells one from another
    played: bool = False


class Lost(Outage):
    """The database has lost what its backups hold."""

    def __init__(self, file: Path, fault: str) -> None:
        super().__init__(f"{file} is {fault}, but its backups show that there were players")
        self.file, self.fault = file, fault


def contents(file: Path) -> Contents:
    """A quick look, which reads one row of each table."""
    if not file.exists():
        return Contents(MISSING)
    if not file.stat().st_size:  # opening it would delete the write-ahead log
        return Contents(EMPTY)
    try:
        with files.opened(file) as connection:
            return _contents(connection)
    except Outage as outage:
        code = getattr(outage.__cause__, "sqlite_errorcode", None)
        if code not in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise
        return Contents(DAMAGED)


def check(file: Path) -> Contents:
    """Raise `Lost` if the backups had players, and this is not the database that they left."""
    found = contents(file)
    if not found.played:
        keys = {held.key for _, held in _backups(file) if held.played}
        if keys and not (found.key and found.key in keys):
            raise Lost(file, found.fault or EMPTY)
    return found


def backup_to_restore(file: Path) -> Path | None:
    """The newest sound backup, but not one of an empty database that took the real one's place."""
    backups = list(_backups(file))
    keys = {held.key for _, held in backups if held.played}
    fitting = (path for path, held in backups if not keys or held.key in keys)
    return next((path for path in fitting if not files.damage(path)), None)


def _backups(file: Path) -> Iterator[tuple[Path, Contents]]:
    for backup in backup_folder.listing(file):
        with suppress(Outage, OSError):
            if not (held := contents(backup.path)).fault:
                yield backup.path, held


def _contents(connection: sqlite3.Connection) -> Contents:
    names = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
    first = {name: connection.execute(f"SELECT 1 FROM [{name}]").fetchone() for [name] in names}
    if "install" not in first:
        return Contents(EMPTY)
    key = connection.execute("SELECT value FROM install WHERE name = 'daily_key'").fetchone()
    return Contents(None, key and key[0], bool(first.get("players") or first.get("chats")))
