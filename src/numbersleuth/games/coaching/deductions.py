"""Working things out as a person does. Each game hands the driver its own notes and techniques."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, Self, TypeVar

from ..core.state import Row
from .facts import Fact
from .short_steps import Sentence, ShortStep, short_steps


class AnyNotes(Protocol):
    @property
    def solved(self) -> bool: ...

    def after(self, step: Any, /) -> Self: ...


N = TypeVar("N", bound=AnyNotes)
S = TypeVar("S")  # a game's step of reasoning: frozen data, with no words in it

Technique = Callable[[N], Iterable[S]]  # the steps of one kind that add to the notes, the best first


def next_step(notes: N, techniques: Sequence[Technique[N, S]]) -> S | None:
    """`techniques` go from simplest to hardest, and none is tried while a simpler one has something."""
    return next((step for technique in techniques for step in technique(notes)), None)


def work_out(notes: N, techniques: Sequence[Technique[N, S]]) -> Iterator[S]:
    """Step after step, until the secret is found or no technique adds anything."""
    while not notes.solved and (step := next_step(notes, techniques)) is not None:
        notes = notes.after(step)
        yield step


def rationed(technique: Technique[N, S], times: int) -> Technique[N, S]:
    """The same technique, until it has been called on so many times."""
    turns = iter([True] * times)
    return lambda notes: technique(notes) if next(turns, False) else ()


@dataclass(frozen=True, slots=True)
class Deduction:
    """Reasoning in words: what follows, from which clues (by `seq`), and why."""

    steps: tuple[ShortStep, ...]
    clues: tuple[int, ...] = ()
    facts: tuple[Fact, ...] = ()

    @classmethod
    def of(cls, steps: Iterable[ShortStep]) -> "Deduction":
        """With all the clues and facts of its steps, rings first."""
        steps = tuple(steps)
        facts = dict.fromkeys(fact for step in steps for fact in step.facts)
        clues = sorted({seq for step in steps for seq in step.clues})
        return cls(steps, tuple(clues), tuple(sorted(facts, key=lambda fact: not fact.holds)))

    @property
    def text(self) -> str:
        return " ".join(step.text for step in self.steps)


@dataclass(frozen=True, slots=True)
class Hint:
    """Given away in stages: the prompt, the deduction's clues, and then its steps."""

    prompt: str
    deduction: Deduction
    suggestion: Any = None  # the question that it advises, where it would be long to make again

    @classmethod
    def saying(cls, words: Sequence[str], clues: Iterable[int] = (), facts: Iterable[Fact] = ()) -> "Hint":
        """From a prompt, and the sentences that follow it."""
        prompt, *reasons, last = words
        return cls(prompt, Deduction.of(short_steps([*reasons, Sentence(last, tuple(facts))], clues)))


@dataclass(frozen=True, slots=True)
class Argument:
    """A hint whose proof is still to be chosen. Its deduction's clues are just those that it quotes."""

    prompt: str
    deduction: Deduction
    grounds: Sequence[Row]  # clues that are enough to prove its facts, the most to the point first
