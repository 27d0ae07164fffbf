from random import Random

import pytest

from numbersleuth.games.core.refusals import Illegal, LookAgain, Malformed
from numbersleuth.games.disguises.coach import COACH
from numbersleuth.games.disguises.letters import Calculation, Guess
from numbersleuth.games.disguises.rules import GAME

PLAIN, BACKWARDS = "0123456789", "9876543210"


def test_turns_alternate_and_a_right_guess_wins_at_once(table):
    match = table("versus", {0: BACKWARDS, 1: PLAIN})
    match.send(0, type="ask", sum="G/C")
    with pytest.raises(Illegal, match="not your turn"):
        match.send(0, type="ask", sum="A+B")
    match.send(1, type="ask", sum="A+B")
    match.send(0, type="guess", digits=PLAIN)
    assert [e.answer for e in match.state.history] == ["D", "none", "right"]
    assert (match.state.ending, match.state.winner) == ("solved", 0)


@pytest.mark.parametrize(("mode", "secrets"), [("solo", {1: PLAIN}), ("versus", {0: PLAIN, 1: PLAIN})])
def test_the_referee_answers_a_wrong_guess_and_it_loses(table, mode, secrets):
    match = table(mode, secrets, answers="players")
    match.send(0, type="guess", digits=BACKWARDS)
    assert (match.state.ending, match.state.winner) == ("missed", 1)


def test_answers_are_checked(table):
    match = table("versus", {0: PLAIN, 1: PLAIN}, answers="players")
    match.send(0, type="ask", sum="C-D")
    to = match.state.pending.seq
    with pytest.raises(LookAgain, match="C − D"):
        match.send(1, type="answer", to=to, letter="B")
    with pytest.raises(Malformed, match="Keep the number secret"):
        match.send(1, type="answer", to=to, letter="-1")
    match.send(1, type="answer", to=to, letter="Not a letter")
    assert match.state.history[-1].answer == "none"


def test_an_answer_that_no_code_could_give_is_refused():
    small, asked = GAME.rules("small"), Calculation("A", "*", "B")
    assert GAME.possible_answers(small, asked) == ["A", "B", "none"]
    with pytest.raises(Malformed, match="A × B can’t be C"):
        GAME.parse_answer(small, asked, {"letter": "c"})


def test_the_starter_has_no_zero(table):
    match = table("versus", {0: "1234", 1: "4321"}, preset="starter", answers="players")
    match.send(0, type="ask", sum="A+B")
    to = match.state.pending.seq
    with pytest.raises(Malformed, match=r"A \+ B can’t be A: no digits from 1 to 4 work like that"):
        match.send(1, type="answer", to=to, letter="A")
    with pytest.raises(LookAgain, match="a whole number from 1 to 4"):
        match.send(1, type="answer", to=to, letter="C")
    with pytest.raises(Malformed, match=r"0 is not in this game\. Use the digits 1 to 4"):
        GAME.parse_secret(match.state.rules, "0123")


def test_lowest_is_0_or_1_and_leaves_a_digit_for_every_letter():
    assert GAME.rules(options={"letters": 9, "lowest": 1}).digits == "123456789"
    assert GAME.parse_rules({"letters": 6}) == GAME.rules("small"), "as it was once stored"
    with pytest.raises(Malformed, match="Use 9 letters or fewer"):
        GAME.rules(options={"lowest": 1})
    with pytest.raises(Malformed, match="“lowest” must be from 0 to 1"):
        GAME.rules("small", {"lowest": 2})


def test_a_gamble_on_a_paper_secret_loses(table):
    match = table("stump", {0: None}, (None, "expert"))
    match.send(1, type="guess", digits=PLAIN)
    match.answer("wrong")
    assert (match.state.ending, match.state.winner) == ("missed", 0)


def test_a_slip_on_paper_is_challenged_and_corrected(table, reference):
    """The hider answers from a code with two letters swapped, and notices only at the guess."""
    meant, used, rng = "402531", "402513", Random(1)
    match = table("stump", {0: None}, (None, "hard"), "small")
    while not match.state.disputed:
        match.send(1, **COACH.move(match.view(1), "hard", rng))
        if pending := match.state.pending:
            match.answer(
                reference.answer(meant if isinstance(pending.question, Guess) else used, pending.question)
            )
    assert match.state.history[-1].seq in match.state.disputed
    for _ in range(30):
        if match.state.disputed:
            disputed = (e for e in match.state.history if e.seq in match.state.disputed)
            slip = next(e for e in disputed if reference.answer(meant, e.question) != e.answer)
            move = GAME.answer_move(slip.seq, reference.answer(meant, slip.question))
            match.send(0, **{**move, "type": "correct"})
        elif pending := match.state.pending:
            match.answer(reference.answer(meant, pending.question))
        elif not match.state.finished:
            match.send(1, **COACH.move(match.view(1), "hard", rng))
    assert (match.state.ending, match.state.history[-1].question) == ("solved", Guess(meant))
