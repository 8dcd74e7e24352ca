"""Advice names the command in a form that works for whoever started it."""

import os
import shutil
import subprocess
import sys

import pytest

from adapters.startup.settings import Settings
from tests.process.install import ROOT

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the programs here are #! scripts")


@pytest.fixture
def checkout(tmp_path):
    """With the real scripts, but set up already. Its .venv is not on the PATH."""
    top = tmp_path / "my bot"
    shutil.copytree(ROOT / "scripts", top / "scripts")
    with (top / "scripts/environment.py").open("a") as environment:
        environment.write("prepare = lambda: None\n")
    program = top / ".venv/bin/cluepeg"
    program.parent.mkdir(parents=True)
    program.write_text(f"#!{sys.executable}\nfrom adapters.cli.main import app\napp()\n")
    program.chmod(0o700)
    (tmp_path / "python3").symlink_to(sys.executable)
    return top


def output(line, folder, checkout, path=None):
    inherited = {k: v for k, v in os.environ.items() if k.lower() not in Settings.model_fields}
    given = {"PATH": path or checkout.parent, "PYTHONPATH": ROOT, "DATA_DIR": checkout / "data"}
    done = subprocess.run(
        line, shell=True, cwd=folder, env=inherited | given, capture_output=True, text=True
    )
    return done.stdout + done.stderr


@pytest.mark.parametrize(
    ("folder", "typed", "advised"),
    [
        (".", "scripts/run", "scripts/run"),
        ("scripts", "python3 run", '"{}/scripts/run"'),
        (".", ".venv/bin/cluepeg run", ".venv/bin/cluepeg"),
    ],
)
def test_the_advised_command_works_where_it_is_read(checkout, folder, typed, advised):
    advised = advised.format(checkout)
    assert f"`{advised} setup` asks" in output(typed, checkout / folder, checkout)
    assert f"`{advised} play` needs" in output(f"{advised} play", checkout / folder, checkout)


def test_an_installed_command_goes_by_its_name(checkout):
    assert "`cluepeg setup`" in output("cluepeg run", checkout, checkout, checkout / ".venv/bin")


def test_the_doctor_and_the_usage_name_the_script_too(checkout):
    (checkout / "data").mkdir(exist_ok=True)
    (checkout / "data/install.json").write_text('{"install": "lost", "place": ""}')
    assert "`scripts/run start-afresh`" in output("scripts/run doctor", checkout, checkout)
    assert "Usage: scripts/run " in output("scripts/run nonsense", checkout, checkout)
