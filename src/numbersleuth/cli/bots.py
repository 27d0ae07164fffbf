"""A bot: one function in a file, which is given a `Position` and returns a question."""

import inspect
import signal
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from types import FrameType, ModuleType
from typing import Any

from ..games.coaching.position import AnyPosition
from ..games.coaching.situation import Situation
from ..games.core.phrases import counted, listed
from ..games.core.refusals import Refusal
from ..games.registry import find_position
from ..play.matches import runner
from ..play.matches.match import Match

USUAL_NAME = "ask"
MOST_REPEATS = 5  # of one question, in a row
MOST_IDLE = 200  # moves in a row that rule nothing out. A bot that asks at random can need a hundred.
MOST_QUESTIONS = 1000  # in one game


class BotFault(Refusal):
    def __init__(self, file: str, line: int | None, cause: str) -> None:
        super().__init__("bot_fault", f"{file}, line {line}: {cause}" if line else f"{file}: {cause}")


class _OutOfTime(BaseException):
    """It is no `Exception`, so that a bot's own `except` lets it by."""


def names_a_bot(word: str) -> bool:
    return word.lower().endswith(".py") or ".py:" in word


class Bot:
    """From `FILE` or `FILE.py:FUNCTION`. Whatever goes wrong with it raises `BotFault`."""

    def __init__(self, name: str, seconds: int) -> None:
        stem, found, wanted = name.rpartition(".py:")
        self._name, self._seconds = name, seconds
        self._file = f"{stem}.py" if found else name
        self._function = self._choose(self._load(), wanted if found else "")

    def __str__(self) -> str:
        return self._name

    def fault(self, line: int | None, cause: str) -> BotFault:
        return BotFault(self._file, line, cause)

    def ask(self, position: AnyPosition) -> tuple[Any, int | None]:
        """What it returns, and from which line."""
        frames: list[FrameType] = []
        profiler = sys.getprofile()

        def catch_frame(frame: FrameType, *_: object) -> None:
            if frame.f_code.co_filename == self._file:
                frames.append(frame)
                sys.setprofile(profiler)

        with self._running():
            sys.setprofile(catch_frame)
            try:
                returned = self._function(position)
            finally:
                sys.setprofile(profiler)
        return returned, frames[0].f_lineno if frames else None

    def _load(self) -> ModuleType:
        path = Path(self._file)
        try:
            source = path.read_bytes()
        except OSError as error:
            raise self.fault(None, f"The file can’t be read. {error.strerror}.") from None
        module = sys.modules[f"bot {self._file}"] = ModuleType(f"bot {self._file}")
        module.__file__ = self._file
        sys.path.append(str(path.resolve().parent))  # so that it can import the files beside it
        with self._running():
            exec(compile(source, self._file, "exec"), vars(module))
        return module

    def _choose(self, module: ModuleType, wanted: str) -> Callable[[AnyPosition], Any]:
        own = [
            name
            for name, value in vars(module).items()
            if inspect.isroutine(value) and not name.startswith("_")
            if getattr(value, "__module__", None) == module.__name__
        ]
        name = wanted or (own[0] if len(own) == 1 and USUAL_NAME not in vars(module) else USUAL_NAME)
        function: Callable[[AnyPosition], Any] | None = getattr(module, name, None)
        if not callable(function):
            others = f"It has {listed(own)}. Choose one, as in {self._file}:{own[-1]}." if own else ""
            advice = others or f"Write “def {USUAL_NAME}(position):”, and return a question from it."
            raise self.fault(None, f"There is no function called “{name}”. {advice}")
        if inspect.isfunction(function):
            try:
                inspect.signature(function).bind(None)
            except TypeError:
                cause = f"“{name}” must take one argument, the position."
                raise self.fault(function.__code__.co_firstlineno, cause) from None
        return function

    @contextmanager
    def _running(self) -> Iterator[None]:
        """What the bot prints goes to stderr, to keep it out of the results."""
        try:
            with redirect_stdout(sys.stderr), _time_limit(self._seconds):
                yield
        except (Exception, SystemExit, _OutOfTime) as error:
            frames = traceback.walk_tb(error.__traceback__)
            lines = [line for frame, line in frames if frame.f_code.co_filename == self._file]
            if isinstance(error, SyntaxError) and not lines:
                raise self.fault(error.lineno, f"{type(error).__name__}: {error.msg}") from None
            raise self.fault(lines[-1] if lines else None, self._cause(error)) from None

    def _cause(self, error: BaseException) -> str:
        if isinstance(error, _OutOfTime):
            return f"It was still running after {counted(self._seconds, 'second')}. See --time-limit."
        if isinstance(error, Refusal):
            return error.message
        return f"{type(error).__name__}: {error}"[:300].removesuffix(": ")


class BotSeat:
    """A bot in one game."""

    def __init__(self, bot: Bot, seat: int) -> None:
        self._bot, self._seat = bot, seat
        self._count = 0
        self._since_progress: list[str] = []

    def play(self, match: Match) -> Match:
        """The match after its move. With one world left there is nothing to choose, so it isn't asked."""
        view = match.view(self._seat)
        position = find_position(match.game.key).of(Situation.of(view))
        if position.solution:
            return runner.play(match, self._seat, position.move(position.solution))
        if position.count != self._count:
            self._count, self._since_progress = position.count, []
        returned, line = self._bot.ask(position)
        if returned is None:
            raise self._bot.fault(line, "It returned None. Return a question.")
        try:
            played = runner.play(match, self._seat, position.move(returned))
        except Refusal as refusal:
            shown = repr(returned) if isinstance(returned, str) else str(returned)
            raise self._bot.fault(line, f"It returned {shown:.80}, which can’t be asked. {refusal}") from None
        self._since_progress.append(str(returned))
        if stuck := self._stuck(view.asked[self._seat]):
            raise self._bot.fault(line, f"It is getting nowhere: {stuck}, with {position.left}.")
        return played

    def _stuck(self, asked: int) -> str | None:
        *earlier, latest = self._since_progress
        if earlier[-MOST_REPEATS:] == [latest] * MOST_REPEATS:
            return f"it keeps asking “{latest:.80}”, and knows the answer"
        if len(earlier) >= MOST_IDLE:
            return f"its last {MOST_IDLE} moves ruled nothing out"
        return f"it has asked {MOST_QUESTIONS:,} questions" if asked >= MOST_QUESTIONS else None


@contextmanager
def _time_limit(seconds: int) -> Iterator[None]:
    """0 is no limit. Windows has no alarm signal, so there is none there."""
    if not (seconds and hasattr(signal, "SIGALRM")):
        yield
        return

    def ring(*_: object) -> None:
        raise _OutOfTime

    handler = signal.signal(signal.SIGALRM, ring)
    signal.alarm(seconds)
    try:
        yield
    finally:
        signal.alarm(0)
        signal.signal(signal.SIGALRM, handler)
