"""A few good questions to choose from."""

from collections.abc import Iterator
from random import Random

from ...coaching.situation import Situation
from ...core.state import Exchange
from ..question import Question
from ..rules import Asked, Rules
from ..solver.costs import price_now
from ..solver.house_sets import houses_left
from . import players

_PATIENCE = 4  # repeats in a row, after which there is taken to be nothing else worth asking


def good_questions(situation: Situation[Rules, Asked, bool]) -> Iterator[Question]:
    """What `expert` would ask, and then what a hint would if the others had just been asked."""
    heard, price = list(situation.clues), price_now(situation.rules, situation.spent)
    houses = houses_left(situation.rules.board, heard)
    style, rng, splits, repeats = players.STYLES["expert"], Random(len(houses)), set[bytes](), 0
    while repeats < _PATIENCE:
        question = players.choose(style, houses, heard, price, rng)
        answers = houses.sample_answers(question)
        split = (answers == answers[0]).tobytes()  # the same for a question turned round
        repeats = repeats + 1 if split in splits else 0
        if not repeats:
            splits.add(split)
            yield question
        style = players.TEACHER
        heard.append(Exchange(0, Asked.of(question), True))
