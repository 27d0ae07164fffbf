"""Something true and kind to say about each person's play. It needs no more than the counts of worlds."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from ..core.game import AnyGame, AnyView
from ..core.text import isolated
from . import wording
from .trails import Trail

RUN = 3  # the fewest moves that make a run worth a mention
MOST_IDEAS = 4


class _Earned(NamedTuple):
    merit: wording.Merit
    figure: int = 0
    left: int = 0


def praise(game: AnyGame, view: AnyView, trails: Sequence[Trail]) -> list[tuple[int, str]]:
    """A seat and a sentence, for each person who asked or answered anything."""
    found, used = [], set()
    for index, seat in enumerate(view.seats):
        asking = (_for_asking(view, trail, index) for trail in trails)
        hiding = (_for_hiding(view, trail) for trail in trails if trail.search.target == index)
        if seat.level is None and (earned := list(chain(*asking)) or list(chain(*hiding))):
            # Praise rings hollow if everyone gets the same.
            fresh = next((each for each in earned if each.merit not in used), earned[0])
            used.add(fresh.merit)
            found.append((index, wording.praise(game.words, isolated(seat.name), *fresh)))
    return found


def for_invention(
    view: AnyView, trails: Sequence[Trail], ideas: Mapping[int, Sequence[str]]
) -> list[tuple[int, str]]:
    """For each person who had ideas that ruled something out. `ideas` go by a question's `seq`."""
    had: dict[int, list[str]] = {}
    for trail in trails:
        for row, before, after in zip(trail.search.rows, trail.counts, trail.counts[1:], strict=False):
            seat = view.seats[row.seat]
            if seat.level is None and row.seq > seat.since and 0 < after < before:
                had.setdefault(row.seat, []).extend(ideas.get(row.seq, ()))
    named = ((seat, list(dict.fromkeys(own))[:MOST_IDEAS]) for seat, own in had.items() if own)
    return [(seat, wording.inventive(isolated(view.seats[seat].name), own)) for seat, own in named]


def _for_asking(view: AnyView, trail: Trail, seat: int) -> Iterator[_Earned]:
    """The most earned first: a steady run comes before one big cut, which may have been luck."""
    steps = zip(trail.search.rows, trail.counts, trail.counts[1:], strict=False)
    # Neither the moves of whoever had the seat before, nor a final guess that lost the game.
    lost_by = view.history[-1] if view.ending == "missed" else None
    moves = [m for m in steps if m[0].seat == seat and m[0].seq > view.seats[seat].since and m[0] != lost_by]
    useful = [(row, before, after) for row, before, after in moves if 0 < after < before]
    undecided = [move for move in moves if move[1] > 1]
    if not moves:
        return
    if trail.search.round < view.round and trail.search.rows[-1].seat == seat:
        yield _Earned("found")
    if len(undecided) >= RUN and len(useful) == len(undecided):
        yield _Earned("steady", len(useful), useful[-1][2])
    if (run := max(Counter(row.turn for row, _, _ in useful).values(), default=0)) >= RUN:
        yield _Earned("run", run)
    if useful and useful[-1][2] == 1 and len(trail.search.seekers) == 1:
        yield _Earned("narrowed", moves[0][1])
    if useful:
        _, before, after = min(useful, key=lambda move: move[2] / move[1])
        if 2 * after <= before:
            yield _Earned("cut", before, after)
        yield _Earned("ruled out", sum(before - after for _, before, after in useful))
    else:
        yield _Earned("tried", len(moves))


def _for_hiding(view: AnyView, trail: Trail) -> Iterator[_Earned]:
    search, clues = trail.search, trail.search.clues
    found = search.round < view.round or (view.setup.mode != "group" and view.seats[1 - search.target].solved)
    if not clues or view.setup.sealed:
        return
    if not trail.known[-1].remaining:
        yield _Earned("paper", len(clues))
    elif any(clue.corrected for clue in clues):
        yield _Earned("corrected")
    elif all(clue.standing == "trusted" for clue in clues) and len(clues) > 1:
        yield _Earned("careful", len(clues))
    elif found:
        yield _Earned("hid", len(clues) if view.setup.mode == "group" else view.seats[1 - search.target].took)
    else:
        yield _Earned("hid")
