"""Questions that are much work: all are answered, and the coach takes on only what it can afford."""

import pickle
import tracemalloc
from random import Random

import pytest

from numbersleuth.games.coaching.facts import Fact
from numbersleuth.games.coaching.hints import next_hint
from numbersleuth.games.coaching.situation import Situation
from numbersleuth.games.core.state import LEVELS, Exchange
from numbersleuth.games.where import Question
from numbersleuth.games.where.coach import COACH
from numbersleuth.games.where.question import tree as t
from numbersleuth.games.where.question.allowance import HEAVIEST, MOST_PAID, Allowance
from numbersleuth.games.where.question.evaluate import Scene
from numbersleuth.games.where.rules import GAME, Asked
from numbersleuth.games.where.solver import house_sets, worlds
from numbersleuth.play import hints
from tests.games.where import heavy, random_trees
from tests.games.where import plain_houses as plain
from tests.games.where.heavy import BOARD, HOUSE
from tests.support.reviews import played_out, ratings, trails
from tests.support.table import Table

LEFT_OUT = "The computer has left out 1 question that would take it too long to think through."


def asked(*questions, **settings):
    table = Table("where", **settings).hide(str(HOUSE), str(HOUSE))
    for question in questions:
        table.send(0, GAME.question_move(Asked.of(question)))
    return table


def place(number):
    return Question.place(BOARD, number, HOUSE.rooms[number - 1])


@pytest.fixture
def evaluated(monkeypatch):
    """The claims that have been worked out, for one house or for many."""
    claims, truth = [], Scene.truth
    monkeypatch.setattr(Scene, "truth", lambda scene, claim: claims.append(claim) or truth(scene, claim))
    return claims


@pytest.mark.parametrize(
    "make", [lambda: heavy.ratios(3), lambda: heavy.ratios(6), heavy.crafted_averages, heavy.foursomes]
)
def test_a_heavy_question_is_answered_and_left_out_with_a_word(make, evaluated):
    question = make()
    table = asked(place(1), question, place(2))
    row, view = table.state.history[1], table.view(0)
    assert (row.answer, row.standing, table.duties) == (True, "checked", ("ask", None))
    evaluated.clear()

    assert hints.hint(view, frozenset(), automatic_notes=False)["notices"] == [LEFT_OUT]
    known = hints.knowledge(pickle.loads(pickle.dumps(view)))
    assert (known["remaining"], known["notices"]) == (6**6, [LEFT_OUT])
    assert hints.proof("where", view.rules, view.history, 7, "0")["text"].endswith(LEFT_OUT)
    assert hints.warning(view, [row.question]) is None
    assert COACH.preview(Situation.of(view), row.question).outcomes == ()
    assert COACH.move(view, "expert", Random(0))["type"] == "ask"
    assert trails(table)[0].exact == [True, True, False, False]
    before, unrated, after = ratings(table)
    assert unrated is None
    assert (LEFT_OUT in " ".join(before.remarks), LEFT_OUT in after.remarks[-1]) == (False, True)
    assert question.claim not in evaluated


def test_the_typed_ratios_get_their_true_answer():
    table = asked()
    table.ask(0, heavy.typed_ratios(6))
    assert table.last.answer == (336 / 12 + 80 / 29 + 28 / 15 + 18 / 21 + 120 / 15 + 504 / 9 + 10 > 50)
    assert not table.last.usable


def test_many_middling_questions_share_one_allowance_and_light_ones_outlast_them():
    table = asked(*heavy.middling(60), place(1), heavy.middling(1)[0])
    *middling, light, repeat = table.state.history
    kept = [row.question.meaning.work.price for row in middling if row.usable]
    assert 15 <= len(kept) < 60
    assert sum(kept) <= Allowance().left
    assert light.usable
    assert repeat.usable
    assert table.state.allowances[0] == Allowance(), "the other side's is its own"


def test_no_more_sets_are_paid_for_than_a_worker_keeps():
    allowance = Allowance()
    for index in range(MOST_PAID + 1):
        rooms = {number: index // 6 ** (number - 5) % 6 for number in range(5, 9)}
        parts = tuple(Question.place(BOARD, *each).claim for each in rooms.items())
        assert allowance
        allowance = allowance.after(Question(BOARD, t.Join("or", parts)))
    assert allowance is None


@pytest.mark.parametrize("level", LEVELS)
def test_ordinary_play_leaves_nothing_out(level):
    table = played_out("where", levels=(level, level))
    assert all(row.usable for row in table.state.history)


def test_a_hundred_questions_of_every_kind_leave_nothing_out():
    allowance = Allowance()
    for clue in plain.random_clues(BOARD, 100, seed=1)[1]:
        assert (allowance := allowance.after(clue.question.meaning))


def test_the_price_covers_the_calls_and_the_cells_that_a_question_really_takes(monkeypatch):
    spent, combine = [], worlds._Plane.combine

    def counting(plane, function, values):
        found = combine(plane, function, values)
        spent.append(found.codes.size * (found.codes is not plane.codes) + 100 * len(found.values))
        return found

    monkeypatch.setattr(worlds._Plane, "combine", counting)
    tried = [heavy.ratios(1), *random_trees.questions(BOARD, 40, seed=5)]
    for question in (each for each in tried if each.work.price <= HEAVIEST):
        spent.clear()
        worlds.worlds_of(BOARD).grid(question)
        assert sum(spent) <= question.work.price, str(question)


def test_the_hungriest_question_that_is_reasoned_over_fits_in_memory():
    question = heavy.foursomes(among=7)
    assert HEAVIEST / 2 < question.work.price <= HEAVIEST
    tracemalloc.start()
    house_sets.giving(question, True)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert 10**7 < peak < 150 * 10**6


@pytest.mark.parametrize("cap", [None, 99])
def test_a_move_works_out_no_earlier_question(evaluated, cap):
    table = asked(*heavy.middling(39), cap=cap)
    evaluated.clear()
    table.send(0, GAME.question_move(Asked.of(place(8))))
    assert set(evaluated) == {place(8).claim}


def test_a_repeat_is_only_answered(evaluated):
    table = asked(question := heavy.long_winded())
    evaluated.clear()
    table.send(0, GAME.question_move(Asked.of(question)))
    assert evaluated == [question.claim]


def test_a_room_confirmed_by_a_question_that_is_left_out_counts_towards_the_win():
    table = asked(*heavy.middling(30), heavy.long_winded(1), *map(place, range(2, 9)))
    assert not table.state.history[30].usable
    assert table.state.winner == 0


def test_a_yes_that_is_corrected_no_longer_counts_towards_the_win():
    table = Table("where", "small", "stump", "players", levels=(None, "expert"))
    table.play(0, "hide", paper=True)
    for number in (1, 2, 3, 4):
        if number == 4:
            table.play(0, "correct", to=table.state.history[0].seq, answer=False)
        table.ask(1, f"Is {number} in the top left?")
        table.play(0, "answer", to=table.last.seq, answer=True)
    assert not table.state.finished


def test_a_hint_among_hundreds_of_clues_is_true_and_has_none_to_spare():
    board, rng = GAME.rules("small").board, Random(3)
    house, rules = plain.random_house(board, rng), GAME.rules("small")
    others = [other for other in plain.all_houses(board) if other != house and other.rooms[0] in (0, 1)]
    denials = (
        t.Join("or", tuple(Question.place(board, *p).negated().claim for p in enumerate(other.rooms, 1)))
        for other in others
    )
    clues = [Exchange(seq, Asked.of(Question(board, claim)), True) for seq, claim in enumerate(denials, 1)]
    assert len(clues) > 100
    found = next_hint(COACH, Situation(rules, clues), frozenset()).deduction
    chosen = [clue for clue in clues if clue.seq in found.clues]
    assert set(found.facts) & {Fact(0, "0", False), Fact(0, "1", False)}
    assert plain.proved(board, chosen, found.facts)
    assert not any(plain.proved(board, fewer, found.facts) for fewer in plain.without_each(chosen))
