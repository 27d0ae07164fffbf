"""A progress bar on stderr, for long work."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import Progress


@contextmanager
def counting(label: str, total: int) -> Iterator[Callable[[], None]]:
    """Gives a function to call after each of `total` steps. Nothing is drawn unless stderr is a terminal."""
    if not sys.stderr.isatty():  # a disabled bar still prints a blank line, in older versions of Rich
        yield lambda: None
        return
    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(label, total=total)
        yield lambda: bar.advance(task)
