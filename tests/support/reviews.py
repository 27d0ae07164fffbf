"""Finished matches to look back at. They are played through the rules, and reach a server as saved files."""

import json
import time
from dataclasses import asdict, replace
from random import Random

from numbersleuth.games.coaching.trails import Trail, searches
from numbersleuth.games.registry import find_coach
from numbersleuth.games.where import Question
from numbersleuth.games.where.question import tree as t
from numbersleuth.games.where.rules import Asked
from numbersleuth.games.where.solver.repertoire import named_areas
from numbersleuth.play.matches.match import Controls
from numbersleuth.play.reviews import review, saved
from numbersleuth.store.database import Database
from numbersleuth.store.matches import Matches
from tests.support.api import Seat
from tests.support.table import Table

# Each game's smallest preset, for tests that don't depend on size.
SMALL = {"codebreaker": "beginner", "where": "small", "disguises": "small"}


def as_saved(table):
    moves = [{"seat": seat, "move": move} for seat, move in table.log]
    setup = {name: value for name, value in asdict(table.setup).items() if name != "stage"}
    return {"format": "numbersleuth-match", "version": saved.VERSION, **setup, "moves": moves}


def upload(http, table):
    """The id of the match's review."""
    response = http.post("/api/reviews/load", content=json.dumps(as_saved(table)))
    assert response.is_success, response.text
    return response.json()["review"]


def played_out(game, preset="classic", *, seed=1, levels=("medium", "easy"), **options):
    """Fox against Owl, each playing as one of the computer's levels would."""
    table, rng = Table(game, preset, **options), Random(seed)
    for seat, name in enumerate(("Fox", "Owl")):
        table.play(seat, "rename", name=name)
    table.hide(*(table.game.random_secret(table.state.rules, rng) for _ in range(2)))
    while not table.state.finished:
        seat = table.state.asker
        table.send(seat, find_coach(table.game.key).choose(table.view(seat), levels[seat], rng))
    return table


def solo(game, secret, *questions, preset="classic", **options):
    """Seat 0 asks these of the computer's secret, and gives up if they don't end the match."""
    table = Table(game, preset, "solo", levels=(None, "expert"), **options)
    table.send(1, table.game.hide_move(secret))
    for question in questions:
        table.ask(0, question)
    if not table.state.finished:
        table.play(0, "resign")
    return table


def muddled_houses():
    """Fox and Owl give their own answers. Of Fox's four questions, only the first can be reasoned from."""
    table = Table("where", "small", answers="players").hide("0123", "0011")
    table.ask(0, "Is 1 in the top left?")
    table.play(1, "answer", to=table.last.seq, answer=True)
    table.play(0, "ask", text="Is your favourite near a window?", meaning=None)
    table.play(1, "answer", to=table.last.seq, answer=True)
    table.ask(0, "Is 2 in the top left?")
    table.play(1, "rephrase", to=table.last.seq)
    table.ask(0, "Is 3 in the top left?")
    table.play(1, "resign")
    return table


def paper_code(*clues, preset="classic"):
    """The computer makes these guesses at a code on paper, and gets these clues. The match is left open."""
    table = Table("codebreaker", preset, "stump", "players", levels=(None, "expert"))
    table.play(0, "hide", paper=True)
    for guess, exact, misplaced in clues:
        table.ask(1, guess)
        table.play(0, "clue", to=table.last.seq, exact=exact, misplaced=misplaced)
    return table


def group_rounds():
    """Seat 2 cracks 123 at the second guess. Then its own 456 gets one guess before the game is stopped."""
    table = Table("codebreaker", mode="group", levels=(None, None, None)).hide("123")
    table.ask(1, "145")
    table.ask(2, "123")
    table.play(2, "hide", code="456")
    table.ask(0, "789")
    table.play(0, "stop")
    return table


def switch_hints(server, code, *, on):
    """What a teacher's switch does to one match."""
    database = Database(f"sqlite:///{server.folder / 'numbersleuth.db'}")
    matches = Matches(database)
    with matches.changing(code, None) as (connection, match, _):
        matches.save(connection, replace(match, controls=Controls(hints=on)))
    database.close()


def retry(http, table, before=-1):
    """A running solo match with the secret and clues of `table`, up to the question at that index."""
    body = {"before": table.state.history[before].seq}
    response = http.post(f"/api/reviews/{upload(http, table)}/tries", json=body)
    assert response.status_code == 201, response.text
    return Seat(http, response.json()["code"], response.json()["token"])


# A secret; a question whose answer gives notes; a cell that it crosses off; and the worlds that it leaves.
OPENINGS = {
    "codebreaker": ("456", "123", (0, "1"), 343),
    "where": ("01234501", "Is 1 in the bottom row?", (0, "3"), 839_808),
    "disguises": ("0123456789", "A+B", (0, "1"), 362_880),
}


def opened(game):
    """A finished solo match whose second question, a repeat, marks the moment just after its opening."""
    secret, question, _, _ = OPENINGS[game]
    return solo(game, secret, question, question)


def note(page, cell):
    """Where a page shows one (slot, value) of the notes."""
    name = "{}:{}".format(*cell)
    return page.locator(f".mark[data-cell='{name}']:enabled")


def _safe_question(game, rules, rng):
    """Nearly always a Yes, which rules out a few houses."""
    numbers = sorted(rng.sample(range(1, rules.board.numbers + 1), 3))
    places = (Question.place(rules.board, number, rng.randrange(rules.board.rooms)) for number in numbers)
    return Asked.of(Question(rules.board, t.Join("or", tuple(place.negated().claim for place in places))))


def whole_house_question(game, rules, rng):
    """It compares two sums, so every number's room matters."""
    ours, theirs = (t.Measure("sum", t.Area(area)) for area in rng.sample(named_areas(rules.board), 2))
    plus = t.Calc("+", theirs, t.Number(rng.randint(9, 30)))
    return Asked.of(Question(rules.board, t.Is(ours, t.Compare("<", plus))))


def drawn_out(key, count, preset="classic", *, invent=None, seed=0):
    """A solo match that is still running after so many random questions."""
    table, rng = Table(key, preset, "solo", levels=(None, "expert")), Random(seed)
    game, rules = table.game, table.state.rules
    secret = game.random_secret(rules, rng)
    table.send(1, game.hide_move(secret))
    invent = invent or (_safe_question if key == "where" else type(game).random_question)
    while len(table.state.history) < count:
        if (question := invent(game, rules, rng)) != secret:  # a right guess would end it
            table.send(0, game.question_move(question))
    return table


def trails(table, seconds=60):
    found = []
    for search in searches(table.view()):
        known, carried = [], None
        while len(known) <= len(search.clues):
            rest = search.clues[max(len(known) - 1, 0) :]
            more, carried = review.count_further(
                search.game, search.rules, carried, rest, time.monotonic, seconds
            )
            known += more
        found.append(Trail.of(search, known))
    return found


def ratings(table):
    """Of each question in the first search, or None if it is no clue."""
    trail = trails(table)[0]
    packed = review.for_rating(trail)
    return [review.rate(packed, step) if row.usable else None for step, row in enumerate(trail.search.rows)]
