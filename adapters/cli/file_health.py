"""What /healthz and /metrics know of an SQLite file, its disk and its backups."""

import time
from pathlib import Path

from storage import backup_folder, disk, loss
from storage.database import Outage

BACKUP_OVERDUE = 2 * 86400  # seconds
FIRST_BACKUP_WITHIN = 600  # seconds after a start


class FileHealth:
    """Its methods block."""

    def __init__(self, file: Path) -> None:
        self._file = file
        self._started = time.monotonic()

    def holds_its_data(self) -> bool:
        """A write proves nothing here: SQLite's log takes it even if the file was emptied."""
        try:
            return not loss.check(self._file).fault
        except (Outage, OSError):
            return False

    def can_be_backed_up(self) -> bool:
        try:
            if disk.shortage(self._file, backup_folder.folder_of(self._file)):
                return False
        except OSError:
            return False
        age = self.backup_age()
        starting = time.monotonic() - self._started < FIRST_BACKUP_WITHIN
        return starting or (age is not None and age < BACKUP_OVERDUE)

    def backup_age(self) -> float | None:
        try:
            return backup_folder.newest_age(self._file)
        except OSError:
            return None
