from functools import partial
from random import Random

import pytest

from numbersleuth.games.coaching.deductions import work_out
from numbersleuth.games.coaching.facts import Fact
from numbersleuth.games.coaching.hints import next_hint
from numbersleuth.games.coaching.situation import Situation
from numbersleuth.games.codebreaker.coach import COACH
from numbersleuth.games.codebreaker.codes import Rules
from numbersleuth.games.codebreaker.reasoning.deductions import DIRECT
from numbersleuth.games.codebreaker.reasoning.notes import Idea, Notes
from numbersleuth.games.codebreaker.reasoning.supposing import suppose
from numbersleuth.games.codebreaker.solver.code_sets import Codes
from numbersleuth.games.codebreaker.wording.steps import PROMPTS, explain
from tests.support.codebreaker import chart, every_code, fitting, random_chart, shapes

CLASSIC = Rules()


def true_of(code, claim):
    kind, digit, number = claim
    if kind in ("is", "not"):
        return (code[number] == digit) == (kind == "is")
    return code.count(digit) >= number if kind == "least" else code.count(digit) <= number


def proved(rules, rows, facts):
    return all((code[f.slot] == f.value) == f.holds for code in fitting(rules, rows) for f in facts)


def all_hints(rules, rows):
    """Each hint in turn, noted as it comes, down to the advice on what to guess."""
    noted, hints = frozenset(), []
    while not hints or hints[-1].facts:
        hints.append(next_hint(COACH, Situation(rules, rows), noted).deduction)
        assert not hints[-1].facts or not noted.issuperset(hints[-1].facts)
        noted = noted.union(hints[-1].facts)
    return hints


def test_every_step_follows_from_just_the_rows_and_claims_that_it_names():
    rng, ideas = Random(0), set()
    for rules in shapes(750) * 4 + shapes(130) * 30:
        rows = random_chart(rules, rng, 5)
        notes = Notes(rules, rows)
        for step in work_out(notes, (*DIRECT, partial(suppose, Codes.of(fitting(rules, rows))))):
            said = [short.text for short in explain(step, notes)]
            named = fitting(rules, [row for row in rows if row.seq in step.cites])
            left = [code for code in named if all(true_of(code, claim) for claim in step.uses)]
            assert left, said
            assert all(true_of(code, claim) for code in left for claim in step.claims), said
            ideas.add(step.idea)
            assert all(text.endswith((".", "!")) and len(text.split()) <= 35 for text in said), said
    assert ideas == set(PROMPTS) == set(Idea) - {Idea.NOTED}


def test_hints_are_proved_by_their_clues_with_none_to_spare():
    rng = Random(1)
    for rules in shapes(750):
        rows = random_chart(rules, rng, 6)
        *deductions, advice = all_hints(rules, rows)
        for hint in deductions:
            cited = [row for row in rows if row.seq in hint.clues]
            assert proved(rules, cited, hint.facts), hint.text
            assert not any(proved(rules, [r for r in cited if r is not row], hint.facts) for row in cited)
        assert advice.text.startswith(("Try ", "Only one code"))


@pytest.mark.parametrize("rules", [CLASSIC, Rules(4, 1, 6), Rules(4, 0, 6, repeats=False)])
def test_hints_lead_all_the_way_to_a_code_that_is_known(rules):
    rng = Random(2)
    for _ in range(15):
        rows = [row for row in random_chart(rules, rng, 9) if row.answer.exact < rules.length]
        if len(codes := fitting(rules, rows)) == 1:
            *deductions, advice = all_hints(rules, rows)
            found = {(fact.slot, fact.value) for hint in deductions for fact in hint.facts if fact.holds}
            assert found == set(enumerate(codes[0]))
            assert advice.text == f"Only one code fits every clue: {codes[0]}. Try it!"


def test_the_simplest_hint_comes_first_and_noted_ones_are_skipped():
    first, second, third, *_ = all_hints(CLASSIC, chart("456=0,1", "127=1,0", "123=0,0"))
    assert (first.text, first.clues) == ("123 got no match, so 1, 2 and 3 are not in the code.", (3,))
    assert set(first.facts) == {Fact(slot, digit, False) for slot in range(3) for digit in "123"}
    assert second.text.startswith("456 got no smileys")
    assert (third.clues, third.facts) == ((2, 3), (Fact(2, "7", True),))


def test_what_notes_cannot_hold_is_explained_along_with_the_hint():
    texts = [hint.text for hint in all_hints(CLASSIC, chart("123=0,0", "512=0,1", "152=0,1"))]
    assert any(
        "so 5 is in the code. We know" in text and text.endswith("third digit is 5.") for text in texts
    )


def test_a_suggestion_is_called_a_test_guess_just_when_it_cannot_be_the_code():
    rng, labelled = Random(3), set()
    for _ in range(30):
        rows = random_chart(CLASSIC, rng, 3)
        if (text := all_hints(CLASSIC, rows)[-1].text).startswith("Try "):
            assert text[4:7] in every_code(CLASSIC)
            assert ("test guess" in text) == (text[4:7] not in fitting(CLASSIC, rows))
            labelled.add("test guess" in text)
    assert labelled == {True, False}
