"""Why a text is read as it is: what was weighed, and the rules that made the winner."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from ...core.refusals import Malformed
from ...core.text import plain
from ..house import Board
from ..question import Question
from . import read
from .normalise.lattice import Token
from .parser.chart import THOROUGH
from .parser.phrases import Phrase, Word
from .rank.choosing import Candidate, Chosen, finished
from .rank.declining import NotUnderstood
from .rank.plausibility import flaw
from .reader import reader_for

_MOST_SHOWN = 8


def explain(text: str, board: Board, after: Question | None = None) -> Iterator[str]:
    """Lines for a person to read."""
    try:
        first = read(text, board, after)[0].question
    except NotUnderstood as refusal:
        yield f"Declined: {refusal.message}"
        if refusal.code == "too_long":
            return
    else:
        yield f"Read as: {first}"
        yield from [f"Passed over: {', '.join(first.passed_over)}"] * bool(first.passed_over)
        if str(first) == plain(text):
            yield "It is one of the program’s own read-backs, word for word."
            return
    reader = reader_for(board)
    tokens = reader.tokens(plain(text))[0]
    yield f"Words: {' '.join('/'.join(token.options) for token in tokens)}"
    candidates: list[Candidate] = []
    chosen: Chosen = {}
    with suppress(Malformed):
        candidates = reader.candidates(tokens, after, THOROUGH)
        chosen = reader.choose(tokens, after)
    yield from ["", "Cost  Verdict       Meaning"] * bool(candidates)
    shown = sorted([*chosen.values(), *candidates[:_MOST_SHOWN]], key=lambda candidate: candidate.cost)
    yield from dict.fromkeys(f"{each.cost:4.2f}  {_verdict(each, chosen, board)}" for each in shown)
    for winner in list(chosen.values())[:1]:
        yield from ["", "Cost  How the first reading was made"]
        yield from _derivation(winner.parse, [tokens[at] for at in winner.version.kept], "")
        if extra := round(winner.cost - winner.parse.cost, 2):
            reason = "fitting it to the question before" if winner.follows else "a self-correction"
            yield f"{extra:4.2f}  for {reason}"


def _verdict(candidate: Candidate, chosen: Chosen, board: Board) -> str:
    question = finished(candidate.claim, board)
    if not question:
        return f"{'unfinished':14}It speaks of a number or a place that it does not name"
    if question in chosen and chosen[question].cost == candidate.cost:
        return f"{f'reading {list(chosen).index(question) + 1}':14}{question}"
    return f"{flaw(question.claim, board) or 'not offered':13} {question}"


def _derivation(phrase: Phrase, tokens: Sequence[Token], indent: str) -> Iterator[str]:
    """A line for each rule, and for each word that is not read just as it stands."""
    cost = phrase.cost - sum(part.cost for part in phrase.parts)
    words = " ".join(tokens[at - 1].word for at in phrase.positions() if 0 < at <= len(tokens))
    if isinstance(phrase.source, Word):
        if cost:
            yield f"{cost:4.2f}  {indent}“{words}” as {phrase.symbol.replace('$$', 'the end')}"
    elif words:
        rule = phrase.source
        yield f"{cost:4.2f}  {indent}{phrase.symbol} “{words}”  {rule.name} ({rule.written})"
    for part in phrase.parts:
        yield from _derivation(part, tokens, indent + " ")
