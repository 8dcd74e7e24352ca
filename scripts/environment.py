"""The checkout's own environment, `.venv`. Usage: python scripts/environment.py [EXTRA ...]"""

# An old Python must get far enough to be told that it is too old.
from __future__ import annotations

import hashlib
import os
import signal
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import NoReturn

OLDEST_PYTHON = (3, 11)
WINDOWS = os.name == "nt"

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if WINDOWS else "bin")
PYTHON = PROGRAMS / ("python.exe" if WINDOWS else "python")
CLUEPEG = PROGRAMS / ("cluepeg.exe" if WINDOWS else "cluepeg")
STAMP = VENV / "cluepeg-installed"  # a fingerprint, then the extras; only a whole install has one


def prepare(*extras: str) -> None:
    """Install the project with these extras, unless that is already done."""
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(
            f"Cluepeg needs Python 3.11 or later, and this is {sys.version.split()[0]}. "
            "Get a newer one at https://www.python.org/downloads/"
        )
    extras = (*extras, "asyncpg")  # so that DATABASE_URL is all that PostgreSQL takes
    stamp = STAMP.read_text().split() if STAMP.exists() else []
    if stamp[:1] == [_fingerprint()] and set(extras) <= set(stamp) and PYTHON.exists():
        return
    try:
        _install(sorted({*extras, *stamp[1:]}))
    except KeyboardInterrupt:
        sys.exit("Set-up was interrupted. The next start will finish it.")
    except OSError as error:
        sys.exit(f"Could not set up {VENV}: {error}")


def become(program: Path, *arguments: str) -> NoReturn:
    """Hand over to the program, so that it gets the signals and gives the exit status."""
    command = [str(program), *arguments]
    if not WINDOWS:
        os.execv(program, command)
    # Windows has no real exec. Ctrl+C reaches the whole console, so just outwait the child.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


def _fingerprint() -> str:
    # A moved checkout or an upgraded system Python leaves an install that no longer imports.
    digest = hashlib.sha256(bytes(ROOT) + bytes(PYTHON.resolve()))
    for name in ("pyproject.toml", "constraints.txt"):
        digest.update((ROOT / name).read_bytes())
    return digest.hexdigest()


def _install(extras: list[str]) -> None:
    print(f"Setting up {VENV}. This takes a minute, once.", file=sys.stderr)
    STAMP.unlink(missing_ok=True)
    if not _has_pip():
        _create()
    project = f".[{','.join(extras)}]"
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "-c", "constraints.txt", "-e", project], cwd=ROOT, stdout=sys.stderr):
        sys.exit("The install failed; pip says why above. Is the network up? Try again when it is.")
    STAMP.write_text(" ".join([_fingerprint(), *extras]))


def _has_pip() -> bool:
    command = [str(PYTHON), "-m", "pip", "--version"]
    return PYTHON.exists() and not subprocess.run(command, capture_output=True).returncode


def _create() -> None:
    if not (find_spec("venv") and find_spec("ensurepip")):
        sys.exit(
            "This Python lacks its venv module. On Debian or Ubuntu: "
            f"sudo apt install python3.{sys.version_info.minor}-venv"
        )
    # venv would keep a link to a Python that has since been removed.
    clear = [] if PYTHON.exists() else ["--clear"]
    if subprocess.call([sys.executable, "-m", "venv", *clear, str(VENV)], stdout=sys.stderr):
        sys.exit(f"Could not make {VENV}. If it is there, delete it and try again.")


if __name__ == "__main__":
    prepare(*sys.argv[1:])
