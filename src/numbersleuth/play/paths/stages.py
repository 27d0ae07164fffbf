"""Finding a stage, and setting its match up."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random, SystemRandom
from typing import Any

from ... import games
from ...games.coaching.stages import Stage, read_path
from ...games.core.game import AnyGame
from ...games.core.state import Setup
from ...games.registry import find_coach, find_game
from ..matches import cast, names, runner
from ..matches.match import Match
from ..matches.runner import Player
from ..refusals import NotFound


@cache
def path_of(game: AnyGame) -> tuple[Stage, ...]:
    return read_path(Path(games.__file__).with_name(game.key).joinpath("path.toml").read_text("utf-8"))


def _stage_named(game: AnyGame, key: str) -> Stage | None:
    return next((stage for stage in path_of(game) if stage.key == key), None)


def stage_of(setup: Setup) -> Stage | None:
    """A match whose stage has left the path plays on as an ordinary one."""
    return _stage_named(find_game(setup.game), setup.stage) if setup.stage else None


def typed(game: AnyGame, rules: Any, text: str) -> Any:
    return game.parse_question(rules, game.typed_question(rules, text))


def begin(key: str, stage_key: str, name: str | None, holder: str, rng: Random | None = None) -> Match:
    """It is heavy work, for a worker process. Raises a `Refusal` for an unknown stage."""
    game, rng = find_game(key), rng or SystemRandom()
    if not (stage := _stage_named(game, stage_key)):
        raise NotFound("unknown_stage", "There is no such stage. Pick one from the path.")
    setup = game.setup(stage.preset, "versus" if stage.rival else "solo", options=stage.options)
    rules, name = game.parse_rules(setup.rules), names.free_name(cast.NAMES, names.given_name(name))
    given, secret = _dealt(game, rules, stage, rng)
    players = Player(name, [holder]), Player(level="easy", secret=secret)
    match = runner.begin(replace(setup, stage=stage.key), players)
    for question in given:
        match = runner.play(match, 0, game.question_move(question))
    # The seat's `since` then tells the given clues from the player's own.
    return runner.hand_over(match, 0, Player(name)) if given else match


def _dealt(game: AnyGame, rules: Any, stage: Stage, rng: Random) -> tuple[list[Any], str]:
    """The questions that are given, and the secret."""
    if stage.puzzle:
        puzzle = find_coach(game.key).puzzle(rules, stage.puzzle, rng)
        return [clue.question for clue in puzzle.clues], puzzle.solution
    given = [typed(game, rules, text) for text in stage.given]
    answers = {question: game.truth(rules, stage.like, question) for question in given}
    while True:
        secret = game.random_secret(rules, rng)
        if all(game.truth(rules, secret, question) == answer for question, answer in answers.items()):
            return given, secret
