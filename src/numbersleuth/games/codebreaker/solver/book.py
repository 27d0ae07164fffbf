"""Stored strategies, which `expert` plays from the first move.

`python -m numbersleuth.games.codebreaker.strategies PRESET...` searches for them again.
"""

import gzip
import json
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import permutations
from pathlib import Path

from ..codes import Rules
from ..rules import GAME
from .trees import Rows, Tree, branch

FOLDER = Path(__file__).with_name("stored")

# The width of the search behind each stored strategy. None is every guess, which proves it optimal.
WIDTHS: dict[str, int | None] = {
    "beginner": None,
    "classic": None,
    "pegs": None,
    "bulls-and-cows": None,
    "advanced-4": 8,
    "advanced-5": 2,
}
_PRESETS = {GAME.rules(preset): preset for preset in WIDTHS}


def stored_preset(rules: Rules) -> str | None:
    """The preset with a stored strategy for these rules, if there is one."""
    return _PRESETS.get(replace(rules, paperless=False))


def pack(tree: Tree) -> bytes:
    """A tree as it is stored, without the parts of one or two codes, which need no advice."""

    def pruned(node: Tree) -> Tree:
        kept = {clue: pruned(child) for clue, child in node.get("next", {}).items() if _matters(child)}
        return Tree(guess=node["guess"], next=kept) if kept else Tree(guess=node["guess"])

    return gzip.compress(json.dumps(pruned(tree), separators=(",", ":")).encode(), mtime=0)


def _matters(tree: Tree) -> bool:
    children = tree.get("next", {}).values()
    return len(children) > 1 or any("next" in child for child in children)


def stored_file(preset: str) -> Path:
    return FOLDER / f"{preset}.json.gz"


@lru_cache(maxsize=len(WIDTHS))
def load(preset: str) -> Tree:
    tree: Tree = json.loads(gzip.decompress(stored_file(preset).read_bytes()))
    return tree


def book_guess(rules: Rules, rows: Rows) -> str | None:
    """The stored guess after these rows, if they follow the strategy with digits or slots renamed."""
    if (preset := stored_preset(rules)) is None:
        return None
    node, line = load(preset), []
    for _, clue in rows:
        line.append(node["guess"])
        if branch(clue) not in node.get("next", {}):
            return None
        node = node["next"][branch(clue)]
    for order, names in _renamings(line, [guess for guess, _ in rows], rules.length):
        counting = sorted(rules.digits, key=lambda digit: digit == "0")  # people count from 1
        spare = (digit for digit in counting if digit not in names.values())
        names |= dict(zip([digit for digit in counting if digit not in names], spare, strict=True))
        return "".join(names[node["guess"][slot]] for slot in order)
    return None


def _renamings(
    stored: list[str], played: list[str], length: int
) -> Iterator[tuple[tuple[int, ...], dict[str, str]]]:
    """Each order of slots, with names for digits, that turns the stored guesses into the played ones."""
    for order in permutations(range(length)):
        shuffled = "".join(guess[slot] for guess in stored for slot in order)
        pairs = set(zip(shuffled, "".join(played), strict=True))
        names = dict(pairs)
        if len(pairs) == len(names) == len(set(names.values())):
            yield order, names
