"""A strategy as a tree: a guess, and for each clue that it can earn, the tree that follows."""

from collections import Counter
from collections.abc import Callable
from typing import NotRequired, TypedDict

import numpy as np

from ..codes import Clue
from .code_sets import Codes, Integers

Rows = tuple[tuple[str, Clue], ...]  # guesses so far, each with its clue
Progress = Callable[[float], None]  # hears the fraction done
Stages = Callable[[str], Progress | None]  # given the name of a stage of the work, what hears its progress

NO_LIMIT = 2**30  # more than any total, and within 32 bits


class Tree(TypedDict):
    """`next` is keyed by `branch`, and has no entry for the winning clue."""

    guess: str
    next: NotRequired[dict[str, "Tree"]]


def branch(clue: Clue) -> str:
    return f"{clue.exact},{clue.misplaced}"


def floors(largest: int, branching: int) -> Integers:
    """For each size of set, the least total of any tree whose guesses have at most `branching` parts."""
    sizes = np.arange(largest + 1)
    totals, held, level = np.zeros_like(sizes), 0, 1
    while held < largest:
        totals += np.maximum(sizes - held, 0)
        held, level = held + level, level * max(branching, 2)
    return totals


def grow(codes: Codes, choose: Callable[[Codes, Rows], str], progress: Progress | None = None) -> Tree:
    """The whole tree of a way of choosing, which is asked whenever three or more codes are left."""
    found = 0

    def subtree(left: Codes, rows: Rows) -> Tree:
        nonlocal found
        tree = Tree(guess=choose(left, rows) if len(left) > 2 else left[0])
        parts = left.split(tree["guess"]) if len(left) > 1 else {}
        found += len(left) == 1 or parts.pop(Clue(left.length, 0), None) is not None
        if parts:
            tree["next"] = {
                branch(clue): subtree(part, (*rows, (tree["guess"], clue))) for clue, part in parts.items()
            }
            if progress:
                progress(found / len(codes))
        return tree

    return subtree(codes, ())


def finishes(tree: Tree, codes: Codes) -> Counter[int]:
    """How many of the codes the tree finds on each turn, by playing them all."""
    turns: Counter[int] = Counter()

    def play(node: Tree, left: Codes, turn: int) -> None:
        if len(left) == 1 and left[0] == node["guess"]:
            turns[turn] += 1
            return
        for clue, part in left.split(node["guess"]).items():
            if clue.exact == codes.length:
                turns[turn] += 1
            else:
                play(node["next"][branch(clue)], part, turn + 1)

    play(tree, codes, 1)
    return turns
