"""Grammar rules, and the machine that matches all their patterns at once.

A pattern is a line of symbols:

    top           that word                     a b | c     a then b, or else c
    top/upper     either symbol                 ( ... )     a group
    add~          add, adds, added or adding    [ ... ]     may be left out
    ROOM          a phrase with no meaning      "("         a mark that patterns use themselves
    Thing         a phrase whose meaning is passed to the rule's action; Unit/Units is one argument
"""

import re
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ...house import Board

Action = Callable[..., Any]

RULE_COST = 0.02  # so that an idiom beats the same words read piece by piece
_PIECES = re.compile(r'"[^"]+"|[()\[\]|]|[^\s()\[\]|]+')


@dataclass(frozen=True, slots=True)
class Rule:
    name: str
    written: str  # its file and line
    category: str
    action: Action
    cost: float
    slots: Mapping[tuple[str, int], int]  # (category, which of them) -> the action's argument
    aliases: Mapping[str, str]  # categories that count as another, having been written with it as A/B
    seldom_before: frozenset[str]
    passes_over: bool = False  # its words add nothing to the meaning, though they might have been meant to


@dataclass(frozen=True, slots=True)
class Unlikely:
    """An action's way of saying that this meaning is possible, but costs more."""

    meaning: Any
    cost: float = 1.0


@dataclass(frozen=True, slots=True)
class Partly:
    """An action's way of saying that this meaning makes no use of one of its arguments."""

    meaning: Any
    unused: Any


@dataclass(eq=False, slots=True)
class _Position:
    """One symbol of one pattern."""

    symbols: tuple[str, ...]
    follow: list["_Position"] = field(default_factory=list)
    completes: Rule | None = None


class _Part(NamedTuple):
    first: list[_Position]
    last: list[_Position]
    optional: bool
    meanings: Counter[str]


def has_meaning(symbol: str) -> bool:
    return symbol[0].isupper() and not symbol.isupper()


def _forms(word: str) -> tuple[str, ...]:
    if not word.endswith("~"):
        return (word,)
    stem = word[:-1]
    root = stem.removesuffix("e")
    return stem, stem + ("es" if stem.endswith(("ch", "sh", "s")) else "s"), root + "ed", root + "ing"


def _symbols(piece: str) -> tuple[str, ...]:
    if piece[0] == '"':
        return (piece[1:-1],)
    return () if piece in "()[]|" else tuple(form for word in piece.split("/") for form in _forms(word))


def _choice(pieces: list[str], aliases: Mapping[str, str]) -> _Part:
    options = [_sequence(pieces, aliases)]
    while pieces and pieces[-1] == "|":
        pieces.pop()
        options.append(_sequence(pieces, aliases))
    meanings: Counter[str] = Counter()
    for option in options:
        meanings |= option.meanings
    first, last = [p for o in options for p in o.first], [p for o in options for p in o.last]
    return _Part(first, last, any(option.optional for option in options), meanings)


def _sequence(pieces: list[str], aliases: Mapping[str, str]) -> _Part:
    first: list[_Position] = []
    last: list[_Position] = []
    optional, meanings = True, Counter[str]()
    while pieces and pieces[-1] not in ("|", ")", "]"):
        part = _atom(pieces, aliases)
        for position in last:
            position.follow += part.first
        first = first + part.first if optional else first
        last = last + part.last if part.optional else part.last
        optional &= part.optional
        meanings.update(part.meanings)
    return _Part(first, last, optional, meanings)


def _atom(pieces: list[str], aliases: Mapping[str, str]) -> _Part:
    piece = pieces.pop()
    if piece in ("(", "["):
        inner = _choice(pieces, aliases)
        if not pieces or pieces.pop() != {"(": ")", "[": "]"}[piece]:
            raise ValueError(f"a pattern has an unclosed {piece}")
        return inner._replace(optional=inner.optional or piece == "[")
    position = _Position(_symbols(piece))
    meanings = {aliases.get(symbol, symbol) for symbol in position.symbols if has_meaning(symbol)}
    return _Part([position], [position], False, Counter(meanings))


class Outline(NamedTuple):
    """The symbols that can begin and end a rule, and the pairs that can be neighbours inside it."""

    category: str
    first: set[str]
    last: set[str]
    neighbours: set[tuple[str, str]]


def _outline(category: str, whole: _Part) -> Outline:
    positions = dict.fromkeys(whole.first)
    for position in (fresh := list(positions)):
        fresh += [after for after in position.follow if after not in positions]
        positions.update(dict.fromkeys(position.follow))
    neighbours = {
        (before, after)
        for position in positions
        for before in position.symbols
        if before[0].isupper()
        for following in position.follow
        for after in following.symbols
    }
    first, last = ({symbol for p in ends for symbol in p.symbols} for ends in (whole.first, whole.last))
    return Outline(category, first, last, neighbours)


class State:
    """The places in the patterns that some symbols have led to. Later states are made when first needed."""

    __slots__ = ("_after", "ahead", "completes")

    def __init__(self, follow: list[_Position], completes: list[Rule]) -> None:
        self.completes = completes
        self.ahead: dict[str, list[_Position]] = defaultdict(list)
        self._after: dict[str, State] = {}
        for position in dict.fromkeys(follow):
            for symbol in position.symbols:
                self.ahead[symbol].append(position)

    def after(self, symbol: str) -> "State | None":
        if symbol not in self.ahead:
            return None
        if symbol not in self._after:
            reached = self.ahead[symbol]
            rules = {id(p.completes): p.completes for p in reached if p.completes}
            self._after[symbol] = State([n for p in reached for n in p.follow], list(rules.values()))
        return self._after[symbol]


def _name(action: Action, pieces: list[str]) -> tuple[str, str]:
    """`file.function.label`, from where the rule is written, and `file.py:line`.

    The label is the name of the rule's own action, or else its first words.
    """
    frame = sys._getframe()
    while frame.f_back and frame.f_globals is globals():
        frame = frame.f_back
    module, own = frame.f_globals["__name__"], getattr(action, "func", action)
    label = own.__name__.strip("_") if own.__module__ == module else ""
    if not label.isidentifier():
        label = "-".join(
            [symbols[0] for symbols in map(_symbols, pieces) if symbols and symbols[0].isidentifier()][:3]
        )
    file, function = module.rpartition(".")[2], frame.f_code.co_name.strip("_")
    return f"{file}.{function}.{label or 'marks'}", f"{file}.py:{frame.f_lineno}"


class Grammar:
    """The rules for one board."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.symbols: set[str] = set()
        self.rules: list[Rule] = []
        self.outlines: list[Outline] = []
        self._first: list[_Position] = []
        self._names = Counter[str]()

    def rule(
        self,
        category: str,
        pattern: str,
        action: Action = lambda only: only,
        cost: float = 0,
        seldom_before: str = "",
        passes_over: bool = False,
    ) -> None:
        """Words that match `pattern` make a `category`, whose meaning is what `action` returns.

        The action gets the meanings of the pattern's phrases, in the order that their categories are
        first written, and None for any left out. It returns None to say that the words make no sense,
        or a list to offer a choice, the likeliest first. A higher `cost` makes the reading less likely,
        and so does being followed by one of the words in `seldom_before`.
        """
        pieces = _PIECES.findall(pattern)[::-1]
        name, written = _name(action, pieces[::-1])
        self._names[name] += 1
        name += f"#{self._names[name]}" * (self._names[name] > 1)
        aliases: dict[str, str] = {}
        for symbols in map(_symbols, reversed(pieces)):
            self.symbols.update(symbols)
            first, *others = [symbol for symbol in symbols if has_meaning(symbol)] or [""]
            aliases.update(dict.fromkeys(others, aliases.get(first, first)))
        whole = _choice(pieces, aliases)
        if pieces or whole.optional:
            raise ValueError(f"this pattern is unbalanced, or could match nothing: {pattern}")
        order = [(symbol, which) for symbol, count in whole.meanings.items() for which in range(count)]
        slots = {slot: index for index, slot in enumerate(order)}
        awkward = frozenset(seldom_before.split())
        rule = Rule(name, written, category, action, cost + RULE_COST, slots, aliases, awkward, passes_over)
        for position in whole.last:
            position.completes = rule
        self._first += whole.first
        self.rules.append(rule)
        self.outlines.append(_outline(category, whole))

    def phrase(self, name: str, *patterns: str, cost: float = 0) -> None:
        """Names some ways of saying the same thing."""
        self.rule(name, " | ".join(patterns), lambda: True, cost)

    def idle(self, name: str, *patterns: str, cost: float = 0) -> None:
        """Names words that can stand in a pattern and add nothing. A reading lists them as passed over."""
        self.rule(name, " | ".join(patterns), lambda *_: True, cost, passes_over=True)

    def means(self, category: str, meaning: Hashable, *patterns: str, cost: float = 0) -> None:
        """Gives some ways of saying one meaning."""
        self.rule(category, " | ".join(patterns), lambda: meaning, cost)

    def start(self) -> State:
        return State(self._first, [])
