"""The ready lessons. Each is a file in `ready/`: see docs/teaching.md."""

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Literal

from ...games.coaching.facts import Fact
from ...games.coaching.puzzles import Grade
from ...games.core.fields import Json
from ...games.core.game import AnyGame
from ...games.registry import find_game
from ..refusals import NotFound
from .plan import Kind, Plan

StepKind = Kind | Literal["join", "class game", "vote", "spotlight", "replay"]


@dataclass(frozen=True, slots=True)
class Step:
    """`do` is what the teacher does, and `on_paper` the same with no devices."""

    kind: StepKind
    title: str
    minutes: int
    do: str
    on_paper: str
    ask: Sequence[str] = ()  # prompts for the class
    preset: str | None = None  # if it is not the lesson's
    options: Json = field(default_factory=dict)
    stage: str | None = None
    grade: Grade = "easy"
    questions: Sequence[str] = ()  # for a spotlight
    clues: Sequence[str] = ()  # for an explanation, as `Position.read` takes them
    fact: Json | None = None  # what they prove
    proof: Sequence[str] = ()  # and how, for the class to hear

    @property
    def proved(self) -> Fact | None:
        return Fact(**self.fact) if self.fact else None


@dataclass(frozen=True, slots=True)
class Ready:
    key: str  # classes store it, so it must never change
    number: int
    title: str
    game_key: str
    preset: str
    aim: str
    reasoning: str
    rules: str  # enough for a teacher who has never played
    listen_for: Sequence[Sequence[str]]  # what a child might say, and what it shows
    support: str
    stretch: str
    sheet: str  # the game's sheet to play on with no devices
    steps: Sequence[Step]

    @property
    def game(self) -> AnyGame:
        return find_game(self.game_key)

    @property
    def minutes(self) -> int:
        return sum(step.minutes for step in self.steps)

    @property
    def plan(self) -> Plan:
        return Plan(self.game_key, self.preset)

    def opening_of(self, step: Step) -> str:
        """What a stage first tells the teams to do."""
        stage = self.plan_of(step).path_stage if step.stage else None
        return stage.tasks[0].say.replace("**", "") if stage else ""

    def plan_of(self, step: Step) -> Plan:
        """A step that is not a round has a plan too, for its game and size."""
        kind: Kind = step.kind if step.kind in ("stage", "puzzle", "explain") else "match"
        preset = step.preset or self.preset
        return Plan(
            self.game_key, preset, options=step.options, kind=kind, stage=step.stage, grade=step.grade
        ).checked()


@cache
def lessons() -> tuple[Ready, ...]:
    files = sorted(Path(__file__).with_name("ready").glob("*.toml"))
    return tuple(
        _read(number, tomllib.loads(file.read_text("utf-8"))) for number, file in enumerate(files, 1)
    )


def _read(number: int, fields: Json) -> Ready:
    steps = [Step(**step) for step in fields.pop("step")]
    return Ready(number=number, game_key=fields.pop("game"), steps=steps, **fields)


def find(key: str) -> Ready:
    if ready := next((each for each in lessons() if each.key == key), None):
        return ready
    known = ", ".join(each.key for each in lessons())
    raise NotFound("unknown_lesson", f"There is no ready lesson “{key[:30]}”. There are {known}.")
