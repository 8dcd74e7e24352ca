"""Which install DATA_DIR last served, so that no other database is taken for it."""

import asyncio
import json
import logging
import secrets
import shutil
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from storage import backup_folder, files, identity
from storage.database import Database, Outage
from storage.identity import Contents

log = logging.getLogger(__name__)

FOREIGN, OUTDATED = "another install's", "an outdated copy"
_NOTE = "install.json"
_LOCK_TIMEOUT = 60  # seconds


class Note(NamedTuple):
    install: str | None = None  # None once the operator has chosen to start afresh
    place: str = ""  # as in `Home.place`


def is_server(place: str) -> bool:
    return "://" in place


class WrongDatabase(Outage):
    """The database is not the one that was served from here."""

    def __init__(self, home: "Home", fault: str, known: Note) -> None:
        super().__init__(f"{home.database} is {fault}")
        self.home, self.fault, self.known = home, fault, known


@dataclass(frozen=True)
class Home:
    """A DATA_DIR, with the database that the settings name."""

    folder: Path
    database: Database

    @property
    def file(self) -> Path:
        """The database's file or, on PostgreSQL, where it would be. Backups are kept beside it."""
        return self.database.file or self.file_at("")

    @property
    def place(self) -> str:
        """Empty for the usual file, since the folder may be moved or copied. Never a password."""
        if file := self.database.file:
            return "" if file.absolute() == self.file_at("") else str(file.absolute())
        return str(self.database)

    def file_at(self, place: str) -> Path:
        """The SQLite file that an install has, or had before it moved to PostgreSQL."""
        return Path(place) if place and not is_server(place) else self.folder / "cluepeg.db"

    async def check(self) -> Contents:
        """Raise `WrongDatabase` unless this is the known install's, or none is known."""
        note = await asyncio.to_thread(self._read)  # first, since another process may be starting
        found = await identity.contents(self.database)
        await asyncio.to_thread(self._compare, note, found)
        return found

    def mismatch(self, found: Contents, note: Note) -> WrongDatabase | None:
        fault = found.fault or (FOREIGN if found.played else identity.EMPTY)
        return None if found.install == note.install else WrongDatabase(self, fault, note)

    def settle(self, install: str | None) -> None:
        """Note that this database is in use, and retire the file that it came from. This blocks."""
        with files.claimed(self.folder / _NOTE, alone=True, timeout=_LOCK_TIMEOUT):
            old = self.file_at((self._read() or Note()).place)
            if not self.database.file and identity.contents_of_file(old).install == install:
                self._retire(old)
            self.expect(install)

    def expect(self, install: str | None) -> None:
        """Note which install the database holds. With None, any is accepted. This blocks."""
        if (note := Note(install, self.place)) != self._read():
            draft = self.folder / f"{_NOTE}.{secrets.token_hex(4)}.part"
            files.create(draft)
            draft.write_text(json.dumps(note._asdict()), encoding="utf-8")
            draft.replace(self.folder / _NOTE)

    def _read(self) -> Note | None:
        with suppress(OSError, ValueError, TypeError):  # then the backups stand in for it
            return Note(**json.loads((self.folder / _NOTE).read_bytes()))
        return None

    def _compare(self, note: Note | None, found: Contents) -> None:
        note = note or self._implied(found)
        if not note.install:
            return
        if wrong := self.mismatch(found, note):
            raise wrong
        if self.database.file:
            if is_server(note.place):
                raise WrongDatabase(self, OUTDATED, note)
            return
        before = note._replace(place="") if is_server(note.place) else note
        old = identity.contents_of_file(self.file_at(before.place))
        if old.install == found.install and old.served_after(found):
            raise WrongDatabase(self, OUTDATED, before)

    def _implied(self, found: Contents) -> Note:
        """With no note, a database that nobody has played on must match the backups."""
        saved = [] if found.played else backup_folder.readable(self.file)
        played = [held.install for _, held in saved if held.played]
        return Note(
            played[0] if played and found.install not in played else found.install, self.place
        )

    def _retire(self, old: Path) -> None:
        """It and its backups have their week in this install's folder."""
        kept = backup_folder.replaced_path(self.file)
        with files.claimed(old, alone=True):
            files.set_aside(old, kept)
        for backup in backup_folder.listing(old):
            name = backup.path.name.replace(old.stem, self.file.stem, 1)
            shutil.move(backup.path, kept.with_name(name))
        log.info("Its copy is in use, so %s is now %s, and goes in a week", old, kept)
