"""The heaviest questions and files that the limits allow."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from itertools import count
from random import Random

from benchmarks.reader import hostile
from numbersleuth.games.core.fields import Json
from numbersleuth.games.registry import GAMES
from numbersleuth.games.where import Question
from numbersleuth.games.where.question import tree as t
from numbersleuth.play.reviews import saved
from tests.games.where.english.labels import corpus
from tests.games.where.heavy import HOUSE, crafted_averages, foursomes, long_winded, middling, ratios

GAME = GAMES["where"]
RULES = GAME.rules()
PLAIN = Question.place(RULES.board, 1, 0).claim


def texts() -> list[str]:
    """Slow to read."""
    return hostile([case.text for case in corpus()])


def questions() -> Iterator[Json]:
    """Asking moves that all differ and all get a Yes. Each is heavy in one of several ways."""
    rng = Random(0)
    places = (Question.place(RULES.board, rng.randint(1, 8), rng.randrange(6)).claim for _ in range(48))
    slow = (*middling(1), ratios(1), ratios(2), ratios(6), crafted_averages(), foursomes(), long_winded())
    kinds = [*(question.claim for question in slow), t.Join("or", tuple(places))]
    for serial in count():
        yield numbered(kinds[serial % len(kinds)], serial)


def numbered(claim: t.Claim, serial: int) -> Json:
    total = t.Is(t.Measure("sum", t.Area(frozenset({0}))), t.Compare("<", t.Number(100 + serial)))
    question = Question(RULES.board, t.Join("or", (claim, total)))
    return {"type": "ask", "text": "", "meaning": question.to_json()}


def saved_match(asking: Iterator[Json], moves: int) -> bytes:
    """A solo match of that many moves, or of as many as fit in a file. Every answer is Yes."""
    log = [
        (0, {"type": "join", "name": "Fox", "level": None}),
        (1, {"type": "join", "name": "Robot", "level": "expert"}),
        (1, GAME.hide_move(str(HOUSE))),
    ]
    room = saved.MOST_BYTES - 1000
    while len(log) < moves - 1 and (room := room - len(json.dumps(move := next(asking))) - 100) > 0:
        log += [(0, move), (1, GAME.answer_move(len(log) + 1, True))]
    entries = [{"seat": seat, "move": move} for seat, move in [*log, (0, {"type": "resign"})]]
    head = {"format": saved.FORMAT, "version": saved.VERSION, **asdict(GAME.setup())}
    return json.dumps(head | {"moves": entries}).encode()
