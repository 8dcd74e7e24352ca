"""What the `backups` folder holds, and when each copy goes. All of this blocks."""

import re
import time
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, date, datetime
from itertools import count
from pathlib import Path
from typing import NamedTuple

from storage import files, identity
from storage.database import Outage

KEPT_DAYS = 7  # as the privacy policy says
_ABANDONED_AFTER = 3600  # seconds since a draft was last written to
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
    """A name that no file has yet."""
    stamps = (time.localtime(time.time() + late) for late in count())
    names = (f"{file.stem}-replaced-{time.strftime('%Y%m%d-%H%M%S', at)}.db" for at in stamps)
    return next(path for name in names if not (path := folder_of(file) / name).exists())


def listing(file: Path) -> list[Backup]:
    """Cluepeg's own copies, newest first. Any that are dated in the future come last."""
    found = []
    for path in folder_of(file).glob("*.db"):
        with suppress(FileNotFoundError, ValueError):  # pruned meanwhile, or not one of ours
            found.append(_backup(path, file.stem))
    latest = time.time() + _CLOCK_SLACK
    return sorted(found, key=lambda b: (b.made_at <= latest, b.made_at, b.day), reverse=True)


def readable(file: Path) -> Iterator[tuple[Path, identity.Contents]]:
    """Those of `listing` that open, each with what it holds."""
    for backup in listing(file):
        with suppress(Outage, OSError):
            if not (held := identity.contents_of_file(backup.path)).fault:
                yield backup.path, held


def newest_sound(file: Path, install: str | None) -> Path | None:
    """Of this install or, if that is not known, of any."""
    fitting = (path for path, held in readable(file) if install in (None, held.install))
    return next((path for path in fitting if not files.damage(path)), None)


def newest_daily(file: Path) -> Backup | None:
    latest = time.time() + _CLOCK_SLACK
    return next((b for b in listing(file) if b.daily and b.made_at <= latest), None)


def prune(file: Path, today: date) -> None:
    """Delete the copies that have had their week."""
    found = listing(file)
    expired = [backup for backup in found if (today - backup.day).days >= KEPT_DAYS]
    # A change of zone explains one day. And if nothing has expired, it may be today's clock that
    # is behind, which makes every good backup seem to be from the future.
    misdated = [backup for backup in found if expired and (backup.day - today).days > 1]
    for backup in expired + misdated:
        files.remove(backup.path)


def remove_drafts(file: Path) -> None:
    """Those that a killed process left behind."""
    for draft in folder_of(file).glob("*.part*"):
        with suppress(FileNotFoundError):
            if time.time() - draft.stat().st_mtime > _ABANDONED_AFTER:
                draft.unlink()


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
