"""The four computer players. Each sees only a view."""

from random import Random

import numpy as np

from ..state import Level, View
from .letters import LETTERS, Calculation, Guess, Question, Rules, calculations
from .opening import book_question
from .strategy import best_question, bits, splits
from .worlds import Worlds, fitting

Sight = View[Rules, Question, str]

EASY_WANDERS = 0.6  # how often a beginner asks without thinking whether the answer is known
MEDIUM_IDEAS = 3  # how many useful calculations a thoughtful player compares


def _easy(view: Sight, worlds: Worlds, rng: Random) -> Calculation:
    """Any calculation at all, but never the same one twice, so it gets there in the end."""
    asked = {clue.question.tidied for clue in view.clues if isinstance(clue.question, Calculation)}
    unasked = [calculation for calculation in calculations(worlds.size) if calculation not in asked]
    if rng.random() >= EASY_WANDERS:
        unknown = {LETTERS[slot] for slot, left in enumerate(worlds.knowledge().possible) if len(left) > 1}
        unasked = [c for c in unasked if c.left in unknown or c.right in unknown]
    return rng.choice(unasked)


def _by_information(worlds: Worlds, level: Level, rng: Random) -> Calculation:
    gains = bits(splits(worlds))
    ideas = np.flatnonzero(gains).tolist()
    rng.shuffle(ideas)
    compared = ideas[:MEDIUM_IDEAS] if level == "medium" else ideas
    return calculations(worlds.size)[max(compared, key=gains.__getitem__)]


def _threat(view: Sight) -> float:
    """The chance that the other side wins with its very next move."""
    theirs = [clue for clue in view.about(view.seat) if clue.usable]
    if view.target is None or not theirs or fitting(view.rules.size, theirs).count != 1:
        return 0
    if view.seats[view.target].level is not None:
        return 1
    # People don't always see that they know enough, and each question since suggests that they haven't.
    missed = 0
    while fitting(view.rules.size, theirs[: -missed - 1]).count == 1:
        missed += 1
    return 1 / (2 + missed)


def _expert(view: Sight, worlds: Worlds, rng: Random) -> Question:
    if threat := _threat(view):
        # Guess now, or ask once more and guess among what is left, if there is a next turn.
        outcomes = (splits(worlds) > 0).sum(axis=1)
        if (1 - threat) * outcomes.max() < 1:
            return Guess(worlds.random_secret(rng))
        if threat >= 1 / 2:
            return calculations(worlds.size)[int(outcomes.argmax())]
    from_book = book_question(view.clues, rng) if worlds.size == len(LETTERS) else None
    return from_book or best_question(worlds)


def choose_question(view: Sight, level: Level, rng: Random) -> Question:
    """The clues must not conflict. Only `expert` ever guesses before it is sure, and only to save a race."""
    worlds = fitting(view.rules.size, view.clues)
    if worlds.count == 1:
        return Guess(worlds.random_secret(rng))
    if level == "easy":
        return _easy(view, worlds, rng)
    return _expert(view, worlds, rng) if level == "expert" else _by_information(worlds, level, rng)
