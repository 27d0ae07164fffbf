"""Reading a typed question: normalise the words, parse them, and keep the readings that differ in meaning."""

from collections.abc import Iterator
from contextlib import suppress
from copy import copy
from functools import lru_cache
from typing import Any

from ...core.refusals import Malformed
from ..house import Board
from ..question import Question
from ..question import tree as t
from ..question.read_back.sentences import read_back
from ..question.type_check import is_sound, is_sound_node
from . import grammar
from .grammar import read_backs
from .grammar.nouns.picture_house import require_present
from .grammar.sentences.small_talk import harmless_words
from .normalise.lattice import Normaliser, Token, unread
from .normalise.repairs import stops_short, with_skips, without_strangers
from .normalise.screening import screen
from .normalise.tokens import split
from .parser.chart import EXACT, LITERAL, THOROUGH, Chart, Effort, Phrase, Word
from .parser.lookahead import Lookahead
from .rank.choosing import Chooser, finished
from .rank.declining import NotUnderstood, why_not
from .rank.suggesting import PIECES, Typed, suggest

_LONG = 26  # words, over which a text is first read just as it stands, to save work
_SUGGEST_FROM = 20  # words
_SUGGESTING = THOROUGH._replace(budget=5000)
_REPAIRING = Effort(beam=4, margin=1.0, strain=3, budget=3000)
_BEYOND_REPAIR = ("not_yes_no", "unfinished", "too_hard")
_CHECKED = (t.Is, t.At, t.Measure, t.Calc, t.Home, t.Several, t.Some, t.Whole)


class _Reader:
    def __init__(self, board: Board) -> None:
        rules = grammar.build(board)
        self._board = board
        self._grammar = Lookahead(rules)
        self._normaliser = Normaliser(rules, harmless_words(board.theme))
        self._chooser = Chooser(board)
        self._read_backs = Lookahead(read_backs.build(board))
        # Many keys, such as a space, change no word.
        self._outcome = lru_cache(maxsize=1024)(self._read_freely)
        # A half-typed word is left out, so each of its keys gets the same suggestions.
        self._suggestions = lru_cache(maxsize=1024)(self._suggest)

    def read(self, text: str) -> list[Question]:
        """A read-back means just what it says. The same words typed casually may leave something unsaid."""
        question = self._read_back(text)
        if question and text == str(question):
            return [question]
        outcome = self._outcome(tuple(self._normaliser.mend(split(text))))
        if not isinstance(outcome, NotUnderstood):
            return list(outcome)
        if question and question.depends_on():
            return [question]
        raise copy(outcome)

    def _read_freely(self, tokens: tuple[Token, ...]) -> list[Question] | NotUnderstood:
        words, lattice = [token.word for token in tokens], self._normaliser.lattice(list(tokens))
        try:
            require_present(words, self._board)
            screen(words)
            for parses in self._parses(lattice, len(words)):
                if readings := self._chooser.choose(parses, words):
                    return readings
            unknown = [word for word in words if not self._normaliser.knows(word)]
            code, message = why_not(words, unknown, unread(words, lattice), self._board)
        except Malformed as refusal:
            code, message = refusal.code, refusal.message
        known = tuple(without_strangers(tokens[:_SUGGEST_FROM], self._normaliser, self._board.numbers))
        return NotUnderstood(code, message, self._suggestions(known, repair=code not in _BEYOND_REPAIR))

    def _suggest(self, known: tuple[Token, ...], *, repair: bool) -> list[str]:
        tokens = list(known)
        words, lattice = [token.word for token in tokens], self._normaliser.lattice(tokens)
        try:
            pieces = Chart(self._grammar, lattice, self._accept, _SUGGESTING, PIECES).phrases
        except Malformed:
            pieces = {}
        repairs = [lattice] if repair else []
        if repair and not stops_short(words):
            repairs.append(with_skips(lattice, tokens, self._normaliser))
        return suggest(Typed(self._board, pieces, words), self._first_reading(repairs, words))

    def _first_reading(self, lattices: list[list[Word]], words: list[str]) -> list[Question]:
        with suppress(Malformed):
            for lattice in lattices:
                if readings := self._chooser.choose(self._sentences(lattice, len(words), _REPAIRING), words):
                    return readings[:1]
        return []

    def _parses(self, lattice: list[Word], length: int) -> Iterator[list[Phrase]]:
        """The sentences found by one effort and then another. Raises `Malformed` if it is all too much."""
        if length <= _LONG:
            try:
                yield self._sentences(lattice, length, THOROUGH)
                return
            except Malformed:
                yield self._sentences(lattice, length, LITERAL)
                raise
        yield self._sentences(lattice, length, LITERAL)
        yield self._sentences(lattice, length, THOROUGH)

    def _sentences(self, lattice: list[Word], length: int, effort: Effort) -> list[Phrase]:
        return Chart(self._grammar, lattice, self._accept, effort).phrases["Sentence", 0, length + 2]

    def _accept(self, meaning: Any) -> bool:
        return not isinstance(meaning, _CHECKED) or is_sound_node(meaning, self._board)

    def _read_back(self, text: str) -> Question | None:
        """The question whose read-back this is, if there is one."""
        words = read_backs.split(text)
        with suppress(Malformed):
            chart = Chart(self._read_backs, read_backs.lattice(words), self._accept, EXACT)
            for claim in (parse.meaning for parse in chart.phrases["Sentence", 0, len(words)]):
                if is_sound(claim, self._board) and read_backs.split(read_back(claim, self._board)) == words:
                    return finished(claim, self._board)
        return None


@lru_cache(maxsize=8)
def reader_for(board: Board) -> _Reader:
    return _Reader(board)
