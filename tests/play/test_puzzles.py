import json
from random import Random

import pytest

from numbersleuth.games.coaching.facts import Fact
from numbersleuth.games.core.refusals import Malformed
from numbersleuth.games.registry import GAMES, find_coach
from numbersleuth.play import puzzles
from numbersleuth.play.refusals import NotFound
from numbersleuth.store.database import Database
from numbersleuth.store.puzzles import keep, load
from tests.support.puzzles import FROZEN


@pytest.fixture(scope="module")
def database(tmp_path_factory):
    opened = Database(f"sqlite:///{tmp_path_factory.mktemp('puzzles') / 'test.db'}")
    yield opened
    opened.close()


@pytest.fixture(scope="module")
def posed(database):
    return load(database, keep(database, FROZEN))


@pytest.mark.parametrize(
    ("key", "preset"),
    [("codebreaker", "classic"), ("disguises", "small"), ("where", "small"), ("where", "picture")],
)
def test_a_stored_puzzle_is_the_one_that_was_made_and_its_hints_finish_it(database, monkeypatch, key, preset):
    monkeypatch.setattr(puzzles, "SystemRandom", lambda: Random(4))
    game, record = GAMES[key], puzzles.invent(key, preset, "medium")
    loaded = load(database, keep(database, json.loads(json.dumps(record))))
    assert loaded.puzzle == find_coach(game.key).puzzle(game.rules(preset), "medium", Random(4))
    assert loaded.check(loaded.puzzle.solution).right

    noted, start = set(), 0
    while (step := loaded.hint(noted, start).place) is not None:
        noted.update(loaded.puzzle.steps[step].facts)
        start = step + 1
    for slot, value in enumerate(loaded.puzzle.solution):
        others = {Fact(slot, other, False) for other in game.grid(loaded.rules).values if other != value}
        assert Fact(slot, value, True) in noted or others <= noted


def test_a_wrong_answer_is_told_the_first_clue_that_it_breaks(posed):
    verdict = posed.check("4 7 1")
    assert (verdict.right, verdict.clue) == (False, 4)
    assert "fits 3 of the 4 clues" in verdict.message
    assert "clue 4. It got “1 circle”, but your code would give “no match”" in verdict.message
    assert posed.check("0-7-1").right
    with pytest.raises(Malformed, match="needs 3 digits"):
        posed.check("71")


def test_a_hint_gives_itself_away_in_three_stages(posed):
    hint = posed.hint([], 1)
    prompt, pointer, deduction = hint.prompt, hint.pointer.text, hint.steps[0].text
    assert "the second digit" in prompt
    assert "7" not in prompt + pointer
    assert (pointer, deduction) == ("Look at clues 2 and 3.", "The second digit is 7.")


@pytest.mark.parametrize(
    ("noted", "start", "step"),
    [
        ([], 0, 0),
        ([Fact(0, "1", False)], 0, 1),
        ([Fact(0, "0", True)], 0, 1),
        ([Fact(0, "1", False), Fact(1, "7", True)], 0, 2),
        ([Fact(1, other, False) for other in "012345689"], 1, 2),
        ([Fact(2, "1", True)], 2, 4),
        ([Fact(7, "1", True), Fact(0, "x", True)], 0, 0),
        ([], 5, None),
        ([], 99, None),
    ],
)
def test_hints_skip_what_is_noted_or_already_given(posed, noted, start, step):
    assert posed.hint(noted, start).place == step


@pytest.mark.parametrize(
    ("slip", "words"), [(Fact(1, "7", False), "crossed off 7"), (Fact(1, "4", True), "picked 4")]
)
def test_a_slip_in_the_notes_comes_before_any_other_hint(posed, slip, words):
    hint = posed.hint([Fact(0, "1", False), slip], 0)
    assert hint.place is None
    assert f"{words} for the second digit" in hint.steps[0].text


def test_an_unknown_or_newer_puzzle_names_the_cause(database):
    with pytest.raises(NotFound, match="no puzzle at this link"):
        load(database, "nothing\x00")
    with pytest.raises(NotFound, match="newer"):
        load(database, keep(database, {"format": puzzles.FORMAT + 1}))
