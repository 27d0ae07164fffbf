import os
import re

import pexpect

CLEARED = "\x1b[2J\x1b[3J"


def test_codebreaker_survives_ctrl_c_and_is_resumed_from_the_list(terminal, latest):
    first = terminal("codebreaker")
    first.wait_for("Guess 1")
    secret = latest().state.secrets[1]
    miss = "123" if secret != "123" else "456"
    first.child.sendline(miss)
    first.wait_for("Guess 2")
    first.interrupt()
    shown = first.end(130)
    assert f"numbersleuth play --resume {latest().code}" in shown
    assert "Traceback" not in shown
    assert re.search(r"\x1b\[[0-9;]*3[1-6]m", shown)

    second = terminal("--resume", NO_COLOR="1")
    second.reply("Which one?", "1")
    second.reply("Guess 2", secret)
    shown = second.end()
    assert " ".join(miss) in shown
    assert "You took 2 guesses." in shown
    assert "Perfect play averages 5.2 guesses." in shown
    assert not re.search(r"\x1b\[[0-9;]*m", shown)


def test_two_people_never_see_each_others_disguises(terminal):
    game = terminal("disguises --preset small --mode two --name Fox --name Owl")
    for name, secret in (("Fox", "301425"), ("Owl", "542013")):
        game.reply(f"{name}, press Enter")
        game.reply("Your code", secret)
        game.reply("clear the screen")
    game.reply("Fox, press Enter")
    game.reply("Question 1", "secret")
    game.reply("Question 1", "b take away c")
    game.reply("clear the screen")
    game.reply("Owl, press Enter")
    game.wait_for("Question 1")
    so_far = game.log.getvalue()
    assert "301425" not in so_far
    assert "542013" not in so_far
    *_, foxes, owls = so_far.split(CLEARED)
    assert "Your code" in foxes
    assert "Your code" not in owls
    assert "B − C" in owls
    game.child.sendline("guess 301425")
    game.reply("Are you sure?", "y")
    shown = game.end()
    assert all(words in shown for words in ("Owl wins!", "Fox’s code", "Owl’s code"))


def test_where_is_won_against_the_computer_on_an_ascii_terminal(terminal, latest):
    game = terminal("where --preset small --level easy --answers automatic", LC_ALL="C")
    game.reply("Your house", "a")
    game.reply("Room for 2", "top right")
    game.reply("Room for 3", "dd")
    game.wait_for("Question 1")
    mine, theirs = latest().state.secrets
    assert mine == "0133"
    game.child.sendline(f"is 1 in the {'top' if theirs[0] in '01' else 'bottom'} row")
    game.reply("Ask it?")
    game.reply("Question 2", "claim")
    game.reply("Room for 1", "".join("abcd"[int(room)] for room in theirs))
    game.reply("Claim it?")
    shown = game.end()
    assert shown.isascii()
    assert all(words in shown for words in ("You win!", "Bimble's house", "[3]"))


def test_paperless_play_wipes_each_clue_and_shows_the_chart_at_the_end(terminal, latest):
    game = terminal("codebreaker --paperless", NO_COLOR="1")
    game.wait_for("Guess 1")
    secret = latest().state.secrets[1]
    first, second, *_ = (code for code in ("987", "654", "321") if code != secret)
    game.child.sendline(first)
    game.reply("Guess 2", second)
    game.reply("Guess 3", "chart")
    game.wait_for("Guess 3")
    visible = game.log.getvalue().split(CLEARED)[-1]
    assert " ".join(second) in visible
    assert " ".join(first) not in visible
    game.child.sendline(secret)
    game.child.expect(pexpect.EOF)
    assert " ".join(first) in game.child.before


def test_the_classic_windows_console_is_cleared_without_escape_codes(terminal, data):
    """Simulated: Rich is told that it has that console, and a script stands in for `cls`."""
    (data / "sitecustomize.py").write_text("import rich.console as c\nc.detect_legacy_windows = lambda: True")
    (data / "cls").write_text("#!/bin/sh\necho '<cleared>'")
    (data / "cls").chmod(0o755)
    paths = {name: f"{data}:{os.environ.get(name, '')}" for name in ("PATH", "PYTHONPATH")}
    # On Windows, Rich colours through the console's own calls.
    game = terminal("codebreaker --mode two --name Fox --name Owl", NO_COLOR="1", **paths)
    game.reply("Fox, press Enter")
    game.reply("Your code", "007")
    game.reply("clear the screen")
    game.wait_for("Owl, press Enter")
    foxes, owls = game.log.getvalue().split("<cleared>")
    assert "Your code" in foxes
    assert "Your code" not in owls
    assert "\x1b" not in foxes + owls
