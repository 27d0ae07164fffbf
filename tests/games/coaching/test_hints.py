"""Every game gives its hints in the same order."""

from itertools import product

from numbersleuth.games.coaching.facts import Fact
from numbersleuth.games.coaching.hints import next_hint

SEEDS = range(8)


def facts_of(small):
    return [Fact(*cell) for cell in product(range(len(small.grid.slots)), small.grid.values, (True, False))]


def certain_in(small, situation):
    left = small.fitting(situation.clues)
    return [f for f in facts_of(small) if all((secret[f.slot] == f.value) == f.holds for secret in left)]


def just_enough(situation, hint, enough):
    named = [clue for clue in situation.clues if clue.seq in hint.deduction.clues]
    return enough(named) and not any(enough([c for c in named if c is not spare]) for spare in named)


def proved(small, situation, hint):
    return just_enough(situation, hint, lambda some: small.proves(some, hint.deduction.facts))


def test_clues_in_conflict_come_before_any_note(small):
    for seed in SEEDS:
        situation = small.muddled(seed)
        hint = next_hint(small.coach, situation, facts_of(small))
        assert not hint.deduction.facts
        assert "must have been a slip" in hint.deduction.text
        assert just_enough(situation, hint, lambda some: not small.fitting(some))


def test_a_wrong_note_comes_before_any_deduction(small):
    mended = set()
    for seed in SEEDS:
        situation = small.situation(6, seed)
        for fact in certain_in(small, situation)[::3]:
            hint = next_hint(small.coach, situation, {fact.opposite})
            assert hint.deduction.facts == (fact,)
            assert hint.prompt.startswith(f"Check your notes about {small.grid.slots[fact.slot]}.")
            assert hint.deduction.steps[0].text.startswith("Your notes say that")
            assert fact in hint.deduction.steps[-1].facts
            assert proved(small, situation, hint)
            mended.add(fact.holds)
    assert mended == {True, False}


def test_a_wrong_ring_comes_before_a_wrong_cross(small):
    situation = small.situation(30, 0)
    true = certain_in(small, situation)
    ring, cross = next(f for f in true if f.holds), next(f for f in reversed(true) if not f.holds)
    assert next_hint(small.coach, situation, {ring.opposite, cross.opposite}).deduction.facts == (cross,)


def test_a_note_that_is_only_a_guess_changes_nothing(small):
    situation = small.situation(1, 0)
    true, plain = certain_in(small, situation), next_hint(small.coach, situation, ())
    guesses = [fact for fact in facts_of(small) if fact not in true and fact.opposite not in true]
    assert guesses
    assert {next_hint(small.coach, situation, {guess}) for guess in guesses} == {plain}


def test_deductions_are_new_and_proved_and_then_comes_advice(small):
    given = 0
    for seed in SEEDS:
        situation, noted = small.situation(2 + 2 * seed, seed), set()
        while facts := (hint := next_hint(small.coach, situation, noted)).deduction.facts:
            assert not noted.issuperset(facts)
            assert proved(small, situation, hint)
            noted.update(facts)
            given += 1
        assert hint == small.coach.advise(situation.distinct())
        if len(left := small.fitting(situation.clues)) == 1:
            assert {(fact.slot, fact.value) for fact in noted if fact.holds} == set(enumerate(left[0]))
    assert given > 2 * len(SEEDS)


def test_a_ring_saves_the_crosses_around_it(small):
    situation = small.situation(80, 1)
    (secret,) = small.fitting(situation.clues)
    rings = {Fact(slot, value, True) for slot, value in enumerate(secret)}
    assert not next_hint(small.coach, situation, rings).deduction.facts


def test_marks_outside_the_grid_are_passed_over(small):
    situation, strays = small.situation(4, 2), {Fact(99, "1", True), Fact(0, "x", True), Fact(0, "", False)}
    assert next_hint(small.coach, situation, strays) == next_hint(small.coach, situation, ())
