"""Every game judges a choice apart from its luck, and luck by one rule."""

from collections import Counter
from dataclasses import replace
from math import log2

import pytest

from numbersleuth.games.coaching.ratings import Bands, caution_for, luck_of
from numbersleuth.games.coaching.situation import Situation


def questions(small):
    """Each with the clues before it, and how many secrets would give each answer."""
    for seed in range(12):
        *clues, asked = small.situation(1 + seed % 4, seed).clues
        sizes = Counter(small.truth(secret, asked.question) for secret in small.fitting(clues))
        yield Situation(small.rules, tuple(clues)), asked, sizes


def test_a_preview_counts_each_answer_that_can_still_be_given(small):
    for situation, asked, sizes in questions(small):
        assert dict(small.coach.preview(situation, asked.question).outcomes) == sizes


def test_the_answer_decides_the_luck_and_never_the_choice(small):
    seen = set()
    for situation, asked, sizes in questions(small):
        ratings = {answer: small.coach.rate(situation, replace(asked, answer=answer)) for answer in sizes}
        assert len({repr((r.choice, r.better, r.found, r.kept, r.ideas)) for r in ratings.values()}) == 1
        # A No loses the turn, and a win leaves nothing to find.
        costs = {
            a: not a if isinstance(a, bool) else 0 if small.game.finds(small.rules, a) else n
            for a, n in sizes.items()
        }
        for answer, rating in ratings.items():
            worse = sum(n for other, n in sizes.items() if costs[other] > costs[answer])
            better = sum(n for other, n in sizes.items() if costs[other] < costs[answer])
            assert (rating.luck == "lucky") == (5 * worse >= 3 * sizes.total())
            assert (rating.luck == "unlucky") == (5 * better >= 3 * sizes.total())
            # Only a fine question that risks the turn is shown a safer one.
            assert rating.choice != "best" or rating.better is None or rating.kept["level"] < 4
            seen.add(rating.luck)
    assert seen == {"lucky", "even", "unlucky"}


def test_more_information_never_gets_fewer_tokens_and_only_a_turn_that_can_be_kept_is_rated(small):
    situation, seen = small.situation(1, 0), []
    secrets = small.fitting(situation.clues)
    for seed in range(12):
        (asked,) = small.situation(1, seed).clues
        sizes = Counter(small.truth(secret, asked.question) for secret in secrets)
        rating = small.coach.rate(situation, replace(asked, answer=next(iter(sizes))))
        seen.append(
            (round(-sum(n * log2(n / len(secrets)) for n in sizes.values()), 6), rating.found["level"])
        )
        assert bool(rating.kept) == (small.game.key == "where" and len(sizes) > 1)
    levels = [level for _, level in sorted(seen)]
    assert levels == sorted(levels)
    assert levels[0] == 0 < levels[-1]


def test_asking_again_is_known_and_comes_with_a_better_question(small):
    situation = small.situation(1, 0)
    rating = small.coach.rate(situation, replace(situation.clues[0], seq=2))
    assert (rating.choice, rating.luck, rating.caution) == ("known", "even", None)
    assert rating.better


def test_after_clues_in_conflict_nothing_is_judged(small):
    situation, (asked,) = small.muddled(0), small.situation(1, 5).clues
    rating = small.coach.rate(situation, asked)
    assert (rating.choice, rating.luck, rating.better) == ("fair", "even", None)
    assert "can’t be judged" in rating.remarks[0]
    assert small.coach.preview(situation, asked.question).outcomes == ()


@pytest.mark.parametrize(
    ("outcomes", "luck"),
    [
        ({"got": 1, "other": 1}, "even"),
        ({"got": 41, "other": 59}, "even"),
        ({"got": 2, "other": 3}, "lucky"),
        ({"got": 3, "other": 2}, "even"),
        ({"got": 4, "a": 3, "b": 3}, "unlucky"),
        ({"other": 5}, "even"),
    ],
)
def test_luck_takes_three_chances_in_five(outcomes, luck):
    assert luck_of(outcomes, "got") == luck


def test_a_band_includes_its_edge():
    assert [Bands(1, 3).choice(loss) for loss in range(5)] == ["best", "best", "good", "good", "fair"]


def test_a_final_guess_that_would_probably_lose_is_a_long_shot():
    chances = (0, 5), (1, 288), (1, 3), (1, 2), (1, 1)
    assert [caution_for(*chance) for chance in chances] == ["misfit", "long_shot", "long_shot", None, None]
