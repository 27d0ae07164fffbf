import re
from random import Random

import pytest

from numbersleuth.games.coaching.facts import Fact
from numbersleuth.games.coaching.hints import next_hint
from numbersleuth.games.coaching.situation import Situation
from numbersleuth.games.disguises.coach import COACH
from numbersleuth.games.disguises.letters import Rules
from numbersleuth.games.disguises.reasoning.notes import Idea, Notes, lines
from numbersleuth.games.disguises.reasoning.solving import solve
from numbersleuth.games.disguises.wording.steps import explain, prompt

CLASSIC = Rules()


def every_hint(rules, clues):
    noted = frozenset()
    while facts := (hint := next_hint(COACH, Situation(rules, clues), noted)).deduction.facts:
        assert noted.isdisjoint(facts)
        noted = noted.union(facts)
        yield hint.deduction


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("C+D=E A+B=A", "A + B = A. Adding B changes nothing, so B must be 0."),
        ("A*B=C", "A × B = C can only be 2 × 3 = 6 or 2 × 4 = 8, either way round. So C must be 6 or 8,"),
        ("A-B=none", "A − B is not a letter, so A is smaller than B."),
        ("A+B=A C*D=C", "We know that 0 is taken. So C isn’t 0. That means D must be 1."),
        ("A+B=A C*D=C E-D=D D+E=F", "D is 1 and E is 2, so D + E = F says 1 + 2 = F. So F must be 3."),
    ],
)
def test_reasons_are_in_plain_words(reference, text, expected):
    assert any(expected in deduction.text for deduction in every_hint(CLASSIC, reference.clues(text)))


def test_the_simplest_deduction_comes_first_and_true_notes_are_skipped(reference):
    clues = reference.clues("C*D=E A+B=A")
    first = next_hint(COACH, Situation(CLASSIC, clues), frozenset()).deduction
    assert (first.clues, first.facts) == ((2,), (Fact(1, "0", True),))
    assert next_hint(COACH, Situation(CLASSIC, clues), frozenset(first.facts)).deduction.clues == (1,)


def test_with_no_zero_a_product_that_changes_nothing_unmasks_one(reference):
    (first, *_) = every_hint(Rules(4, 1), reference.clues("A*B=A"))
    assert first.text == "A × B = A. Multiplying by B changes nothing, so B must be 1."


@pytest.mark.parametrize("seed", range(36))
def test_hints_are_true_on_clues_with_none_to_spare(reference, seed):
    rng = Random(seed)
    rules = Rules(10 if seed % 3 == 0 else 6) if seed < 24 else Rules(4 + seed % 6, 1)
    clues = reference.random_clues(rules.size, rng.randrange(2, rules.size + 4), rng, rules.lowest)

    def proved(some, facts):
        return all(map(COACH.knowledge(Situation(rules, some)).proves, facts))

    deductions = list(every_hint(rules, clues))
    for deduction in deductions:
        used = [clue for clue in clues if clue.seq in deduction.clues]
        assert proved(used, deduction.facts)
        assert {fact.value for fact in deduction.facts} <= set(rules.digits)
        assert not any(proved([c for c in used if c is not spare], deduction.facts) for spare in used)
        assert set(re.findall(r"[A-J] [+−×÷] [A-J](?= is not)", deduction.text)) <= {
            str(c.question) for c in used
        }
    placed = {fact.slot for deduction in deductions for fact in deduction.facts if fact.holds}
    assert placed == {
        slot for slot, left in enumerate(COACH.knowledge(Situation(rules, clues)).possible) if len(left) == 1
    }


@pytest.mark.parametrize(("sizes", "lowest"), [([6, 10], 0), ([4, 6, 9], 1)])
def test_every_step_follows_from_what_it_rests_on_and_its_sums_are_right(reference, sizes, lowest):
    ideas = set()
    for seed in range(120):
        rng = Random(seed)
        rules = Rules(rng.choice(sizes), lowest)
        clues = reference.random_clues(rules.size, rules.size, rng, lowest)
        for step in solve(Notes.blank(rules), lines(rules, clues)):
            ideas.add(step.idea)
            cited = {seq for each in (step, *step.needs) for seq in each.cites}
            known = COACH.knowledge(Situation(rules, [clue for clue in clues if clue.seq in cited]))
            assert step.facts
            assert all(map(known.proves, step.facts))
            assert all(len(short.text.split()) <= 35 for short in explain(step))
            text = " ".join(short.text for short in explain(step))
            assert re.fullmatch(r"[A-Z](?!.*(  | \.| ,|\.\.)).*\.", text), text
            assert prompt(step).endswith("?")
            assert not (lowest and "0" in text + prompt(step)), text
            for x, sign, y, z, denied in re.findall(r"(\d) ([+−×÷]) (\d) = (\d)(\. That isn’t true)?", text):
                x, y, z = int(x), int(y), int(z)
                true = {"+": x + y == z, "−": x - y == z, "×": x * y == z, "÷": y * z == x}[sign]
                assert true != bool(denied), text
    assert ideas == set(Idea) - ({Idea.NOT_ZERO} if lowest else set())


def test_with_nothing_to_deduce_it_suggests_a_question():
    deduction = next_hint(COACH, Situation(CLASSIC), frozenset()).deduction
    assert deduction.text.startswith("Try asking A + B.")
    assert not deduction.facts
