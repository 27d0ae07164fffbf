"""Looking back at a match: what was known at each move, and how good a choice the move was.

The functions that ask a coach are jobs: plain functions of plain data, each short enough to share
a process with the computer's turns.
"""

import pickle
import zlib
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from ...games.coaching.facts import Knowledge
from ...games.coaching.ratings import Rating
from ...games.coaching.situation import Situation, spent_of_turn
from ...games.coaching.trails import Search, Trail, searches
from ...games.coaching.wording import may_be_off, verdict
from ...games.core.game import AnyView
from ...games.core.state import Row
from ...games.registry import find_coach, find_game
from ..hints import left_out
from ..refusals import NotFound

JOB_CLUES = 100
RECENT_ROWS = 100  # more than any cap on a turn's questions


def searches_in(view: AnyView, round_number: int) -> list[Search]:
    found = [search for search in searches(view) if search.round == round_number]
    if round_number and not found:
        raise NotFound("unknown_round", f"This game has no round {round_number + 1}.")
    return found


def find_move(view: AnyView, seq: int) -> tuple[Search, int]:
    """The search that holds a question, and the question's step in it."""
    for search in searches(view):
        for step, row in enumerate(search.rows):
            if row.seq == seq:
                return search, step
    raise NotFound("unknown_move", "There is no such move in this game.")


def count_further(
    game: str,
    rules: Any,
    carried: bytes | None,
    clues: Sequence[Row],
    clock: Callable[[], float],
    seconds: float,
) -> tuple[list[Knowledge], bytes]:
    """What is known after each of as many clues as fit in `seconds`, and what the next job carries on.

    With nothing `carried`, the list begins with what is known before any clue.
    """
    until = clock() + seconds
    tracker = pickle.loads(zlib.decompress(carried)) if carried else find_coach(game).tracker(rules)
    known = [] if carried else [tracker.known]
    for clue in clues:
        tracker.add(clue)
        known.append(tracker.known)
        if clock() > until:
            break
    return known, zlib.compress(pickle.dumps(tracker), 1)


def ideas_in(game: str, clues: Sequence[Row]) -> dict[int, tuple[str, ...]]:
    """By `seq`, for praise. A job is sent a search's first `JOB_CLUES`, which hold ideas enough."""
    return dict(zip((clue.seq for clue in clues), find_coach(game).ideas(clues), strict=True))


def for_rating(trail: Trail) -> bytes:
    """Packed once, since the job for each of its moves is sent all of it."""
    return pickle.dumps((trail.search, trail.counts))


def rate(packed: bytes, step: int) -> Rating:
    """Judge a usable row. Of the clues from long before it, only those that ruled something out matter."""
    search, telling = _unpacked(packed)
    rows, since = search.rows, max(step // RECENT_ROWS - 1, 0) * RECENT_ROWS
    recent = rows[since:step]
    if step == len(rows) - 1:  # a final guess is told how many of all the clues it fitted
        since, recent = 0, rows[:step]
    clues = [*(rows[early] for early in telling if early < since), *(row for row in recent if row.usable)]
    game, spent = find_game(search.game), spent_of_turn(recent, rows[step].turn)
    rating = find_coach(game.key).rate(Situation(search.rules, tuple(clues), spent, search.alone), rows[step])
    rating = replace(rating, title=rating.title or verdict(game.words, rating.choice, rating.caution))
    if missing := left_out(game, rows[:step]):
        return replace(rating, remarks=(*rating.remarks, may_be_off(missing)))
    return rating


@lru_cache(maxsize=4)
def _unpacked(packed: bytes) -> tuple[Search, list[int]]:
    search, counts = pickle.loads(packed)
    return search, [step for step in range(len(search.rows)) if counts[step + 1] < counts[step]]
