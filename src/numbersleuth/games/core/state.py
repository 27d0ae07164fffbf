"""What a match is made of. Everything is frozen, and is the same for every game.

In each game some seats hide a secret and others seek it. A secret is text with one symbol per slot:
a code's digits, each number's room, or each letter's digit.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Generic, Literal, TypeVar

R = TypeVar("R")  # a game's rules
Q = TypeVar("Q")  # its questions
A = TypeVar("A")  # its answers

# solo: seat 0 seeks the computer's secret. stump: the computer seeks seat 0's.
# versus: both seats hide and seek. group: one seat hides, and the rest seek in rotation.
Mode = Literal["solo", "stump", "versus", "group"]
Answers = Literal["players", "automatic"]
Level = Literal["easy", "medium", "hard", "expert"]
LEVELS: tuple[Level, ...] = ("easy", "medium", "hard", "expert")
Duty = Literal["hide", "ask", "answer", "correct"]

# checked: the referee agreed with the answer. trusted: the secret is on paper, so nobody could check.
# unchecked: the program doesn't know what was meant. withdrawn: sent back to be rephrased.
Standing = Literal["checked", "trusted", "unchecked", "withdrawn"]
Ending = Literal["solved", "missed", "resigned", "stopped"]
Happening = Literal["left", "returned", "handed_over", "insisted", "corrected", "unchanged"]


@dataclass(frozen=True, slots=True)
class Setup:
    """All that is fixed before the first move. `rules` is spelled out, so presets may change later."""

    game: str
    preset: str
    rules: Mapping[str, Any]
    mode: Mode = "solo"
    answers: Answers = "players"
    opener: int = 0
    sealed: bool = False  # nobody sees a secret before the end, not even the side that it was dealt to
    stage: str | None = None  # the stage of a learning path that it is a go at
    handicap: Mapping[str, Any] = field(default_factory=dict)  # what differs in the secret that seat 1 seeks

    def sought_by(self, seat: int | None) -> "Setup":
        """As if every secret were the size of the one that this seat seeks."""
        return replace(self, rules={**self.rules, **(self.handicap if seat == 1 else {})}, handicap={})


@dataclass(frozen=True, slots=True)
class Seat:
    """What everybody may know about one side."""

    name: str
    level: Level | None = None  # None for people
    present: bool = True
    hidden: bool = False
    paper: bool = False
    solved: int = 0  # secrets that this seat has found
    took: int = 0  # its questions in that round, up to the one that found the latest
    since: int = 0  # the move at which the seat last changed hands
    replaced: str | None = None  # who had it before that
    delegates: bool | None = None  # whether the referee gives its answers, once it has said either way
    spared: bool | None = None  # the same, if it said so after winning. A rematch forgets this one.

    def asked_by_person(self, seq: int) -> bool:
        return self.level is None or seq < self.since


@dataclass(frozen=True, slots=True)
class Exchange(Generic[Q, A]):
    """A question from `seat` about `target`'s secret, with its answer once there is one."""

    seq: int
    question: Q
    answer: A | None = None
    seat: int = 0
    target: int = 1
    standing: Standing = "checked"
    round: int = 0
    turn: int = 0  # exchanges asked in one turn share this number
    corrected: bool = False

    @property
    def awaited(self) -> bool:
        return self.answer is None and self.standing != "withdrawn"

    @property
    def correctable(self) -> bool:
        """Whether it has an answer that nobody checked, which whoever gave it may change."""
        return self.answer is not None and self.standing != "checked"

    @property
    def usable(self) -> bool:
        """Whether reasoning may rest on it."""
        return self.answer is not None and self.standing in ("checked", "trusted")


Row = Exchange[Any, Any]  # an exchange in any game


@dataclass(frozen=True, slots=True)
class News:
    """Something that a seat did at move `seq`, which others must be told of. It may concern an exchange."""

    seq: int
    happening: Happening
    seat: int
    exchange: Row | None = None


@dataclass(frozen=True, slots=True)
class State(Generic[R, Q, A]):
    """The whole truth about a match after `seq` moves. Never show it: show a `View`."""

    setup: Setup
    rules: R
    seq: int = 0
    seats: tuple[Seat, ...] = ()
    secrets: tuple[str | None, ...] = ()
    history: tuple[Exchange[Q, A], ...] = ()
    asker: int = 0
    turn: int = 0
    round: int = 0
    maker: int = 0  # who hides in this round of a group match
    queued: tuple[Q, ...] = ()  # questions that the asker has lined up
    disputed: tuple[int, ...] = ()  # answers that cannot all be true
    ending: Ending | None = None
    winner: int | None = None
    news: tuple[News, ...] = ()  # only the latest
    sizes: tuple[R, ...] = ()  # with a handicap, the rules of each seat's own secret

    def rules_of(self, hider: int | None) -> R:
        return self.sizes[hider] if self.sizes and hider is not None else self.rules

    def rules_for(self, seeker: int | None) -> R:
        return self.rules_of(None if seeker is None else 1 - seeker)

    @property
    def finished(self) -> bool:
        return self.ending is not None

    @property
    def pending(self) -> Exchange[Q, A] | None:
        return self.history[-1] if self.history and self.history[-1].awaited else None


@dataclass(frozen=True, slots=True)
class View(Generic[R, Q, A]):
    """What one seat may know. A spectator's `seat` is None."""

    setup: Setup
    rules: R  # of the secret that this seat seeks
    seq: int
    seat: int | None
    seats: tuple[Seat, ...]
    duties: tuple[Duty | None, ...]  # the move that each seat owes
    targets: tuple[int | None, ...]  # whose secret each seat seeks
    asked: tuple[int, ...]  # questions by each seat in this round
    secrets: tuple[str | None, ...]  # the seat's own, and all of them at the end
    history: tuple[Exchange[Q, A], ...]
    complete: bool  # False while the rules withhold earlier exchanges
    open_seats: int
    turn: int
    round: int
    disputed: tuple[int, ...]
    ending: Ending | None
    winner: int | None
    assured: int | None  # the seat that has won, while the other may still finish
    news: tuple[News, ...]
    can_unhide: bool  # whether this seat may still take its secret off paper
    sizes: tuple[R, ...] = ()  # as in a `State`

    def rules_of(self, hider: int | None) -> R:
        return self.sizes[hider] if self.sizes and hider is not None else self.rules

    @property
    def own_rules(self) -> R:
        """Of the secret that this seat hides."""
        return self.rules_of(self.seat)

    @property
    def finished(self) -> bool:
        return self.ending is not None

    @property
    def duty(self) -> Duty | None:
        return None if self.seat is None else self.duties[self.seat]

    @property
    def found(self) -> bool:
        """Whether this seat's search is over. A group's seats count the secrets of earlier rounds."""
        return self.seat is not None and self.setup.mode != "group" and self.seats[self.seat].solved > 0

    @property
    def secret(self) -> str | None:
        return None if self.seat is None else self.secrets[self.seat]

    @property
    def target(self) -> int | None:
        return None if self.seat is None else self.targets[self.seat]

    @property
    def pending(self) -> Exchange[Q, A] | None:
        return self.history[-1] if self.history and self.history[-1].awaited and not self.finished else None

    @property
    def previous(self) -> Exchange[Q, A] | None:
        """This seat's latest question, which its next may lean on."""
        return next((e for e in reversed(self.history) if e.seat == self.seat), None)

    def about(self, target: int | None) -> tuple[Exchange[Q, A], ...]:
        """Every exchange about the secret that `target` is hiding now."""
        return tuple(e for e in self.history if e.target == target and e.round == self.round)

    @property
    def clues(self) -> tuple[Exchange[Q, A], ...]:
        """What this seat can reason from."""
        return tuple(e for e in self.about(self.target) if e.usable)


@dataclass(frozen=True, slots=True)
class Grid:
    """The shape of a secret, which is also the shape of a page of notes: slots down, values across."""

    slots: tuple[str, ...]  # "the first digit", "8", "A"
    values: str  # the symbols that a slot can hold
    value_names: tuple[str, ...]  # "7", "the top left"
