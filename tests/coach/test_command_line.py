import json
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from adapters.cli.main import app

ROOT = Path(__file__).parents[2]
KNUTH = ["classic", "3632", "1122", "1344", "3526", "1462"]


@pytest.fixture
def cluepeg(monkeypatch, tmp_path):
    """The command, with a setting that would stop any that read the settings."""
    monkeypatch.setenv("TIMEZONE", "Nowhere/Special")
    monkeypatch.setenv("DATA_DIR", str(tmp_path))
    yield lambda *arguments: CliRunner().invoke(app, arguments)
    assert not list(tmp_path.iterdir())


def test_solve_prints_a_line_for_each_code(cluepeg):
    first, second = cluepeg("solve", "breaker", "3632", "red red orange yellow").stdout.splitlines()
    assert first.startswith("3632: 1123 ")
    assert first.endswith(" 3632")
    assert second == "1123: 1123"


def test_solve_all_adds_up_to_the_optimum(cluepeg):
    lines = cluepeg("solve", "fruit", "--all").stdout.splitlines()
    assert (len(lines), sum(len(line.split()) - 1 for line in lines)) == (1296, 4211)


def test_review_as_json(cluepeg):
    guesses = json.loads(cluepeg("review", *KNUTH, "--json").stdout)["guesses"]
    assert [(step["guess"], step["left"], step["fits"]) for step in guesses] == [
        ("1122", 256, True),
        ("1344", 44, True),
        ("3526", 7, True),
        ("1462", 1, False),
    ]


def test_the_json_says_why_and_what_was_learned(cluepeg):
    def steps(*game):
        return json.loads(cluepeg("review", *game, "--json").stdout)["guesses"]

    first, second = steps("fruit", "2345", "1111", "1345")
    assert first["reason"] is None
    assert first["learned"] == [{"kind": "at_most", "peg": 1, "n": 0}]
    assert second["reason"] == {"clue": 1, "kind": "at_most", "peg": 1, "n": 0}
    assert second["contradicts"] == 1
    assert second["learned"][:3] == [{"kind": "at", "peg": n + 1, "n": n} for n in (2, 3, 4)]
    [repeating] = steps("unique", "1234", "1123")
    assert repeating["reason"] == {"clue": None, "kind": "at_most", "peg": 1, "n": 1}
    counted = steps("classic", "1255", "1234", "1235")[1]
    assert counted["reason"] == {"clue": 1, "kind": "shares", "n": 2}


def test_review_in_words(cluepeg):
    text = cluepeg("review", *KNUTH).stdout
    assert "256 of 1,296 codes left" in text
    assert "Clue 2 showed that slot 1 is not red (1)." in text
    assert "Perfect play takes" in text
    assert "sooner" not in text


def test_beating_the_coach_is_celebrated(cluepeg):
    text = cluepeg("review", "hard", "11278", "11278").stdout
    assert "You got there sooner" in text
    assert "Perfect" not in text


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("solve chess 1234", "No game is called 'chess'"),
        ("solve fruit", "codes or --all"),
        ("solve fruit 1234 --all", "codes or --all"),
        ("solve classic 1234 1237", "no colour 7"),
        ("solve hard 1234", "it has 4 colours"),
        ("solve fruit a,a,b,p", "blueberry or banana"),
        ("solve unique 1123", "cannot repeat"),
        ("review classic 1234 red,red,red,pink", "no colour pink"),
        ("review classic 1234 1234 1111", "Guess 1 wins"),
        ("review fruit 1234 1111 2222 3333 4444 5555 6666", "allows 5"),
    ],
)
def test_bad_input_gets_one_line(cluepeg, line, cause):
    result = cluepeg(*line.split())
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert cause in result.stderr


def test_a_closed_pipe_is_quiet():
    script = "from adapters.cli.main import app; app(['solve', 'hard-unique', '--all'])"
    with subprocess.Popen(
        [sys.executable, "-c", script], cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as process:
        assert process.stdout.readline().startswith(b"12345: ")
        process.stdout.close()
        assert process.stderr.read() == b""


def test_review_teaches_and_ends_with_a_habit(cluepeg):
    game = "fruit", "2345", "1166", "1234", "1325"
    text = cluepeg("review", *game).stdout
    assert "Learned: the code has no apple (1) or grapes (6)." in text
    assert text.endswith("Next time, leave out what a clue has ruled out.\n")
    assert json.loads(cluepeg("review", *game, "--json").stdout)["habit"] == "leave_out"
