"""What a question would reveal, and how it is judged."""

from dataclasses import dataclass
from typing import Generic, Literal

from ..core.state import A


@dataclass(frozen=True, slots=True)
class Preview(Generic[A]):
    """What a question would reveal: each possible answer, with the worlds that it leaves."""

    outcomes: tuple[tuple[A, int], ...]
    remark: str


@dataclass(frozen=True, slots=True)
class Rating:
    """One move, with the choice judged apart from how the answer happened to fall."""

    choice: Literal["best", "good", "fair", "known"]  # known: the answer could have been worked out
    luck: Literal["lucky", "even", "unlucky"]
    remarks: tuple[str, ...]  # whole sentences, kind in tone
    better: str | None = None  # a better question, in words
    kinds: tuple[str, ...] = ()  # the reasoning it shows, such as "negation" or "parity"
    sampled: bool = False  # whether any figure in it is an estimate
