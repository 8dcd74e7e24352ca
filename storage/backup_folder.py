"""What the `backups` folder holds, and when each copy was made. All of this blocks."""

import re
import time
from contextlib import suppress
from datetime import UTC, date, datetime
from pathlib import Path
from typing import NamedTuple

_DAY = 86400
_CLOCK_SLACK = 3600  # seconds by which a file's time may be ahead of ours


class Backup(NamedTuple):
    path: Path
    daily: bool
    day: date
    made_at: float


def folder_of(file: Path) -> Path:
    return file.with_name("backups")


def daily_path(file: Path, day: date) -> Path:
    return folder_of(file) / f"{file.stem}-{day}.db"


def upgrade_path(file: Path, revision: str) -> Path:
    return folder_of(file) / f"{file.stem}-before-upgrade-{revision}.db"


def replaced_path(file: Path) -> Path:
    return folder_of(file) / f"{file.stem}-replaced-{time.strftime('%Y%m%d-%H%M%S')}.db"


def listing(file: Path) -> list[Backup]:
    """Cluepeg's own copies, newest first. Any that are dated in the future come last."""
    found = []
    for path in folder_of(file).glob("*.db"):
        with suppress(FileNotFoundError, ValueError):  # pruned meanwhile, or not one of ours
            found.append(_backup(path, file.stem))
    latest = time.time() + _CLOCK_SLACK
    return sorted(found, key=lambda b: (b.made_at <= latest, b.made_at, b.day), reverse=True)


def newest_age(file: Path) -> float | None:
    """Seconds since the newest daily backup was made, if there is one."""
    now = time.time()
    ages = (now - backup.made_at for backup in listing(file) if backup.daily)
    return next((max(age, 0) for age in ages if age >= -_CLOCK_SLACK), None)


def _backup(path: Path, stem: str) -> Backup:
    kinds = r"(\d{4}-\d\d-\d\d)|replaced-(\d{8})-\d{6}|before-upgrade-\w+"
    if not (name := re.fullmatch(rf"{re.escape(stem)}-(?:{kinds})\.db", path.name)):
        raise ValueError(path)
    modified = path.stat().st_mtime
    if not (named := name[1] or name[2]):
        return Backup(path, False, datetime.fromtimestamp(modified, UTC).date(), modified)
    # Copying a file changes its time, so that counts only if it fits the name in some zone.
    midnight = datetime.fromisoformat(named).replace(tzinfo=UTC)
    fits = -_DAY < modified - midnight.timestamp() < 1.5 * _DAY
    return Backup(path, bool(name[1]), midnight.date(), modified if fits else midnight.timestamp())
