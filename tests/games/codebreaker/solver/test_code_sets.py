from collections import Counter
from random import Random

import pytest
from hypothesis import given

from numbersleuth.games.coaching.situation import Situation
from numbersleuth.games.codebreaker import score
from numbersleuth.games.codebreaker.coach import COACH
from numbersleuth.games.codebreaker.codes import Rules
from numbersleuth.games.codebreaker.solver.code_sets import Codes, all_codes, clue_of
from tests.support.codebreaker import chart, code_sets, every_code, fitting, random_chart, shapes


def test_every_code_is_listed_once_in_order():
    for rules in shapes(10_000):
        codes, spelled = all_codes(rules), Codes.of(every_code(rules))
        assert list(codes) == every_code(rules)
        assert codes.bags.tolist() == spelled.bags.tolist()


@given(code_sets(50_000, 40))
def test_marks_agree_with_score(case):
    _, texts = case
    codes = Codes.of(texts)
    for guess in texts[:5]:
        clues = [score(text, guess) for text in texts]
        assert [clue_of(mark) for mark in codes.marks(guess).tolist()] == clues
        assert codes.sizes(guess) == Counter(clues)


def test_knowledge_is_exact():
    rng = Random(1)
    for rules in shapes(1500):
        rows = random_chart(rules, rng, 4)
        codes, known = fitting(rules, rows), COACH.knowledge(Situation(rules, rows))
        assert known.remaining == len(codes)
        assert known.possible == tuple("".join(sorted(set(column))) for column in zip(*codes, strict=True))


def test_three_circles_leave_the_two_rotations():
    assert list(all_codes(Rules()).fitting([("123", score("231", "123"))])) == ["231", "312"]


@pytest.mark.parametrize(
    ("rows", "named"),
    [
        (["123=0,0", "321=1,0"], (1, 2)),
        (["456=1,0", "123=0,0", "789=0,1", "321=1,0"], (2, 4)),
        (["456=1,0", "111=0,1"], (2,)),
        (["123=0,0", "456=0,0", "450=0,1", "789=0,0", "000=1,0"], (1, 2, 3, 4)),
        (["123=0,0", "456=1,0"], ()),
    ],
)
def test_a_conflict_names_only_the_rows_in_it(rows, named):
    assert COACH.conflict(Situation(Rules(), chart(*rows))) == named
