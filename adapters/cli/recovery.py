"""What an operator is told to do about a lost database. All of this blocks."""

from pathlib import Path

from adapters.cli.invocation import quoted
from storage import backup_folder, loss


def how_to_restore(file: Path) -> str:
    if not (backup := loss.backup_to_restore(file)):
        return "Run `cluepeg restore` with a backup of your own."
    return f"Run `cluepeg restore {quoted(backup)}` to get the data back."


def advice(lost: loss.Lost) -> str:
    also = f" and delete {lost.file.name}" if lost.fault == loss.DAMAGED else ""
    return (
        f"{how_to_restore(lost.file)} To start afresh on purpose, "
        f"rename the folder {backup_folder.folder_of(lost.file)}{also}."
    )
