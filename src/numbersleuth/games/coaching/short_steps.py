"""Explanations as short steps, to be shown one at a time beside the board.

A game words its reasoning as sentences, and `spread` keeps those with lists in them short.
`short_steps` then puts as many together as a child can take in at once.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, TypeVar

from .facts import Fact
from .wording import word_count

MOST_WORDS = 35

T = TypeVar("T")
Key = TypeVar("Key", int, str)
Stage = Literal["suppose", "follow", "clash", "rub out"]


@dataclass(frozen=True, slots=True)
class ShortStep:
    text: str
    clues: tuple[int, ...] = ()  # by `seq`
    facts: tuple[Fact, ...] = ()  # the marks that it makes
    recalled: tuple[Fact, ...] = ()  # the marks that it rests on
    slots: tuple[int, ...] = ()  # whole slots and values that it is about
    values: tuple[str, ...] = ()
    pencilled: tuple[Fact, ...] = ()  # all that is only being tried, so far
    stage: Stage | None = None  # its part in a supposition


class Sentence(NamedTuple):
    text: str
    facts: tuple[Fact, ...] = ()


Said = str | Sentence


def is_short(text: str) -> bool:
    return word_count(text) <= MOST_WORDS


def spread(
    items: Iterable[T],
    say: Callable[[list[T]], str],
    facts: Callable[[list[T]], Iterable[Fact]] = lambda _: (),
) -> list[Sentence]:
    """The items in as few short sentences as will hold them. With no items, there are none."""
    runs: list[list[T]] = []
    for item in items:
        if runs and is_short(say([*runs[-1], item])):
            runs[-1].append(item)
        else:
            runs.append([item])
    return [Sentence(say(run), tuple(facts(run))) for run in runs]


def short_steps(
    said: Iterable[Said],
    clues: Iterable[int] = (),
    *,
    recalled: Iterable[Fact] = (),
    slots: Iterable[int] = (),
    values: Iterable[str] = (),
) -> list[ShortStep]:
    """One thought in as few steps as will hold it. They fill from the end, to keep a "so" with its reason."""
    about = ShortStep("", _sorted(clues), (), tuple(dict.fromkeys(recalled)), _sorted(slots), _sorted(values))
    steps: list[ShortStep] = []
    for text, facts in reversed([Sentence(each) if isinstance(each, str) else each for each in said if each]):
        if steps and is_short(joined := f"{text} {steps[0].text}"):
            steps[0] = replace(about, text=joined, facts=facts + steps[0].facts)
        else:
            steps.insert(0, replace(about, text=text, facts=facts))
    return steps


def _sorted(items: Iterable[Key]) -> tuple[Key, ...]:
    return tuple(sorted(set(items)))


def in_pencil(
    supposed: Sequence[ShortStep],
    following: Iterable[ShortStep],
    clash: Iterable[ShortStep],
    lesson: Iterable[ShortStep],
) -> Iterator[ShortStep]:
    """A supposition. Whatever is marked before the `lesson` is only pencilled in."""
    pencilled: dict[tuple[int, str], Fact] = {}
    stages: dict[Stage, Iterable[ShortStep]] = {"suppose": supposed, "follow": following, "clash": clash}
    for stage, steps in stages.items():
        for step in steps:
            pencilled |= {(fact.slot, fact.value): fact for fact in step.facts}
            yield replace(step, facts=(), pencilled=tuple(pencilled.values()), stage=stage)
    yield from (replace(step, stage="rub out") for step in lesson)


def tried(steps: Iterable[ShortStep], marks: Iterable[Fact]) -> list[ShortStep]:
    """Steps about one case, which is pencilled in for as long as they last."""
    pencilled = tuple(marks)
    return [replace(step, pencilled=pencilled) for step in steps]
