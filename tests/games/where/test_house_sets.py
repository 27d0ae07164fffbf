"""Knowledge, proofs and conflicts, against a plain list of houses."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from numbersleuth.games.coaching.situation import Situation
from numbersleuth.games.where import Board
from numbersleuth.games.where.coach import COACH
from numbersleuth.games.where.rules import Rules
from numbersleuth.games.where.solver import house_sets
from numbersleuth.games.where.solver.house_sets import SAMPLE, houses_left
from numbersleuth.games.where.solver.worlds import worlds_of
from tests.games.where import plain_houses as plain


@pytest.mark.parametrize(
    ("squares", "count"), [(2, 491_400), (3, 1_371_720), (4, 1_633_170), (None, 1_679_616)]
)
def test_houses_by_squares_in_a_room(squares, count):
    assert COACH.knowledge(Situation(Rules(Board(capacity=squares)))).remaining == count


@pytest.mark.parametrize("board", plain.SMALL_BOARDS, ids=str)
def test_knowledge_is_what_a_plain_list_gives(board):
    for seed in range(4):
        _, clues = plain.random_clues(board, 8, seed)
        for length in Random(seed).sample(range(9), 9):  # out of order, to try what is remembered
            houses, known = (
                plain.fitting(board, clues[:length]),
                COACH.knowledge(Situation(Rules(board), clues[:length])),
            )
            assert known.remaining == len(houses)
            for slot, rooms in enumerate(known.possible):
                assert rooms == "".join(sorted({str(house)[slot] for house in houses}))


@pytest.mark.parametrize("board", plain.LARGE_BOARDS, ids=str)
def test_packed_sets_equal_unpacked_ones(board):
    rng, rooms = Random(1), worlds_of(board).rooms_in(np.arange(len(worlds_of(board))))
    _, clues = plain.random_clues(board, 18, 1)
    flags = np.ones(rooms.shape[1], bool)
    for length, clue in enumerate(clues, 1):
        flags &= plain.fits(clue)
        houses, left = houses_left(board, clues[:length]), rooms[:, flags]
        assert len(houses) == left.shape[1]
        sample = houses.sample_rooms()
        weights = board.rooms ** np.arange(board.numbers)
        assert sample.shape[1] == min(len(houses), SAMPLE)
        assert np.isin(weights @ sample, weights @ left).all()
        within = tuple(rng.randrange(2**board.rooms) | rng.randrange(2**board.rooms) for _ in rooms)
        kept = left[:, np.all([mask >> row & 1 for mask, row in zip(within, left, strict=True)], axis=0)]
        assert houses.options(within) == tuple(int(np.bitwise_or.reduce(1 << row)) for row in kept)


def test_a_sample_sees_every_room_about_equally():
    for row in houses_left(Board(), []).sample_rooms():
        assert np.bincount(row) / SAMPLE == pytest.approx([1 / 6] * 6, abs=0.03)


def test_a_corrected_answer_is_not_mistaken_for_the_old_one():
    (clue,) = plain.placed("01234501", [1])
    assert COACH.knowledge(Situation(Rules(Board()), [clue])).possible[0] == "0"
    assert COACH.knowledge(Situation(Rules(Board()), [replace(clue, answer=False)])).possible[0] == "12345"


@pytest.mark.parametrize("board", plain.SMALL_BOARDS, ids=str)
def test_a_proof_has_no_clue_to_spare(board):
    _, clues = plain.random_clues(board, 9, 5)
    facts = list(filter(COACH.knowledge(Situation(Rules(board), clues)).proves, plain.every_fact(board)))
    assert facts
    for fact in facts:
        chosen = COACH.proof(Situation(Rules(board), clues), [fact])
        used = [clue for clue in clues if clue.seq in chosen]
        assert plain.proved(board, used, [fact])
        assert not any(plain.proved(board, fewer, [fact]) for fewer in plain.without_each(used))


@pytest.mark.parametrize("board", plain.SMALL_BOARDS, ids=str)
def test_a_conflict_names_the_wrong_answer_and_none_to_spare(board):
    _, clues = plain.random_clues(board, 12, 6)
    assert COACH.conflict(Situation(Rules(board), clues)) == ()
    conflicts = 0
    for wrong in clues:
        told = [replace(clue, answer=not clue.answer) if clue is wrong else clue for clue in clues]
        named = COACH.conflict(Situation(Rules(board), told))
        assert bool(named) != bool(plain.fitting(board, told))
        if named:
            conflicts += 1
            used = [clue for clue in told if clue.seq in named]
            assert wrong.seq in named
            assert not plain.fitting(board, used)
            assert all(plain.fitting(board, fewer) for fewer in plain.without_each(used))
    assert conflicts


def test_what_is_not_so_has_no_proof():
    with pytest.raises(ValueError, match="do not prove"):
        house_sets.needed(house_sets.every_house(Board()), [])
