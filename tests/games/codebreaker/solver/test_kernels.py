"""Every compiled loop, against `score` and against the NumPy that stands in for it."""

import subprocess
import sys

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from numbersleuth.games.codebreaker import score
from numbersleuth.games.codebreaker.codes import Rules
from numbersleuth.games.codebreaker.solver import code_sets as space
from numbersleuth.games.codebreaker.solver import greedy, kernels
from numbersleuth.games.codebreaker.solver.clue_table import ClueTable, plain_glance
from numbersleuth.games.codebreaker.solver.code_sets import Codes, all_codes, code_text
from numbersleuth.games.codebreaker.solver.greedy import METRICS, OUTLOOK, compiled_costs, plain_costs
from tests.support.codebreaker import code_sets, every_code, part_sizes


def shape(rules):
    return rules.length, rules.lowest, rules.highest


def texts_of(places, rules):
    return [code_text(code, rules.length) for code in places.tolist()]


def renamed(rules, texts):
    places = Codes.of(texts).places
    kernels.rename(places, kernels.renaming(*shape(rules), places))
    return texts_of(places, rules)


def test_the_layout_is_the_same_in_both_files():
    for name in ("SLOT_BITS", "BAG_BITS", "MARK_BASE", "EVERY_SLOT"):
        assert getattr(kernels, name) == getattr(space, name)


@given(code_sets(160_000, 150))
@settings(max_examples=60)
def test_costs_agree_with_score(case):
    rules, texts = case
    codes, tried = Codes.of(texts), [*texts[:5], *all_codes(rules).sample(15)]
    parts = [np.array([0, *part_sizes(texts, guess)]) for guess in tried]
    for metric in (*METRICS.values(), OUTLOOK):
        expected = [(max if metric.worst else sum)(metric.weigh(sizes)) for sizes in parts]
        assert plain_costs(codes, Codes.of(tried), metric).tolist() == expected
        assert compiled_costs(codes, Codes.of(tried), metric).tolist() == expected


def test_costs_agree_over_many_chunks_of_six_digit_guesses():
    codes = all_codes(Rules(6, 5, 9)).sample(200)
    guesses = all_codes(Rules(6)).sample(3 * kernels.CHUNK + 7)
    assert (compiled_costs(codes, guesses, OUTLOOK) == plain_costs(codes, guesses, OUTLOOK)).all()


@given(code_sets(1000, 30))
@settings(max_examples=40)
def test_distinct_guesses_keep_the_lowest_of_every_kind(case):
    rules, texts = case
    guesses = Codes(
        rules.length, *kernels.distinct_guesses(*shape(rules), rules.repeats, Codes.of(texts).places)
    )
    lowest = {tuple(part_sizes(texts, guess)): guess for guess in reversed(every_code(rules))}
    assert set(lowest.values()) <= set(guesses) <= set(every_code(rules))
    assert guesses.bags.tolist() == Codes.of(list(guesses)).bags.tolist()


@given(code_sets(50_000, 200))
@settings(max_examples=60)
def test_numpy_lists_the_same_distinct_guesses(case):
    rules, texts = case
    for codes in (Codes.of(texts), all_codes(rules).fitting([(texts[0], score(texts[-1], texts[0]))])):
        places, bags = kernels.distinct_guesses(*shape(rules), rules.repeats, codes.places)
        plain = greedy.distinct_guesses(rules, codes)
        assert np.array_equal(plain.places, places)
        assert np.array_equal(plain.bags, bags)


def test_weights_do_not_overflow_where_numpy_counts_in_32_bits():
    for metric in (*METRICS.values(), OUTLOOK):
        assert metric.weigh(np.array([10**6], np.int32)) == metric.weigh(np.array([10**6], np.int64))


def test_an_opening_has_one_guess_for_each_pattern():
    places, _ = kernels.distinct_guesses(3, 0, 9, True, all_codes(Rules()).places)
    assert texts_of(places, Rules()) == ["000", "001", "010", "011", "012"]


@given(code_sets(50_000, 25))
def test_renaming_keeps_codes_legal_and_every_clue_between_them(case):
    rules, texts = case
    after = renamed(rules, texts)
    assert [rules.parse_code(code) for code in after] == sorted(set(after))
    clues = [sorted(sorted(score(a, b) for a in codes) for b in codes) for codes in (texts, after)]
    assert clues[0] == clues[1]


def test_sets_of_one_shape_get_one_name():
    assert renamed(Rules(), ["120", "123", "455", "771"]) == renamed(Rules(), ["089", "389", "664", "922"])


@given(code_sets(5000, 60))
def test_split_gives_the_parts_of_three_or_more(case):
    rules, texts = case
    guess, codes = all_codes(rules).sample(2)[1], Codes.of(texts)
    parts, ends = np.empty(len(texts), np.int64), np.empty(32, np.int64)
    count = kernels.split(*shape(rules), codes.places, space.masks(guess)[0], parts, ends)
    found = [texts_of(part, rules) for part in np.split(parts, ends[:count])[:-1]]
    clues = sorted({score(text, guess) for text in texts})
    expected = ([text for text in texts if score(text, guess) == clue] for clue in clues)
    assert found == [renamed(rules, part) for part in expected if len(part) > 2]


@given(code_sets(300, 12))
@settings(max_examples=40)
def test_fingerprints_are_equal_just_when_the_parts_are(case):
    rules, texts = case
    guesses = all_codes(rules)
    prints = kernels.fingerprints(rules.length, Codes.of(texts).places, guesses.places, guesses.bags)
    divisions = []
    for guess in guesses:
        clues = {text: score(text, guess) for text in texts if text != guess}
        divisions.append(frozenset(frozenset(t for t in clues if clues[t] == c) for c in clues.values()))
    assert len(set(zip(prints.tolist(), divisions, strict=True))) == len(set(prints)) == len(set(divisions))


@given(code_sets(800, 40), st.sampled_from([1, 3, 1000]))
@settings(max_examples=40)
def test_glances_raise_the_floors_of_the_largest_parts_first(case, enough):
    rules, texts = case
    table, every, guess = ClueTable(rules), every_code(rules), rules.size // 3
    codes = np.searchsorted(every, texts)
    sizes = table.sizes(codes, np.array([guess]))[:, 0].copy()
    expected = 2 * sizes - 1
    for clue, part in table.parts(codes, guess):
        if (expected - (2 * sizes - 1)).sum() < enough:
            inside = [every[code] for code in part]
            each = ((2 * np.array(part_sizes(inside, other)) - 1).sum() for other in every)
            expected[clue] = len(part) + min(each)
    for glance in (kernels.glance, plain_glance):
        floors = 2 * sizes - 1
        gained = glance(table.flags, table.clues[guess], codes, sizes, floors, enough)
        assert (floors.tolist(), gained) == (expected.tolist(), (expected - (2 * sizes - 1)).sum())


def test_small_presets_are_played_and_coached_without_numba():
    script = """if True:
        import sys
        from random import Random
        from numbersleuth.games.codebreaker import score
        from numbersleuth.games.coaching.hints import next_hint
        from numbersleuth.games.coaching.situation import Situation
        from numbersleuth.games.codebreaker.coach import COACH as coach, players
        from numbersleuth.games.codebreaker.solver.remaining import pairs, remaining
        from numbersleuth.games.codebreaker.rules import GAME
        from numbersleuth.games.core.state import LEVELS, Exchange
        rng = Random(0)
        for rules in map(GAME.rules, ("beginner", "classic", "pegs")):
            coach.puzzle(rules, "hard", rng)
            for level in LEVELS:
                rows, secret = [], GAME.random_secret(rules, rng)
                while not rows or rows[-1].question != secret:
                    next_hint(coach, Situation(rules, rows), frozenset())
                    guess = players.choose(rules, remaining(rules, rows), pairs(rows), level, rng)
                    rows.append(Exchange(len(rows), guess, score(secret, guess)))
                    coach.rate(Situation(rules, rows[:-1]), rows[-1])
        print("numba" in sys.modules)
    """
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout == "False\n", done.stderr
