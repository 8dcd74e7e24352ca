"""A new daily is one row, and a new palette is one file, as docs/architecture.md says."""

import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent
ROOT = HERE.parent.parent
ROW = 'Variant("forecast", "Forecast", "sky", 5, 5, 7, positional=True, command="forecast"),'


def edit(file, old, new):
    text = file.read_text("utf-8")
    assert text.count(old) == 1, f"{file.name} has changed, and so have the docs' steps"
    file.write_text(text.replace(old, new), "utf-8")


def test_a_third_daily_with_a_new_palette_plays_everywhere(tmp_path):
    """In a copy of the source and another process, since tables are built from the rows once."""
    bot = shutil.copytree(ROOT / "bot", tmp_path / "bot")
    shutil.copy(HERE / "weather.py", bot / "palettes")
    edit(bot / "palettes/__init__.py", "\nPALETTES", "from .weather import WEATHER\nPALETTES")
    edit(bot / "palettes/__init__.py", "(FRUITS, COLOURS)", "(FRUITS, COLOURS, WEATHER)")
    edit(bot / "engine/variants.py", "    )\n}", f"        {ROW}\n    )\n}}")

    options = ["-q", "--tb=short", "-p", "no:cacheprovider", f"--basetemp={tmp_path / 'runs'}"]
    copy_first = f"pythonpath='{tmp_path}' '{ROOT}'"
    command = [sys.executable, "-m", "pytest", HERE / "playing.py", *options, "-o", copy_first]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout + run.stderr
