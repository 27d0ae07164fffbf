import re
from dataclasses import replace
from itertools import count

import pytest

from numbersleuth.games.coaching.situation import Situation
from numbersleuth.games.coaching.trails import searches
from numbersleuth.games.registry import GAMES, find_coach
from numbersleuth.play import hints
from numbersleuth.play.reviews import review
from tests.support.coaching import SmallGame
from tests.support.reviews import (
    SMALL,
    drawn_out,
    group_rounds,
    muddled_houses,
    paper_code,
    played_out,
    ratings,
    solo,
    trails,
)


@pytest.mark.parametrize("job_seconds", [0, 60])
@pytest.mark.parametrize("key", GAMES)
def test_what_was_known_agrees_with_trying_every_secret(key, job_seconds):
    table = played_out(key, SMALL[key], levels=("easy", "easy"))
    game, rules = table.game, table.state.rules
    secrets = SmallGame(key).secrets
    assert [trail.search.seekers for trail in trails(table)] == [[0], [1]]
    for trail in trails(table, job_seconds):
        left = secrets
        for row, known in zip(trail.search.rows, trail.known[1:], strict=True):
            left = [secret for secret in left if game.truth(rules, secret, row.question) == row.answer]
            assert known.remaining == len(left)
            assert known.possible == tuple("".join(sorted(set(slot))) for slot in zip(*left, strict=True))


def test_a_job_that_is_out_of_time_stops_after_one_clue():
    (search,) = searches(solo("codebreaker", "789", "123", "456").view())
    counted, _ = review.count_further(search.game, search.rules, None, search.clues, count().__next__, 0)
    assert [known.remaining for known in counted] == [1000, 343]


def test_unchecked_withdrawn_and_unanswered_questions_change_no_count():
    (trail,) = trails(muddled_houses())
    assert trail.counts == [256, 64, 64, 64, 64]


def test_each_round_of_a_group_is_a_search_with_its_own_secret():
    table = group_rounds()
    first, second = trails(table)
    assert (first.search.seekers, first.secret(table.view())) == ([1, 2], "123")
    assert (second.counts, second.secret(table.view())) == ([1000, 343], "456")


def test_a_secret_on_paper_is_known_only_if_the_clues_gave_it_away():
    found, lost = paper_code(("123", 3, 0)), paper_code(("123", 0, 3))
    lost.play(0, "resign")
    assert [trails(table)[0].secret(table.view()) for table in (found, lost)] == ["123", None]


@pytest.mark.parametrize("key", GAMES)
def test_a_late_move_is_rated_as_if_with_every_clue_before_it(key, monkeypatch):
    monkeypatch.setattr(review, "RECENT_ROWS", 10)
    table = drawn_out(key, 50, SMALL[key])
    rows, coach = table.state.history, find_coach(table.game.key)
    expected = [
        coach.rate(Situation(table.state.rules, rows[:step], alone=True), row)
        for step, row in enumerate(rows)
    ]
    assert [replace(r, title="") for r in ratings(table)] == [replace(r, title="") for r in expected]


def test_a_final_guess_after_a_long_game_is_checked_against_every_clue():
    table = drawn_out("disguises", 250)
    table.send(0, table.game.typed_question(table.state.rules, "guess 0123456789"))
    assert "of the 250 clues" in ratings(table)[-1].remarks[0]


@pytest.mark.parametrize("key", GAMES)
def test_no_advice_in_solo_play_speaks_of_a_rival(key):
    tables = [drawn_out(key, count, SMALL[key], seed=count) for count in range(1, 9)]
    said = [hints.hint(table.view(0), frozenset(), automatic_notes=True)["deduction"] for table in tables]
    if key == "disguises":
        tables.append(solo(key, "012345", "A+B", "guess 012354", preset="small"))
    said += [remark for table in tables for rating in ratings(table) for remark in rating.remarks]
    assert len(said) > 50
    assert not re.search(r"other (side|team|player)|opponent|rival|their turn", " ".join(said))
