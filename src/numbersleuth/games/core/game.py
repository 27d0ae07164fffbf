"""What a game supplies. The `referee` does the rest."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from math import inf
from random import Random
from typing import Any, ClassVar, Generic

from . import seating
from .fields import Json
from .phrases import listed
from .refusals import Illegal, Malformed
from .state import A, Answers, Exchange, Grid, Level, Mode, Q, R, Setup, Standing, State, View


@dataclass(frozen=True, slots=True)
class Preset:
    title: str
    summary: str
    rules: Mapping[str, Any]


@dataclass(frozen=True, slots=True)
class Words:
    """How the shared screens speak of a game."""

    secret: str  # "code"
    question: str  # "guess"
    questions: str  # "guesses"
    answer: str  # "clue"
    worlds: str  # "codes"
    hide: str = "hide"  # what a player does to make the secret


@dataclass(frozen=True, slots=True)
class Par:
    """What `expert` takes to find a secret, on average: all its questions, or else `setbacks`."""

    mean: float
    perfect: bool = False  # whether it is proved that nobody can do better


class Game(ABC, Generic[R, Q, A]):
    """A game's rules. Every method is pure: no clock, no I/O, and no randomness but what it is handed."""

    key: ClassVar[str]
    title: ClassVar[str]
    tagline: ClassVar[str]
    credit: ClassVar[str]
    words: ClassVar[Words]
    presets: ClassVar[Mapping[str, Preset]]  # every game has a "classic"
    modes: ClassVar[tuple[Mode, ...]] = ("solo", "stump", "versus")
    secret_field: ClassVar[str]  # where a "hide" move holds its secret
    asking: ClassVar[tuple[str, ...]]  # the types of move that ask
    answering: ClassVar[str] = "answer"  # the type of move that answers
    all_on_show: ClassVar[Mapping[str, Any]] = {}  # the options under which `remembered` withholds nothing
    play_only: ClassVar[tuple[str, ...]] = ()  # the options that mean nothing in a puzzle
    # The options that make each size of secret, by its description, the smallest first.
    sizes: ClassVar[Mapping[str, Mapping[str, Any]]]
    styles: ClassVar[Mapping[Level, str]] = {}  # what `loves` usually says
    # The daily puzzle's preset and grade, from Monday to Sunday.
    week: ClassVar[Sequence[tuple[str, str]]] = (("classic", "easy"),) * 7
    pars: ClassVar[Mapping[str, Par]] = {}  # by preset, where it has been measured
    open_to_doubt: ClassVar[bool] = False  # whether questions can be misread, and so disputed

    # What each game supplies

    @abstractmethod
    def parse_rules(self, values: Mapping[str, Any]) -> R:
        """Hashable rules from a preset's values, some perhaps replaced. Raises `Malformed`."""

    @abstractmethod
    def summary(self, rules: R) -> str:
        """Rules that are no preset's, in a few words like a preset's summary."""

    @abstractmethod
    def grid(self, rules: R) -> Grid: ...

    @abstractmethod
    def parse_secret(self, rules: R, text: str) -> str:
        """The secret as it is stored, from text as a person types it. Raises `Malformed`."""

    @abstractmethod
    def random_secret(self, rules: R, rng: Random) -> str:
        """One of all the possible secrets, each as likely as any other."""

    @abstractmethod
    def parse_question(self, rules: R, move: Json) -> Q:
        """The hashable question in an asking move. Raises `Malformed`."""

    @abstractmethod
    def question_move(self, question: Q) -> Json:
        """The asking move, as the log stores it, that `parse_question` turns into this question."""

    @abstractmethod
    def typed_question(self, rules: R, text: str) -> Json:
        """The asking move for a line of typing."""

    @abstractmethod
    def random_question(self, rules: R, rng: Random) -> Q: ...

    @abstractmethod
    def truth(self, rules: R, secret: str, question: Q) -> A | None:
        """The right answer, or None if only a person can tell."""

    @abstractmethod
    def possible_answers(self, rules: R, question: Q) -> Sequence[A]:
        """Every answer that the question could get, in the order to offer them."""

    @abstractmethod
    def parse_answer(self, rules: R, question: Q, move: Json) -> A:
        """The answer in an answering or correcting move. Raises `Malformed` if none could be so."""

    @abstractmethod
    def answer_fields(self, answer: A | None) -> Json:
        """The fields that `parse_answer` reads; all null while the answer is awaited."""

    @abstractmethod
    def question_fields(self, question: Q) -> Json:
        """The question as a view's history shows it."""

    @abstractmethod
    def say_question(self, question: Q) -> str: ...

    @abstractmethod
    def say_answer(self, answer: A) -> str: ...

    @abstractmethod
    def answered(self, state: State[R, Q, A], exchange: Exchange[Q, A]) -> State[R, Q, A]:
        """Pass the turn, keep it or end the match, now that `exchange` has been answered."""

    # What a game may change

    def loves(self, rules: R, level: Level) -> str:
        """A few words on how the computer plays at this level, such as "Loves sums"."""
        return self.styles.get(level, "")

    def setbacks(self, rows: Sequence[Exchange[Q, A]]) -> str | None:
        """What one seat's search cost, such as "7 Noes", in a game that is not won by asking least."""
        return None

    def tidy_ask(self, rules: R, move: Json) -> Json:
        """An asking move as the log stores it."""
        return self.question_move(self.parse_question(rules, move))

    def ask(self, state: State[R, Q, A], move: Json) -> State[R, Q, A]:
        return self.put(state, self.parse_question(state.rules_for(state.asker), move))

    def readable(self, question: Q) -> bool:
        """Whether the program knows what the question means."""
        return True

    def own_words(self, question: Q) -> str:
        """The question's words if a player made them up; empty if they are the program's."""
        return ""

    def needs_reading(self, move: Json) -> bool:
        """Whether the move holds words whose meaning must be supplied first."""
        return False

    def with_meaning(self, rules: R, move: Json, after: Q | None) -> Json:
        """A move that `needs_reading`, as it is first read, with any words that were `passed_over`."""
        return move

    def read(self, rules: R, text: str, after: Q | None = None) -> Json:
        """A read-back of typed words: `readings`, each with its `text` and `move`, or a `problem`.

        `after` is the player's previous question. It can be slow, so callers keep it off the event loop.
        """
        try:
            question = self.parse_question(rules, self.typed_question(rules, text))
        except Malformed as refusal:
            return {"readings": [], "problem": refusal.message, "suggestions": []}
        return {"readings": [{"text": self.say_question(question), "move": self.question_move(question)}]}

    def read_taps(self, rules: R, taps: Json) -> Json:
        """Quick `readings` of what has been tapped, and the `blanks` to vary it. Raises `Malformed`."""
        raise Malformed("no_taps", f"{self.title} has no questions to build by tapping.")

    def referee_answers(self, question: Q) -> bool:
        """Whether the referee answers this even when players give their own answers."""
        return False

    def finds(self, rules: R, answer: A | None) -> bool:
        """Whether this one answer says that the secret has been found."""
        return False

    def remembered(self, state: State[R, Q, A]) -> tuple[Exchange[Q, A], ...] | None:
        """The part of the history that people may see during play, or None for all of it."""
        return None

    def corrected(self, state: State[R, Q, A]) -> State[R, Q, A]:
        """Bring up to date whatever the game keeps count of, now that an earlier answer has changed."""
        return state

    def look_again(self, state: State[R, Q, A], exchange: Exchange[Q, A]) -> str:
        return f"Look again at your {self.words.secret}. That {self.words.answer} doesn’t fit it."

    # What every game gets

    def setup(
        self,
        preset: str = "classic",
        mode: Mode = "solo",
        answers: Answers = "players",
        options: Mapping[str, Any] | None = None,
        opener: int = 0,
    ) -> Setup:
        """Raises `Malformed` for an unknown preset, mode or option."""
        if preset not in self.presets:
            known = listed(self.presets, "or")
            raise Malformed("unknown_preset", f"{self.title} has no preset “{preset}”. Choose {known}.")
        if mode not in self.modes:
            known = listed(self.modes, "or")
            raise Malformed("unknown_mode", f"{self.title} has no mode “{mode}”. Choose {known}.")
        self.check_option_names(options or ())
        values = {**self.presets[preset].rules, **(options or {})}
        self.parse_rules(values)
        return Setup(self.key, preset, values, mode, answers, opener if mode == "versus" else 0)

    def handicapped(self, setup: Setup, handicap: Mapping[str, Any]) -> Setup:
        """The second seat seeks a secret that these options have resized. Raises `Malformed`."""
        allowed = next(iter(self.sizes.values()))
        if unknown := sorted(set(handicap) - set(allowed)):
            message = f"A handicap can’t change “{unknown[0][:30]}”. It can change {listed(allowed)}."
            raise Malformed("bad_handicap", message)
        if handicap and setup.mode != "versus":
            raise Malformed("bad_handicap", "A handicap needs two sides that each hunt a secret.")
        alike = self.parse_rules({**setup.rules, **handicap}) == self.parse_rules(setup.rules)
        return replace(setup, handicap={} if alike else dict(handicap))

    def resized(self, setup: Setup, step: int) -> Mapping[str, Any]:
        """The options for the next size down (-1) or up (1). Empty if there is none."""

        def room(options: Mapping[str, Any]) -> float:
            try:
                grid = self.grid(self.parse_rules({**setup.rules, **options}))
            except Malformed:  # the other rules don't allow that size
                return -inf
            return step * int(len(grid.values) ** len(grid.slots))

        return min((size for size in self.sizes.values() if room(size) > room({})), key=room, default={})

    def check_option_names(self, names: Iterable[str]) -> None:
        known = self.presets["classic"].rules
        if unknown := sorted(set(names) - set(known)):
            message = f"{self.title} has no option “{unknown[0]}”. It has {listed(known)}."
            raise Malformed("unknown_option", message)

    def options_of(self, setup: Setup) -> Json:
        """The rules that differ from its preset's."""
        usual = self.presets.get(setup.preset, self.presets["classic"]).rules
        return {name: value for name, value in setup.rules.items() if value != usual.get(name)}

    def described(self, setup: Setup) -> Preset:
        """Its preset, or a title and summary made for its rules if they differ."""
        if setup.preset in self.presets and not self.options_of(setup):
            return self.presets[setup.preset]
        return Preset("Custom rules", self.summary(self.parse_rules(setup.rules)), setup.rules)

    def rules(self, preset: str = "classic", options: Mapping[str, Any] | None = None) -> R:
        return self.parse_rules(self.setup(preset, options=options).rules)

    def preset_played(self, setup: Setup) -> str | None:
        """It goes by the rules themselves, whichever preset they were chosen from."""
        rules = self.parse_rules({**setup.rules, **self.all_on_show})
        return next((preset for preset in self.presets if self.rules(preset) == rules), None)

    def par(self, setup: Setup) -> Par | None:
        return self.pars.get(self.preset_played(setup) or "")

    def start(self, setup: Setup) -> State[R, Q, A]:
        sizes = tuple(self.parse_rules(setup.sought_by(seat).rules) for seat in (1, 0) if setup.handicap)
        return State(setup, self.parse_rules(setup.rules), asker=setup.opener, sizes=sizes)

    def put(self, state: State[R, Q, A], question: Q) -> State[R, Q, A]:
        """Put the asker's question to the seat whose secret it seeks."""
        target = seating.target(state, state.asker)
        assert target is not None
        hider = state.seats[target]
        standing: Standing = "trusted" if hider.paper else "checked"
        if not self.readable(question):
            if hider.level is not None or state.setup.sealed:
                message = "The computer can only answer questions that it can read. Try other words."
                raise Illegal("not_understood", message)
            standing = "unchecked"
        exchange: Exchange[Q, A] = Exchange(
            state.seq, question, None, state.asker, target, standing, state.round, state.turn
        )
        return replace(state, history=(*state.history, exchange))

    def hide_move(self, secret: str) -> Json:
        return {"type": "hide", self.secret_field: secret}

    def answer_move(self, to: int, answer: A | None) -> Json:
        return {"type": self.answering, "to": to, **self.answer_fields(answer)}


AnyGame = Game[Any, Any, Any]
AnyView = View[Any, Any, Any]
