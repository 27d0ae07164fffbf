"""Digit Disguises' presets, moves and order of play."""

from collections.abc import Mapping
from random import Random
from typing import Any, ClassVar

from ..core import seating
from ..core.fields import Json, flag_field, text_field, whole_field
from ..core.game import Game, Par, Preset, Words
from ..core.refusals import Malformed
from ..core.state import Grid, Level, State
from .letters import (
    LETTERS,
    NO_LETTER,
    RIGHT,
    WRONG,
    Clue,
    Guess,
    Question,
    Rules,
    calculations,
    equation,
    solutions,
    true_answer,
)
from .notation import SMALLEST, parse_calculation, parse_digits, parse_letter, parse_line

Match = State[Rules, Question, str]


class Disguises(Game[Rules, Question, str]):
    key = "disguises"
    title = "Digit Disguises"
    tagline = "Every digit is dressed up as a letter. Unmask them with sums."
    credit = "Digit Disguises was invented by David Butler in 2019."
    words = Words(secret="code", question="question", questions="questions", answer="answer", worlds="codes")
    presets: ClassVar[Mapping[str, Preset]] = {
        "classic": Preset("Classic", "0 to 9, disguised as A to J", {"letters": 10, "lowest": 0}),
        "small": Preset("Small", "0 to 5, disguised as A to F", {"letters": 6, "lowest": 0}),
        "starter": Preset("Starter", "1 to 4, disguised as A to D", {"letters": 4, "lowest": 1}),
    }
    secret_field = "digits"
    asking = ("ask", "guess")
    sizes: ClassVar[Mapping[str, Mapping[str, Any]]] = {
        each.summary: each.rules for each in reversed([*presets.values()])
    }
    styles: ClassVar[Mapping[Level, str]] = {
        "easy": "Loves a lucky dip",
        "medium": "Loves to try a few ideas",
        "hard": "Loves the sum that tells most",
        "expert": "Loves to plan ahead",
    }
    week = (
        ("classic", "easy"),
        ("small", "easy"),
        ("small", "medium"),
        ("classic", "easy"),
        ("small", "hard"),
        ("classic", "medium"),
        ("classic", "easy"),
    )
    pars: ClassVar[Mapping[str, Par]] = {
        "classic": Par(9.04),
        "small": Par(5.58),
        "starter": Par(1 + 66 / 24),
    }

    def parse_rules(self, values: Mapping[str, Any]) -> Rules:
        """Rules that were stored before `lowest` existed start from 0."""
        size = whole_field(values, "letters", SMALLEST, len(LETTERS))
        lowest = whole_field({"lowest": 0, **values}, "lowest", 0, 1)
        if lowest + size > len(LETTERS):
            message = "From 1 there are only 9 digits, too few for 10 letters. Use 9 letters or fewer."
            raise Malformed("bad_rules", message)
        return Rules(size, lowest)

    def summary(self, rules: Rules) -> str:
        return f"{rules.span}, disguised as A to {rules.letters[-1]}"

    def grid(self, rules: Rules) -> Grid:
        return Grid(tuple(rules.letters), rules.digits, tuple(rules.digits))

    def parse_secret(self, rules: Rules, text: str) -> str:
        return parse_digits(rules, text)

    def random_secret(self, rules: Rules, rng: Random) -> str:
        return "".join(rng.sample(rules.digits, rules.size))

    def parse_question(self, rules: Rules, move: Json) -> Question:
        if move.get("type") == "guess":
            return Guess(parse_digits(rules, text_field(move, "digits")))
        return parse_calculation(rules, text_field(move, "sum"))

    def question_move(self, question: Question) -> Json:
        if isinstance(question, Guess):
            return {"type": "guess", "digits": question.digits}
        return {"type": "ask", "sum": question.stored}

    def typed_question(self, rules: Rules, text: str) -> Json:
        return self.question_move(parse_line(rules, text))

    def random_question(self, rules: Rules, rng: Random) -> Question:
        return rng.choice(calculations(rules.size))

    def truth(self, rules: Rules, secret: str, question: Question) -> str:
        return true_answer(secret, question)

    def possible_answers(self, rules: Rules, question: Question) -> list[str]:
        if isinstance(question, Guess):
            return [RIGHT, WRONG]
        return [said for said in (*rules.letters, NO_LETTER) if equation(rules, question, said).ways]

    def parse_answer(self, rules: Rules, question: Question, move: Json) -> str:
        if isinstance(question, Guess):
            return RIGHT if flag_field(move, "right") else WRONG
        letter = parse_letter(rules, text_field(move, "letter"))
        if letter not in self.possible_answers(rules, question):
            reason = f"no digits from {rules.span} work like that"
            raise Malformed("impossible_answer", f"{question} can’t be {self.say_answer(letter)}: {reason}.")
        return letter

    def answer_fields(self, answer: str | None) -> Json:
        if answer in (RIGHT, WRONG):
            return {"letter": None, "right": answer == RIGHT}
        return {"letter": answer, "right": None}

    def question_fields(self, question: Question) -> Json:
        if isinstance(question, Guess):
            return {"sum": None, "digits": question.digits}
        return {"sum": question.stored, "digits": None}

    def say_question(self, question: Question) -> str:
        return f"Final guess: {question}" if isinstance(question, Guess) else str(question)

    def say_answer(self, answer: str) -> str:
        return "not a letter" if answer == NO_LETTER else answer

    def referee_answers(self, question: Question) -> bool:
        return isinstance(question, Guess)

    def look_again(self, state: Match, exchange: Clue) -> str:
        if isinstance(exchange.question, Guess):
            return "Look again. Check the guess against your code, one letter at a time."
        return (
            f"Look again. Swap the letters in {exchange.question} for your digits, and work it out. "
            f"If it makes a whole number from {state.rules_of(exchange.target).span}, "
            "give that number’s letter. If not, say “not a letter”."
        )

    def finds(self, rules: Rules, answer: str | None) -> bool:
        return answer == RIGHT

    def answered(self, state: Match, exchange: Clue) -> Match:
        if not isinstance(exchange.question, Guess):
            return seating.pass_turn(state)
        if exchange.answer == RIGHT:
            return seating.finish(seating.solve(state, exchange.seat, exchange), "solved", exchange.seat)
        if exchange.standing == "trusted":
            clues = [clue for clue in state.history if clue.target == exchange.target and clue.usable]
            if next(solutions(state.rules_of(exchange.target), clues), None) is None:
                # No other code fits, so the slip is the hider's. The guesser keeps the turn to challenge it.
                return state
        return seating.finish(state, "missed", exchange.target)


GAME = Disguises()
