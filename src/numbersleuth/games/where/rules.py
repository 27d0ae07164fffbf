"""Which Number Where's presets, moves and order of play."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from itertools import pairwise
from random import Random
from typing import Any, ClassVar, cast

from ..core import seating
from ..core.fields import Json, flag_field, text_field, whole_field
from ..core.game import Game, Par, Preset, Words
from ..core.phrases import counted
from ..core.refusals import Malformed
from ..core.state import Grid, Level, Setup, State
from ..core.text import plain
from . import builder
from .asked import Asked, HeavyRow, Row, TurnSoFar
from .english import LONGEST_TEXT, NotUnderstood, Reading, read
from .house import Board, House
from .question import Question
from .question.allowance import Allowance

__all__ = ["GAME", "Asked", "Row", "Rules"]


@dataclass(frozen=True, slots=True)
class Rules:
    board: Board
    cap: int | None = None  # the house rule: questions in one turn, claims aside


Match = State[Rules, Asked, bool]

_PICTURE_STYLES = {"medium": "Loves people and pets", "hard": "Loves two at a time"}


@dataclass(frozen=True, slots=True)
class _Counted(Match):
    """A state with running counts, so that no move has to go back over the history."""

    so_far: TurnSoFar = field(default_factory=TurnSoFar)
    allowances: tuple[Allowance, ...] = (Allowance(), Allowance())  # by the seat that is asked


def _preset(title: str, summary: str, columns: int = 3, numbers: int = 8, theme: str = "numbers") -> Preset:
    return Preset(
        title, summary, {"columns": columns, "numbers": numbers, "squares": None, "cap": None, "theme": theme}
    )


def _optional(values: Mapping[str, Any], name: str, low: int, high: int) -> int | None:
    return None if values.get(name) is None else whole_field(values, name, low, high)


def _counting(state: _Counted, row: Row) -> _Counted:
    """The state once the latest row, which has just been answered, is counted."""
    state = replace(state, so_far=state.so_far.after(row))
    if not (row.usable and row.question.meaning):
        return state
    allowances = list(state.allowances)
    if left := allowances[row.target].after(row.question.meaning):
        allowances[row.target] = left
        return replace(state, allowances=tuple(allowances))
    return replace(state, history=(*state.history[:-1], HeavyRow.of(row)))


class Where(Game[Rules, Asked, bool]):
    key = "where"
    title = "Which Number Where"
    tagline = "Find eight hidden numbers by asking any yes/no question."
    credit = "Which Number Where was invented by David Butler in 2015, after Milton Bradley’s Guess Where?"
    words = Words(
        secret="house",
        question="question",
        questions="questions",
        answer="answer",
        worlds="houses",
        hide="fill",
    )
    presets: ClassVar[Mapping[str, Preset]] = {
        "classic": _preset("Classic", "1 to 8 in six rooms"),
        "small": _preset("Small", "1 to 4 in four rooms", columns=2, numbers=4),
        "picture": _preset("Picture house", "a family and their pets, for ages 5 to 7", theme="picture"),
        "picture-small": _preset(
            "Little picture house", "Grandma and two pets in four rooms", 2, numbers=3, theme="picture"
        ),
    }
    secret_field = "house"
    asking = ("ask", "claim")
    open_to_doubt = True
    play_only = ("cap",)
    sizes: ClassVar[Mapping[str, Mapping[str, Any]]] = {
        "3 pieces in four rooms": {"columns": 2, "numbers": 3},
        "4 pieces in four rooms": {"columns": 2, "numbers": 4},
        "8 pieces in six rooms": {"columns": 3, "numbers": 8},
    }
    styles: ClassVar[Mapping[Level, str]] = {
        "easy": "Loves neighbours",
        "medium": "Loves primes and squares",
        "hard": "Loves sums",
        "expert": "Loves every kind of question",
    }
    week = (
        ("classic", "easy"),
        ("small", "easy"),
        ("small", "medium"),
        ("classic", "easy"),
        ("small", "hard"),
        ("classic", "medium"),
        ("small", "medium"),
    )
    # The youngest players are measured against nobody, so the picture houses have none.
    pars: ClassVar[Mapping[str, Par]] = {"classic": Par(5.28), "small": Par(2.12)}

    def parse_rules(self, values: Mapping[str, Any]) -> Rules:
        columns, numbers = whole_field(values, "columns", 2, 3), whole_field(values, "numbers", 3, 8)
        board = Board(columns, numbers, _optional(values, "squares", 2, 8), values["theme"])
        return Rules(board, _optional(values, "cap", 1, 99))

    def summary(self, rules: Rules) -> str:
        board = rules.board
        hidden = f"a family of {board.numbers}" if board.theme == "picture" else f"1 to {board.numbers}"
        squares = f", at most {board.capacity} to a room" if board.capacity else ""
        cap = f", at most {counted(rules.cap, 'question')} a turn" if rules.cap else ""
        return f"{hidden} in {board.rooms} rooms{squares}{cap}"

    def grid(self, rules: Rules) -> Grid:
        board = rules.board
        return Grid(
            tuple(board.number_name(number) for number in range(1, board.numbers + 1)),
            "".join(map(str, range(board.rooms))),
            tuple(map(board.room_name, range(board.rooms))),
        )

    def parse_secret(self, rules: Rules, text: str) -> str:
        return str(House.parse(text, rules.board))

    def random_secret(self, rules: Rules, rng: Random) -> str:
        board = rules.board
        while True:
            rooms = [rng.randrange(board.rooms) for _ in range(board.numbers)]
            if max(map(rooms.count, rooms)) <= (board.capacity or board.numbers):
                return "".join(map(str, rooms))

    def parse_question(self, rules: Rules, move: Json) -> Asked:
        text = plain(text_field(move, "text"))
        if len(text) > LONGEST_TEXT:
            raise Malformed("too_long", f"That question is too long. Use {LONGEST_TEXT} letters or fewer.")
        if move.get("meaning") is None:
            return Asked(text, None)
        meaning = Question.from_json(move["meaning"], rules.board)
        return Asked(text or str(meaning), meaning)

    def question_move(self, question: Asked) -> Json:
        """The words are left out when they are just the read-back and too long to have been typed."""
        meaning = question.meaning.to_json() if question.meaning else None
        return {
            "type": "ask",
            "text": question.text if len(question.text) <= LONGEST_TEXT else "",
            "meaning": meaning,
        }

    def claim_move(self, house: House, order: list[int] | None = None) -> Json:
        """Ask for each number's room in turn, stopping at the first No."""
        return {"type": "claim", "house": str(house), "order": order or list(range(1, len(house.rooms) + 1))}

    def typed_question(self, rules: Rules, text: str) -> Json:
        return self.question_move(Asked(plain(text), read(text, rules.board)[0].question))

    def needs_reading(self, move: Json) -> bool:
        return move.get("type") == "ask" and "meaning" not in move and isinstance(move.get("text"), str)

    def with_meaning(self, rules: Rules, move: Json, after: Asked | None) -> Json:
        """Nobody sees this read-back before it is asked, so no word inside the question is passed over."""
        first = read(move["text"], rules.board, after.meaning if after else None)[0]
        meaning = first.question
        if first.guessed:
            problem = (
                f"I can’t tell what “{' '.join(meaning.passed_over)}” means here. Try saying it another way."
            )
            raise NotUnderstood("unknown_word", problem, [str(meaning)])
        asked = Asked.of(meaning) if first.follows else Asked(plain(move["text"]), meaning)
        return self.question_move(asked) | {"passed_over": list(meaning.passed_over)}

    def read(self, rules: Rules, text: str, after: Asked | None = None) -> Json:
        try:
            readings = read(text, rules.board, after.meaning if after else None)
        except NotUnderstood as refusal:
            return {"readings": [], "problem": refusal.message, "suggestions": list(refusal.suggestions)}
        return {"readings": [self._typed_reading(plain(text), reading) for reading in readings]}

    def _typed_reading(self, text: str, reading: Reading) -> Json:
        """Words that say less than the question, or more, would mislead the rival, so it is spelt out."""
        meaning = reading.question
        words = str(meaning) if reading.follows or reading.struck else text
        cuts = [0, *(at for span in reading.struck for at in span), len(text)]
        pieces = [text[start:end] for start, end in pairwise(cuts)]
        return self._reading(words, meaning) | {"passed_over": list(meaning.passed_over), "pieces": pieces}

    def read_taps(self, rules: Rules, taps: Json) -> Json:
        built = builder.build(rules.board, builder.Taps.parse(taps, rules.board))
        readings = [self._reading(str(built.question), built.question)] if built.question else []
        return {"readings": readings, "blanks": {name: asdict(blank) for name, blank in built.blanks.items()}}

    def _reading(self, text: str, meaning: Question) -> Json:
        rooms, numbers = meaning.focus()
        turned = Asked.of(meaning.negated())
        return {
            "text": str(meaning),
            "move": self.question_move(Asked(text, meaning)),
            "turned": {"text": turned.text, "move": self.question_move(turned)},
            "rooms": sorted(rooms),
            "numbers": sorted(numbers),
        }

    def random_question(self, rules: Rules, rng: Random) -> Asked:
        board = rules.board
        place = Question.place(board, rng.randint(1, board.numbers), rng.randrange(board.rooms))
        return Asked.of(rng.choice((place, place.negated())))

    def loves(self, rules: Rules, level: Level) -> str:
        pictured = _PICTURE_STYLES if rules.board.theme == "picture" else {}
        return pictured.get(level, self.styles[level])

    def setbacks(self, rows: Sequence[Row]) -> str:
        return counted(sum(row.answer is False for row in rows), "No", "Noes")

    def readable(self, question: Asked) -> bool:
        return question.meaning is not None

    def own_words(self, question: Asked) -> str:
        return "" if question.meaning and question.text == str(question.meaning) else question.text

    def referee_answers(self, question: Asked) -> bool:
        return question.claim

    def truth(self, rules: Rules, secret: str, question: Asked) -> bool | None:
        return question.meaning.answer(House.parse(secret, rules.board)) if question.meaning else None

    def possible_answers(self, rules: Rules, question: Asked) -> tuple[bool, bool]:
        return True, False

    def parse_answer(self, rules: Rules, question: Asked, move: Json) -> bool:
        return flag_field(move, "answer")

    def answer_fields(self, answer: bool | None) -> Json:
        return {"answer": answer}

    def question_fields(self, question: Asked) -> Json:
        read_back = str(question.meaning) if question.meaning else None
        return {"text": question.text, "read_back": read_back, "claim": question.claim}

    def say_question(self, question: Asked) -> str:
        return question.text or "A question said aloud"

    def say_answer(self, answer: bool) -> str:
        return "Yes" if answer else "No"

    def tidy_ask(self, rules: Rules, move: Json) -> Json:
        if move["type"] == "ask":
            return super().tidy_ask(rules, move)
        numbers = list(range(1, rules.board.numbers + 1))
        order = move.get("order", numbers)
        if not isinstance(order, list) or any(type(n) is not int for n in order) or sorted(order) != numbers:
            raise Malformed("bad_claim", f"A claim names each of the numbers 1 to {numbers[-1]} once.")
        return self.claim_move(House.parse(text_field(move, "house"), rules.board), order)

    def start(self, setup: Setup) -> Match:
        state = super().start(setup)
        return _Counted(setup, state.rules, asker=state.asker, sizes=state.sizes)

    def corrected(self, state: Match) -> Match:
        """A correction may take back a Yes of this turn."""
        return replace(cast(_Counted, state), so_far=TurnSoFar.of(state.history, state.turn))

    def ask(self, state: Match, move: Json) -> Match:
        if move["type"] == "ask":
            return super().ask(state, move)
        board = state.rules_for(state.asker).board
        rooms = House.parse(move["house"], board).rooms
        first, *rest = (Asked.of(Question.place(board, n, rooms[n - 1]), claim=True) for n in move["order"])
        return self.put(replace(state, queued=tuple(rest)), first)

    def answered(self, state: Match, exchange: Row) -> Match:
        state = _counting(cast(_Counted, state), exchange)
        if exchange.answer and state.queued:
            return self.put(replace(state, queued=state.queued[1:]), state.queued[0])
        if len(state.so_far.confirmed) == state.rules_of(exchange.target).board.numbers:
            return seating.finish(seating.solve(state, exchange.seat), "solved", exchange.seat)
        used_up = state.rules.cap and state.so_far.answers >= state.rules.cap
        return seating.pass_turn(state) if used_up or not exchange.answer else state


GAME = Where()
