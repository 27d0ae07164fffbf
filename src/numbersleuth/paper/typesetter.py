"""Whether this computer can make sheets. Ask before importing `press`, which needs Typst."""

from importlib import import_module

from ..games.core.refusals import Illegal


def require_typst() -> None:
    try:
        import_module("typst")
    except ImportError:
        message = (
            "This computer can’t make sheets, because it doesn’t have a program called Typst. "
            "(There isn’t one for Windows on ARM.) The games all work here. "
            "To print, run Number Sleuth on another computer."
        )
        raise Illegal("no_typst", message) from None
