"""Seats that empty or change hands, wins that are assured, and answers that are taken back."""

from random import Random

import pytest

from numbersleuth.games.core import referee
from numbersleuth.games.core.refusals import Illegal
from numbersleuth.games.registry import GAMES, find_coach
from numbersleuth.present.match.narration import Narration
from tests.support.reviews import SMALL, paper_code
from tests.support.table import Table


def group(size):
    return Table("codebreaker", mode="group", answers="players", levels=[None] * size)


def told(table, seat):
    return Narration(table.game, table.view(seat), seat)


def test_a_group_goes_on_without_a_codemaker_who_never_hides():
    table = group(3)
    table.play(2, "drop", seat=0)
    assert table.duties == (None, "hide", None)


def test_the_referee_gives_the_clues_of_a_dropped_codemaker_even_to_a_lone_guesser():
    table = group(2).hide("123")
    table.ask(1, "132")
    table.play(1, "drop", seat=0)
    assert (table.last.answer, table.duties) == ((1, 2), (None, "ask"))
    table.ask(1, "123")
    table.play(1, "hide", code="456")
    assert table.duties == (None, None)
    table.play(0, "return")
    assert table.duties == ("ask", None)


def test_a_group_that_runs_out_of_players_says_why_it_ended():
    for move, reason in ("leave", "Too few players were left to go on. "), ("stop", ""):
        table = group(2).hide("123")
        table.ask(1, "132")
        table.play(0, move)
        assert told(table, 1).summary == f"{reason}0 codes cracked in all."


def test_only_someone_who_is_holding_play_up_can_be_dropped():
    table = group(3).hide("123")
    for waiter, seat in (1, 2), (1, 1), (2, 0), (2, 7):
        with pytest.raises(Illegal, match="isn’t waiting"):
            table.play(waiter, "drop", seat=seat)
    table.play(2, "drop", seat=1)
    assert table.duties == (None, None, "ask")
    assert told(table, 0).news == [(table.state.seq, "The game is going on without Seat 1.")]


@pytest.mark.parametrize("seed", range(20))
def test_someone_in_a_group_can_always_move_however_they_come_and_go(seed):
    table, rng = Table("codebreaker", "beginner", "group", levels=[None] * 3), Random(seed)
    for _ in range(150):
        seat, code = rng.randrange(3), rng.choice(("123", "321"))
        kinds = {
            "hide": {"code": code},
            "guess": {"code": code},
            "return": {},
            "drop": {"seat": rng.randrange(3)},
        }
        kind = rng.choice(list(kinds))
        try:
            table.play(seat, kind, **kinds[kind])
        except Illegal:
            continue
        alone = sum(each.present for each in table.state.seats) == 1
        assert any(table.duties) or alone
        assert not table.state.finished


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("leaver", [0, 1])
def test_the_computer_finishes_a_match_that_it_takes_over_with_a_question_waiting(game, leaver):
    table, rng = Table(game, SMALL[game], answers="players"), Random(2)
    table.hide(*(table.game.random_secret(table.state.rules, rng) for _ in range(2)))
    table.send(0, table.game.question_move(table.game.random_question(table.state.rules, rng)))
    secrets = table.state.secrets
    table.play(leaver, "handover", name="Robot", level="hard")
    assert table.state.secrets == secrets
    assert "so the computer is playing their side" in told(table, 1 - leaver).news[0][1]
    while not table.state.finished:
        if row := table.state.pending:
            truth = table.game.truth(table.state.rules, secrets[row.target], row.question)
            table.send(row.target, table.game.answer_move(row.seq, truth))
        else:
            table.send(
                table.state.asker, find_coach(table.game.key).move(table.view(table.state.asker), "hard", rng)
            )
    assert table.state.ending == "solved"


def test_a_spoken_question_is_sent_back_when_the_computer_takes_over():
    table = Table("where", "small", answers="players").hide("0123", "0011")
    table.play(0, "ask", text="", meaning=None)
    table.play(1, "handover", name="Robot", level="easy")
    assert (table.last.standing, table.duties) == ("withdrawn", ("ask", None))


def test_a_person_who_takes_the_computers_seat_hides_afresh_and_plays_no_paper():
    table = Table("codebreaker", levels=(None, "easy"))
    table.play(1, "hide", code="123")
    table.play(0, "hide", paper=True)
    table.play(1, "handover", name="Owl")
    assert (table.duties, table.state.secrets) == (("hide", "hide"), (None, None))


@pytest.mark.parametrize("ending", ["resign", "halt"])
@pytest.mark.parametrize("ender", [0, 1])
def test_a_crack_that_cannot_be_caught_wins_whoever_ends_the_game(ending, ender):
    table = Table("codebreaker").hide("123", "456")
    table.ask(0, "456")
    assert told(table, 0).race == "You cracked it in 1 guess! Seat 1 can still make it a draw."
    table.ask(1, "999")
    assert told(table, 1).race == "Seat 0 cracked it in 1 guess, and won! You can still finish."
    table.play(ender, ending)
    assert table.state.winner == 0
    assert told(table, 0).summary.startswith("You took 1 guess.")
    assert "gave up" not in told(table, 0).summary


def test_a_crack_that_can_still_be_matched_is_no_win_yet():
    table = Table("codebreaker").hide("123", "456")
    table.ask(0, "456")
    assert table.play(0, "halt").winner is None


def test_correcting_a_paper_clue_to_all_smileys_is_a_crack():
    table = paper_code(("123", 2, 0), ("456", 0, 0))
    table.ask(1, "789")
    table.play(0, "correct", to=table.state.history[0].seq, exact=3, misplaced=0)
    assert (table.state.ending, table.state.winner, len(table.state.history)) == ("solved", 1, 2)
    assert told(table, 0).summary == "Seat 1 took 1 guess."


def test_a_crack_that_is_corrected_away_is_taken_back():
    table = Table("codebreaker", answers="players", levels=(None, "easy"))
    table.play(1, "hide", code="456")
    table.play(0, "hide", paper=True)
    table.ask(0, "000")
    table.ask(1, "123")
    table.play(0, "clue", to=table.last.seq, exact=3, misplaced=0)
    assert table.view().assured == 1
    table.play(0, "correct", to=table.last.seq, exact=2, misplaced=0)
    table.ask(0, "111")
    assert (table.view().assured, table.duties) == (None, (None, "ask"))


def test_a_log_that_played_on_past_such_a_correction_still_replays():
    table = paper_code(("123", 2, 0))
    game, state, first = table.game, table.state, table.last.seq
    moves = [
        (0, {"type": "correct", "to": first, "exact": 3, "misplaced": 0}),
        (1, {"type": "guess", "code": "123"}),
        (0, {"type": "clue", "to": first + 3, "exact": 3, "misplaced": 0}),
    ]
    for seat, move in moves:
        state = referee.apply(game, state, seat, referee.check(game, state, seat, move))
    assert (state.winner, len(state.history)) == (1, 2)


def test_correcting_to_the_same_answer_changes_nothing_and_says_so():
    table = paper_code(("123", 2, 0))
    table.play(0, "correct", to=table.last.seq, exact=2, misplaced=0)
    assert not table.last.corrected
    assert "nothing has changed" in told(table, 0).news[0][1]


def test_a_secret_comes_off_paper_until_its_first_answer():
    table = paper_code()
    table.ask(1, "123")
    table.play(0, "unhide")
    assert (table.state.history, table.duties) == ((), ("hide", None))
    with pytest.raises(Illegal, match="before its first clue"):
        paper_code(("123", 0, 0)).play(0, "unhide")
