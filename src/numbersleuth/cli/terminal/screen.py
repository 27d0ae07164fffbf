"""Reading and writing, on whatever is attached: a colour terminal, a plain one, or pipes."""

import codecs
import getpass
import io
import locale
import os
import subprocess
import sys
import unicodedata
from contextlib import AbstractContextManager, nullcontext, suppress
from importlib import import_module

from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from ...games.core.text import plain

YES = frozenset(("y", "yes", "yeah", "yep", "ok", "okay"))
NO = frozenset(("n", "no", "nope"))

_CLEAR = "\x1b[H\x1b[2J\x1b[3J"  # the last part empties the scrollback
_LOOK_ALIKES = dict(zip("‘’“”×÷−–—·✓✗★", "''\"\"x/---.Yx*", strict=True)) | {"…": "..."}


def _in_ascii(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    spelled = (
        _LOOK_ALIKES.get(c) or unicodedata.normalize("NFKD", c).encode("ascii", "ignore").decode() or "?"
        for c in error.object[error.start : error.end]
    )
    return "".join(spelled), error.end


codecs.register_error("look_alikes", _in_ascii)


def _prepare_streams() -> None:
    """Nothing typed can fail to decode, and nothing shown can fail to encode."""
    # Python speaks UTF-8 in the C locale, whatever the terminal can show.
    unicode_locale = os.name != "posix" or "utf" in locale.getencoding().lower()
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            unicode = unicode_locale and "utf" in stream.encoding.lower()
            stream.reconfigure(encoding=stream.encoding if unicode else "ascii", errors="look_alikes")


class Screen:
    """Strings are never read as markup, and every line that comes in is stripped of control codes."""

    def __init__(self) -> None:
        _prepare_streams()
        self._keyboard = sys.stdin is not None and sys.stdin.isatty()
        self.interactive = self._keyboard and sys.stdout.isatty()
        self._capable = sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
        self._styled = self._capable and not os.environ.get("NO_COLOR")
        self.console = Console(
            force_terminal=self._styled,
            color_system="auto" if self._styled else None,
            markup=False,
            emoji=False,
            highlight=False,
        )
        self._put_back: str | None = None
        self._readline = None
        if self.interactive and self._capable:
            with suppress(ImportError):  # importing it gives `input` its arrow keys
                self._readline = import_module("readline")

    @property
    def ascii_only(self) -> bool:
        return self.console.options.ascii_only

    def say(self, *parts: RenderableType, style: str = "") -> None:
        for part in parts:
            self.console.print(part, style=style)

    def aside(self, text: str) -> None:
        self.say(text, style="dim")

    def problem(self, text: str) -> None:
        self.say(text, style="bold red")

    def menu(self, entries: list[tuple[str, RenderableType]]) -> None:
        """Things to type, each beside what it does."""
        table = Table.grid(padding=(0, 2))
        table.add_column(style="bold cyan", no_wrap=True)
        table.add_column(overflow="fold")
        for keys, meaning in entries:
            table.add_row(f"  {keys}", meaning)
        self.say(table)

    def ask(self, prompt: str, *, hidden: bool = False) -> str:
        """One line. Raises `EOFError` when there are no more."""
        if self._put_back is not None:
            line, self._put_back = self._put_back, None
            return line
        prompt += " > "
        if hidden and self._keyboard:
            try:
                return plain(getpass.getpass(prompt))
            except UnicodeDecodeError:
                return "\ufffd"
        if self.interactive:
            return plain(input(prompt))
        self.console.print(Text(prompt), end="", soft_wrap=True)
        line = sys.stdin.readline() if sys.stdin else ""
        if not line:
            raise EOFError
        self.console.print(Text("" if hidden else plain(line)), soft_wrap=True)
        return plain(line)

    def put_back(self, line: str) -> None:
        """Have the next `ask` give this line."""
        self._put_back = line

    def confirm(self, question: str, *, usual: bool = False) -> bool:
        """Enter alone gives the `usual` answer."""
        while True:
            reply = self.ask(f"{question} ({'Y/n' if usual else 'y/N'})").lower().strip(".!")
            if not reply or reply in YES | NO:
                return reply in YES if reply else usual
            self.problem("Type y for yes, or n for no.")

    def pause(self, prompt: str) -> None:
        """Wait for Enter, if anyone is there to press it."""
        if self.interactive:
            self.ask(prompt)

    def clear(self) -> None:
        """Leave nothing to be found by scrolling, or with the up arrow."""
        if self._readline:
            self._readline.clear_history()
        if not self.interactive:
            return
        if self.console.legacy_windows:  # it would print an escape code, and not obey it
            subprocess.run("cls", shell=True, check=False)
        else:
            sys.stdout.write(_CLEAR if self._capable else "\n" * self.console.height)
            sys.stdout.flush()

    def busy(self, text: str) -> AbstractContextManager[object]:
        if not self._styled:
            return nullcontext()
        few_letters = self.ascii_only or self.console.legacy_windows
        return self.console.status(Text(text, "dim"), spinner="line" if few_letters else "dots")
