"""The noun phrases of a read-back."""

import re
from collections.abc import Callable

from ....core.phrases import listed
from ...house import Board
from .. import tree as t
from ..evaluate import areas_of
from ..number_sets import candidates, is_fixed
from ..type_check import PICKS, type_of
from . import names
from .names import inside
from .normal_form import is_landmark, is_place

_ENCLOSED = re.compile(r"\[[^\[\]]*\]|\([^()]*\)")
_RELATIVE = re.compile(r" (?:where|that(?! (?:place|number|one)\b)) ")
_LINK = re.compile(r" (?:and|or|nor) ")


def _outermost(text: str) -> str:
    """The words that are in no brackets."""
    shorter = _ENCLOSED.sub("…", text)
    return text if shorter == text else _outermost(shorter)


def has_relative(text: str) -> bool:
    """Whether it ends in a clause, such as "that holds 3", which more words could seem to continue."""
    return bool(_RELATIVE.search(_outermost(text)))


def has_link(text: str) -> bool:
    return bool(_LINK.search(_outermost(text)))


def is_open(text: str) -> bool:
    """Whether an "and" or an "or" after it could be taken as part of it."""
    return has_relative(text) or has_link(text)


def closed(text: str) -> str:
    return f"[{text}]" if has_relative(text) else text


def with_article(noun: str) -> str:
    return f"another{noun[5:]}" if noun.startswith("other ") else f"a{'n' * (noun[0] in 'aeiou')} {noun}"


def trailing(group: t.Group) -> list[t.Test]:
    """The tests of each member whose words come after the group's noun."""
    return [test for test in group.tests if not is_fixed(test) and test not in names.ADJECTIVES]


def place_of(group: t.Group) -> t.Test | None:
    """The test that comes straight after the group's noun."""
    return next(filter(is_place, group.tests), None)


def relatives(group: t.Group) -> list[t.Test]:
    """The tests of each member that come after "that"."""
    return [test for test in trailing(group) if test != place_of(group)]


def is_short(thing: t.Thing) -> bool:
    """Whether it can stand in a list with no brackets."""
    match thing:
        case t.Some(_, _, group) | t.Whole(group):
            return not trailing(group) and not group.bond
        case t.Tally(group):
            return not relatives(group) and not group.bond
        case t.Measure(_, of):
            return is_landmark(of)
    return is_landmark(thing)


class NounPhrases:
    """For trees that are tidy. `tail` gives the words after a group's noun, with a space before them."""

    def __init__(self, board: Board, tail: Callable[[t.Group, bool], str]) -> None:
        self.board = board
        self.picture = board.theme == "picture"
        self.names_the_pets = False  # where "someone" could leave a child to wonder about them
        self._tail = tail

    def is_plural(self, thing: t.Thing) -> bool:
        match thing:
            case t.Some(how, count):
                return how != "every" and count != 1 and (how, count) != ("exactly", 0)
            case t.Several(link, parts):
                return link == "and" or self.is_plural(parts[-1])
            case t.Area():
                return self.thing(thing).endswith((" corners", " together"))
        return isinstance(thing, t.Whole)

    def quantity(self, how: t.How, count: int | str) -> str:
        if how in ("odd", "even"):
            return f"an {how} number of"
        words = "anything but exactly" if how == "not exactly" else how
        return f"{words} {count if isinstance(count, str) else self.amount(count)}"

    def amount(self, value: float) -> str:
        return names.amount(value, self.board)

    def unit(self, unit: str, plural: bool = False) -> str:
        return names.unit(unit, self.board, plural)

    def thing(self, thing: t.Thing, *, subject: bool = False, amount: bool = False) -> str:
        """A `subject` is "at least one prime", not "a prime". As an `amount`, 7 is not the cat."""
        match thing:
            case t.Number(value):
                named = self.picture and not amount and value in range(1, self.board.numbers + 1)
                return self.board.number_name(int(value)) if named else self.amount(value)
            case t.Area(rooms):
                name = names.area_name(rooms, self.board)
                return name or f"{names.room_list(rooms, self.board, 'and')} together"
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
            case t.Measure("count", of) if type_of(of) in ("area", "areas"):
                return f"the number of {self.noun(t.NUMBERS, True)} {inside(self.part(of, subject=subject))}"
            case t.Measure(name, of):
                link = ("in" if type_of(of) == "area" else "among") if name in PICKS else "of"
                return f"the {names.MEASURES[name]} {link} {self.part(of, subject=subject)}"
            case t.Calc(operation, left, right):
                first, last = (
                    self.part(side, amount=not operation.endswith("steps")) for side in (left, right)
                )
                return names.operation(operation, self.board).format(closed(first), last)
            case t.Some():
                return self._some(thing, subject)
            case t.Several(link, parts):
                words = listed((self._item(part, amount) for part in parts), link)
                if link == "and":
                    return f"both {words}" if len(parts) == 2 else f"all of {words}"
                if link == "or":
                    return f"either {words}" if type_of(thing) == "area" else words
                return f"neither {words}"

    def part(self, thing: t.Thing, *, subject: bool = False, amount: bool = False) -> str:
        """A thing inside another."""
        text = self.thing(thing, subject=subject, amount=amount)
        bare_list = isinstance(thing, t.Several) and thing.link == "or" and type_of(thing) != "area"
        return f"[{text}]" if isinstance(thing, t.Calc) or bare_list else text

    def _item(self, thing: t.Thing, amount: bool) -> str:
        """A thing in a list."""
        text = self.thing(thing, amount=amount)
        return text if is_short(thing) and not is_open(text) else f"[{text}]"

    def _some(self, some: t.Some, subject: bool) -> str:
        how, count, group = some.how, some.count, some.group
        anybody = (group.unit, group.among, group.size) == ("number", None, 1)
        if (
            self.picture
            and anybody
            and not any(map(is_fixed, group.tests))
            and (how, count) in names.PRONOUNS
        ):
            who = names.PRONOUNS[how, count] + " else" * group.other
            if self.names_the_pets and how == "at least":
                who = with_article("other " * group.other + names.WHOLE_CAST[0])
            return who + self._tail(group, False)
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
        return just_listed and not self._is_corners(group)

    def _is_corners(self, group: t.Group) -> bool:
        return group.unit == "room" and group.among == self.board.corners

    def _the(self, group: t.Group) -> str:
        return listed(self._members(group)) if self._is_list(group) else f"the {self.noun(group, True)}"

    def _members(self, group: t.Group) -> list[str]:
        if group.unit == "number":
            return list(map(self.board.number_name, candidates(group, self.board)))
        areas = areas_of(group.unit, self.board)
        return [self.thing(t.Area(areas[index])) for index in sorted(group.among or ())]

    def noun(self, group: t.Group, plural: bool = False) -> str:
        """`primes (2, 3, 5, 7) in the top row`."""
        many = plural or group.size > 1
        head = self._numbers(group, many) if group.unit == "number" else self._areas(group, many)
        adjectives = [names.ADJECTIVES[test] for test in group.tests if test in names.ADJECTIVES]
        words = " ".join(["other"] * group.other + adjectives + [head]) + self._tail(group, many)
        return f"{names.BUNCH_SIZES[group.size]}{'s' * plural} of {words}" if group.size > 1 else words

    def _numbers(self, group: t.Group, plural: bool) -> str:
        fixed = tuple(filter(is_fixed, group.tests))
        head = ("character" if self.picture else "number") + "s" * plural
        if not fixed and group.among is None:
            return f"{head} ({names.WHOLE_CAST[plural]})" if self.picture else head
        members = self._members(group)
        spelled = listed(members, "and" if plural else "or") if self.picture else ", ".join(members)
        return f"{names.set_name(fixed, self.board, plural) or head} ({spelled or 'there are none'})"

    def _areas(self, group: t.Group, plural: bool) -> str:
        head = self.unit(group.unit, plural)
        if self._is_corners(group):
            return f"corner {head}"
        return head if group.among is None else f"{head} ({', '.join(self._members(group))})"
