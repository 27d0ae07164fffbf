"""What the teams do in a round, and how it differs for a team that has support."""

from dataclasses import dataclass, field, replace
from typing import Literal

from ...games.coaching.puzzles import GRADES, Grade
from ...games.coaching.stages import Stage
from ...games.core.fields import Json
from ...games.core.game import AnyGame
from ...games.core.state import Answers, Level, Setup
from ...games.registry import find_game
from ..paths.stages import PUZZLE, find_stage, stage_of

Kind = Literal["match", "stage", "puzzle", "explain"]


@dataclass(frozen=True, slots=True)
class Support:
    """What a teacher has set for one team. Each default is as for the rest of the class."""

    size: int = 0  # -1 for a smaller secret and an easier puzzle, and 1 for the opposite
    hints: bool | None = None
    notes: bool = False
    voice: bool = False
    board_only: bool = False

    @property
    def controls(self) -> Json:
        """The match's `Controls` that differ for the team's seat."""
        hints = {} if self.hints is None else {"hints": self.hints}
        return {
            "notes": self.notes,
            "voice": self.voice,
            **hints,
            **({"typing": False} if self.board_only else {}),
        }


@dataclass(frozen=True, slots=True)
class Plan:
    """`level` is the computer's, for a team with nobody else to play. `grade` is for puzzles' clues."""

    game: str
    preset: str = "classic"
    answers: Answers = "players"
    level: Level = "easy"
    options: Json = field(default_factory=dict)
    kind: Kind = "match"
    stage: str | None = None
    grade: Grade = "easy"

    @property
    def setup(self) -> Setup:
        """Of its matches. Raises `Malformed` for an unknown game or preset, or options that make no game."""
        return find_game(self.game).setup(self.preset, "versus", self.answers, self.options)

    @property
    def path_stage(self) -> Stage | None:
        """What the tutor goes by, in a round that has one."""
        if self.kind == "stage":
            return find_stage(find_game(self.game), self.stage or "")
        return PUZZLE if self.kind == "puzzle" else None

    @property
    def title(self) -> str:
        if self.kind == "explain":
            return f"{find_game(self.game).title}: How do you know?"
        return title_of(replace(self.setup, stage=self.path_stage.key if self.path_stage else None))

    def checked(self) -> "Plan":
        """As it is stored. A stage brings its own rules. Raises a `Refusal`."""
        plan = replace(self, game=self.setup.game)
        if self.kind == "stage" and (stage := self.path_stage):
            return replace(plan, preset=stage.preset, options=dict(stage.options))
        return replace(plan, stage=None)

    def between(self, first: Support, second: Support) -> Setup:
        """A match in which each side seeks a secret of its own size."""
        game, setup = find_game(self.game), self.setup
        own, other = (_sized(game, setup, side.size) for side in (first, second))
        return game.handicapped(replace(setup, rules={**setup.rules, **own}), other)

    def grade_for(self, size: int) -> Grade:
        return GRADES[min(max(GRADES.index(self.grade) + size, 0), len(GRADES) - 1)]


def _sized(game: AnyGame, setup: Setup, size: int) -> Json:
    usual = {name: setup.rules[name] for name in next(iter(game.sizes.values()))}
    return {**usual, **game.resized(setup, size)}


def title_of(setup: Setup) -> str:
    game = find_game(setup.game)
    if stage := stage_of(setup):
        return f"{game.title}: {stage.title}"
    described = game.described(setup)
    size = described.summary if game.options_of(setup) else described.title
    return f"{game.title}: {'two sizes' if setup.handicap else size}"
