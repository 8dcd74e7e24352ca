"""SQLite files as files: making, copying, checking and claiming them. All of this blocks."""

import secrets
import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from storage import disk
from storage.database import Outage
from storage.engines import LOCK_TIMEOUT

_COMPANIONS = ("-wal", "-shm", "-journal")


class InUse(Exception):
    """Another process holds the database."""


def create(file: Path) -> None:
    """The file holds the daily key, so only its owner may read it."""
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not file.exists():
        file.touch(0o600)


def use_write_ahead_log(file: Path) -> None:
    with opened(file) as connection:
        # This one statement does not wait for a lock by itself.
        for _ in range(LOCK_TIMEOUT * 10):
            with suppress(sqlite3.OperationalError):
                connection.execute("PRAGMA journal_mode=WAL")
                return
            time.sleep(0.1)
        connection.execute("PRAGMA journal_mode=WAL")


def copy(source: Path, target: Path) -> None:
    """The target appears sound or not at all."""
    with staged(target) as draft:
        fill(draft, source)
        require_sound(draft)


def fill(draft: Path, source: Path) -> None:
    """With a consistent copy, also while others write."""
    if shortage := disk.shortage(source, draft):
        raise Outage(shortage)
    with opened(source) as reading, opened(draft) as writing:
        reading.backup(writing)


def require_sound(file: Path) -> None:
    """SQLite copies damage faithfully, and that must never take the place of a good backup."""
    if fault := damage(file):
        raise Outage(f"the data is damaged ({fault})")


@contextmanager
def staged(target: Path) -> Iterator[Path]:
    """A database file to fill, which then takes the target's place as one self-contained file."""
    draft = target.with_name(f"{target.name}.{secrets.token_hex(4)}.part")
    try:
        create(draft)
        yield draft
        with opened(draft) as connection:
            connection.execute("PRAGMA journal_mode=DELETE")
        draft.replace(target)
    finally:
        with suppress(OSError):
            remove(draft)


def remove(file: Path) -> None:
    """Delete a database with its log."""
    for suffix in (*_COMPANIONS, ""):
        Path(f"{file}{suffix}").unlink(missing_ok=True)


def damage(file: Path) -> str | None:
    """What is wrong inside the file, if anything."""
    try:
        with opened(file) as connection:
            [verdict] = connection.execute("PRAGMA integrity_check(1)").fetchone()
            if connection.execute("PRAGMA foreign_key_check").fetchone():
                return "a row points to another that is missing"
    except Outage as outage:
        return str(outage)
    return None if verdict == "ok" else str(verdict).splitlines()[-1]


def is_ours(file: Path) -> bool:
    """Whether this is a database with Cluepeg's tables."""
    query = "SELECT count(*) FROM sqlite_master WHERE name IN ('install', 'puzzles')"
    with suppress(Outage), opened(file) as connection:
        return bool(connection.execute(query).fetchone() == (2,))
    return False


def is_part_of(file: Path, other: Path) -> bool:
    """Whether the other is this database, or its log or lock."""
    parts = (Path(f"{file}{suffix}").resolve() for suffix in ("", ".lock", *_COMPANIONS))
    return other.resolve() in parts


def set_aside(file: Path, target: Path) -> None:
    """Move a database away, with its log, even if it is too damaged to open."""
    with suppress(Outage), opened(file) as connection:
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    if not file.exists():  # a log alone is of no use, and nothing would ever delete it
        remove(file)
        return
    target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    for suffix in ("", *_COMPANIONS):
        with suppress(FileNotFoundError):
            shutil.move(f"{file}{suffix}", f"{target}{suffix}")


@contextmanager
def claimed(file: Path, alone: bool = False, timeout: float = 0.2) -> Iterator[None]:
    """Say that this process uses the database, or must be the only one that does.

    The lock is SQLite's own, on an empty file, so it works on any system and dies with its process.
    """
    lock = Path(f"{file}.lock")
    create(lock)
    with opened(lock, timeout) as connection:
        try:
            connection.execute("BEGIN EXCLUSIVE" if alone else "BEGIN")
            connection.execute("SELECT count(*) FROM sqlite_master").fetchall()
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise InUse(file) from error
        yield


def address_of(file: Path) -> str:
    return f"{file.absolute().as_uri()}?mode=rw"  # never make a file that is missing


@contextmanager
def opened(file: Path, timeout: float = LOCK_TIMEOUT) -> Iterator[sqlite3.Connection]:
    try:
        connecting = sqlite3.connect(address_of(file), timeout, isolation_level=None, uri=True)
        with closing(connecting) as connection:
            yield connection
    except sqlite3.Error as error:
        raise Outage(str(error)) from error
