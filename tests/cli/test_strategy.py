import json
import sys

import pexpect
import pytest

from numbersleuth.cli import main, strategy
from numbersleuth.games.codebreaker.rules import GAME
from numbersleuth.games.codebreaker.strategies import METHODS
from tests.support.codebreaker import total_and_worst


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("fresh", [[], ["--fresh"]])
def test_the_json_tree_plays_to_its_own_figures(capsys, method, fresh):
    assert main(["strategy", "--preset", "beginner", "--method", method, *fresh, "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert list(found) == ["total", "worst", "tree"]
    assert total_and_worst(found["tree"], GAME.rules("beginner")) == (found["total"], found["worst"])
    assert found["total"] == 196 or method not in ("optimal", "best")


def test_without_json_it_is_readable(capsys):
    assert main(["strategy"]) == 0
    out, err = capsys.readouterr()
    assert "5,242 guesses find all 1,000 codes: 5.2420 on average, and 7 at worst." in out
    assert "Open with 012." in out
    assert not err


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--preset", "advanced-4", "--method", "optimal"], "too large to prove"),
        (["--preset", "advanced-6", "--method", "optimal", "--fresh"], "too large to prove"),
        (["--method", "luck"], "no method called “luck”"),
        (["--preset", "huge"], "no preset “huge”"),
    ],
)
def test_refusals(capsys, options, words):
    assert main(["strategy", *options]) == 2
    out, err = capsys.readouterr()
    assert (out, words in err, err.count("\n")) == ("", True, 1)


def test_long_work_reports_progress_even_to_a_file(capsys, monkeypatch):
    monkeypatch.setattr(strategy, "QUIET_SECONDS", -1)
    assert main(["strategy", "--preset", "beginner", "--json"]) == 0
    out, err = capsys.readouterr()
    assert json.loads(out)["total"] == 196
    assert err.endswith("Building the tree: 100.0%\n")


def test_a_terminal_gets_a_progress_bar(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    shown = pexpect.run(
        f"{sys.executable} -m numbersleuth strategy --method parts", encoding="utf-8", timeout=120
    )
    assert "Building the tree" in shown
    assert "guesses find all 1,000 codes" in shown
