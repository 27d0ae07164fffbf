"""Reading a typed question: normalise the words, parse them, and keep the readings that differ in meaning."""

import random
from functools import lru_cache
from typing import Any

from ...refusals import Malformed
from ..house import CLASSIC, Board
from ..question import Question
from ..question import tree as t
from ..question.evaluate import Scene
from ..question.sorts import is_sound_node
from ..question.values import Samples
from . import grammar
from .chart import Chart, OutOfBudget, Phrase
from .declining import NotUnderstood, suggest, why_not
from .grammar.chatter import harmless_words
from .lattice import Normaliser
from .shapes import is_plain
from .tokens import split

__all__ = ["LONGEST_TEXT", "NotUnderstood", "understand"]

LONGEST_TEXT = 300
_MOST_READINGS = 3
_MOST_TRIED = 6
_CLOSE = 0.4  # how much dearer than the best a reading may be, and still be offered
_POINTLESS = 0.9  # the cost of a reading whose answer never changes
_SAMPLE_HOUSES = 160
_CHECKED = (t.Is, t.Measure, t.Calc, t.Home, t.Several, t.Some, t.Whole)


def understand(text: str, board: Board = CLASSIC) -> list[Question]:
    """What the text may mean, the likeliest first. No two readings mean the same.

    Raises `NotUnderstood`, which says why and offers near questions.
    """
    if len(text) > LONGEST_TEXT:
        raise NotUnderstood("too_long", f"That question is too long. Use {LONGEST_TEXT} letters or fewer.")
    return _reader(board.columns, board.numbers, board.theme).read(text, board)


class _Reader:
    def __init__(self, board: Board) -> None:
        rules = grammar.build(board)
        self._board = board
        self._start = rules.start()
        self._normaliser = Normaliser(rules, harmless_words(board.theme))
        self._spots = _sample_spots(board)

    def read(self, text: str, board: Board) -> list[Question]:
        mended = self._normaliser.mend(split(text))
        if not mended:
            raise NotUnderstood("empty", "Type a question that can be answered Yes or No.", suggest(None, board))
        try:
            chart = Chart(self._start, self._normaliser.lattice(mended), self._accept)
        except OutOfBudget:
            message = "That question has too many parts for me. Try asking it in two goes."
            raise NotUnderstood("too_hard", message, suggest(None, board)) from None
        words = [options[0] for options in mended]
        try:
            readings = self._choose(chart.phrases["Sentence", 0, len(mended) + 2], words, board)
        except Malformed as refusal:
            raise NotUnderstood(refusal.code, refusal.message, suggest(chart, board)) from None
        if not readings:
            raise NotUnderstood(*why_not(words, self._normaliser.unknown(mended), board), suggest(chart, board))
        return readings

    def _accept(self, meaning: Any) -> bool:
        return not isinstance(meaning, _CHECKED) or is_sound_node(meaning, self._board)

    def _choose(self, parses: list[Phrase], words: list[str], board: Board) -> list[Question]:
        ranked: list[tuple[float, Question, tuple[bool, ...]]] = []
        for parse in parses[:_MOST_TRIED]:
            if ranked and parse.cost > min(cost for cost, _, _ in ranked) + _CLOSE:
                break
            if not is_plain(parse.meaning):
                continue
            try:
                question = Question.from_json(Question(board, parse.meaning).to_json(), board)
            except Malformed as refusal:
                if refusal.code == "too_hard" and not ranked:
                    raise
                continue
            truth = Scene(board, self._spots).truth(question.claim)
            answers = tuple(map(bool, truth.each if isinstance(truth, Samples) else [truth] * _SAMPLE_HOUSES))
            if not ranked and all(answers) and _offers_a_choice(words):
                raise Malformed("not_yes_no", "That asks which, so the answer would always be Yes. Ask about just one.")
            pointless = len(set(answers)) == 1 and split(str(question)) != words
            ranked.append((parse.cost + _POINTLESS * pointless, question, answers))
        ranked.sort(key=lambda entry: entry[0])
        distinct: dict[tuple[bool, ...], Question] = {}
        for cost, question, answers in ranked:
            if cost <= ranked[0][0] + _CLOSE:
                distinct.setdefault(answers, question)
        return list(distinct.values())[:_MOST_READINGS]


def _offers_a_choice(words: list[str]) -> bool:
    """Like "is 2 upstairs or downstairs?", if its answer is always Yes."""
    plain = not {"either", "not", "outside", "no", "than", "if"}.intersection(words)
    return plain and words.count("or") == 1 and sum(word[0].isdigit() for word in words) <= 1


def _sample_spots(board: Board) -> list[Samples]:
    """Houses on which readings are told apart, some spread out and some crowded."""
    rng = random.Random(0)
    used = (rng.sample(range(board.rooms), rng.choice([2, 3, 4, board.rooms, board.rooms])) for _ in range(_SAMPLE_HOUSES))
    houses = [rng.choices(rooms, k=board.numbers) for rooms in used]
    return [Samples([1 << room for room in rooms]) for rooms in zip(*houses, strict=True)]


@lru_cache(maxsize=4)
def _reader(columns: int, numbers: int, theme: Any) -> _Reader:
    return _Reader(Board(columns, numbers, theme=theme))
