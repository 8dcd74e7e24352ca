"""Which install a database or a backup belongs to. Its daily key tells: each is made only once."""

import asyncio
import hashlib
import json
import sqlite3
from pathlib import Path
from typing import Any, NamedTuple

from sqlalchemy import text
from sqlalchemy.ext.asyncio import AsyncConnection

from storage import files
from storage.database import Database, Outage

MISSING, EMPTY, DAMAGED = "missing", "empty", "damaged"

# Plain SQL, which every revision answers, on either database.
_VALUE = "SELECT CAST(value AS TEXT) FROM install WHERE name = '{}'"
_KEY = text(_VALUE.format("daily_key"))
_CONTENTS = (
    f"SELECT ({_KEY}), ({_VALUE.format('alive_at')}),"
    " EXISTS (SELECT 1 FROM players) OR EXISTS (SELECT 1 FROM chats)"
)
_NO_SUCH_TABLE = "42P01"
_ROUNDING = 0.001  # seconds; SQLite shortens a number that it turns into text


class Contents(NamedTuple):
    fault: str | None = None
    install: str | None = None  # a hash of the daily key, which gives no code away
    alive_at: float = 0  # when it was last served
    played: bool = False

    def served_after(self, other: "Contents") -> bool:
        return self.alive_at > other.alive_at + _ROUNDING


async def contents(database: Database) -> Contents:
    """A quick look, whatever its revision."""
    if database.file:
        return await asyncio.to_thread(contents_of_file, database.file)
    try:
        async with database.read() as connection:
            return _contents(*(await connection.execute(text(_CONTENTS))).one())
    except Outage as outage:
        if getattr(getattr(outage.__cause__, "orig", None), "sqlstate", None) != _NO_SUCH_TABLE:
            raise
        return Contents(EMPTY)


def contents_of_file(file: Path) -> Contents:
    """Like `contents`. This blocks."""
    try:
        if not file.stat().st_size:  # opening it would delete the write-ahead log
            return Contents(EMPTY)
        with files.opened(file) as connection:
            return _contents(*connection.execute(_CONTENTS).fetchone())
    except (FileNotFoundError, NotADirectoryError):
        return Contents(MISSING)
    except Outage as outage:
        code = getattr(outage.__cause__, "sqlite_errorcode", None)
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            return Contents(DAMAGED)
        if "no such table" in str(outage):
            return Contents(EMPTY)
        if not file.exists():
            return Contents(MISSING)
        raise


def hold(database: Database, install: str | None) -> None:
    """From now on, refuse every write unless the database is still this install's."""

    async def guard(connection: AsyncConnection) -> None:
        if _install(await connection.scalar(_KEY)) != install:
            raise Outage("the database has been emptied, or another has taken its place")

    database.guard = guard


def _contents(key: str | None, alive_at: str | None, played: Any) -> Contents:
    return Contents(None, _install(key), float(json.loads(alive_at or "0")), bool(played))


def _install(key: str | None) -> str | None:
    return key and hashlib.sha256(f"install:{key}".encode()).hexdigest()[:16]
