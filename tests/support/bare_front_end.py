"""A whole front end with no server, database or compiler."""

import json
import time
from random import Random

from numbersleuth.games.coaching.trails import Trail
from numbersleuth.games.registry import find_coach, find_game
from numbersleuth.play import hints, jobs
from numbersleuth.play.matches import notes, permissions, runner
from numbersleuth.play.reviews import review, saved
from numbersleuth.present.invitations import Addresses
from numbersleuth.present.match.pages import match_page
from numbersleuth.present.match.screen import MatchScreen
from numbersleuth.present.review.screen import LookBack


def play(game, rng):
    """A person who takes a hint before each move and notes it down, against the expert."""
    setup = game.setup(mode="versus", answers="automatic")
    secrets = [game.random_secret(game.rules(), rng) for _ in range(2)]
    players = (
        runner.Player("Fox", dealt=True, secret=secrets[0]),
        runner.Player(level="expert", secret=secrets[1]),
    )
    match, notebook, given, pages = runner.begin(setup, players), {}, [], []
    while not match.state.finished:
        if (seat := match.computer_to_move) is not None:
            match = runner.computer_move(match, match.state.seq, jobs.computer_move(match.view(seat), rng))
            continue
        view = match.view(0)
        permissions.require_hint(view, match.controls)
        given.append(hints.hint(view, notes.noted_facts(notebook, 0), automatic_notes=False))
        marks = {(fact["slot"], fact["value"]): fact["holds"] for fact in given[-1]["facts"]}
        notebook = notes.written(notebook, notes.mark_cells(marks, 0))
        pages.append(match_page(MatchScreen.of(match, 0, notebook), uncovered=True))
        match = runner.send(match, 0, find_coach(game.key).move(view, "hard", rng), now=0)
    return match, given, pages


def look_back(match):
    trails = []
    for search in review.searches_in(match.view(None), 0):
        known, _ = review.count_further(search.game, search.rules, None, search.clues, time.monotonic, 3600)
        trails.append(Trail.of(search, known))
    ratings = [review.rate(review.for_rating(trail), step) for trail in trails for step in (0, 1)]
    ideas = review.ideas_in(match.game.key, trails[0].search.clues)
    page = LookBack.of(match, 0, trails, ideas).page(Addresses("file:"), None, None, projector=False)
    return trails, ratings, page


def print_report(key):
    match, given, pages = play(find_game(key), Random(1))
    trails, ratings, page = look_back(match)
    report = {
        "ending": match.state.ending,
        "secrets": match.state.secrets,
        "hints": given,
        "match_page": pages[-1],
        "counts": [trail.counts for trail in trails],
        "choices": [rating.choice for rating in ratings],
        "review_page": page,
        "reopens": saved.read(saved.save(match, match.unsaved).encode()).state == match.state,
    }
    print(json.dumps(report))
