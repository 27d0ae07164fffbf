import json
import subprocess
import sys

import pexpect
import pytest

from numbersleuth.cli import main, strategy
from numbersleuth.games.codebreaker.codes import Rules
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
        (["--method", "optimal", "--option", "length=4"], "too large to prove"),
        (["--option", "colours=7"], "“colours”"),
        (["--option", "length=four"], "must be a whole number"),
        (["--option", "lowest=9"], "must be bigger than the lowest"),
        (["--preset", "huge"], "no preset “huge”"),
    ],
)
def test_refusals(capsys, options, words):
    assert main(["strategy", *options]) == 2
    out, err = capsys.readouterr()
    assert (out, words in err, err.count("\n")) == ("", True, 1)


@pytest.mark.parametrize("method", ["optimal", "best"])
def test_custom_rules_never_get_their_presets_stored_strategy(capsys, method):
    options = ["--preset", "beginner", "--option", "repeats=true", "--option", "highest=4"]
    assert main(["strategy", *options, "--method", method, "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert total_and_worst(found["tree"], Rules(3, 1, 4)) == (206, found["worst"])


def test_options_that_spell_out_a_preset_get_its_stored_strategy(capsys):
    assert main(["strategy", "--option", "length=4"]) == 0
    out = capsys.readouterr().out
    assert out.startswith("Codebreaker with custom rules (4 digits, 0 to 9), method best\n55,747 guesses")


def test_a_small_proof_loads_only_what_it_needs():
    script = """if True:
        import sys
        from numbersleuth.cli import main
        main("strategy --preset pegs --method optimal --fresh".split())
        print({"numba", "rich.console", "numbersleuth.games.registry"} & set(sys.modules))
    """
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert "5,625 guesses" in done.stdout, done.stderr
    assert done.stdout.endswith("set()\n")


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
