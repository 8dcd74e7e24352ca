"""The daily backup, and deleting backups that have had their week. All of this blocks."""

import time
from collections.abc import Collection
from datetime import date
from itertools import pairwise
from pathlib import Path

from storage import backup_folder, files, loss
from storage.database import Outage

KEPT_DAYS = 7  # as the privacy policy says
CLOCK_JUMP_DAYS = 31  # a longer gap between two runs may be a wrong clock
_ABANDONED_AFTER = 3600  # seconds


def back_up_daily(file: Path, today: date) -> None:
    """Old backups go only once a sound one of today has been made."""
    live = loss.check(file)
    if live.fault:
        raise Outage(f"{file} is {live.fault}")
    target = backup_folder.daily_path(file, today)
    for draft in target.parent.glob("*.part*"):
        if time.time() - draft.stat().st_mtime > _ABANDONED_AFTER:
            draft.unlink()
    saved = loss.contents(target)
    if saved.fault or (saved.key != live.key and not saved.played):
        files.copy(file, target)
    prune(file, today, [backup.day for backup in backup_folder.listing(file) if backup.daily])


def prune(file: Path, today: date, run_days: Collection[date]) -> None:
    """`run_days` are dates on which the bot is known to have run. They vouch for the clock."""
    runs = sorted({day for day in run_days if day < today} | {today})
    # If it is today's clock that is behind, every good backup seems to be from the future.
    clock_is_steady = any(_has_expired(day, runs) for day in runs)
    for backup in backup_folder.listing(file):
        misdated = (backup.day - today).days > 1  # a change of zone explains one day
        if _has_expired(backup.day, runs) or (misdated and clock_is_steady):
            files.remove(backup.path)


def _has_expired(day: date, runs: list[date]) -> bool:
    """After a jump in the calendar, the week starts again and counts only days with a run."""
    for before, after in pairwise(runs):
        if day < after and (after - before).days > CLOCK_JUMP_DAYS:
            return sum(run >= after for run in runs) >= KEPT_DAYS
    return (runs[-1] - day).days >= KEPT_DAYS
