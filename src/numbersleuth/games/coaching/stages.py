"""What a learning path is made of. Each game's `path.toml` lists its stages, and `play/paths` runs them.

In that file a task starts with its kind and its words, as in `mark = "Cross off…"`. **These** are in bold.
"""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from ..core.fields import Json
from .puzzles import Grade


@dataclass(frozen=True, slots=True)
class Mark:
    """Note all that the given clues show about some slots. Nothing is asked until that is done."""

    say: str
    slots: Sequence[int]


@dataclass(frozen=True, slots=True)
class Ask:
    """Ask something that finds out more, and has the idea. `otherwise` says it again, in short."""

    say: str
    otherwise: str = ""
    traits: Sequence[str] = ()  # the coach must find one of these in it
    about: int | None = None  # a slot that it must be able to narrow down
    likely: bool = False  # whether its first answer, a Yes, must be likely
    shows: str = ""  # controls for the page to point out: see tutor.css


@dataclass(frozen=True, slots=True)
class Find:
    """Ask until the clues prove a `slot`, or where a `value` is. Then `sure` says to ring it."""

    say: str
    sure: str
    slot: int | None = None
    value: str = ""


@dataclass(frozen=True, slots=True)
class Win:
    """Play to the end. Against a rival, `by_duty` has what to say while hiding and answering."""

    say: str
    by_duty: Mapping[str, str] = field(default_factory=dict)
    shows: str = ""


Task = Mark | Ask | Find | Win
_TASKS: Mapping[str, type[Task]] = {"mark": Mark, "ask": Ask, "find": Find, "win": Win}


@dataclass(frozen=True, slots=True)
class Stage:
    """One idea, taught by its `tasks` in order."""

    key: str  # players' stars are kept by it, so it must never change
    title: str
    preset: str
    tasks: Sequence[Task]
    learnt: str  # said at the end
    options: Mapping[str, Any] = field(default_factory=dict)
    given: Sequence[str] = ()  # questions that have been asked already, as the game words them
    like: str = ""  # the secret is any that answers those as this one does, so each go is new
    puzzle: Grade | None = None  # in place of those, the clues of a new puzzle
    par: Sequence[int] = ()  # the most questions for three stars, and for two
    most: int = 0  # questions, beyond which the stage is missed
    banned: Sequence[str] = ()  # traits that no question may have
    if_banned: str = ""
    answer_only: bool = False  # whether the given clues must do, so that nothing may be asked
    rival: bool = False  # whether the easiest computer player seeks too
    examples: Sequence[str] = ()  # for hints, where a question made at random would lack the idea

    @property
    def challenge(self) -> bool:
        return bool(self.most or self.banned or self.answer_only)


def read_path(text: str) -> tuple[Stage, ...]:
    stages = tomllib.loads(text)["stage"]
    return tuple(Stage(**{**each, "tasks": list(map(_task, each["tasks"]))}) for each in stages)


def _task(fields: Json) -> Task:
    kind = next(iter(fields))
    return _TASKS[kind](fields.pop(kind), **fields)
