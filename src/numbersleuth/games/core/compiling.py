"""Whether this computer has Numba, and how a solver's `kernels` are compiled if it does."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Any, TypeVar, cast

Function = TypeVar("Function", bound=Callable[..., Any])


@cache
def can_compile() -> bool:
    """Ask before importing `kernels`. The answer imports Numba, which is slow, so ask as late as possible."""
    try:
        import_module("numba")
    except (ImportError, OSError):  # the second is for an LLVM library that won't load
        return False
    return True


def compiled(signature: str | None = None) -> Callable[[Function], Function]:
    """A decorator. With a signature it compiles at once, and otherwise at the first call."""
    from numba import njit

    def decorate(function: Function) -> Function:
        try:
            return cast(Function, njit(signature, cache=True, nogil=True)(function))
        except RuntimeError:  # neither the package's folder nor the user's cache can be written to
            return cast(Function, njit(signature, nogil=True)(function))

    return decorate
