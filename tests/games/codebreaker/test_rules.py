import pytest

from numbersleuth.games import codebreaker
from numbersleuth.games.codebreaker.rules import GAME
from numbersleuth.games.core.refusals import Illegal, LookAgain, Malformed
from tests.support.table import Table


@pytest.mark.parametrize(
    ("secret", "guess", "clue", "words"),
    [
        ("123", "111", (1, 0), "1 smiley"),
        ("123", "211", (0, 2), "2 circles"),
        ("007", "070", (1, 2), "1 smiley and 2 circles"),
        ("123", "456", (0, 0), "no match"),
        ("1122", "2211", (0, 4), "4 circles"),
    ],
)
def test_scoring(secret, guess, clue, words):
    scored = codebreaker.score(secret=secret, guess=guess)
    assert (scored.exact, scored.misplaced) == clue
    assert str(scored) == words


def test_scoring_refuses_codes_of_different_lengths():
    with pytest.raises(ValueError, match="3 digits, but the guess has 2"):
        codebreaker.score("123", "12")


def test_preset_sizes():
    assert {name: GAME.rules(name).size for name in GAME.presets} == {
        "classic": 1000,
        "beginner": 60,
        "advanced-4": 10_000,
        "advanced-5": 100_000,
        "advanced-6": 1_000_000,
        "pegs": 1296,
        "bulls-and-cows": 5040,
    }


@pytest.mark.parametrize("typed", ["007", " 0 0 7 ", "００７", "0-0-7", "0,0,7\n", "0\u00a00\u200b7", "٠٠٧"])
def test_codes_are_taken_as_people_type_them(typed):
    assert GAME.rules().parse_code(typed) == "007"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("12", "needs 3 digits, and that has 2"),
        ("223", "2 is repeated"),
        ("126", "6 is not in"),
        ("1x3", "“X”"),
    ],
)
def test_bad_guesses_name_their_cause(typed, cause):
    table = Table("codebreaker", "beginner").hide("142", "345")
    with pytest.raises(Malformed, match=cause):
        table.ask(0, typed)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"length": 7}, "from 2 to 6"),
        ({"lowest": 5, "highest": 5}, "bigger than the lowest"),
        ({"length": 4, "highest": 2, "repeats": False}, "3 digits can’t fill 4 places"),
        ({"colour": "red"}, "no option “colour”"),
    ],
)
def test_bad_custom_rules_name_their_cause(options, cause):
    with pytest.raises(Malformed, match=cause):
        GAME.setup(options=options)


def test_the_referee_checks_each_clue_and_there_is_no_insisting():
    table = Table("codebreaker", answers="players").hide("123", "007")
    table.ask(0, "070")
    to = table.last.seq
    with pytest.raises(Malformed, match="nowhere else to go"):
        table.play(1, "clue", to=to, exact=2, misplaced=1)
    with pytest.raises(LookAgain):
        table.play(1, "clue", to=to, exact=1, misplaced=1, insist=True)
    # The guesser learns nothing by trying clues of their own.
    for misplaced in (1, 2):
        with pytest.raises(Illegal, match="not a guess for you"):
            table.play(0, "clue", to=to, exact=1, misplaced=misplaced)
    table.play(1, "clue", to=to, exact=1, misplaced=2)
    assert table.duties == (None, "ask")


@pytest.mark.parametrize(
    ("guesses", "winner"),
    [
        ([(0, "007"), (1, "123")], None),
        ([(0, "007"), (1, "000"), (1, "111"), (1, "123")], 0),
        ([(0, "000"), (1, "123"), (0, "007")], 1),
    ],
)
def test_both_players_finish_and_fewer_guesses_wins(guesses, winner):
    table = Table("codebreaker").hide("123", "007")
    for seat, guess in guesses:
        assert not table.state.finished
        table.ask(seat, guess)
    assert (table.state.ending, table.state.winner) == ("solved", winner)


def group(size=3, **settings):
    return Table("codebreaker", mode="group", levels=[None] * size, **settings).hide("123")


def test_a_group_guesses_in_rotation_and_the_cracker_hides_next():
    table = group()
    for seat, guess in ((1, "000"), (2, "111"), (1, "222"), (2, "123")):
        table.ask(seat, guess)
    assert table.duties == (None, None, "hide")
    table.play(2, "hide", code="999")
    assert table.duties == ("ask", None, None)
    assert table.view(0).clues == ()
    with pytest.raises(Illegal, match="Only Seat 0"):
        table.play(1, "stop")
    assert table.play(0, "stop").winner == 2


def test_a_group_holds_twelve_and_a_leaver_makes_room():
    table = group(12)
    with pytest.raises(Illegal, match="full"):
        table.join()
    table.play(5, "leave")
    table.join()
    assert len(table.state.seats) == 13


def test_a_latecomer_guesses_if_the_only_guesser_has_left():
    table = group(2)
    table.play(1, "leave")
    table.join()
    assert table.duties == (None, None, "ask")


def test_play_goes_on_when_the_guesser_leaves():
    table = group()
    table.play(1, "leave")
    assert table.duties == (None, None, "ask")


def test_the_referee_gives_the_clues_of_a_codemaker_who_has_left():
    table = group(answers="players")
    table.ask(1, "132")
    table.play(0, "leave")
    assert table.last.answer == (1, 2)
    table.ask(2, "123")
    assert table.duties == (None, None, "hide")


def test_someone_else_hides_if_the_codemaker_leaves_before_any_guess():
    table = group()
    table.play(0, "leave")
    assert table.duties == (None, "hide", None)


def test_the_next_seat_hides_if_the_cracker_has_left():
    table = group(answers="players")
    table.ask(1, "123")
    table.play(1, "leave")
    table.play(0, "clue", to=table.last.seq, exact=3, misplaced=0)
    assert table.duties == (None, None, "hide")


def test_a_group_of_one_is_over():
    table = group(2)
    table.ask(1, "000")
    assert table.play(0, "leave").finished


def test_paperless_views_hold_only_the_latest_clue_until_the_end():
    table = Table("codebreaker", mode="solo", levels=(None, "easy"), paperless=True)
    table.play(1, "hide", code="123")
    for guess in ("456", "789"):
        table.ask(0, guess)
    for seat in (0, None):
        assert [row.question for row in table.view(seat).history] == ["789"]
    table.ask(0, "123")
    assert len(table.view(0).history) == 3


def test_a_disputed_clue_about_a_paper_secret_must_be_corrected():
    table = Table("codebreaker", mode="stump", levels=(None, "hard"))
    table.play(0, "hide", paper=True)
    for guess, exact in (("123", 0), ("321", 1)):
        table.ask(1, guess)
        table.play(0, "clue", to=table.last.seq, exact=exact, misplaced=0)
    rows = [row.seq for row in table.state.history]
    table.play(1, "challenge", clues=rows)
    assert table.duties == ("correct", None)
    table.play(0, "correct", to=rows[1], exact=0, misplaced=0)
    assert table.duties == (None, "ask")
    assert [row.answer for row in table.view(1).clues] == [(0, 0), (0, 0)]


def test_a_secret_on_paper_needs_a_computer_to_play():
    with pytest.raises(Illegal, match="only when you play the computer"):
        Table("codebreaker").play(0, "hide", paper=True)
