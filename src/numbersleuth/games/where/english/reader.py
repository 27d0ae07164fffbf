"""Reading a typed question: normalise the words, parse them, and keep the readings that differ in meaning."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from ...core.refusals import Malformed
from ..house import Board
from ..question import Question
from ..question import tree as t
from ..question.read_back.sentences import read_back
from ..question.type_check import is_sound, is_sound_node
from . import grammar
from .compose.composer import Composer
from .conversation.follow_ups import Conversation
from .grammar import read_backs
from .grammar.nouns.picture_house import require_present
from .normalise.lattice import Normaliser, Token, unread
from .normalise.screening import screen
from .normalise.self_corrections import Version, versions
from .normalise.tokens import Typed, split
from .parser.chart import EXACT, LITERAL, THOROUGH, Chart, Effort
from .parser.lookahead import Lookahead
from .parser.phrases import Phrase
from .rank.choosing import Candidate, Chooser, Chosen, finished
from .rank.declining import NotUnderstood, is_open, why_not
from .rank.suggesting import PIECES, Named, suggest, within_the_game
from .reading import Reading

_LONG = 26  # words, over which a text is first read just as it stands, to save work
_MOST_GUESSES = 2
_STRAINED = 3.0  # the cost at which a follow-up's own words are not worth fitting in
_SUGGEST_FROM = 20  # words
_SUGGESTING = THOROUGH._replace(budget=5000)
_REPAIRING = Effort(beam=4, margin=1.0, strain=2, budget=3000)
_BEYOND_REPAIR = ("not_yes_no", "unfinished", "too_hard")
_CHECKED = (t.Is, t.At, t.Measure, t.Calc, t.Home, t.Several, t.Some, t.Whole)
_WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)*")


class _Kept(NamedTuple):
    """A reading without its parse, which is too big to keep."""

    reading: Reading
    passed: list[int]


class Reader:
    def __init__(self, board: Board) -> None:
        rules = grammar.build(board)
        self._board = board
        self._grammar = Lookahead(rules)
        self._normaliser = Normaliser(rules)
        self._chooser = Chooser(board)
        self._read_backs = Lookahead(read_backs.build(board))
        # Many keys, such as a space, change no word.
        self._outcome = lru_cache(maxsize=1024)(self._read_freely)
        # A half-typed word is left out, so each of its keys gets the same suggestions.
        self._suggestions = lru_cache(maxsize=1024)(self._suggest)

    def read(self, text: str, after: Question | None) -> list[Reading]:
        """A read-back means just what it says. The same words typed casually may leave something unsaid."""
        question = self._read_back(text)
        if question and text == str(question):
            return [Reading(question)]
        tokens, typed = self.tokens(text)
        outcome = self._outcome(tokens, after)
        if question and question.depends_on() and (isinstance(outcome, NotUnderstood) or outcome[0].passed):
            return [Reading(question)]
        if isinstance(outcome, NotUnderstood):
            raise copy(outcome)
        return [_with_words(kept.reading, [typed[at] for at in kept.passed], text) for kept in outcome]

    def tokens(self, text: str) -> tuple[tuple[Token, ...], list[Typed]]:
        mended = self._normaliser.mend(split(text))
        return tuple(token for token, _ in mended), [typed for _, typed in mended]

    def choose(self, tokens: Sequence[Token], after: Question | None) -> Chosen:
        """The readings to offer. Raises `Malformed` for some texts that have none."""
        words = [token.word for token in tokens]
        require_present(words, self._board)
        screen(words)
        attempts = self._attempts(tokens, None if is_open(words) else after)
        return next(filter(None, (self._chooser.choose(candidates, words) for candidates in attempts)), {})

    def _read_freely(self, tokens: tuple[Token, ...], after: Question | None) -> list[_Kept] | NotUnderstood:
        words = [token.word for token in tokens]
        try:
            if chosen := self.choose(tokens, after):
                return [
                    _Kept(Reading(question, (), way.follows, _guesses(way.parse) > 0), way.passed(tokens))
                    for question, way in chosen.items()
                ]
            unknown = [word for word in words if not self._normaliser.knows(word)]
            unreadable = unread(words, self._normaliser.lattice(tokens))
            code, message = why_not(words, unknown, unreadable, self._board)
        except Malformed as refusal:
            code, message = refusal.code, refusal.message
        known = within_the_game(list(filter(self._normaliser.knows, words[:_SUGGEST_FROM])), self._board)
        repair = code not in _BEYOND_REPAIR and known != words
        return NotUnderstood(code, message, self._suggestions(tuple(known), repair=repair))

    def _suggest(self, known: tuple[str, ...], *, repair: bool) -> list[str]:
        words, tokens = list(known), [Token((word,)) for word in known]
        pieces, repaired = {}, []
        with suppress(Malformed):
            pieces = Chart(
                self._grammar, self._normaliser.lattice(tokens), self._accept, _SUGGESTING, PIECES
            ).phrases
            if repair:
                repaired = list(self._chooser.choose(self.candidates(tokens, None, _REPAIRING), words))
        return suggest(Named(self._board, pieces, words), repaired[:1])

    def _attempts(self, tokens: Sequence[Token], after: Question | None) -> Iterator[list[Candidate]]:
        """What one effort finds, and then another. Raises `Malformed` if it is all too much."""
        if len(tokens) <= _LONG:
            try:
                yield self.candidates(tokens, after, THOROUGH)
                return
            except Malformed:
                yield self.candidates(tokens, after, LITERAL)
                raise
        yield self.candidates(tokens, after, LITERAL)
        yield self.candidates(tokens, after, THOROUGH)

    def candidates(self, tokens: Sequence[Token], after: Question | None, effort: Effort) -> list[Candidate]:
        """All that the words may claim, the cheapest first."""
        found: list[Candidate] = []
        for version in versions([token.word for token in tokens]):
            lattice = self._normaliser.lattice([tokens[at] for at in version.kept])
            phrases, end = Chart(self._grammar, lattice, self._accept, effort).phrases, len(version.kept) + 2
            found += [
                Candidate(parse.meaning, version.cost + parse.cost, parse, version)
                for parse in phrases["Sentence", 0, end]
                if _guesses(parse) <= _MOST_GUESSES
            ]
            if after and (replies := phrases["Reply", 0, end]):
                found += self._following(replies, version, after)
        return sorted(found, key=lambda candidate: candidate.cost)

    def _following(self, replies: list[Phrase], version: Version, after: Question) -> Iterator[Candidate]:
        conversation = Conversation(Composer(self._board), after.claim)
        # "Is 3 purple?" is a question that we can't read, and not "is 3?" with a word too many.
        for parse in (parse for parse in replies if not _guesses(parse) and parse.parts[1].cost < _STRAINED):
            for claim, cost in conversation.claims(parse.meaning):
                yield Candidate(claim, version.cost + parse.cost + cost, parse, version, follows=True)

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


def _guesses(sentence: Phrase) -> int:
    """How many words it passes over that are in the question itself, or run on from it."""
    opening, question = sentence.parts[:2]
    first, *others = sentence.words()[len(opening.words()) :]
    return sum(word.guesses for word in others) + first.guesses * (question.symbol == "Leaning")


def _with_words(reading: Reading, passed: list[Typed], text: str) -> Reading:
    """The reading, with the words that it passes over as they were typed."""
    if not passed:
        return reading
    whole = [word.span() for word in _WORD.finditer(text)]
    spans: list[tuple[int, int]] = []
    for _, start, end in passed:
        start, end = next(((a, b) for a, b in whole if a <= start and end <= b), (start, end))
        while spans and start < spans[-1][1]:  # one typed word may have made several plain ones
            first, last = spans.pop()
            start, end = min(start, first), max(end, last)
        spans.append((start, end))
    question = replace(reading.question, passed_over=tuple(text[start:end] for start, end in spans))
    return reading._replace(question=question, struck=tuple(spans))


@lru_cache(maxsize=8)
def reader_for(board: Board) -> Reader:
    return Reader(board)
