"""The noun phrases of a read-back."""

from abc import ABC, abstractmethod

from ...typed import listed
from ..house import Board
from . import names
from . import tree as t
from .evaluate import areas_of
from .fixed import candidates, is_fixed
from .sorts import PICKS, sort

_BUNCHES = {2: "pair", 3: "trio", 4: "foursome"}
_ADJECTIVES: dict[t.Test, str] = {t.EMPTY: "empty", t.IN_USE: "occupied"}
_PRONOUNS = {("every", 0): "everyone", ("at least", 1): "someone", ("exactly", 0): "nobody"}
_BOUNDS = {"<": "less than {}", ">": "greater than {}", "<=": "up to {}"}


def is_plural(thing: t.Thing) -> bool:
    match thing:
        case t.Some(how, count):
            return how != "every" and count != 1 and (how, count) != ("exactly", 0)
        case t.Several(link, parts):
            return (link == "and" and len(parts) == 2) or (link != "and" and is_plural(parts[-1]))
    return isinstance(thing, t.Whole)


def trailing(group: t.Group) -> list[t.Test]:
    """The tests whose words come after the group's noun."""
    tests = [test for test in group.tests if not is_fixed(test) and test not in _ADJECTIVES]
    return [*tests, *bonds(group)]


def bonds(group: t.Group) -> tuple[t.Test, ...]:
    match group.bond:
        case t.Mix("and", parts):
            return parts
    return (group.bond,) if group.bond else ()


def is_simple(test: t.Test) -> bool:
    """Whether it is a few words that nothing after them could be taken to continue."""
    match test:
        case t.Not(inner):
            return is_simple(inner)
        case t.At(_, t.Home(_, to)) | t.At(_, to) | t.Compare(_, to):
            return test == t.ALONE or isinstance(to, t.Number | t.It | t.Here | t.Area)
    return isinstance(test, t.Kind) or test in _ADJECTIVES


def is_open(node: t.Thing | t.Group) -> bool:
    """Whether words after it could be taken as part of it."""
    match node:
        case t.Group():
            tests = trailing(node)
            return len(tests) > 1 or not all(map(is_simple, tests)) or tests == [t.ALONE]
        case t.Some(_, _, group) | t.Whole(group) | t.Tally(group):
            return is_open(group)
        case t.Several(_, parts):
            return not all(isinstance(part, t.Number | t.Area) for part in parts)
    return False


def with_article(noun: str) -> str:
    return f"another{noun[5:]}" if noun.startswith("other ") else f"a{'n' * (noun[0] in 'aeiou')} {noun}"


class NounPhrases(ABC):
    def __init__(self, board: Board) -> None:
        self.board = board
        self.picture = board.theme == "picture"

    @abstractmethod
    def tail(self, group: t.Group, plural: bool) -> str:
        """The words of `trailing(group)`, with a space before them."""

    def closed(self, text: str, node: t.Thing | t.Group) -> str:
        return f"[{text}]" if is_open(node) else text

    def quantity(self, how: t.How, count: int | str) -> str:
        if how in ("odd", "even"):
            return f"an {how} number of"
        words = "anything but exactly" if how == "not exactly" else how
        return f"{words} {count if isinstance(count, str) else self.amount(count)}"

    def amount(self, value: float) -> str:
        if self.picture and value in range(len(names.COUNT_WORDS)):
            return names.COUNT_WORDS[int(value)]
        return f"{value:.2f}".rstrip("0").rstrip(".")

    def thing(self, thing: t.Thing, *, subject: bool = False, amount: bool = False) -> str:
        """A `subject` is "at least one prime", not "a prime". As an `amount`, 7 is not the cat."""
        match thing:
            case t.Number(value):
                named = self.picture and not amount and value in range(1, 9)
                return self.board.number_name(int(value)) if named else self.amount(value)
            case t.Area(rooms):
                name = names.area_name(rooms, self.board)
                return name or f"[{names.room_list(rooms, self.board, 'and')} together]"
            case t.It():
                return "that one" if self.picture else "that number"
            case t.Here():
                return "that place"
            case t.Home(unit, t.It()):
                return f"{'their' if self.picture else 'its'} {self.unit(unit)}"
            case t.Home(unit, t.Number() as number):
                return f"{self.thing(number)}’s {self.unit(unit)}"
            case t.Home(unit, of):
                return f"the {self.unit(unit)} of {self.part(of, subject=subject)}"
            case t.Whole(group):
                return self._the(group)
            case t.Tally(group):
                return f"the number of {self.noun(group, plural=True)}"
            case t.Measure(name, of):
                link = ("in" if sort(of) == "area" else "among") if name in PICKS else "of"
                return f"the {names.MEASURES[name]} {link} {self.part(of, subject=subject)}"
            case t.Calc(operation, left, right):
                sides = (self.part(side, amount=not operation.endswith("steps")) for side in (left, right))
                return names.OPERATIONS[operation].format(*sides)
            case t.Some():
                return self._some(thing, subject)
            case t.Several(link, parts):
                words = listed((self._item(part, amount) for part in parts), link)
                if link == "and":
                    return f"both {words}" if len(parts) == 2 else f"each of {words}"
                if link == "or":
                    return f"either {words}" if sort(thing) == "area" else words
                return f"neither {words}"

    def unit(self, unit: str) -> str:
        return "floor" if self.picture and unit == "row" else unit

    def part(self, thing: t.Thing, *, subject: bool = False, amount: bool = False) -> str:
        """A thing inside another."""
        text = self.thing(thing, subject=subject, amount=amount)
        return f"[{text}]" if isinstance(thing, t.Calc | t.Several) or is_open(thing) else text

    def _item(self, thing: t.Thing, amount: bool) -> str:
        """A thing in a list."""
        match thing:
            case t.Number() | t.Area() | t.It() | t.Here() | t.Home(_, t.Number() | t.It()):
                return self.thing(thing, amount=amount)
            case t.Some(_, _, group) if not trailing(group) and not group.among:
                return self.thing(thing)
        return f"[{self.thing(thing, amount=amount)}]"

    def _some(self, some: t.Some, subject: bool) -> str:
        how, count, group = some.how, some.count, some.group
        anybody = (group.unit, group.among, group.size) == ("number", None, 1)
        if self.picture and anybody and not any(map(is_fixed, group.tests)):
            for key, word in _PRONOUNS.items():
                if key == (how, count):
                    return word + " else" * group.other + self.tail(group, plural=False)
        partitive = self._is_list(group) or count == "half"
        match how, count:
            case "every", _:
                return f"each of {self._the(group)}" if partitive else f"every {self.noun(group)}"
            case "exactly", 0:
                return f"none of {self._the(group)}" if partitive else f"no {self.noun(group)}"
            case "at least", 1 if partitive:
                return f"at least one of {self._the(group)}"
            case "at least", 1:
                return f"at least one {self.noun(group)}" if subject else with_article(self.noun(group))
        many = self.quantity(how, count)
        if partitive:
            return f"{many.removesuffix(' of')} of {self._the(group)}"
        return f"{many} {self.noun(group, plural=count != 1)}"

    def _is_list(self, group: t.Group) -> bool:
        """Whether it is best named by its members alone: "3, 5 and 7"."""
        just_listed = group == t.Group(group.unit, among=group.among) and len(group.among or ()) > 1
        return just_listed and not self._rooms_name(group)

    def _the(self, group: t.Group) -> str:
        return listed(self._members(group)) if self._is_list(group) else f"the {self.noun(group, True)}"

    def _rooms_name(self, group: t.Group) -> str | None:
        if group.unit == "room" and group.among and len(group.among) > 1:
            return names.area_name(group.among, self.board)
        return None

    def _members(self, group: t.Group) -> list[str]:
        if group.unit == "number":
            return list(map(self.board.number_name, candidates(group, self.board)))
        areas = areas_of(group.unit, self.board)
        return [self.thing(t.Area(areas[index])) for index in sorted(group.among or ())]

    def noun(self, group: t.Group, plural: bool = False) -> str:
        """`primes (2, 3, 5, 7) in the top row`."""
        many = plural or group.size > 1
        head = self._numbers(group, many) if group.unit == "number" else self._areas(group, many)
        adjectives = [_ADJECTIVES[test] for test in group.tests if test in _ADJECTIVES]
        words = " ".join(["other"] * group.other + adjectives + [head]) + self.tail(group, many)
        return f"{_BUNCHES[group.size]}{'s' * plural} of {words}" if group.size > 1 else words

    def _numbers(self, group: t.Group, plural: bool) -> str:
        fixed = [test for test in group.tests if is_fixed(test)]
        head = ("family member" if self.picture else "number") + "s" * plural
        if not fixed and group.among is None:
            return head
        match fixed if group.among is None else []:
            case [t.Kind(name)]:
                head = names.KINDS[name][1 + plural]
            case [t.Kind("odd" | "even" as parity), t.Kind(name)]:
                head = f"{parity} {names.KINDS[name][1 + plural]}"
            case [t.Compare("multiple" | "factor" as word, t.Number(value))]:
                head = f"{word}{'s' * plural} of {self.amount(value)}"
            case [t.Compare(sign, t.Number(value))] if sign in _BOUNDS:
                head += " " + _BOUNDS[sign].format(self.amount(value))
        members = self._members(group)
        spelled = listed(members, "and" if plural else "or") if self.picture else ", ".join(members)
        return f"{head} ({spelled or 'there are none'})"

    def _areas(self, group: t.Group, plural: bool) -> str:
        head = self.unit(group.unit) + "s" * plural
        if group.among is None:
            return head
        if name := self._rooms_name(group):
            if group.among == self.board.corners:
                return f"corner {head}"
            return f"{head} {name if name.endswith('stairs') else f'in {name}'}"
        return f"{head} ({', '.join(self._members(group))})"
