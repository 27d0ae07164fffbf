"""Every hint, proof and worked solution comes in short steps, and each step follows from those before it."""

import re
from dataclasses import replace
from random import Random

import pytest

from numbersleuth.games.coaching.explaining import why
from numbersleuth.games.coaching.facts import Fact, certain
from numbersleuth.games.coaching.hints import next_hint
from numbersleuth.games.coaching.puzzles import GRADES
from numbersleuth.games.coaching.short_steps import Sentence, short_steps, spread
from numbersleuth.games.coaching.situation import Situation
from numbersleuth.games.core.state import Exchange
from numbersleuth.games.registry import GAMES, find_coach
from numbersleuth.games.where import Board, Question
from numbersleuth.games.where.rules import Asked, Rules
from tests.games.where import plain_houses as plain

PRESETS = [(key, preset) for key, game in GAMES.items() for preset in game.presets]
SUPPOSITIONS = re.compile(r"(-|sf*c+r+)*")


def check_form(steps, clues):
    assert steps
    for step in steps:
        assert len(step.text.split()) <= 35, step.text
        assert re.fullmatch(r"[A-Z\d](?!.*(  | [.,]|\.\.|None)).*[.!”]", step.text), step.text
        assert set(step.clues) <= {clue.seq for clue in clues}
        if step.stage in ("suppose", "follow", "clash"):
            assert not step.facts
        assert not (step.stage == "rub out" and step.pencilled)
    assert SUPPOSITIONS.fullmatch("".join((step.stage or "-")[0] for step in steps))


def check_help(coach, situation, rng, hints=12):
    """Some hints in a row, a wrong note, and some proofs."""
    noted = set()
    for _ in range(hints):
        hint = next_hint(coach, situation, noted)
        assert len(hint.prompt.split()) <= 35
        check_form(hint.deduction.steps, situation.clues)
        assert {fact for step in hint.deduction.steps for fact in step.facts} >= set(hint.deduction.facts)
        noted.update(hint.deduction.facts)
        if not hint.deduction.facts:
            break
    true = certain(coach.game.grid(situation.rules), coach.knowledge(situation))
    for fact in rng.sample(true, min(3, len(true))):
        steps = next_hint(coach, situation, {fact.opposite}).deduction.steps
        check_form(steps, situation.clues)
        assert fact in steps[-1].facts
        assert all(made in true for step in steps for made in step.facts)


@pytest.mark.parametrize(("key", "preset"), PRESETS)
def test_every_preset_and_grade_is_explained_in_short_steps(key, preset):
    game, coach, rng = GAMES[key], find_coach(key), Random(preset)
    rules = game.rules(preset)
    for grade in GRADES:
        puzzle = coach.puzzle(rules, grade, rng)
        for deduction in puzzle.steps:
            check_form(deduction.steps, puzzle.clues)
        check_help(coach, Situation(rules, puzzle.clues[: None if grade == "hard" else -1]), rng, hints=6)
        asked = (game.random_question(rules, rng) for _ in range(rng.randrange(2, 10)))
        clues = (Exchange(n, q, game.truth(rules, puzzle.solution, q)) for n, q in enumerate(asked, 1))
        check_help(coach, Situation(rules, tuple(clues)), rng, hints=6)


@pytest.mark.parametrize("board", plain.LARGE_BOARDS, ids=str)
def test_questions_of_every_kind_are_explained_in_short_steps(board):
    clues = tuple(plain.random_clues(board, 16, 0)[1])
    check_help(find_coach("where"), Situation(Rules(board), clues), Random(0), hints=30)


def test_a_long_question_is_read_back_or_pointed_at():
    coach, rules = find_coach("where"), Rules(Board())
    long = " or ".join(f"is {number} in the top left" for number in range(1, 9))
    chain = " or ".join(
        f"is {n} in the {room}" for n in (1, 2, 3, 4) for room in ("top left", "bottom right")
    )
    mixed = (
        "is 1 on the left or is 2 in the top middle or is 3 in the bottom right or is 4 in the top right or "
    )
    mixed += "is 5 in the bottom left or is 6 in the bottom middle"
    texts = []
    for words in (long, chain, mixed):
        situation = Situation(rules, tuple(plain.typed(f"{words}? No")))
        check_help(coach, situation, Random(0))
        texts.append(next_hint(coach, situation, ()).deduction.steps[0])
    assert "Read this long question again. Its answer was No." in texts[2].text
    assert texts[2].clues == (1,)
    rambling = Exchange(1, Asked("um " * 40 + "is 3 top left", Question.place(rules.board, 3, 0)), True)
    assert "“Is 3 in the top left?”" in next_hint(coach, Situation(rules, (rambling,)), ()).deduction.text


def holding(secrets, facts):
    return [secret for secret in secrets if all((secret[f.slot] == f.value) == f.holds for f in facts)]


def check_logic(small, clues, steps):
    """By brute force. A step may use only the clues that have been read so far."""
    read, trial = set(), None
    for step in steps:
        read.update(step.clues)
        left = small.fitting([clue for clue in clues if clue.seq in read])
        if step.stage == "suppose":
            trial = step.pencilled  # empty if a page has no mark for what is supposed
        elif trial and step.stage == "follow":
            assert holding(left, trial) == holding(left, step.pencilled), step.text
        elif trial and step.stage == "rub out":
            assert not holding(left, trial), step.text
        assert holding(left, step.facts) == left, step.text
        if not step.stage:
            assert holding(left, step.recalled) == left, step.text


def test_each_step_of_a_proof_or_solution_follows_from_the_clues_read_so_far(small):
    stages = set()
    for seed in range(4):
        puzzle = small.coach.puzzle(small.rules, "hard", rng := Random(seed))
        check_logic(small, puzzle.clues, [step for each in puzzle.steps for step in each.steps])
        for situation in (Situation(small.rules, puzzle.clues), small.situation(5, seed).distinct()):
            true = certain(small.grid, small.coach.knowledge(situation))
            for fact in rng.sample(true, min(4, len(true))):
                steps = why(small.coach, situation, fact).steps
                check_logic(small, situation.clues, steps)
                assert fact in steps[-1].facts
                stages.update(step.stage for step in steps)
    assert stages == {None, "suppose", "follow", "clash", "rub out"}


def test_trying_cases_says_so_and_pencils_in_real_ones(small):
    shown = 0
    for seed in range(6):
        situation = small.situation(1 + seed, seed).distinct()
        for fact in certain(small.grid, small.coach.knowledge(situation))[::5]:
            proof = small.coach.proof(situation, [fact])
            needed = [clue for clue in situation.clues if clue.seq in proof]
            steps = small.coach.cases(replace(situation, clues=tuple(needed)), fact)
            check_form(steps, needed)
            assert "It takes trying cases" in steps[0].text
            assert fact in steps[-1].facts
            for step in steps[1:]:
                slots = [mark.slot for mark in step.pencilled]
                if not step.clues or not slots or len(set(slots)) < len(slots):
                    continue
                # Either a way that fits every clue, or a near miss that breaks just the one that is lit.
                tries, shown = holding(small.secrets, step.pencilled), shown + 1
                others = [clue for clue in needed if clue.seq not in step.clues]
                if set(tries).isdisjoint(small.fitting(needed)):
                    assert len(step.clues) == 1
                    assert set(tries) <= set(holding(small.fitting(others), [fact.opposite]))
                else:
                    assert set(tries) <= set(small.fitting(needed))
    assert shown > 5


def test_sentences_are_kept_whole_and_a_conclusion_stays_with_its_reason():
    fact, twenty, ten = Fact(0, "1", True), "word " * 19 + "end.", "word " * 9 + "end."
    steps = short_steps([twenty, "", ten, Sentence(ten, (fact,))], [2, 1])
    assert [(step.text, step.facts) for step in steps] == [(twenty, ()), (f"{ten} {ten}", (fact,))]
    assert {step.clues for step in steps} == {(1, 2)}
    said = spread(range(40), lambda some: " ".join(map(str, some)))
    assert [sentence.text.split() for sentence in said] == [
        list(map(str, range(35))),
        list(map(str, range(35, 40))),
    ]
