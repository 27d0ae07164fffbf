"""Finding a stage, and setting its match up."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random, SystemRandom
from typing import Any

from ... import games
from ...games.coaching.stages import Stage, Win, read_path
from ...games.core.fields import Json
from ...games.core.game import AnyGame
from ...games.core.state import Setup
from ...games.registry import find_coach, find_game
from ..matches import cast, names, runner
from ..matches.match import Match
from ..matches.runner import Player
from ..refusals import NotFound

# A lesson's puzzle is played as a stage, so that a team shares its notes and the desk can follow it.
PUZZLE = Stage(
    "class-puzzle",
    "The puzzle",
    "classic",
    [Win("Just one answer fits all these clues. Work it out on the board, then give it.", shows="answer")],
    "You solved it! Which clue did you use first? Get ready to tell the class.",
    answer_only=True,
)


@cache
def path_of(game: AnyGame) -> tuple[Stage, ...]:
    return read_path(Path(games.__file__).with_name(game.key).joinpath("path.toml").read_text("utf-8"))


def find_stage(game: AnyGame, key: str) -> Stage:
    if stage := next((stage for stage in path_of(game) if stage.key == key), None):
        return stage
    raise NotFound("unknown_stage", "There is no such stage. Pick one from the path.")


def stage_of(setup: Setup) -> Stage | None:
    """A match whose stage has left the path plays on as an ordinary one."""
    stages = (PUZZLE, *path_of(find_game(setup.game))) if setup.stage else ()
    return next((stage for stage in stages if stage.key == setup.stage), None)


def is_puzzle(setup: Setup) -> bool:
    return setup.stage == PUZZLE.key


def typed(game: AnyGame, rules: Any, text: str) -> Any:
    return game.parse_question(rules, game.typed_question(rules, text))


def setup_of(game: AnyGame, stage: Stage) -> Setup:
    setup = game.setup(stage.preset, "versus" if stage.rival else "solo", options=stage.options)
    return replace(setup, stage=stage.key)


def begin(key: str, stage_key: str, name: str | None, holder: str, rng: Random | None = None) -> Match:
    """It is heavy work, for a worker process. Raises a `Refusal` for an unknown stage."""
    game = find_game(key)
    stage, name = find_stage(game, stage_key), names.free_name(cast.NAMES, names.given_name(name))
    return laid_out(setup_of(game, stage), deal(game, stage, rng or SystemRandom()), Player(name, [holder]))


def deal(game: AnyGame, stage: Stage, rng: Random) -> Json:
    """One go's `secret`, and the moves that ask its `given` questions. It is heavy work."""
    given, secret = _dealt(game, game.rules(stage.preset, stage.options), stage, rng)
    return {"secret": secret, "given": list(map(game.question_move, given))}


def laid_out(setup: Setup, dealt: Json, player: Player, **details: Any) -> Match:
    match = runner.begin(setup, (player, Player(level="easy", secret=dealt["secret"])), **details)
    for move in dealt["given"]:
        match = runner.play(match, 0, move)
    # The seat's `since` then tells the given clues from the player's own.
    return runner.hand_over(match, 0, Player(player.name)) if dealt["given"] else match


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
