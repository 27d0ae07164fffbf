from collections import Counter, defaultdict
from functools import cache
from random import Random

import pytest

from numbersleuth.games.coaching.situation import Situation
from numbersleuth.games.codebreaker import score
from numbersleuth.games.codebreaker.coach import COACH
from numbersleuth.games.codebreaker.codes import Rules
from numbersleuth.games.codebreaker.solver.endgame import FEW
from numbersleuth.games.core.state import Exchange
from tests.support.codebreaker import chart, every_code, fitting, random_chart, shapes


def rate(*rows, rules=None):
    *before, asked = chart(*rows)
    return COACH.rate(Situation(rules or Rules(), before), asked)


def test_a_preview_lists_the_clues_that_can_still_come():
    rng = Random(0)
    for rules in shapes(1000):
        *rows, asked = random_chart(rules, rng, 3)
        clues = Counter(score(code, asked.question) for code in fitting(rules, rows))
        assert dict(COACH.preview(Situation(rules, rows), asked.question).outcomes) == clues


@pytest.mark.parametrize(
    ("guess", "remark"),
    [
        ("456", "456 could be the code. It leaves at most 108 of the 343 codes."),
        ("145", "145 is a test guess: it can’t be the code. It leaves at most 125 of the 343 codes."),
        ("123", "123 has been tried already. It would get the same clue again."),
        ("321", "The clues already show that 321 would get no match."),
    ],
)
def test_a_preview_says_what_kind_of_guess_it_is(guess, remark):
    assert COACH.preview(Situation(Rules(), chart("123=0,0")), guess).remark == remark


def test_an_opening_of_different_digits_is_best():
    assert [(r.choice, r.better) for r in (rate("123=0,1"), rate("777=0,0"))] == [
        ("best", None),
        ("fair", "012"),
    ]


def test_with_two_codes_left_one_of_them_is_the_best_guess():
    missed, tested = rate("123=0,3", "231=0,3"), rate("123=0,3", "200=0,1")
    assert (missed.choice, missed.luck) == ("best", "even")
    assert (tested.choice, tested.better) == ("fair", "231")
    assert "might have been the code" in tested.remarks[-1]


def test_a_deduced_win_is_skill_and_a_needless_guess_is_known():
    won, needless = rate("123=0,3", "231=0,3", "312=3,0"), rate("123=0,3", "231=0,3", "456=0,0")
    assert (won.choice, won.luck, won.kinds) == ("best", "even", ("deduction",))
    assert (needless.choice, needless.better) == ("known", "312")


def test_praise_is_true_and_a_better_guess_is_legal():
    rng = Random(1)
    for rules in shapes(1300) * 3:
        *rows, asked = random_chart(rules, rng, 4)
        rating, codes = COACH.rate(Situation(rules, rows), asked), fitting(rules, rows)
        assert (rating.better is None) == (rating.choice == "best")
        assert rating.better is None or rules.parse_code(rating.better) != asked.question
        assert "fitting every clue" not in rating.kinds or asked.question in codes
        assert "test guess" not in rating.kinds or asked.question not in codes
        assert all(remark.endswith((".", "!", "?")) for remark in rating.remarks)
        assert not rating.sampled


def test_an_idea_is_new_only_the_first_time():
    first, again = rate("123=0,1", "124=0,1"), rate("123=0,1", "124=0,1", "125=0,1")
    assert first.new_ideas == ("changing one thing",)
    assert ("changing one thing" in again.ideas, again.new_ideas) == (True, ())


def test_an_estimate_is_marked():
    assert rate("012345=0,3", "667788=1,1", rules=Rules(6)).sampled


def test_mixed_up_clues_are_rated_without_blame():
    for rating in (rate("123=0,0", "124=2,0"), rate("123=0,0", "321=1,0")):
        assert rating.luck == "even"
        assert any("mixed up" in remark for remark in rating.remarks)


def test_a_possible_code_is_not_top_when_a_test_guess_finishes_sooner():
    rating = rate("932=0,0", "447=1,1", "471=2,0", "470=2,0")
    assert rating.choice == "fair"
    assert "test guess" in rating.remarks[-1]


def exhaustive(rules):
    """Gives the total after a guess and then perfect play, trying every guess at every step."""
    clue = cache(score)

    def parts(codes, guess):
        groups = defaultdict(list)
        for code in codes:
            if code != guess:
                groups[clue(code, guess)].append(code)
        return frozenset(map(tuple, groups.values()))

    @cache
    def least(codes):
        if len(codes) == 1:
            return 1
        splits = {parts(codes, guess) for guess in every_code(rules)} - {frozenset([codes])}
        return len(codes) + min(sum(map(least, split)) for split in splits)

    return least, lambda codes, guess: len(codes) + sum(map(least, parts(codes, guess)))


@pytest.mark.parametrize(
    ("rules", "positions"),
    [(Rules(), 8), (Rules(3, 1, 5, False), 25), (Rules(2), 15), (Rules(4, 0, 6), 5)],
)
def test_small_positions_are_rated_as_an_exhaustive_search_rates_them(rules, positions):
    rng, (least, total), seen = Random(2), exhaustive(rules), set()
    most = FEW if rules.size <= 100 else 9  # the reference is slow
    for _ in range(positions):
        while not 3 <= len(codes := tuple(fitting(rules, rows := random_chart(rules, rng, 4)))) <= most:
            pass
        for guess in (*codes, *rng.sample(every_code(rules), 5)):
            rating = COACH.rate(Situation(rules, rows), Exchange(9, guess, score(codes[0], guess)))
            if rating.choice != "known":
                extra = total(codes, guess) - least(codes)
                assert rating.choice == ("fair" if 5 * extra > len(codes) else "good" if extra else "best")
            assert total(codes, rating.better or guess) == least(codes)
            seen.add(rating.choice)
    assert seen >= {"best", "good", "fair"}
