"""The expert's first few questions, worked out beforehand because the search takes minutes.

Renaming the letters changes nothing, so the book names them in the order that they first appear.
"""

import json
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from pathlib import Path
from random import Random

from ...core.state import Exchange
from ..letters import LETTERS, Calculation, Clue, Rules, calculations
from .code_sets import Worlds, fitting
from .greedy import answers, splits
from .search import play_out

BOOK_FILE = Path(__file__).with_name("book.json")
BOOK_WIDTH = 23
BOOK_LIMIT = 1500  # with no more secrets than this, there is time to search during the game
SIZE = len(LETTERS)

Book = dict[str, str]  # from clues such as "A+B=C D-A=none" to the calculation to ask next


@cache
def stored_book() -> Book:
    book: Book = json.loads(BOOK_FILE.read_text(encoding="utf-8"))
    return book


def _line(clues: Sequence[Clue]) -> str:
    return " ".join(
        f"{clue.question.stored}={clue.answer}" if isinstance(clue.question, Calculation) else "?"
        for clue in clues
    )


def book_question(clues: Sequence[Clue], rng: Random) -> Calculation | None:
    """The book's next question in the ten-letter game, if it has one. `rng` picks among fresh letters."""
    line = _line(clues)
    order = "".join(dict.fromkeys(c for c in (*line, *rng.sample(LETTERS, SIZE)) if c in LETTERS))
    stored = stored_book().get(line.translate(str.maketrans(order, LETTERS)))
    return Calculation(*stored.translate(str.maketrans(LETTERS, order))) if stored else None


def _branches(clues: Sequence[Clue], worlds: Worlds, asked: Calculation) -> Iterator[list[Clue]]:
    """The clues after each answer that can be given. One fresh letter stands for them all."""
    counts = splits(worlds)[calculations(SIZE).index(asked)]
    fresh = [LETTERS[slot] for slot in worlds.fresh if LETTERS[slot] not in asked.stored]
    for answer, count in zip(answers(SIZE), counts, strict=True):
        if count and answer not in fresh[1:]:
            yield [*clues, Exchange(len(clues) + 1, asked, answer)]


def write_book(progress: Callable[[str], None]) -> None:
    """Search afresh and replace the stored book. `progress` hears of each position."""
    book: Book = {}
    waiting: list[Sequence[Clue]] = [[]]
    while waiting:
        clues = waiting.pop()
        worlds = fitting(Rules(SIZE), clues)
        if worlds.count > BOOK_LIMIT:
            progress(_line(clues))
            asked = play_out(worlds, BOOK_WIDTH)[1]
            book[_line(clues)] = asked.stored
            waiting += _branches(clues, worlds, asked)
    BOOK_FILE.write_text(json.dumps(book, indent=2, sort_keys=True) + "\n", encoding="utf-8")
