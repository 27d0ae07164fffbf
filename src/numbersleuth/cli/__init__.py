"""The `numbersleuth` command. Each subcommand is a module with a `command` function."""

import sys
from collections.abc import Iterable
from importlib import import_module

import typer

from ..games.core.refusals import Refusal
from ..store.errors import StoreError

# Each module keeps its heavy imports inside `command`, so that help and errors come at once.
COMMANDS = ("serve", "play", "solve", "strategy", "duel", "puzzle", "print", "explain")


def build_app(commands: Iterable[str] = COMMANDS) -> typer.Typer:
    app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
    app.callback(help="Play, teach and study games of logical deduction.")(lambda: None)
    for name in commands:
        app.command(name)(import_module(f"{__name__}.{name}").command)
    return app


def main(arguments: list[str] | None = None) -> int:
    """Run a command. An error is one plain message on stderr, with exit status 2."""
    arguments = sys.argv[1:] if arguments is None else arguments
    named = [name for name in arguments[:1] if name in COMMANDS]  # then the others needn't be imported
    try:
        status = build_app(named or COMMANDS)(
            arguments or ["--help"], prog_name="numbersleuth", standalone_mode=False
        )
    except (Refusal, StoreError) as error:
        return _fail(str(error))
    except typer.Abort:
        return 130
    except typer.TyperException as error:
        return _fail(_bad_number(error) if type(error) is typer.BadParameter else error.format_message())
    return status if isinstance(status, int) else 0


def _bad_number(error: typer.BadParameter) -> str:
    """Whole numbers are the only values that Typer checks, and its words for them are a validator's."""
    assert error.param is not None
    bounds = getattr(error.param, "type", error.param)  # older versions keep them on a type
    low, high = getattr(bounds, "min", None), getattr(bounds, "max", None)
    return f"{error.param.opts[0]} must be a whole number{f' from {low} to {high}' if high else ''}."


def _fail(message: str) -> int:
    sys.stderr.write(" ".join(message.split()) + "\n")
    return 2
