"""The real command, on a pseudo-terminal."""

import os
import select
import subprocess
import sys
from pathlib import Path

import pytest

from adapters.startup.settings import Settings

pty = pytest.importorskip("pty", reason="Windows has no pseudo-terminals")

GAME_SCREEN, OWN_SCREEN = b"\x1b[?1049h", b"\x1b[?1049l"


def read_until(terminal, words):
    output = b""
    while words not in output and select.select([terminal], [], [], 30)[0]:
        output += os.read(terminal, 65536)
    assert words in output
    return output


@pytest.mark.parametrize("ending", ["Ctrl+C", "SIGTERM"])
def test_with_no_token_the_game_opens_and_leaves_the_advice_on_the_screen(tmp_path, ending):
    env = {k: v for k, v in os.environ.items() if k.lower() not in Settings.model_fields}
    env |= {"DATA_DIR": str(tmp_path), "PYTHONPATH": str(Path(__file__).parents[2])}
    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "adapters.cli", "run"]
    game = subprocess.Popen(
        command, cwd=tmp_path, env=env, stdin=theirs, stdout=theirs, stderr=theirs
    )
    try:
        output = read_until(ours, b"Ready to play")
        if ending == "SIGTERM":
            game.terminate()
        else:
            os.write(ours, b"\x03")
        output += read_until(ours, OWN_SCREEN)
        assert game.wait(30) == 0
        while select.select([ours], [], [], 0)[0]:
            output += os.read(ours, 65536)
    finally:
        game.kill()
        game.wait()
        os.close(ours)
        os.close(theirs)
    assert b"BotFather" in output.partition(GAME_SCREEN)[0] + output.partition(OWN_SCREEN)[2]
