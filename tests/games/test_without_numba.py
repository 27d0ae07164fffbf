"""In a process that can't import Numba, everything but the expert's look-ahead is as it is with Numba."""

import json
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from numbersleuth.cli import main
from numbersleuth.games.coaching.hints import next_hint
from numbersleuth.games.coaching.situation import Situation
from numbersleuth.games.core import referee
from numbersleuth.games.core.state import LEVELS
from numbersleuth.games.registry import find_coach, find_game

PRESETS = {"codebreaker": ("beginner", "classic", "advanced-4"), "disguises": ("small", "classic")}
COMMAND = "from numbersleuth.cli import main; sys.exit(main())"


def without_numba(program, *arguments):
    command = [sys.executable, "-c", f"import sys; sys.modules['numba'] = None; {program}", *arguments]
    return subprocess.run(command, capture_output=True, text=True, cwd=Path(__file__).parents[2])


def coached_game(key, preset, level):
    """A level finds a secret through the real rules. Gives each question with what the coach says."""
    game, coach, rng = find_game(key), find_coach(key), Random(1)
    state, told = game.start(game.setup(preset, "solo")), []
    for seat in (0, 1):
        state = referee.apply(game, state, seat, {"type": "join", "name": f"Seat {seat}", "level": level})
    rules, noted = state.rules, frozenset()
    state = referee.apply(game, state, 1, game.hide_move(game.random_secret(rules, rng)))
    while not state.finished:
        view = referee.view(game, state, 0)
        hint = next_hint(coach, situation := Situation.of(view), noted)
        noted = noted.union(hint.deduction.facts)
        state = referee.apply(game, state, 0, referee.check(game, state, 0, coach.move(view, level, rng)))
        state = referee.apply(game, state, *referee.automatic_move(game, state))
        asked = referee.view(game, state, 0).clues[-1]
        preview, rating = coach.preview(situation, asked.question), coach.rate(situation, asked)
        told.append(repr((asked.question, hint, preview, rating)))
    assert state.winner == 0
    return told


def coached_games(key, levels):
    return {
        f"{preset} {level}": coached_game(key, preset, level) for preset in PRESETS[key] for level in levels
    }


@pytest.mark.parametrize("key", PRESETS)
def test_every_level_finishes_and_all_below_expert_are_played_and_coached_the_same(key):
    program = (
        f"from tests.games.test_without_numba import *; print(json.dumps(coached_games({key!r}, LEVELS)))"
    )
    done = without_numba(program)
    assert done.returncode == 0, done.stderr
    assert coached_games(key, LEVELS[:-1]).items() < json.loads(done.stdout).items()


@pytest.mark.parametrize(
    "command",
    [
        "solve codebreaker --preset advanced-6 001234=1,2 --json",
        "strategy --preset bulls-and-cows --method optimal --json",
        "strategy --preset pegs --method knuth --json",
        "strategy --method optimal --option length=4,lowest=1,highest=8,repeats=no --json",
    ],
)
def test_commands_give_the_same(capsys, command):
    assert main(command.split()) == 0
    done = without_numba(COMMAND, *command.split())
    assert done.stdout == capsys.readouterr().out, done.stderr


def test_a_fresh_search_that_is_no_proof_is_refused_plainly():
    done = without_numba(COMMAND, "strategy", "--preset", "advanced-4", "--fresh")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert "needs Numba" in done.stderr
