"""Codebreaker by brute force, from `score` alone, to hold the solver and the coach against."""

from collections import Counter
from functools import cache, lru_cache
from itertools import permutations, product

from hypothesis import strategies as st

from numbersleuth.games.codebreaker import Clue, score
from numbersleuth.games.codebreaker.codes import Rules
from numbersleuth.games.core.state import Exchange

EVERY_SHAPE = [
    Rules(length, lowest, highest, repeats)
    for length in range(2, 7)
    for lowest, highest in ((0, 1), (7, 9), (2, 5), (1, 5), (4, 9), (0, 6), (0, 9))
    for repeats in (True, False)
    if Rules(length, lowest, highest, repeats).size
]


def shapes(most):
    return [rules for rules in EVERY_SHAPE if rules.size <= most]


@lru_cache(maxsize=64)
def every_code(rules):
    digits, length = rules.digits, rules.length
    codes = product(digits, repeat=length) if rules.repeats else permutations(digits, length)
    return ["".join(code) for code in codes]


@st.composite
def code_sets(draw, most_in_game, most_in_set):
    """Rules, and some of their codes in order: either any at all, or some that share a clue."""
    rules = draw(st.sampled_from(shapes(most_in_game)))
    rng, codes = draw(st.randoms(use_true_random=True)), every_code(rules)
    secret = rng.choice(codes)
    while len(codes) > most_in_set and draw(st.booleans()):
        guess = rng.choice(every_code(rules))
        codes = [code for code in codes if score(code, guess) == score(secret, guess)]
    count = len(codes) if len(codes) <= most_in_set else rng.randint(1, most_in_set)
    return rules, sorted(rng.sample(codes, count))


def chart(*rows):
    """Rows from text such as `123=0,1`."""
    split = (row.replace("=", ",").split(",") for row in rows)
    return [Exchange(seq, guess, Clue(int(e), int(m))) for seq, (guess, e, m) in enumerate(split, 1)]


def random_chart(rules, rng, most):
    secret, *guesses = rng.choices(every_code(rules), k=rng.randint(2, most + 1))
    return [Exchange(seq, guess, score(secret, guess)) for seq, guess in enumerate(guesses, 1)]


def fitting(rules, rows):
    return [code for code in every_code(rules) if all(score(code, r.question) == r.answer for r in rows)]


def part_sizes(codes, guess):
    """Without the code that the guess would win on."""
    return sorted(Counter(score(code, guess) for code in codes if code != guess).values())


def exhaustive_total(rules, texts):
    """Every guess at every step, with no bound and no symmetry."""
    clues = {guess: {text: score(text, guess) for text in texts} for guess in every_code(rules)}

    @cache
    def total(codes):
        divisions = set()
        for guess, clue in clues.items():
            parts = {}
            for code in codes - {guess}:
                parts.setdefault(clue[code], set()).add(code)
            divisions.add(frozenset(map(frozenset, parts.values())))
        return len(codes) + min(sum(map(total, parts)) for parts in divisions if codes not in parts)

    return total(frozenset(texts))


def turns_taken(tree, secret):
    turns = 1
    while tree["guess"] != secret:
        exact, misplaced = score(secret, tree["guess"])
        tree, turns = tree["next"][f"{exact},{misplaced}"], turns + 1
    return turns


def total_and_worst(tree, rules):
    """Play every secret, and check that every guess in the tree is legal."""
    legal, nodes = set(every_code(rules)), [tree]
    for node in nodes:
        assert node["guess"] in legal
        assert f"{rules.length},0" not in node.get("next", {})
        nodes.extend(node.get("next", {}).values())
    turns = [turns_taken(tree, secret) for secret in every_code(rules)]
    return sum(turns), max(turns)
