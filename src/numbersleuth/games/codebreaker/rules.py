"""Codebreaker's presets, moves and order of play."""

from collections.abc import Mapping
from dataclasses import asdict
from random import Random
from typing import Any, ClassVar

from ..core import seating
from ..core.fields import Json, flag_field, text_field, whole_field
from ..core.game import Game, Par, Preset, Words
from ..core.refusals import Malformed
from ..core.state import Exchange, Grid, Level, State
from .codes import Clue, Rules, score

Match = State[Rules, str, Clue]
Row = Exchange[str, Clue]

PLACES = ("first", "second", "third", "fourth", "fifth", "sixth")


def _preset(title: str, summary: str, rules: Rules) -> Preset:
    return Preset(title, summary, asdict(rules))


class Codebreaker(Game[Rules, str, Clue]):
    key = "codebreaker"
    title = "Codebreaker"
    tagline = "Crack a secret code from smileys and circles."
    credit = "Codebreaker comes from Denise Gaskins’s Math Game Monday series."
    words = Words(secret="code", question="guess", questions="guesses", answer="clue", worlds="codes")
    presets: ClassVar[Mapping[str, Preset]] = {
        "classic": _preset("Classic", "three digits, 0 to 9", Rules()),
        "beginner": _preset("Beginner", "three of 1 to 5, no repeats", Rules(3, 1, 5, repeats=False)),
        "advanced-4": _preset("Advanced 4", "four digits, 0 to 9", Rules(4)),
        "advanced-5": _preset("Advanced 5", "five digits, 0 to 9", Rules(5)),
        "advanced-6": _preset("Advanced 6", "six digits, 0 to 9", Rules(6)),
        "pegs": _preset("Pegs", "four digits, 1 to 6", Rules(4, 1, 6)),
        "bulls-and-cows": _preset("Bulls and cows", "four of 0 to 9, no repeats", Rules(4, repeats=False)),
    }
    modes = ("solo", "stump", "versus", "group")
    secret_field = "code"
    asking = ("guess",)
    answering = "clue"
    all_on_show: ClassVar[Mapping[str, Any]] = {"paperless": False}
    play_only = ("paperless",)
    sizes: ClassVar[Mapping[str, Mapping[str, Any]]] = {
        "2 digits of 1 to 4, no repeats": {"length": 2, "lowest": 1, "highest": 4, "repeats": False},
        "3 digits of 1 to 5, no repeats": {"length": 3, "lowest": 1, "highest": 5, "repeats": False},
        **{
            f"{n} digits of 0 to 9": {"length": n, "lowest": 0, "highest": 9, "repeats": True}
            for n in (3, 4, 5, 6)
        },
    }
    styles: ClassVar[Mapping[Level, str]] = {
        "easy": "Loves a hunch",
        "medium": "Loves the newest clues",
        "hard": "Loves to check every clue",
        "expert": "Loves to plan ahead",
    }
    week = (
        ("classic", "easy"),
        ("beginner", "medium"),
        ("pegs", "easy"),
        ("classic", "medium"),
        ("beginner", "hard"),
        ("pegs", "medium"),
        ("classic", "medium"),
    )
    pars: ClassVar[Mapping[str, Par]] = {
        "classic": Par(5_242 / 1_000, perfect=True),
        "beginner": Par(196 / 60, perfect=True),
        "advanced-4": Par(55_747 / 10_000),
        "advanced-5": Par(608_647 / 100_000),
        "advanced-6": Par(6.62),
        "pegs": Par(5_625 / 1_296, perfect=True),
        "bulls-and-cows": Par(26_274 / 5_040, perfect=True),
    }

    def parse_rules(self, values: Mapping[str, Any]) -> Rules:
        rules = Rules(
            whole_field(values, "length", 2, len(PLACES)),
            whole_field(values, "lowest", 0, 9),
            whole_field(values, "highest", 0, 9),
            flag_field(values, "repeats"),
            flag_field(values, "paperless"),
        )
        if rules.lowest >= rules.highest:
            raise Malformed("bad_rules", "The highest digit must be bigger than the lowest.")
        if not rules.size:
            message = f"{len(rules.digits)} digits can’t fill {rules.length} places without repeats."
            raise Malformed("bad_rules", f"{message} Allow repeats, or use more digits.")
        return rules

    def summary(self, rules: Rules) -> str:
        extras = ", no repeats" * (not rules.repeats) + ", paperless" * rules.paperless
        return f"{rules.length} digits, {rules.lowest} to {rules.highest}{extras}"

    def grid(self, rules: Rules) -> Grid:
        slots = tuple(f"the {place} digit" for place in PLACES[: rules.length])
        return Grid(slots, rules.digits, tuple(rules.digits))

    def parse_secret(self, rules: Rules, text: str) -> str:
        return rules.parse_code(text)

    def random_secret(self, rules: Rules, rng: Random) -> str:
        if rules.repeats:
            return "".join(rng.choice(rules.digits) for _ in range(rules.length))
        return "".join(rng.sample(rules.digits, rules.length))

    def parse_question(self, rules: Rules, move: Json) -> str:
        return rules.parse_code(text_field(move, "code"))

    def question_move(self, question: str) -> Json:
        return {"type": "guess", "code": question}

    def typed_question(self, rules: Rules, text: str) -> Json:
        return self.question_move(text)

    def random_question(self, rules: Rules, rng: Random) -> str:
        return self.random_secret(rules, rng)

    def truth(self, rules: Rules, secret: str, question: str) -> Clue:
        return score(secret, question)

    def possible_answers(self, rules: Rules, question: str) -> list[Clue]:
        places = rules.length
        clues = (Clue(exact, rest) for exact in range(places + 1) for rest in range(places - exact + 1))
        return [clue for clue in clues if clue != (places - 1, 1)]

    def parse_answer(self, rules: Rules, question: str, move: Json) -> Clue:
        return rules.check_clue(whole_field(move, "exact", 0, 99), whole_field(move, "misplaced", 0, 99))

    def answer_fields(self, answer: Clue | None) -> Json:
        return dict.fromkeys(Clue._fields) if answer is None else answer._asdict()

    def question_fields(self, question: str) -> Json:
        return {"guess": question}

    def say_question(self, question: str) -> str:
        return question

    def say_answer(self, answer: Clue) -> str:
        return str(answer)

    def look_again(self, state: Match, exchange: Row) -> str:
        return "Look again. Count the smileys first, then the circles. Each digit earns one mark at most."

    def remembered(self, state: Match) -> tuple[Row, ...] | None:
        """Paperless play keeps the latest row about each code, and any rows in dispute."""
        if not state.rules.paperless:
            return None
        latest = {row.target if state.setup.mode == "versus" else 0: row.seq for row in state.history}
        shown = {*latest.values(), *state.disputed}
        return tuple(row for row in state.history if row.seq in shown)

    def finds(self, rules: Rules, answer: Clue | None) -> bool:
        return answer == (rules.length, 0)

    def answered(self, state: Match, exchange: Row) -> Match:
        if not self.finds(state.rules_of(exchange.target), exchange.answer):
            return seating.pass_turn(state)
        state = seating.solve(state, exchange.seat, exchange)
        if state.setup.mode == "group":
            return seating.next_round(state, exchange.seat)
        if state.setup.mode != "versus":
            return seating.finish(state, "solved", exchange.seat)
        if not all(seat.solved for seat in state.seats):
            return seating.pass_turn(state)
        first, second = (seat.took for seat in state.seats)
        return seating.finish(state, "solved", None if first == second else int(second < first))


GAME = Codebreaker()
