from collections import defaultdict
from functools import cache
from random import Random

from numbersleuth.games.coaching.situation import Situation
from numbersleuth.games.core.state import Exchange
from numbersleuth.games.disguises.coach import COACH
from numbersleuth.games.disguises.letters import Calculation, Guess, Rules, calculations

CLASSIC, SMALL = Rules(), Rules(6)


def rate(reference, text):
    *before, asked = reference.clues(text)
    return COACH.rate(Situation(CLASSIC, before), asked)


def test_a_preview_lists_only_answers_that_can_be_given(reference):
    outcomes = dict(COACH.preview(Situation(CLASSIC), Calculation("B", "+", "A")).outcomes)
    assert (outcomes["A"], outcomes["none"], sum(outcomes.values())) == (
        362_880,
        1_612_800,
        3_628_800,
    )
    zero = reference.clues("A+B=A")
    assert COACH.preview(Situation(CLASSIC, zero), Calculation("C", "*", "B")).outcomes == (("B", 362_880),)
    assert COACH.preview(Situation(CLASSIC, zero), Guess("0123456789")).outcomes == (("wrong", 362_880),)
    assert COACH.preview(Situation(CLASSIC, zero), Guess("1023456789")).outcomes == (
        ("right", 1),
        ("wrong", 362_879),
    )


def test_adding_is_the_best_opening(reference):
    ratings = [rate(reference, text) for text in ("A+B=C", "A/B=C")]
    assert [(rating.choice, rating.better) for rating in ratings] == [("best", None), ("fair", "A + B")]


def test_it_praises_what_was_found(reference):
    assert "from 3,628,800 to 362,880, which was enough to unmask B." in rate(reference, "A+B=A").remarks[1]
    assert "using a known letter" in rate(reference, "A+B=A C*D=C D+E=F").kinds


def test_trying_another_sign_is_a_new_idea_once(reference):
    texts = "A+B=A", "A+B=A C*D=C", "A+B=A C*D=C E*F=G"
    assert [rate(reference, text).new_ideas for text in texts] == [(), ("multiplying",), ()]


def test_a_known_answer_comes_with_a_better_question(reference):
    rating = rate(reference, "A+B=A C-B=C")
    assert rating.choice == "known"
    assert "B" not in rating.better


def test_guesses(reference):
    def rating(text, digits, answer):
        rated = COACH.rate(Situation(SMALL, reference.clues(text)), Exchange(9, Guess(digits), answer))
        return rated.choice, rated.luck, " ".join(rated.remarks)

    assert rating("C-B=B B+C=D B+D=E B+E=F", "012345", "right")[:2] == ("best", "even")
    assert rating("C-B=B", "012345", "right")[:2] == ("fair", "lucky")
    assert "It didn’t fit “C − B = B”." in rating("A+B=B C-B=B", "013245", "wrong")[2]


def test_conflicting_answers_are_not_judged(reference):
    assert "doesn’t fit" in rate(reference, "A+B=A C+D=C").remarks[1]
    assert "can’t be judged" in rate(reference, "A+B=A C+D=C E+F=G").remarks[0]
    assert not COACH.preview(
        Situation(CLASSIC, reference.clues("A+B=A C+D=C")), Calculation("E", "+", "F")
    ).outcomes


def test_a_missed_guess_speaks_of_no_other_side(reference):
    rated = COACH.rate(Situation(SMALL, reference.clues("C-B=B")), Exchange(9, Guess("012345"), "wrong"))
    assert rated.remarks[1] == "It missed. Another question would have made it safer."
    assert (rated.choice, rated.caution) == ("fair", "long_shot")
    broken = COACH.rate(Situation(SMALL, reference.clues("C-B=B")), Exchange(9, Guess("013245"), "wrong"))
    assert (broken.choice, broken.caution) == ("known", "misfit")


def test_small_positions_are_rated_as_an_exhaustive_search_rates_them(reference):
    rng, questions, answer = Random(3), {str(c): c for c in calculations(6)}, cache(reference.answer)

    def parts(secrets, question):
        groups = defaultdict(list)
        for secret in secrets:
            groups[answer(secret, question)].append(secret)
        return frozenset(map(tuple, groups.values()))

    @cache
    def least(secrets):
        splits = {parts(secrets, question) for question in questions.values()} - {frozenset([secrets])}
        return min((len(secrets) + sum(map(least, split)) for split in splits), default=0)

    seen = set()
    for _ in range(20):
        while not 3 <= len(left := reference.fitting(6, clues := reference.random_clues(6, 3, rng))) <= 14:
            pass
        extra = {
            name: len(left) + sum(map(least, parts(left, question))) - least(tuple(left))
            for name, question in questions.items()
            if len(parts(left, question)) > 1
        }
        for name, more in extra.items():
            rated = COACH.rate(
                Situation(SMALL, clues), Exchange(9, questions[name], answer(left[0], questions[name]))
            )
            assert rated.choice == ("fair" if 3 * more > len(left) else "good" if more else "best")
            assert extra[rated.better or name] == 0
            seen.add(rated.choice)
    assert seen == {"best", "good", "fair"}
