"""The noun phrases and verb phrases of a read-back."""

from abc import ABC, abstractmethod
from dataclasses import replace
from typing import NamedTuple, cast

from ...typed import listed
from ..house import Board
from . import names
from . import tree as t
from .evaluate import areas_of
from .fixed import candidates, is_fixed
from .sorts import COMPARISONS, PICKS, Sort, is_definite, measure_sort, member_sort, sort

_BUNCHES = {2: "pair", 3: "trio", 4: "foursome"}


class Verb(NamedTuple):
    word: str  # "be", "have" or "hold"
    rest: str
    denied: bool = False

    def stated(self, plural: bool) -> str:
        if self.word == "be":
            return f"{'are' if plural else 'is'} {self.complement(plural)}"
        if self.denied:
            return f"{'do' if plural else 'does'} not {self.word} {self.rest}"
        return f"{self.word if plural else 'has' if self.word == 'have' else 'holds'} {self.rest}"

    def asked(self, subject: str, plural: bool) -> str:
        if self.word == "be":
            return f"{'are' if plural else 'is'} {subject} {self.complement(plural)}"
        return f"{'do' if plural else 'does'} {subject} {'not ' * self.denied}{self.word} {self.rest}"

    def complement(self, plural: bool) -> str:
        """As it would follow "is"."""
        if self.word == "be":
            return "not " * self.denied + self.rest
        return f"[{'ones' if plural else 'one'} that {self.stated(plural)}]"


def is_plural(thing: t.Thing) -> bool:
    match thing:
        case t.Some(how, count):
            return how != "every" and count != 1 and (how, count) != ("exactly", 0)
        case t.Several(link, parts):
            return link == "and" or is_plural(parts[-1])
    return isinstance(thing, t.Whole)


def is_roomy(group: t.Group) -> bool:
    """Whether the group's words end in a test that depends on the house."""
    return not all(map(is_fixed, group.tests))


def _is_simple(test: t.Test) -> bool:
    """Whether it is a few words that nothing after them could be taken to continue."""
    match test:
        case t.Not(inner):
            return _is_simple(inner)
        case t.At(_, to) | t.Compare(_, to):
            return test == t.ALONE or isinstance(to, t.Number | t.It | t.Here | t.Area) or _is_home(to)
    return isinstance(test, t.Kind) or test in (t.EMPTY, t.Holds(t.ANYTHING))


def _is_home(thing: t.Thing) -> bool:
    return isinstance(thing, t.Home) and isinstance(thing.of, t.Number | t.It)


def _is_place(test: t.Test) -> bool:
    inner = test.test if isinstance(test, t.Not) else test
    return isinstance(inner, t.At) and inner.relation == "in" and _is_simple(inner)


def _is_open(node: t.Thing | t.Group) -> bool:
    """Whether words after it could be taken as part of it."""
    match node:
        case t.Group():
            roomy = [test for test in node.tests if not is_fixed(test)]
            return len(roomy) > 1 or not all(map(_is_place, roomy))
        case t.Some(_, _, group) | t.Whole(group) | t.Tally(group):
            return _is_open(group)
        case t.Several(_, parts):
            return not all(isinstance(part, t.Number | t.Area) for part in parts)
    return False


def _article(noun: str) -> str:
    return f"another{noun[5:]}" if noun.startswith("other ") else f"a{'n' * (noun[0] in 'aeiou')} {noun}"


class Phrases(ABC):
    def __init__(self, board: Board) -> None:
        self._board = board
        self._picture = board.theme == "picture"

    @abstractmethod
    def clause(self, claim: t.Claim) -> str: ...

    def closed(self, text: str, node: t.Thing | t.Group) -> str:
        return f"[{text}]" if _is_open(node) else text

    def quantity(self, how: t.How, count: int | str) -> str:
        if how in ("odd", "even"):
            return f"an {how} number of"
        words = "more or fewer than" if how == "not exactly" else how
        return f"{words} {count if isinstance(count, str) else self._amount(count)}"

    def _amount(self, value: float) -> str:
        if self._picture and value in range(len(names.COUNT_WORDS)):
            return names.COUNT_WORDS[int(value)]
        return f"{value:.2f}".rstrip("0").rstrip(".")

    def thing(
        self, thing: t.Thing, *, subject: bool = False, bare: bool = False, amount: bool = False
    ) -> str:
        """`bare` prefers "a prime" to "at least one prime"; with `amount`, 7 is not the cat."""
        match thing:
            case t.Number(value):
                named = self._picture and not amount and value in range(1, 9)
                return self._board.number_name(int(value)) if named else self._amount(value)
            case t.Area(rooms):
                name = names.area_name(rooms, self._board)
                return name or f"[{names.room_list(rooms, self._board, 'and')} together]"
            case t.It():
                return "that one" if self._picture else "that number"
            case t.Here():
                return "that place"
            case t.Home(unit, t.It()):
                return f"{'their' if self._picture else 'its'} {unit}"
            case t.Home(unit, t.Number() as number):
                return f"{self.thing(number)}’s {unit}"
            case t.Home(unit, of):
                return f"the {unit} of {self._part(of)}"
            case t.Whole(group):
                return self._the(group)
            case t.Tally(group):
                return f"the number of {self.noun(group, plural=True)}"
            case t.Measure(name, of):
                return self._measure(name, of)
            case t.Calc(operation, left, right):
                sides = (self._part(side, amount=not operation.endswith("steps")) for side in (left, right))
                return names.OPERATIONS[operation].format(*sides)
            case t.Some():
                return self._some(thing, bare or not subject)
            case t.Several(link, parts):
                words = listed((self._part(part, amount, last=True) for part in parts), link)
                if link == "nor":
                    return f"neither {words}"
                return f"both {words}" if link == "and" and len(parts) == 2 else words

    def _part(self, thing: t.Thing, amount: bool = False, last: bool = False) -> str:
        """A thing inside another."""
        text = self.thing(thing, amount=amount)
        nested = isinstance(thing, t.Calc | t.Several) or _is_open(thing)
        group = getattr(thing, "group", None)
        return f"[{text}]" if nested or (last and group and is_roomy(group)) else text

    def _measure(self, name: t.MeasureName, of: t.Thing) -> str:
        if name == "count":
            return f"the count of {self._part(of)}"
        link = ("in" if sort(of) == "area" else "among") if name in PICKS else "of"
        return f"the {names.MEASURES[name]} {link} {self._part(of)}"

    def _some(self, some: t.Some, bare: bool) -> str:
        how, count, group = some.how, some.count, some.group
        if self._picture and replace(group, tests=()) == t.NUMBERS and not any(map(is_fixed, group.tests)):
            word = {("every", 0): "everyone", ("at least", 1): "someone", ("exactly", 0): "nobody"}
            if (how, count) in word:
                return word[how, cast(int, count)] + self._tail(group, plural=False)
        partitive = group.size == 1 and (group.among is not None or count == "half")
        match how, count:
            case "every", _:
                return f"each of {self._the(group)}" if partitive else f"every {self.noun(group)}"
            case "exactly", 0:
                return f"none of {self._the(group)}" if partitive else f"no {self.noun(group)}"
            case "at least", 1:
                if partitive:
                    return f"at least one of {self._the(group)}"
                return _article(self.noun(group)) if bare else f"at least one {self.noun(group)}"
        many = self.quantity(how, count)
        if partitive or count == "half":
            return f"{many.removesuffix(' of')} of {self._the(group)}"
        return f"{many} {self.noun(group, plural=count != 1)}"

    def _the(self, group: t.Group) -> str:
        if group.among and not group.tests and not group.other and group.size == 1:
            if group.unit == "number" and len(group.among) > 1:
                return listed(map(self._board.number_name, sorted(group.among)))
            if group.unit != "number" and len(group.among) > 1 and not self._rooms_name(group):
                return listed(self._listed_areas(group))
        return f"the {self.noun(group, plural=True)}"

    def _rooms_name(self, group: t.Group) -> str | None:
        return names.area_name(group.among, self._board) if group.unit == "room" and group.among else None

    def _listed_areas(self, group: t.Group) -> list[str | None]:
        areas = areas_of(group.unit, self._board)
        return [names.area_name(areas[index], self._board) for index in sorted(group.among or ())]

    def noun(self, group: t.Group, plural: bool = False) -> str:
        """`primes (2, 3, 5, 7) in the top row`."""
        if group.size > 1:
            return f"{_BUNCHES[group.size]}{'s' * plural} of {self.noun(replace(group, size=1), True)}"
        head = self._numbers(group, plural) if group.unit == "number" else self._areas(group, plural)
        return "other " * group.other + head + self._tail(group, plural)

    def _numbers(self, group: t.Group, plural: bool) -> str:
        fixed = [test for test in group.tests if is_fixed(test)]
        head = ("family member" if self._picture else "number") + "s" * plural
        if not fixed and group.among is None:
            return head
        match fixed if group.among is None else []:
            case [t.Kind(name)]:
                head = names.KINDS[name][1 + plural]
            case [t.Kind("odd" | "even" as parity), t.Kind(name)]:
                head = f"{parity} {names.KINDS[name][1 + plural]}"
            case [t.Compare("multiple" | "factor" as word, t.Number(value))]:
                head = f"{word}{'s' * plural} of {self._amount(value)}"
            case [t.Compare("<" | ">" as sign, t.Number(value))]:
                head += f" {'less' if sign == '<' else 'greater'} than {self._amount(value)}"
        members = ", ".join(map(self._board.number_name, candidates(group, self._board)))
        return f"{head} ({members or 'there are none'})"

    def _areas(self, group: t.Group, plural: bool) -> str:
        head = ("floor" if self._picture and group.unit == "row" else group.unit) + "s" * plural
        if group.among is None:
            return head
        if group.unit == "room" and group.among == self._board.corners:
            return f"corner {head}"
        if group.unit == "room" and len(group.among) > 1 and self._rooms_name(group):
            return f"{head} {self._in(t.Area(group.among), 'area')}"
        return f"{head} ({', '.join(map(str, self._listed_areas(group)))})"

    def _tail(self, group: t.Group, plural: bool) -> str:
        roomy = [test for test in group.tests if not is_fixed(test)]
        if not roomy:
            return ""
        test = roomy[0] if len(roomy) == 1 else t.Mix("and", tuple(roomy))
        if isinstance(test, t.Where):
            return f" where {self._where(test)}"
        verb = self.verb(test, member_sort(group), plural)
        return f" {verb.rest}" if _is_place(test) and not verb.denied else f" that {verb.stated(plural)}"

    def _where(self, test: t.Where) -> str:
        return f"[{self.clause(test.claim)}]"

    def verb(self, test: t.Test, subject: Sort, plural: bool = False, size: int | None = None) -> Verb:
        match test:
            case t.EMPTY:
                return Verb("be", "empty")
            case t.Holds(t.ANYTHING):
                return Verb("be", "in use")
            case t.ALONE if subject == "number":
                return Verb("be", "alone" if plural or self._picture else "alone in its room")
            case t.Not(t.At("in", area)) if is_definite(area) and not self._picture and subject == "number":
                return Verb("be", "outside" + self._in(area, subject).removeprefix("in"))
            case t.Not(inner):
                verb = self.verb(inner, subject, plural, size)
                if verb.denied or isinstance(inner, t.Mix):
                    return Verb("be", f"[{verb.complement(plural)}]", True)
                return verb._replace(denied=True)
            case t.Kind(name):
                return Verb("be", names.KINDS[name][0])
            case t.Compare(comparison, to):
                return Verb("be", f"{names.COMPARISONS[comparison]} {self.thing(to, amount=True)}")
            case t.At("in", area):
                return Verb("be", self._in(area, subject))
            case t.At(relation, to):
                return Verb("be", f"{self._relation(relation)} {self.thing(to)}")
            case t.Holds(t.Number() as number) if not self._picture:
                return Verb("hold", f"the number {self.thing(number)}")
            case t.Holds(what):
                return Verb("hold", self.thing(what))
            case t.Has():
                return self._has(test)
            case t.Mutual():
                return self._mutual(test, subject, size)
            case t.Where():
                return Verb("be", f"a place where {self._where(test)}")
            case t.Mix():
                return self._mix(test, subject, plural, size)
        raise AssertionError(test)

    def _relation(self, relation: t.Relation) -> str:
        words = names.RELATIONS[relation]
        return "on" + words[2:].replace("row", "floor") if self._picture and " row" in words else words

    def _in(self, area: t.Thing, subject: Sort) -> str:
        if isinstance(area, t.Area) and subject == "number":
            if area.rooms == self._board.corners and len(area.rooms) < self._board.rooms:
                return "in the corners"
            name = names.area_name(area.rooms, self._board) or names.room_list(area.rooms, self._board, "or")
        else:
            name = self.thing(area)
        return name if name in ("upstairs", "downstairs") else f"in {name}"

    def _has(self, has: t.Has) -> Verb:
        name, test = has.measure, has.test
        match test:
            case t.Compare(">" | "<" as sign, t.Measure("count", rival)) if name == "count":
                what = self.noun(t.NUMBERS, plural=True)
                return Verb("hold", f"{'more' if sign == '>' else 'fewer'} {what} than {self._part(rival)}")
            case t.Compare("=", t.Number(value)) if name in ("sum", "product", "range"):
                return Verb("have", f"a {name} of {self._amount(value)}")
        noun = names.MEASURES[name]
        inner = self.verb(test, measure_sort(name)).stated(plural=False)
        if isinstance(test, t.Mix):
            return Verb("have", f"[{_article(noun)} that {inner}]")
        return Verb("have", f"{_article(noun)} that {inner}")

    def _mutual(self, test: t.Mutual, subject: Sort, size: int | None) -> Verb:
        relation, every = test.relation, "" if size == 2 else "all "
        if relation in ("same room", "same row", "same column"):
            same = self._relation(relation).removesuffix(" as")
            return Verb("be", every + (same if test.holds else same.replace("the same", "different") + "s"))
        if test.measure and relation == "=":
            noun = names.MEASURES[test.measure]
            return Verb("have", f"equal {noun}s" if test.holds else f"{every}different {noun}s")
        if relation in COMPARISONS:
            words = names.COMPARISONS[cast(t.Comparison, relation)]
        else:
            words = self._relation(cast(t.Relation, relation))
        ordered = relation not in _SYMMETRIC
        rest = f"{every if test.holds else 'never '}{words} {'the later ones' if ordered else 'each other'}"
        if test.measure:
            return Verb("have", f"{names.MEASURES[test.measure]}s that are {rest}")
        if subject == "area":
            return Verb("hold", f"numbers that are {rest if size != 2 else 'all ' + rest}")
        return Verb("be", rest)

    def _mix(self, mix: t.Mix, subject: Sort, plural: bool, size: int | None) -> Verb:
        verbs = [self.verb(part, subject, plural, size) for part in mix.parts]
        words = []
        for index, (part, verb) in enumerate(zip(mix.parts, verbs, strict=True)):
            text = verb.complement(plural)
            plain = _is_simple(part) or (index == len(verbs) - 1 and not isinstance(part, t.Mix))
            words.append(text if plain or verb.word != "be" else f"[{text}]")
        text = f" {mix.link} ".join(words)
        if mix.link == "nor":
            return Verb("be", f"neither {text}")
        return Verb("be", f"either {text}" if mix.link == "or" else text)


_SYMMETRIC = (
    "=",
    "coprime",
    "same parity",
    "consecutive",
    "next to",
    "beside",
    "diagonal",
    "opposite corner",
)
