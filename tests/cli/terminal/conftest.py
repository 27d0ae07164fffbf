import io
import os
import re
import signal
import sys
from contextlib import closing

import pexpect
import psutil
import pytest

from numbersleuth.cli import main
from numbersleuth.cli.terminal.device import Device
from numbersleuth.cli.terminal.options import Plan
from numbersleuth.games.registry import GAMES
from numbersleuth.store.database import Database
from numbersleuth.store.matches import Matches
from tests.support.waiting import eventually


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBERSLEUTH_DATA", str(tmp_path))
    monkeypatch.setenv("COLUMNS", "60")
    monkeypatch.delenv("NO_COLOR", raising=False)
    return tmp_path


@pytest.fixture
def latest(data):
    """Gives the terminal's latest match, secrets and all."""
    with closing(Database()) as database:
        device = Device(Matches(database), None)
        yield lambda: device.matches.held_by(device.token, 1)[0][0]


@pytest.fixture
def custom(data):
    """Starts a match for two at this terminal, with rules that its options can't give."""

    def start(game, preset, **options):
        with closing(Database()) as database:
            setup = GAMES[game].setup(preset, "versus", "automatic", options)
            return Device(Matches(database), None).start(Plan(setup, ["Fox", "Owl"], None)).code

    return start


class Lines(io.StringIO):
    """Standard input that draws each line from an iterable only when it is asked for."""

    def __init__(self, lines):
        super().__init__()
        self.lines = iter(lines)

    def readline(self):
        return next((f"{line}\n" for line in self.lines), "")


@pytest.fixture
def piped(monkeypatch, capsys):
    """Plays with these lines piped in, and gives the output with its wrapping undone."""
    monkeypatch.setattr("locale.getencoding", lambda: "UTF-8")

    def play(options, lines=()):
        monkeypatch.setattr("sys.stdin", Lines(lines))
        assert main(["play", *options.split()]) == 0
        output = capsys.readouterr().out
        assert not re.search(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", output)
        drawn = [line for line in output.splitlines() if " > " not in line and "--resume" not in line]
        assert max(map(len, drawn)) <= 60
        return " ".join(output.split())

    return play


class Terminal:
    """The real command on a real pseudo-terminal."""

    def __init__(self, options, environment):
        arguments = ["-m", "numbersleuth", "play", *options.split()]
        environment = os.environ | {"TERM": "xterm-256color", "LC_ALL": "C.UTF-8"} | environment
        self.child = pexpect.spawn(
            sys.executable,
            arguments,
            env=environment,
            encoding="utf-8",
            dimensions=(40, 60),
            timeout=180,
            # A test run that was started in the background ignores Ctrl-C, and so would its children.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        self.child.logfile_read = self.log = io.StringIO()

    def wait_for(self, prompt):
        self.child.expect(re.escape(prompt) + r"[^\n]* > ")

    def reply(self, prompt, line=""):
        self.wait_for(prompt)
        self.child.sendline(line)

    def interrupt(self):
        """Python misses a Ctrl-C that comes between showing a prompt and starting to wait."""
        eventually(lambda: psutil.Process(self.child.pid).status() == psutil.STATUS_SLEEPING)
        self.child.sendintr()

    def end(self, status=0):
        self.child.expect(pexpect.EOF)
        assert self.child.wait() == status
        return self.log.getvalue()


@pytest.fixture
def terminal():
    opened = []

    def spawn(options, **environment):
        opened.append(Terminal(options, environment))
        return opened[-1]

    yield spawn
    for each in opened:
        each.child.close(force=True)
