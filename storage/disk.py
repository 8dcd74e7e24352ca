"""How much room a database takes, and how much is left. All of this blocks."""

import shutil
from contextlib import suppress
from pathlib import Path

MEBIBYTE = 2**20


def free(path: Path) -> int:
    """Bytes, on the disk where this file or folder is, or would be."""
    path = path.absolute()
    return shutil.disk_usage(next(place for place in (path, *path.parents) if place.exists())).free


def is_full(path: Path) -> bool:
    with suppress(OSError):
        return free(path) < MEBIBYTE
    return False


def shortage(file: Path, target: Path) -> str | None:
    """Why a copy of the file would not fit at the target, if it would not."""
    needed, left = file.stat().st_size if file.exists() else 0, free(target)
    if needed <= left:
        return None
    return (
        f"the disk has {left / MEBIBYTE:,.1f} MiB free, and a copy takes {needed / MEBIBYTE:,.1f}"
    )
