"""What a game supplies, and the one path that every move takes: `referee`, then `apply`."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any, ClassVar, Generic

from . import seating
from .coaching import Coach
from .refusals import Illegal, LookAgain, Malformed
from .state import LEVELS, A, Answers, Duty, Exchange, Grid, Mode, Q, R, Setup, Standing, State, View
from .typed import Json, flag_field, listed, text_field, tidy_name, whole_field

MOVE_LIMIT = 5000
_PAST_THE_LIMIT = ("resign", "leave", "stop", "halt", "rename", "handover")  # endings, and a teacher's moves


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
    open_to_doubt: ClassVar[bool] = False  # whether questions can be misread, and so disputed

    # What each game supplies

    @abstractmethod
    def parse_rules(self, values: Mapping[str, Any]) -> R:
        """Hashable rules from a preset's values, some perhaps replaced. Raises `Malformed`."""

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

    @abstractmethod
    def coach(self) -> Coach[R, Q, A]:
        """Imported on first use, so that the rules load without NumPy."""

    # What a game may change

    def tidy_ask(self, rules: R, move: Json) -> Json:
        """An asking move as the log stores it."""
        return self.question_move(self.parse_question(rules, move))

    def ask(self, state: State[R, Q, A], move: Json) -> State[R, Q, A]:
        return self.put(state, self.parse_question(state.rules, move))

    def readable(self, question: Q) -> bool:
        """Whether the program knows what the question means."""
        return True

    def own_words(self, question: Q) -> str:
        """The question's words if a player made them up; empty if they are the program's."""
        return ""

    def needs_reading(self, move: Json) -> bool:
        """Whether the move holds words whose meaning `read` must supply first."""
        return False

    def read(self, rules: R, text: str) -> Json:
        """A read-back of typed words: `readings`, each with its `text` and `move`, or a `problem`.

        It can be slow, so callers keep it off the event loop.
        """
        try:
            question = self.parse_question(rules, self.typed_question(rules, text))
        except Malformed as refusal:
            return {"readings": [], "problem": refusal.message, "suggestions": []}
        return {"readings": [{"text": self.say_question(question), "move": self.question_move(question)}]}

    def referee_answers(self, question: Q) -> bool:
        """Whether the referee answers this even when players give their own answers."""
        return False

    def finds(self, rules: R, answer: A | None) -> bool:
        """Whether this one answer says that the secret has been found."""
        return False

    def remembered(self, state: State[R, Q, A]) -> tuple[Exchange[Q, A], ...] | None:
        """The part of the history that people may see during play, or None for all of it."""
        return None

    def look_again(self, state: State[R, Q, A], exchange: Exchange[Q, A]) -> str:
        return f"Look again at your {self.words.secret}. That {self.words.answer} doesn’t fit it."

    # The path of a move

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
        values = dict(self.presets[preset].rules)
        if unknown := sorted(set(options or ()) - set(values)):
            message = f"{self.title} has no option “{unknown[0]}”. It has {listed(values)}."
            raise Malformed("unknown_option", message)
        values.update(options or {})
        self.parse_rules(values)
        return Setup(self.key, preset, values, mode, answers, opener if mode == "versus" else 0)

    def rules(self, preset: str = "classic", options: Mapping[str, Any] | None = None) -> R:
        return self.parse_rules(self.setup(preset, options=options).rules)

    def start(self, setup: Setup) -> State[R, Q, A]:
        return State(setup, self.parse_rules(setup.rules), asker=setup.opener)

    def referee(self, state: State[R, Q, A], seat: int, move: Json) -> Json:
        """Check a new move's form and truth, and return it as the log stores it. Raises `Refusal`."""
        self._require_unfinished(state, move)
        kind = text_field(move, "type")
        if state.seq >= MOVE_LIMIT and kind not in _PAST_THE_LIMIT:
            message = f"This game has reached {MOVE_LIMIT:,} moves, the most there can be. Start a new one."
            raise Illegal("too_many_moves", message)
        if kind in self.asking:
            self._require(state, seat, "ask")
            return self.tidy_ask(state.rules, move)
        if kind in (self.answering, "correct"):
            return self._check_answer(state, seat, move)
        match kind:
            case "join" | "handover":
                if move.get("level") not in (None, *LEVELS):
                    raise Malformed("unknown_level", f"The levels are {listed(LEVELS)}.")
                return {"type": kind, "name": tidy_name(text_field(move, "name")), "level": move.get("level")}
            case "rename":
                return {"type": kind, "name": tidy_name(text_field(move, "name"))}
            case "hide" if flag_field(move, "paper", False):
                return {"type": kind, "paper": True}
            case "hide":
                secret = self.parse_secret(state.rules, text_field(move, self.secret_field))
                return self.hide_move(secret)
            case "rephrase" if self.open_to_doubt:
                return {"type": kind, "to": whole_field(move, "to")}
            case "challenge":
                return {"type": kind, "clues": move.get("clues")}
            case "drop":
                return {"type": kind, "seat": whole_field(move, "seat")}
            case "resign" | "leave" | "return" | "unhide" | "stop" | "halt":
                return {"type": kind}
        raise self._unknown(kind)

    def apply(self, state: State[R, Q, A], seat: int, move: Json) -> State[R, Q, A]:
        """The state after a move from the log. It trusts answers, but not turn order. Raises `Refusal`."""
        self._require_unfinished(state, move)
        kind = move["type"]
        if kind == "join":
            if seat != len(state.seats):
                raise Illegal("already_seated", "You already have a seat in this game.")
            return seating.join(replace(state, seq=state.seq + 1), move["name"], move["level"])
        if not 0 <= seat < len(state.seats):
            raise Illegal("no_seat", "You don’t have a seat in this game.")
        if not state.seats[seat].present and kind not in (self.answering, "return"):
            raise Illegal("left", "You have left this game. Come back to play on.")
        state = replace(state, seq=state.seq + 1)
        if kind in self.asking:
            self._require(state, seat, "ask")
            return self.ask(state, move)
        if kind in (self.answering, "correct"):
            return self._answer(state, seat, move)
        match kind:
            case "rename":
                return seating.with_seat(state, seat, name=move["name"])
            case "hide":
                return self._hide(state, seat, move)
            case "rephrase":
                return self._rephrase(state, seat, move)
            case "challenge":
                return self._challenge(state, seat, move["clues"])
            case "unhide":
                return self._unhide(state, seat)
            case "recount":  # the referee's doing
                return self._recount(state, seat)
            case "handover":
                return self._hand_over(state, seat, move)
            case "resign" | "leave":
                return seating.leave(state, seat)
            case "return":
                return seating.come_back(state, seat)
            case "drop" if state.setup.mode == "group":
                return seating.go_on_without(state, seating.holding_up(state, seat, move["seat"]))
            case "halt":  # a teacher's doing
                return seating.finish(state, "stopped", None)
            case "stop" if state.setup.mode == "group":
                if seat != seating.present(state)[0]:
                    host = state.seats[seating.present(state)[0]].name
                    raise Illegal("not_host", f"Only {host} can end the game for everyone. You can leave it.")
                return seating.stop_group(state)
        raise self._unknown(kind)

    def automatic_move(self, state: State[R, Q, A]) -> tuple[int, Json] | None:
        """The move that the referee makes on a seat's behalf now, if any: an answer, or a recount."""
        latest = state.news[-1] if state.news and state.news[-1].seq == state.seq else None
        if latest and latest.exchange and latest.happening == "corrected":
            seeker = latest.exchange.seat
            if bool(self._finding(state, seeker)) != bool(state.seats[seeker].solved):
                return seeker, {"type": "recount"}
        exchange = state.pending
        if state.finished or exchange is None or exchange.standing != "checked":
            return None
        hider = state.seats[exchange.target]
        by_hand = state.setup.answers == "players" and hider.level is None and hider.present
        if by_hand and not self.referee_answers(exchange.question):
            return None
        return exchange.target, self.answer_move(exchange.seq, self._truth(state, exchange))

    def view(self, state: State[R, Q, A], seat: int | None) -> View[R, Q, A]:
        """Built up from what the seat may know. None is a spectator."""
        everyone = range(len(state.seats))
        remembers = state.finished or (seat is not None and state.seats[seat].level is not None)
        part = None if remembers else self.remembered(state)
        askers = [e.seat for e in state.history if e.round == state.round and e.standing != "withdrawn"]
        own = None if state.setup.sealed else seat
        return View(
            setup=state.setup,
            rules=state.rules,
            seq=state.seq,
            seat=seat,
            seats=state.seats,
            duties=tuple(seating.duty(state, other) for other in everyone),
            targets=tuple(seating.target(state, other) for other in everyone),
            asked=tuple(askers.count(other) for other in everyone),
            secrets=tuple(state.secrets[s] if state.finished or s == own else None for s in everyone),
            history=state.history if part is None else part,
            complete=part is None,
            open_seats=seating.open_seats(state),
            turn=state.turn,
            round=state.round,
            disputed=state.disputed,
            ending=state.ending,
            winner=state.winner,
            assured=seating.assured(state),
            news=state.news,
        )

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

    def _hide(self, state: State[R, Q, A], seat: int, move: Json) -> State[R, Q, A]:
        self._require(state, seat, "hide")
        paper = bool(move.get("paper"))
        if paper and (state.setup.mode == "group" or not any(other.level for other in state.seats)):
            raise Illegal("no_paper", "A secret can be kept on paper only when you play the computer.")
        state = seating.with_seat(state, seat, hidden=True, paper=paper)
        return seating.with_secret(state, seat, None if paper else move[self.secret_field])

    def _unhide(self, state: State[R, Q, A], seat: int) -> State[R, Q, A]:
        if not state.seats[seat].paper or seating.answers_to(state, 1 - seat):
            words = self.words
            message = f"Only a {words.secret} on paper can be taken back, before its first {words.answer}."
            raise Illegal("no_unhide", message)
        return seating.unhide(seating.unask(state, seat), seat)

    def _hand_over(self, state: State[R, Q, A], seat: int, move: Json) -> State[R, Q, A]:
        state, waiting = seating.hand_over(state, seat, move["name"], move["level"]), state.pending
        # The computer can neither read everything that people ask, nor stand by what they meant.
        doubtful = waiting and self.open_to_doubt and (waiting.seat == seat or waiting.standing != "checked")
        return self._send_back(state) if doubtful else state

    def _finding(self, state: State[R, Q, A], seat: int) -> Exchange[Q, A] | None:
        return next((e for e in seating.answers_to(state, seat) if self.finds(state.rules, e.answer)), None)

    def _recount(self, state: State[R, Q, A], seat: int) -> State[R, Q, A]:
        """A correction has made or unmade a find. This is a move, since older logs play on past one."""
        if found := self._finding(state, seat):
            return self.answered(seating.unask(state, found.target), found)
        return seating.with_seat(state, seat, solved=0, took=0)

    def _check_answer(self, state: State[R, Q, A], seat: int, move: Json) -> Json:
        exchange = self._addressed(state, seat, move)
        answer = self.parse_answer(state.rules, exchange.question, move)
        stored = {**self.answer_move(exchange.seq, answer), "type": move["type"]}
        if exchange.standing != "checked" or answer == self._truth(state, exchange):
            return stored
        # The computer means exactly what the referee reads, so its questions leave no doubt.
        if self.open_to_doubt and state.seats[exchange.seat].level is None:
            if flag_field(move, "insist", False):
                return {**stored, "insist": True}
            raise LookAgain("look_again_or_insist", self.look_again(state, exchange))
        raise LookAgain("look_again", self.look_again(state, exchange))

    def _answer(self, state: State[R, Q, A], seat: int, move: Json) -> State[R, Q, A]:
        asked = self._addressed(state, seat, move)
        answer = self.parse_answer(state.rules, asked.question, move)
        exchange = replace(
            asked, answer=answer, standing="unchecked" if move.get("insist") else asked.standing
        )
        if asked.awaited:
            state = replace(state, history=(*state.history[:-1], exchange))
            told = seating.tell(state, "insisted", seat, exchange) if move.get("insist") else state
            return self.answered(told, exchange)
        state = replace(state, disputed=())
        if answer == asked.answer:
            return seating.tell(state, "unchanged", seat, asked)
        exchange = replace(exchange, corrected=True)
        history = tuple(exchange if other is asked else other for other in state.history)
        return seating.tell(replace(state, history=history), "corrected", seat, exchange)

    def _rephrase(self, state: State[R, Q, A], seat: int, move: Json) -> State[R, Q, A]:
        exchange = self._addressed(state, seat, move)
        if state.seats[exchange.seat].level is not None:
            raise Illegal("no_rephrase", "The computer has no other way to put it. Answer yes or no.")
        return self._send_back(state)

    def _send_back(self, state: State[R, Q, A]) -> State[R, Q, A]:
        withdrawn = replace(state.history[-1], standing="withdrawn")
        return replace(state, history=(*state.history[:-1], withdrawn), queued=())

    def _challenge(self, state: State[R, Q, A], seat: int, clues: object) -> State[R, Q, A]:
        self._require(state, seat, "ask")
        trusted = [e.seq for e in state.history if e.seat == seat and e.standing == "trusted"]
        if not isinstance(clues, list) or not clues or not all(seq in trusted for seq in clues):
            raise Illegal("no_challenge", "Only answers about a secret on paper can be challenged.")
        return replace(state, disputed=tuple(seq for seq in trusted if seq in clues))

    def _addressed(self, state: State[R, Q, A], seat: int, move: Json) -> Exchange[Q, A]:
        """The exchange that a move answers or corrects, if this seat may do so."""
        to, words = whole_field(move, "to"), self.words
        exchange = next((e for e in reversed(state.history) if e.seq == to), None)
        if exchange is None or exchange.target != seat:
            raise Illegal("not_yours", f"That is not a {words.question} for you to answer.")
        if move["type"] != "correct":
            if not exchange.awaited:
                raise Illegal("already_answered", f"That {words.question} has been answered already.")
        elif exchange.answer is None:
            raise Illegal("no_correction", f"That {words.question} has no {words.answer} to correct.")
        elif exchange.standing == "checked":
            raise Illegal("no_correction", f"That {words.answer} was checked, so it is right already.")
        return exchange

    def _truth(self, state: State[R, Q, A], exchange: Exchange[Q, A]) -> A | None:
        secret = state.secrets[exchange.target]
        return None if secret is None else self.truth(state.rules, secret, exchange.question)

    def _require(self, state: State[R, Q, A], seat: int, wanted: Duty) -> None:
        if not 0 <= seat < len(state.seats):
            raise Illegal("no_seat", "You don’t have a seat in this game.")
        owed, words = seating.duty(state, seat), self.words
        if owed == wanted:
            return
        if wanted == "hide":
            if state.seats[seat].hidden:
                raise Illegal("already_hidden", f"Your {words.secret} is hidden already.")
            raise Illegal("not_your_turn", f"It is not your turn to hide a {words.secret}.")
        first = {
            "hide": f"Hide your {words.secret} first.",
            "answer": f"Give your {words.answer} to the last {words.question} first.",
            "correct": f"Correct one {words.answer} first.",
        }
        busy = [other.name for index, other in enumerate(state.seats) if seating.duty(state, index)]
        waiting = f"Wait for {listed(busy)}." if busy else "Wait for someone to join."
        raise Illegal(
            "not_your_turn", f"It is not your turn to {self.asking[0]}. {first.get(owed or '', waiting)}"
        )

    def _require_unfinished(self, state: State[R, Q, A], move: Json) -> None:
        if state.finished and move.get("type") != "rename":
            raise Illegal("match_finished", "This game has finished. Start a new one to play again.")

    def _unknown(self, kind: str) -> Malformed:
        known = listed(("hide", *self.asking, self.answering, "resign"))
        return Malformed("unknown_move", f"“{kind[:30]}” is not a move here. The main moves are {known}.")


AnyGame = Game[Any, Any, Any]
AnyView = View[Any, Any, Any]
