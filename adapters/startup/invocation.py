"""What the operator types for `cluepeg`, which is on the PATH only if it was installed there."""

import os
import shutil
import sys
from pathlib import Path


def command() -> str:
    if script := os.environ.get("CLUEPEG_SCRIPT"):  # set by scripts/run
        return f"py {quoted(script)}" if os.name == "nt" else quoted(script)
    by_path = Path(sys.argv[0]).stem == "cluepeg" and not shutil.which("cluepeg")
    return quoted(sys.argv[0]) if by_path else "cluepeg"


def with_command(advice: str) -> str:
    """Advice is written with `cluepeg …`, in backticks, and passes through here to be shown."""
    return advice.replace("`cluepeg ", f"`{command()} ")


def quoted(path: str | Path) -> str:
    """Double quotes work in every shell, Windows' too."""
    return f'"{path}"' if " " in str(path) else str(path)
