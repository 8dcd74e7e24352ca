"""What an operator is told about a database that is not the right one. All of this blocks."""

from pathlib import Path

from adapters.startup.invocation import quoted
from storage import backup_folder
from storage.known_install import FOREIGN, WrongDatabase, is_server


def cause(wrong: WrongDatabase) -> str:
    home, place = wrong.home, wrong.known.place
    if place != home.place:
        return f"{wrong}, and {home.folder} last served {place or home.file_at(place)}"
    return f"{wrong}, but it has held this install's data"


def advice(wrong: WrongDatabase) -> str:
    home, place = wrong.home, wrong.known.place
    afresh = "To go on without that data, on purpose, run `cluepeg start-afresh`."
    if place == home.place:
        own = " Each install needs a DATA_DIR of its own." if wrong.fault == FOREIGN else ""
        return f"{how_to_restore(home.file, wrong.known.install)} {afresh}{own}"
    back = "Set DATABASE_URL to that again" if place else "Unset DATABASE_URL to serve that again"
    if not (is_server(place) or home.database.file):
        return f"{back}; `cluepeg copy-db` then moves it to an empty database. {afresh}"
    restore = how_to_restore(home.file, wrong.known.install).removeprefix("Run")
    return f"{back}. If it is gone, run{restore} {afresh}"


def how_to_restore(file: Path, install: str | None) -> str:
    if not (backup := backup_folder.newest_sound(file, install)):
        return "Run `cluepeg restore` with a backup of your own."
    return f"Run `cluepeg restore {quoted(backup)}` to get the data back."
