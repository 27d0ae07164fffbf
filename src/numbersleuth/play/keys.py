"""Join codes and tokens, all from the system's random source."""

import hashlib
import secrets
from collections.abc import Callable, Container
from itertools import count

from ..games.core.refusals import Malformed
from ..games.core.text import symbols

# No look-alikes (0 O, 1 I L, 2 Z, 5 S, 6 G, 8 B) and no vowels.
# With only two letters, no code can spell a word.
LETTERS = "CDFHJKMNPQRTVWX"
DIGITS = "23456789"
# Too long to guess, so tries need no limit, with which one pupil could shut out the class.
TEAM_CODE_LENGTH = 12


def _draw(alphabet: str, length: int) -> str:
    return "".join(secrets.choice(alphabet) for _ in range(length))


def new_code(taken: Callable[[str], bool], *, lesson: bool = False) -> str:
    """A match's code starts with its letters, and a lesson's ends with them. Clashes make it longer."""
    parts = ((_draw(LETTERS, 2), _draw(DIGITS, length)) for length in count(4))
    codes = (digits + letters if lesson else letters + digits for letters, digits in parts)
    return next(code for code in codes if not taken(code))


def new_team_code(taken: Container[str]) -> str:
    codes = (_draw(DIGITS, TEAM_CODE_LENGTH) for _ in count())
    return next(code for code in codes if code not in taken)


def read_join_code(typed: str) -> tuple[str, bool]:
    """The code, and whether it is a lesson's. Raises `Malformed`."""
    code = tidy_code(typed)
    if not code.isalnum():
        raise Malformed("unknown_code", "A join code is made of letters and digits. Check it and try again.")
    if code.isdigit() and len(code) == TEAM_CODE_LENGTH:
        message = "That looks like a team code. First type the lesson’s code, which ends in two letters."
        raise Malformed("unknown_code", message)
    return code, code[0].isdigit()


def tidy_code(typed: str) -> str:
    return typed[:16].upper() if typed.isascii() and typed.isalnum() else symbols(typed[:200])[:16]


def new_token() -> str:
    return secrets.token_urlsafe(32)


def new_link_id() -> str:
    return secrets.token_urlsafe(16)


def digest(text: str) -> str:
    """Tokens are long and random, so a fast hash keeps them safe at rest."""
    return hashlib.sha256(text.encode("utf-8", "surrogatepass")).hexdigest()
