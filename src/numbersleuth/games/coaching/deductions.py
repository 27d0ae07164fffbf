"""Steps of reasoning."""

from dataclasses import dataclass

from .facts import Fact


@dataclass(frozen=True, slots=True)
class Deduction:
    """One step of reasoning: what follows, from which clues (by `seq`), and why."""

    text: str
    clues: tuple[int, ...] = ()
    facts: tuple[Fact, ...] = ()


@dataclass(frozen=True, slots=True)
class Hint:
    """Given away in three steps: the prompt, the deduction's clues, the deduction itself."""

    prompt: str
    deduction: Deduction
