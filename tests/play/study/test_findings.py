"""What the study board says, held against trying every secret. Each position goes through its link."""

from collections import Counter
from contextlib import suppress
from itertools import product
from random import Random

import pytest

from numbersleuth.games.coaching.facts import Fact
from numbersleuth.games.coaching.puzzles import GRADES
from numbersleuth.games.coaching.short_steps import is_short
from numbersleuth.games.coaching.situation import Situation
from numbersleuth.games.core.refusals import Malformed
from numbersleuth.games.registry import GAMES, find_coach
from numbersleuth.games.where.asked import Asked
from numbersleuth.play.puzzles import posed
from numbersleuth.play.study import jobs, links
from numbersleuth.play.study.findings import Findings
from numbersleuth.play.study.study import Study
from numbersleuth.present.study_pages import percent
from tests.games.where import random_trees
from tests.support.reviews import played_out

RULES = [
    ("where", "small", ""),
    ("where", "picture-small", "squares=2"),
    ("codebreaker", "classic", ""),
    ("codebreaker", "beginner", "length=4"),
    ("disguises", "starter", ""),
    ("disguises", "small", ""),
]


def every_secret(game, rules):
    grid = game.grid(rules)
    for symbols in product(grid.values, repeat=len(grid.slots)):
        with suppress(Malformed):
            yield game.parse_secret(rules, "".join(symbols))


def some_question(game, rules, rng):
    if game.key == "where" and rng.random() < 0.7:
        return Asked.of(random_trees.questions(rules.board, 1, rng.randrange(10**6), depth=1)[0])
    if game.key == "disguises" and rng.random() < 0.15:
        return game.parse_question(rules, {"type": "guess", "digits": game.random_secret(rules, rng)})
    return game.random_question(rules, rng)


def some_change(game, rules, secret, clues, rng):
    """A change as a page sends it. The same is done to `clues`, a plain list of [question, answer, is on]."""
    kind = rng.choice(["add"] * 4 + ["replace", "switch", "remove"]) if clues else "add"
    place = rng.randrange(len(clues)) if kind != "add" else None
    if kind == "switch":
        clues[place][2] ^= True
    elif kind == "remove":
        del clues[place]
    else:
        question, slip = some_question(game, rules, rng), rng.random() < 0.15
        answer = (
            rng.choice(game.possible_answers(rules, question))
            if slip
            else game.truth(rules, secret, question)
        )
        clues[slice(len(clues), None) if place is None else slice(place, place + 1)] = [
            [question, answer, True]
        ]
        told = {"question": game.question_move(question), "answer": game.answer_fields(answer)}
        return {"type": "tell", "clue": None if place is None else place + 1, **told}
    return {"type": kind, "clue": place + 1}


@pytest.mark.parametrize(("key", "preset", "options"), RULES)
def test_the_board_agrees_with_trying_every_secret(key, preset, options):
    game, empty, rng = GAMES[key], jobs.opened(key, None, preset, options), Random(f"{key} {preset}")
    rules, met = empty.study.rules, Counter()
    secrets = set(every_secret(game, rules))
    for _ in range(4):
        found, clues, secret = empty, [], game.random_secret(rules, rng)
        for _ in range(10):
            found = jobs.changed(key, found.at, some_change(game, rules, secret, clues, rng))
            fits = {
                number: {each for each in secrets if game.truth(rules, each, question) == answer}
                for number, (question, answer, is_on) in enumerate(clues, 1)
                if is_on
            }

            def left_by(numbers, fits=fits):
                return secrets.intersection(*(fits[number] for number in numbers))

            left = left_by(fits)
            assert found.known.remaining == len(left)
            assert list(found.worlds) == (sorted(left) if len(left) <= Findings.MOST_LISTED else [])
            if left:
                assert list(map(set, found.known.possible)) == list(map(set, zip(*left, strict=True)))
                assert set(found.spare) == {
                    number for number in fits if left_by(fits.keys() - {number}) == left
                }
                assert not found.conflict
            else:
                assert not left_by(found.conflict)
                assert all(left_by(set(found.conflict) - {number}) for number in found.conflict)
            question, number = some_question(game, rules, rng), rng.choice([None, *fits])
            _, odds, _ = jobs.weighed(key, found.at, game.question_move(question), number)
            answers = Counter(game.truth(rules, each, question) for each in left_by(fits.keys() - {number}))
            assert +Counter(dict(odds.outcomes)) == answers
            met.update(conflict=bool(found.conflict), spare=bool(found.spare), listed=bool(found.worlds))
    assert all(met.values()), met


@pytest.mark.parametrize(
    ("key", "preset", "level", "seeds"),
    [
        ("where", "classic", "easy", (0, 1)),
        ("codebreaker", "advanced-6", "hard", (0,)),
        ("disguises", "classic", "easy", (0,)),
    ],
)
def test_the_clues_of_a_real_game_make_a_puzzle_whose_hints_reach_the_secret(key, preset, level, seeds):
    """Some of these are beyond the techniques that drafted puzzles keep to."""
    made = 0
    for seed, seat in product(seeds, (0, 1)):
        state = played_out(key, preset, seed=seed, levels=(level, level)).state
        clues = [row for row in state.history if row.seat == seat]
        studies = (Study(state.setup).adding(clues[:count]) for count in range(len(clues) + 1))
        if not (study := next((each for each in studies if each.position.count == 1), None)):
            continue
        puzzle, noted, start = posed(jobs.puzzle(key, links.write(study))), set(), 0
        solution, made = puzzle.puzzle.solution, made + 1
        assert puzzle.check(solution).right
        assert not puzzle.long_winded
        while (hint := puzzle.hint(noted, start)).place is not None:
            assert all(is_short(step.text) for step in hint.steps)
            noted |= {fact for step in hint.steps for fact in step.facts}
            start = hint.place + 1
        assert all((solution[fact.slot] == fact.value) == fact.holds for fact in noted)
        for slot, value in enumerate(solution):
            others = study.game.grid(study.rules).values.replace(value, "")
            assert Fact(slot, value, True) in noted or noted >= {Fact(slot, other, False) for other in others}
    assert made


@pytest.mark.parametrize("key", GAMES)
def test_a_drafted_puzzle_keeps_its_grade_when_its_clues_are_entered(key):
    coach, rules = find_coach(key), GAMES[key].rules()
    for grade in GRADES:
        puzzle = coach.puzzle(rules, grade, Random(1))
        assert coach.grade(Situation(rules, puzzle.clues), puzzle.solution) == grade


def test_only_what_is_certain_is_0_or_100_per_cent():
    assert [percent(part, 1000) for part in (0, 1, 343, 999, 1000)] == ["0%", "<1%", "34%", ">99%", "100%"]
