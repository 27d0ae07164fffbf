"""Something true and kind to say about each person's play. It needs only the counts of worlds."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain

from ..core.game import AnyGame, AnyView
from ..core.phrases import counted
from ..core.text import isolated
from .trails import Trail

Earned = Iterator[tuple[str, str]]  # a kind of praise, and its words

RUN = 3  # the fewest moves that make a run worth a mention


def praise(game: AnyGame, view: AnyView, trails: Sequence[Trail]) -> list[tuple[int, str]]:
    """A seat and a sentence, for each person who asked or answered anything."""
    found, used = [], set()
    for index, seat in enumerate(view.seats):
        asking = (_for_asking(game, view, trail, index) for trail in trails)
        hiding = (_for_hiding(game, view, trail) for trail in trails if trail.search.target == index)
        if seat.level is None and (earned := list(chain(*asking)) or list(chain(*hiding))):
            # Praise rings hollow if everyone gets the same.
            kind, words = next((each for each in earned if each[0] not in used), earned[0])
            used.add(kind)
            found.append((index, words))
    return found


def _for_asking(game: AnyGame, view: AnyView, trail: Trail, seat: int) -> Earned:
    """The most earned first: a steady run comes before one big cut, which may have been luck."""
    words, counts, name = game.words, trail.counts, isolated(view.seats[seat].name)
    steps = zip(trail.search.rows, counts, counts[1:], strict=False)
    # Neither the moves of whoever had the seat before, nor a final guess that lost the game.
    lost_by = view.history[-1] if view.ending == "missed" else None
    moves = [m for m in steps if m[0].seat == seat and m[0].seq > view.seats[seat].since and m[0] != lost_by]
    useful = [(row, before, after) for row, before, after in moves if 0 < after < before]
    undecided = [move for move in moves if move[1] > 1]
    if not moves:
        return
    if trail.search.round < view.round and trail.search.rows[-1].seat == seat:
        yield "found", f"{name} was the one who found the {words.secret}."
    if len(undecided) >= RUN and len(useful) == len(undecided):
        ending = f", until just one {words.secret} was left" if useful[-1][2] == 1 else ""
        yield (
            "steady",
            f"{name} found out something new with {len(useful)} {words.questions} in a row{ending}.",
        )
    run = max(Counter(row.turn for row, _, _ in useful).values(), default=0)
    if run >= RUN:
        yield "run", f"{name} asked {run} useful {words.questions} in a single turn."
    if useful and useful[-1][2] == 1 and len(trail.search.seekers) == 1:
        yield (
            "narrowed",
            f"{name} narrowed {counted(moves[0][1], words.secret, words.worlds)} down to just one.",
        )
    if useful:
        _, before, after = min(useful, key=lambda move: move[2] / move[1])
        if 2 * after <= before:
            yield "cut", f"With one {words.question}, {name} cut {before:,} {words.worlds} down to {after:,}."
        gone = sum(before - after for _, before, after in useful)
        yield "ruled out", f"{name} ruled out {counted(gone, words.secret, words.worlds)}."
    else:
        yield "tried", f"{name} had a go, and asked {counted(len(moves), words.question, words.questions)}."


def _for_hiding(game: AnyGame, view: AnyView, trail: Trail) -> Earned:
    words, search, clues = game.words, trail.search, trail.search.clues
    name = isolated(view.seats[search.target].name)
    found = search.round < view.round or (view.setup.mode != "group" and view.seats[1 - search.target].solved)
    if not clues or view.setup.sealed:
        return
    if not trail.known[-1].remaining:
        yield "paper", f"{name} kept a {words.secret} on paper and gave {counted(len(clues), words.answer)}."
    elif any(clue.corrected for clue in clues):
        yield "corrected", f"{name} went back and put one {words.answer} right, as a good sleuth does."
    elif all(clue.standing == "trusted" for clue in clues) and len(clues) > 1:
        yield "careful", f"{name} gave {len(clues)} {words.answer}s from paper, and they all fitted together."
    elif found:
        took = len(clues) if view.setup.mode == "group" else view.seats[1 - search.target].took
        asked = counted(took, words.question, words.questions)
        yield "hid", f"{name} hid a {words.secret} that took {asked} to track down."
    else:
        yield "hid", f"{name} hid a {words.secret} that nobody managed to track down."
