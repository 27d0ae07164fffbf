"""Bots in `numbersleuth duel`."""

import json
import sys

import pytest

from numbersleuth.cli import main

SMALL = {"where": "small", "codebreaker": "beginner", "disguises": "starter"}
BEST = "def ask(position):\n    return position.best_question()\n"


@pytest.fixture
def duel(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))

    def run(source, words, status=0):
        (tmp_path / "mybot.py").write_bytes(source if isinstance(source, bytes) else source.encode())
        game, *rest = words.split()
        assert main(["duel", game, "--preset", SMALL[game], "--seed", "1", *rest]) == status
        return capsys.readouterr()

    return run


@pytest.mark.parametrize("game", SMALL)
@pytest.mark.parametrize("seat", [0, 1])
def test_a_bot_finishes_every_game_from_either_seat(duel, game, seat):
    players = ["mybot.py easy", "easy mybot.py"][seat]
    table = duel(BEST, f"{game} {players} --games 4 --play-out").out.splitlines()
    _, name, wins, _, solved, *_ = table[3 + seat].split()
    assert (name, solved) == ("mybot.py", "4")
    assert int(wins) > 0


@pytest.mark.parametrize("game", SMALL)
def test_a_bot_names_a_world_to_try_it_as_the_secret(duel, game):
    source = "from random import choice\nlower = str.lower\ndef first(p):\n    return next(p.worlds())\n"
    (bout,) = json.loads(duel(source, f"{game} mybot.py mybot.py --games 1 --json").out)["games"]
    first = {"where": "Is 1 in the top left?", "codebreaker": "123", "disguises": "Final guess: A = 1, B = 2"}
    assert bout["log"][0]["text"].startswith(first[game])


def test_a_bot_that_types_prints_and_throws_dice_plays_the_same_games_again(duel, tmp_path):
    (tmp_path / "bot_places.py").write_text("PLACES = ['upstairs', 'in the left column']")
    source = """\ufeffimport random
from bot_places import PLACES
def number(): return random.randint(1, 4)
def pick(position):
    print("thinking")
    return f"is {number()} {random.choice(PLACES)}"
"""
    once, again = (duel(source, "where mybot.py:pick hard --games 2 --play-out --json") for _ in range(2))
    assert once == again
    assert len(json.loads(once.out)["games"]) == 2
    assert "thinking" in once.err


@pytest.mark.parametrize(
    ("game", "source", "message"),
    [
        ("where", "x = 1\ndef ask(position)\n    pass", "mybot.py, line 2: SyntaxError"),
        ("where", "\nimport no_such_thing", "mybot.py, line 2: ModuleNotFoundError: No module named"),
        ("where", BEST.encode("utf-16"), "null bytes"),
        ("where", "x = 1", "mybot.py: There is no function called “ask”. Write “def ask(position):”"),
        ("where", "def a(p): pass\ndef b(p): pass", "It has a and b. Choose one, as in mybot.py:b."),
        ("where", "\ndef ask(): pass", "line 2: “ask” must take one argument"),
        ("where", "def _half(n):\n    return n / 0\nask = lambda p: _half(1)", "line 2: ZeroDivisionError"),
        ("where", "def ask(p):\n    raise SystemExit", "line 2: SystemExit"),
        ("where", "def ask(p):\n    return ask(p)", "line 2: RecursionError"),
        ("where", "def ask(p):\n    p.chance('is 9 upstairs')", "line 2: 9 is not in this game"),
        ("where", "def ask(p):\n    p.best_question()", "line 2: It returned None"),
        (
            "where",
            "def ask(p):\n    if p:\n        return 'is 1 above 2'\n    return 1",
            "line 3: It returned",
        ),
        ("where", "def ask(p):\n    return 'is 1 above 2'", "could mean “Is 1 directly above 2?” or"),
        (
            "where",
            "def ask(p):\n    return 'is 1 upstairs'",
            "line 2: It is getting nowhere: it keeps asking",
        ),
        ("where", "def ask(p):\n    while True: pass", "line 2: It was still running after 1 second"),
        (
            "codebreaker",
            "def ask(p):\n    return 123",
            "It returned 123, which can’t be asked. The guess must",
        ),
        ("codebreaker", "def ask(p):\n    return '112'", "1 is repeated"),
        (
            "codebreaker",
            "def ask(p):\n    return ['123', '132'][len(p.clues) % 2]",
            "200 moves ruled nothing",
        ),
        ("disguises", "def ask(p):\n    return 'A+A'", "line 2: It returned 'A+A', which can’t be asked"),
    ],
)
def test_a_fault_is_one_message_with_its_cause_and_line(duel, game, source, message):
    printed = duel(source, f"{game} mybot.py mybot.py --time-limit 1", status=2)
    assert message in printed.err
    assert printed.err.count("\n") == 1


def test_a_missing_file_is_named(duel):
    assert duel(BEST, "where easy other.py", status=2).err.startswith("other.py: The file can’t be read.")


@pytest.mark.parametrize(("fault", "status"), [("KeyError('tired')", 2), ("KeyboardInterrupt", 130)])
def test_the_games_before_a_fault_are_kept(duel, fault, status):
    source = f"""games = []
def ask(position):
    games.extend([1] * (not position.clues))
    if len(games) == 3:
        raise {fault}
    return position.best_question()
"""
    for more in ("", " --json"):
        stopped = duel(source, f"where mybot.py hard --play-out{more}", status)
        assert stopped.out == duel(source, f"where mybot.py hard --play-out --games 2{more}").out
    if status == 2:
        assert (
            stopped.err == "The duel stopped in game 3 of 20 (seed 1). mybot.py, line 5: KeyError: 'tired'\n"
        )
