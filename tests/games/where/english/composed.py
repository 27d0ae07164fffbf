"""Everyday sentences put together at random from parts, each with a plain function for its meaning.

A house here is a dict from each number to its room. Nothing is shared with the product's grammar or tree.
"""

import math
import operator
from typing import NamedTuple

NUMBERS = range(1, 9)
PLACES = {
    "in the top row": "012", "upstairs": "012", "on the top floor": "012", "on the bottom": "345",
    "in the bottom row": "345", "downstairs": "345", "in the left column": "03", "on the left": "03",
    "in the middle column": "14", "on the right hand side": "25", "in the right column": "25",
    "in the top left": "0", "in the top middle room": "1", "in the top right corner": "2",
    "in the bottom left room": "3", "in the bottom middle": "4", "in the lower right": "5",
    "in the corners": "0235",
}  # fmt: skip
AREAS = {
    "the top row": "012", "the bottom row": "345", "the left column": "03", "the middle column": "14",
    "the right column": "25", "the top left": "0", "the top middle room": "1", "the bottom right": "5",
}  # fmt: skip
UNITS = {"room": tuple("012345"), "row": ("012", "345"), "column": ("03", "14", "25")}
KINDS = [
    ("an", "even number", "even numbers", "even", {2, 4, 6, 8}),
    ("an", "odd number", "odds", "odd", {1, 3, 5, 7}),
    ("a", "prime", "primes", "prime", {2, 3, 5, 7}),
    ("a", "multiple of 3", "multiples of 3", "divisible by 3", {3, 6}),
    ("a", "number bigger than 4", "numbers greater than 4", "bigger than 4", {5, 6, 7, 8}),
    ("a", "number less than 4", "numbers smaller than 4", "less than 4", {1, 2, 3}),
    ("a", "factor of 6", "factors of 6", "a factor of 6", {1, 2, 3, 6}),
]
BOUNDS = {
    "at least": operator.ge, "at most": operator.le, "exactly": operator.eq, "more than": operator.gt,
    "fewer than": operator.lt, "no more than": operator.le,
}  # fmt: skip


class Said(NamedTuple):
    """A clause, as a question and as a statement."""

    asked: str
    stated: str
    holds: object


def _in(house, rooms):
    return {n for n in NUMBERS if str(house[n]) in rooms}


def _apart(house, a, b):
    return house[a] // 3 - house[b] // 3, house[a] % 3 - house[b] % 3


class Composer:
    def __init__(self, rng):
        self._pick = rng.choice
        self._rng = rng

    def _entry(self, table):
        return self._pick(sorted(table.items()))

    def _where(self, subjects):
        """What is said of a number after "is". It names no number among the `subjects`."""
        place, rooms = self._entry(PLACES)
        other = self._pick([n for n in NUMBERS if n not in subjects])
        return self._pick([
            (place, lambda h, n: n in _in(h, rooms)),
            (place, lambda h, n: n in _in(h, rooms)),
            (f"in the same room as {other}", lambda h, n: h[n] == h[other]),
            (f"with the {other}", lambda h, n: h[n] == h[other]),
            (f"in the same row as {other}", lambda h, n: _apart(h, n, other)[0] == 0),
            (f"in a different column from {other}", lambda h, n: _apart(h, n, other)[1] != 0),
            (f"next to {other}", lambda h, n: sum(map(abs, _apart(h, n, other))) == 1),
            (f"further left than {other}", lambda h, n: _apart(h, n, other)[1] < 0),
            (f"directly above {other}", lambda h, n: _apart(h, n, other) == (-1, 0)),
            (self._pick(["alone", "on its own"]), lambda h, n: len(_in(h, str(h[n]))) == 1),
        ])  # fmt: skip

    def _amount(self):
        n = self._rng.randint(9, 14)
        return self._pick([
            ("even", lambda v: v % 2 == 0), ("an odd number", lambda v: v % 2 == 1),
            (f"more than {n}", lambda v: v > n), (f"at most {n}", lambda v: v <= n),
            (f"exactly {n}", lambda v: v == n), (f"under {n}", lambda v: v < n),
            ("a multiple of 3", lambda v: v % 3 == 0), ("divisible by 4", lambda v: v % 4 == 0),
        ])  # fmt: skip

    def _so_many(self, plural, members):
        (bound, passes), count = self._entry(BOUNDS), 2 if len(members) < 8 else self._pick([2, 3])
        if count >= len(members):
            bound, passes = "exactly", operator.eq
        word = self._pick([str(count), {2: "two", 3: "three"}[count]])
        return f"{bound} {word} {plural}", lambda found: passes(len(found & members), count)

    def _held(self):
        """What follows "has", and the test of a set of numbers."""
        a, one, many, _, members = self._pick(KINDS)
        amount, passes = self._amount()
        return self._pick([
            (f"{a} {one}", lambda found: bool(found & members)),
            (f"no {many}", lambda found: not found & members),
            self._so_many(many, members),
            self._so_many("numbers", set(NUMBERS)),
            (f"a total that is {amount}", lambda found: passes(sum(found))),
            ("an odd sum", lambda found: sum(found) % 2 == 1),
            ("an even number of numbers", lambda found: len(found) % 2 == 0),
            ("both an odd number and an even number", lambda found: len({n % 2 for n in found}) == 2),
        ])  # fmt: skip

    def _of_named(self):
        a, b = self._rng.sample(NUMBERS, 2)
        where, at = self._where({a, b})
        name = self._pick([f"{a}", f"the {a}", f"your {a}", f"number {a}"])
        subject, verb, negative, holds = self._pick([
            (name, "is", "", lambda h: at(h, a)),
            (name, "is", "not ", lambda h: not at(h, a)),
            (f"both {a} and {b}", "are", "", lambda h: at(h, a) and at(h, b)),
            (f"either {a} or {b}", "is", "", lambda h: at(h, a) or at(h, b)),
            (f"neither {a} nor {b}", "is", "", lambda h: not at(h, a) and not at(h, b)),
            (f"exactly one of {a} and {b}", "is", "", lambda h: at(h, a) != at(h, b)),
        ])  # fmt: skip
        return Said(f"{verb} {subject} {negative}{where}", f"{subject} {verb} {negative}{where}", holds)

    def _of_kind(self):
        _, one, many, _, members = self._pick(KINDS)
        where, at = self._where(members)
        counted, enough = self._so_many(f"of the {many}", members)
        subject, verb, passes = self._pick([
            (f"every {one}", "is", lambda found: found == members),
            (f"all the {many}", "are", lambda found: found == members),
            (f"at least one {one}", "is", bool),
            (f"none of the {many}", "are", operator.not_),
            (counted, "are", enough),
        ])  # fmt: skip
        holds = lambda h: passes({n for n in members if at(h, n)})  # noqa: E731
        return Said(f"{verb} {subject} {where}", f"{subject} {verb} {where}", holds)

    def _of_place(self):
        place, rooms = self._entry(PLACES)
        a, one, many, adjective, members = self._pick(KINDS)
        counted, enough = self._so_many(many, members)
        verb, subject, rest, passes = self._pick([
            ("is", "there", f"{a} {one} {place}", lambda h, found: found & members),
            ("are", "there", f"no {many} {place}", lambda h, found: not found & members),
            ("are", "there", f"{counted} {place}", lambda h, found: enough(found)),
            ("is", "there", f"a number {place} that is {adjective}", lambda h, found: found & members),
            ("are", f"all the numbers {place}", adjective, lambda h, found: found <= members),
            ("is", f"everything {place}", adjective, lambda h, found: found <= members),
            ("is", f"nothing {place}", adjective, lambda h, found: not found & members),
        ])  # fmt: skip
        holds = lambda h: bool(passes(h, _in(h, rooms)))  # noqa: E731
        return Said(f"{verb} {subject} {rest}", f"{subject} {verb} {rest}", holds)

    def _of_area(self):
        area, rooms = self._entry(AREAS)
        held, passes = self._held()
        verb, verbs = self._pick([("have", "has"), ("contain", "contains"), ("hold", "holds")])
        verb, verbs = ("have", "has") if "total" in held or "sum" in held else (verb, verbs)
        return Said(f"does {area} {verb} {held}", f"{area} {verbs} {held}", lambda h: passes(_in(h, rooms)))

    def _of_amount(self):
        (area, rooms), (place, places) = self._entry(AREAS), self._entry(PLACES)
        *_, many, _, members = self._pick(KINDS)
        subject, value = self._pick([
            (f"the sum of {area}", lambda h: sum(_in(h, rooms))),
            (f"{area}'s total", lambda h: sum(_in(h, rooms))),
            (f"the total of the numbers {place}", lambda h: sum(_in(h, places))),
            (f"the product of the numbers {place}", lambda h: math.prod(_in(h, places))),
            (f"the sum of the {many} {place}", lambda h: sum(_in(h, places) & members)),
        ])  # fmt: skip
        amount, passes = self._amount()
        return Said(f"is {subject} {amount}", f"{subject} is {amount}", lambda h: passes(value(h)))

    def _of_units(self):
        unit, areas = self._entry(UNITS)
        held, passes = self._held()
        size, several = len(areas), self._pick([f"at least two {unit}s", f"two or more {unit}s"])

        def count(house):
            return sum(passes(_in(house, rooms)) for rooms in areas)

        return self._pick([
            Said(f"does any {unit} have {held}", f"some {unit} has {held}", lambda h: count(h) > 0),
            Said(f"is there a {unit} with {held}", f"there is a {unit} with {held}", lambda h: count(h) > 0),
            Said(f"is there a {unit} that has {held}", f"a {unit} has {held}", lambda h: count(h) > 0),
            Said(f"does every {unit} have {held}", f"each {unit} has {held}", lambda h: count(h) == size),
            Said(f"does no {unit} have {held}", f"no {unit} has {held}", lambda h: count(h) == 0),
            Said(f"do {several} have {held}", f"{several} have {held}", lambda h: count(h) > 1),
        ])  # fmt: skip

    def _of_home(self):
        number, (unit, areas) = self._pick(NUMBERS), self._entry(UNITS)
        held, passes = self._held()
        home = self._pick(
            [f"{number}'s {unit}", f"the {unit} with {number} in it", f"the {unit} containing {number}"]
        )
        holds = lambda h: passes(_in(h, next(rooms for rooms in areas if str(h[number]) in rooms)))  # noqa: E731
        return Said(f"does {home} have {held}", f"{home} has {held}", holds)

    def clause(self):
        makers = (self._of_named, self._of_named, self._of_kind, self._of_place, self._of_area)
        return self._pick([*makers, self._of_amount, self._of_units, self._of_home])()

    def question(self):
        """The text, and the function that answers it for a house."""
        a, b = self.clause(), self.clause()
        text, holds = self._pick([
            (f"{a.asked}?", a.holds),
            (a.asked, a.holds),
            (f"ok so {a.asked} then", a.holds),
            (f"I think {a.stated}, am I right?", a.holds),
            (f"Can you tell me if {a.stated}?", a.holds),
            (f"Is it false that {a.stated}?", lambda h: not a.holds(h)),
            (f"{a.asked} and {b.asked}?", lambda h: a.holds(h) and b.holds(h)),
            (f"{a.asked}, or {b.asked}?", lambda h: a.holds(h) or b.holds(h)),
            (f"Is it true that {a.stated} and {b.stated}?", lambda h: a.holds(h) and b.holds(h)),
            (f"If {a.stated}, {b.asked}?", lambda h: not a.holds(h) or b.holds(h)),
        ])  # fmt: skip
        return text, holds
