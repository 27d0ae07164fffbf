"""Positions against a brute force that shares no code with the games: it has only the rules, as written."""

import operator
import pickle
from collections import Counter
from fractions import Fraction
from itertools import combinations, permutations, product
from random import Random

import pytest

from numbersleuth.games import codebreaker, disguises, where


class Codes:
    def __init__(self, digits, length, repeats=True):
        ways = product(digits, repeat=length) if repeats else permutations(digits, length)
        self.worlds = list(map("".join, ways))

    def question(self, rng):
        guess = rng.choice(self.worlds)

        def clue(code):
            wrong = [(c, g) for c, g in zip(code, guess, strict=True) if c != g]
            shared = Counter(c for c, _ in wrong) & Counter(g for _, g in wrong)
            return len(code) - len(wrong), shared.total()

        return guess, clue


class Letters:
    def __init__(self, digits):
        self.worlds = list(map("".join, permutations(digits)))

    def question(self, rng):
        if rng.random() < 0.1:
            guess = rng.choice(self.worlds)
            return guess, guess.__eq__
        letters = "ABCDEFG"[: len(self.worlds[0])]
        signs = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}
        (left, right), sign = rng.sample(letters, 2), rng.choice(list(signs))

        def letter(code):
            worth = dict(zip(letters, map(int, code), strict=True))
            made = signs[sign](worth[left], worth[right]) if worth[right] or sign != "/" else None
            return next((name for name in letters if worth[name] == made), None)

        return left + sign + right, letter


class Houses:
    def __init__(self, columns, numbers, squares=8):
        self.columns, self.numbers = columns, range(1, numbers + 1)
        placings = map("".join, product("012345"[: 2 * columns], repeat=numbers))
        self.worlds = [house for house in placings if max(Counter(house).values()) <= squares]

    def question(self, rng):
        (a, b), wide = rng.sample(self.numbers, 2), self.columns
        text, test = rng.choice(
            [
                (f"is {a} upstairs", lambda at: at[a][0] == 0),
                (f"is {a} in the left column", lambda at: at[a][1] == 0),
                (f"is {a} in the bottom right", lambda at: at[a] == (1, wide - 1)),
                (f"are {a} and {b} in the same room", lambda at: at[a] == at[b]),
                (f"is {a} next to {b}", lambda at: sum(map(abs, map(operator.sub, at[a], at[b]))) == 1),
                ("is the sum of the top row even", lambda at: sum(n for n in at if at[n][0] == 0) % 2 == 0),
                ("is any room empty", lambda at: len(set(at.values())) < 2 * wide),
            ]
        )
        return text, lambda house: test({n: divmod(int(house[n - 1]), wide) for n in self.numbers})


RULES = {
    "codebreaker": (codebreaker.Position(), Codes("0123456789", 3), 5),
    "beginner": (codebreaker.Position("beginner"), Codes("12345", 3, repeats=False), 4),
    "four of 3 to 6": (codebreaker.Position(length=4, lowest=3, highest=6), Codes("3456", 4), 5),
    "starter": (disguises.Position("starter"), Letters("1234"), 5),
    "disguises": (disguises.Position("small"), Letters("012345"), 10),
    "five from 1": (disguises.Position(letters=5, lowest=1), Letters("12345"), 8),
    "where": (where.Position("small"), Houses(2, 4), 16),
    "two squares": (where.Position("small", numbers=5, squares=2), Houses(2, 5, squares=2), 16),
    "three columns": (where.Position(numbers=4), Houses(3, 4), 36),
}


class Case:
    """Some clues about one secret. With an odd seed, one of them is about another."""

    def __init__(self, name, seed):
        self.start, self.brute, most = RULES[name]
        self.position, self.rng = self.start, Random(f"{name}/{seed}")
        secret, count = self.rng.choice(self.brute.worlds), self.rng.randint(most // 3, most)
        slip, self.fits = self.rng.randint(1, count) * (seed % 2), {}
        for number in range(1, count + 1):
            text, answer_in = self.brute.question(self.rng)
            answer = answer_in(self.rng.choice(self.brute.worlds) if number == slip else secret)
            self.position = self.position.tell(text, answer)
            self.fits[number] = {world for world in self.brute.worlds if answer_in(world) == answer}
        self.left = self.fitting(self.fits)

    def fitting(self, numbers):
        return set(self.brute.worlds).intersection(*(self.fits[number] for number in numbers))


@pytest.fixture(scope="module", params=RULES)
def cases(request):
    made = [Case(request.param, seed) for seed in range(24)]
    assert {min(len(case.left), 2) for case in made} == {0, 1, 2}
    return made


def test_counts_worlds_and_what_is_possible(cases):
    for case in cases:
        position, slots = case.position, range(len(case.brute.worlds[0]))
        assert position.count == len(case.left)
        assert sorted(map(str, position.worlds())) == sorted(case.left)
        assert position.possible == tuple("".join(sorted({w[slot] for w in case.left})) for slot in slots)
        assert str(position.solution) == (min(case.left) if len(case.left) == 1 else "None")


def test_odds(cases):
    for case in cases:
        text, answer_in = case.brute.question(case.rng)
        odds = {a: Fraction(n, len(case.left)) for a, n in Counter(map(answer_in, case.left)).items()}
        assert case.position.odds(text) == odds
        answer = answer_in(case.rng.choice(case.brute.worlds))
        if case.left:
            assert case.position.chance(text, answer) == odds.get(answer, 0)


def test_conflicts_and_spare_clues(cases):
    for case in cases:
        conflict = case.position.conflict()
        assert bool(conflict) == (not case.left) == (not case.fitting(conflict))
        assert not conflict or all(map(case.fitting, combinations(conflict, len(conflict) - 1)))
        spare = [n for n in case.fits if case.left and case.fitting(case.fits.keys() - {n}) == case.left]
        assert list(case.position.spare()) == spare


def test_an_explanation_proves_what_it_says_and_leaves_nothing_out(cases):
    for case in (case for case in cases if case.left):
        left = set(case.brute.worlds)
        for deduction in case.position.explain():
            assert deduction.text
            proved = case.fitting(deduction.clues)
            for fact in deduction.facts:
                holding = {w for w in case.brute.worlds if (w[fact.slot] == fact.value) == fact.holds}
                assert proved <= holding
                left &= holding
        assert [set(slot) for slot in zip(*left, strict=True)] == list(map(set, case.position.possible))


def test_good_questions_differ_and_each_tells_something(cases):
    for case in (case for case in cases if len(case.left) > 1):
        position, splits = case.position, set()
        good = position.good_questions()
        for question in good:
            parts = [frozenset(position.tell(question, a).worlds()) for a in position.odds(question)]
            assert len(parts) > 1
            splits.add(frozenset(zip(position.odds(question), parts, strict=True)))
        assert 1 <= len(splits) == len(good) <= 3
        assert good[0] == position.best_question()


def test_a_position_is_the_same_after_writing_or_pickling(cases):
    for case in cases:
        copies = {
            case.position,
            case.start.read(str(case.position)),
            pickle.loads(pickle.dumps(case.position)),
        }
        assert copies == {case.position} != {case.start}
