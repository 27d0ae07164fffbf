"""Questions drawn as pictures: each row means one thing, and all that a child meets can be drawn."""

import re
from itertools import product
from random import Random

import pytest

from numbersleuth.games.where import Board, Question, understand
from numbersleuth.games.where.question import tree as t
from numbersleuth.games.where.question.type_check import is_sound
from numbersleuth.present.games.pictograms import LISTEN, Sign, pictogram
from numbersleuth.present.rendering import macros, render
from tests.games.where.picture_houses import BIG, HOUSES, LITTLE, computers_questions, tapped_questions
from tests.games.where.plain_houses import all_houses
from tests.games.where.random_trees import answers, houses, questions

CAT, DOG, KITCHEN, IN = Sign(("cast-7",)), Sign(("cast-8",)), Sign(("room-3",)), Sign(icon="in")


def drawn(question):
    return str(macros("games/where/pictograms.html").pictogram(question.board, question))


def near_misses(board, rng, count):
    """Few pieces in every arrangement, so that many trees come close to each other."""
    names = [t.Number(n) for n in (1, board.numbers - 1, board.numbers)]
    groups = [t.NUMBERS, t.numbers(t.Kind("pet")), t.Group(among=frozenset({1, board.numbers}))]
    counts = [("every", 0), *product(("exactly", "at least", "at most", "not exactly"), (0, 1, 2))]
    many = [t.Some(*how, group) for how in counts for group in groups]
    many += [t.Several(link, (a, names[2])) for link in ("and", "or", "nor") for a in names[:2]]
    areas = [t.Area(frozenset(rooms)) for rooms in ({0}, board.row(0), range(1, board.rooms))]
    areas += [t.Several(link, (areas[0], t.Area(frozenset({3})))) for link in ("or", "nor")]
    areas.append(t.Area(frozenset({0, 3})))
    things = [names, many, areas, [t.Some(*how, t.ROOMS) for how in counts], list(map(t.Whole, groups))]
    for _ in range(count):
        subject, other = (rng.choice(rng.choice(kinds)) for kinds in (things, things[:2]))
        relation = rng.choice(("same room", "left", "right"))
        tests = t.At(relation, other), t.inside(rng.choice(areas)), t.Holds(other)
        test = rng.choice([*tests, t.Mutual(relation, rng.random() < 0.5)])
        if is_sound(claim := t.Is(subject, rng.choice((test, t.Not(test)))), board):
            yield Question(board, claim)


@pytest.mark.parametrize("board", HOUSES, ids=str)
def test_two_meanings_never_share_a_row_of_pictures(board):
    tried, seen = all_houses(board) if board == LITTLE else houses(board, 40), {}
    asked = {*near_misses(board, Random(1), 2500), *questions(board, 150, seed=2, depth=0)}
    for question in asked | {each.negated() for each in asked}:
        if pictogram(question) != LISTEN:
            seen.setdefault(drawn(question), []).append(question)
    shared = [alike for alike in seen.values() if len(alike) > 1]
    assert len(shared) > 100
    for first, *others in shared:
        expected = answers(first, tried)
        assert all(answers(other, tried) == expected for other in others), [first, *others]


@pytest.mark.parametrize("board", HOUSES, ids=str)
def test_all_that_is_tapped_or_asked_by_the_computer_is_drawn(board):
    asked = {*tapped_questions(board), *computers_questions(board)}
    assert [str(question) for question in asked if pictogram(question) == LISTEN] == []
    icons = set(re.findall(r'href="#(i-[\w-]+)"', "".join(map(drawn, asked))))
    assert icons <= set(re.findall(r'id="(i-[\w-]+)"', render("icons.html")))


@pytest.mark.parametrize(
    ("text", "signs"),
    [
        ("is the cat in the kitchen", (CAT, IN, KITCHEN)),
        ("is the cat not in the kitchen", (CAT, IN, Sign(("room-3",), crossed=True))),
        ("is the cat not upstairs", (CAT, IN, Sign(plan=frozenset({2, 3})))),
        ("are the cat and the dog apart", (CAT, Sign(icon="together", crossed=True), DOG)),
        ("is the cat further right than the dog", (DOG, Sign(icon="left"), CAT)),
        ("is the dog alone", (DOG, Sign(icon="alone"))),
        ("is anyone in the kitchen", (KITCHEN, Sign(icon="empty", crossed=True))),
        ("is a pet in the kitchen", (Sign(("cast-7", "cast-8"), dots=1, or_more=True), IN, KITCHEN)),
        ("are all the pets in the kitchen", (Sign(("cast-7", "cast-8"), every=True), IN, KITCHEN)),
        ("if the cat is upstairs, is the dog upstairs", LISTEN),
    ],
)
def test_a_question_is_drawn_as_it_is_said(text, signs):
    assert pictogram(understand(text, LITTLE)[0]) == signs


def test_only_the_picture_house_has_pictograms():
    assert not drawn(understand("is 3 upstairs", Board())[0]).strip()
    assert "cast-7" in drawn(understand("is the cat upstairs", BIG)[0])
