from random import Random

import pytest

from numbersleuth.games.core.state import LEVELS, Exchange
from numbersleuth.games.disguises.coach import COACH
from numbersleuth.games.disguises.letters import Calculation
from numbersleuth.games.disguises.rules import GAME
from numbersleuth.games.disguises.solver import opening
from numbersleuth.games.disguises.solver.worlds import fitting

PLAIN = "0123456789"
TELLS_ALL = ["C-B", "B+C", "B+D", "B+E", "B+F", "B+G", "B+H", "B+I"]


def questions_needed(table, level, preset, seed):
    rng = Random(seed)
    match = table("stump", {0: GAME.random_secret(GAME.rules(preset), rng)}, (None, level), preset)
    while not match.state.finished:
        match.send(1, **COACH.move(match.view(1), level, rng))
    assert (match.state.ending, match.state.winner) == ("solved", 1)
    assert len({e.question for e in match.state.history}) == len(match.state.history)
    return len(match.state.history) - 1


@pytest.mark.parametrize(("preset", "games"), [("classic", 6), ("small", 12)])
def test_every_level_finishes_and_higher_levels_need_fewer_questions(table, preset, games):
    easy, medium, hard, expert = (
        sum(questions_needed(table, level, preset, seed) for seed in range(games)) for level in LEVELS
    )
    assert easy > medium > max(hard, expert)


def race(table, opponent, theirs, mine):
    """The expert, in seat 1, is to move after each side has asked its list."""
    match = table("versus", {0: PLAIN, 1: PLAIN}, (opponent, "expert"))
    for index, calculation in enumerate(theirs):
        match.send(0, type="ask", sum=calculation)
        if index < len(theirs) - 1:
            match.send(1, type="ask", sum=mine[index % len(mine)])
    return COACH.move(match.view(1), "expert", Random(0))["type"]


def test_expert_gambles_only_when_waiting_is_worse(table):
    two_left, many_left = TELLS_ALL[:-1], TELLS_ALL[:2]
    assert race(table, "hard", TELLS_ALL, many_left) == "guess"
    assert race(table, "hard", TELLS_ALL[:4], two_left) == "ask"
    assert race(table, None, TELLS_ALL, many_left) == "ask"
    assert race(table, None, TELLS_ALL, two_left) == "guess"
    assert race(table, None, [*TELLS_ALL, "A+B", "A+C"], two_left) == "ask"


def test_the_opening_book_covers_every_large_position_that_it_leads_to(reference):
    book = opening.stored_book()
    reached, waiting = set(), [""]
    while waiting:
        line = waiting.pop()
        if fitting(10, reference.clues(line)).count > opening.BOOK_LIMIT:
            reached.add(line)
            asked = f"{line} {book[line]}".strip()
            named = [letter for letter in "ABCDEFGHIJ" if letter in asked]
            assert named == list("ABCDEFGHIJ"[: len(named)])
            waiting += [f"{asked}={answer}" for answer in (*"ABCDEFGHIJ"[: len(named) + 1], "none")]
    assert reached == set(book)


def test_the_book_works_under_any_naming_of_the_letters(reference):
    renamed = [Exchange(1, Calculation("J", "+", "C"), "F")]
    original = reference.clues("A+B=C")
    asked, stored = opening.book_question(renamed, Random(0)), Calculation(*opening.stored_book()["A+B=C"])

    def sizes(clues, question):
        return sorted(fitting(10, [*clues, Exchange(2, question, answer)]).count for answer in "ABCDEFGHIJ")

    assert sizes(renamed, asked) == sizes(original, stored)
    assert opening.book_question(reference.clues("A/B=none"), Random(0)) is None
