import re
from itertools import count, product

import pytest

from numbersleuth.games.coaching.praise import praise
from numbersleuth.games.coaching.situation import Situation
from numbersleuth.games.coaching.trails import searches
from numbersleuth.games.core.refusals import Refusal
from numbersleuth.games.registry import GAMES, find_coach
from numbersleuth.play import hints, review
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


def praised(table):
    return dict(praise(table.game, table.view(), trails(table)))


def every_secret(game, rules):
    grid = game.grid(rules)
    for symbols in product(grid.values, repeat=len(grid.slots)):
        try:
            yield game.parse_secret(rules, "".join(symbols))
        except Refusal:
            continue


@pytest.mark.parametrize("job_seconds", [0, 60])
@pytest.mark.parametrize("key", GAMES)
def test_what_was_known_agrees_with_trying_every_secret(key, job_seconds):
    table = played_out(key, SMALL[key], levels=("easy", "easy"))
    game, rules = table.game, table.state.rules
    secrets = list(every_secret(game, rules))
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


def test_praise_is_true_and_only_for_people():
    assert praised(solo("codebreaker", "789", "123")) == {
        0: "With one guess, Seat 0 cut 1,000 codes down to 343."
    }
    assert praised(solo("codebreaker", "789", "123", "456", "780", "789")) == {
        0: "Seat 0 found out something new with 4 guesses in a row, until just one code was left."
    }
    assert "in a row" not in praised(solo("codebreaker", "789", "123", "123", "456", "780"))[0]
    assert praised(solo("codebreaker", "789")) == {}


def test_two_sides_are_praised_for_different_things():
    fox, owl = praised(played_out("codebreaker", levels=("hard", "hard"))).values()
    assert "in a row" in fox
    assert owl == "Owl narrowed 1,000 codes down to just one."


def test_a_hider_is_praised_for_clues_that_fit_and_for_mending_a_slip():
    assert "all fitted together" in praised(paper_code(("123", 0, 3), ("231", 3, 0)))[0]
    slipped = paper_code(("123", 0, 0), ("321", 1, 0))
    assert "fitted" not in praised(slipped)[0]
    slipped.play(0, "correct", to=slipped.last.seq, exact=0, misplaced=0)
    assert "put one clue right" in praised(slipped)[0]


def test_in_a_group_the_finder_and_the_hider_get_their_due():
    table = group_rounds()
    said = dict(praise(table.game, table.view(), trails(table)[:1]))
    assert said[0] == "Seat 0 hid a code that took 2 guesses to track down."
    assert said[2] == "Seat 2 was the one who found the code."


@pytest.mark.parametrize("key", GAMES)
def test_a_late_move_is_rated_as_if_with_every_clue_before_it(key, monkeypatch):
    monkeypatch.setattr(review, "RECENT_ROWS", 10)
    table = drawn_out(key, 50, SMALL[key])
    rows, coach = table.state.history, find_coach(table.game.key)
    expected = [coach.rate(Situation(table.state.rules, rows[:step]), row) for step, row in enumerate(rows)]
    assert ratings(table) == expected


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
