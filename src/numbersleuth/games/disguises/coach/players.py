"""The four computer players. Each sees only a view."""

from collections.abc import Sequence
from random import Random

import numpy as np

from ...coaching.situation import Situation
from ...core.state import Level, View
from ..letters import LETTERS, Calculation, Clue, Guess, Question, Rules, calculations
from ..reasoning.notes import Idea, Notes, lines
from ..reasoning.solving import solve
from ..solver.advice import best_question
from ..solver.book import book_question
from ..solver.code_sets import Worlds, fitting
from ..solver.greedy import bits, splits

EASY_PATIENCE = 1.8  # questions for each letter before a beginner starts to use what it has found
PERSON_NOTICES = 0.6  # how likely a person is to see at once that they know enough to guess
MEDIUM_IDEAS = 3  # how many useful calculations a thoughtful player compares


def _easy(rules: Rules, clues: Sequence[Clue], rng: Random) -> Question:
    """Starts at random, and draws only simple conclusions. It never repeats itself, so it does finish."""
    size = rules.size
    steps = solve(Notes.blank(rules), lines(rules, clues), Idea.FEW_WAYS)
    found = {LETTERS[slot]: str(digit) for step in steps for slot, digit in step.places.items()}
    if len(found) == size:
        return Guess("".join(found[letter] for letter in rules.letters))
    asked = {clue.question.tidied for clue in clues if isinstance(clue.question, Calculation)}
    unasked = [calculation for calculation in calculations(size) if calculation not in asked]
    if len(asked) < EASY_PATIENCE * size:
        return rng.choice(unasked)
    # Whoever is answering has waited long enough, so mix a known letter with an unknown one.
    useful = {letter for letter, digit in found.items() if digit != "0"}
    open_ones = [c for c in unasked if not {c.left, c.right} <= found.keys()]
    mixed = [c for c in open_ones if c.sign in "+-" and useful.intersection((c.left, c.right))]
    return rng.choice(mixed or open_ones)


def _by_information(worlds: Worlds, level: Level, rng: Random) -> Calculation:
    gains = bits(splits(worlds))
    ideas = np.flatnonzero(gains).tolist()
    rng.shuffle(ideas)
    compared = ideas[:MEDIUM_IDEAS] if level == "medium" else ideas
    return calculations(worlds.size)[max(compared, key=gains.__getitem__)]


def _threat(view: View[Rules, Question, str]) -> float:
    """The chance that the other side wins with its very next move."""
    theirs = Situation.about(view, view.seat)
    rules, clues = theirs.rules, theirs.clues
    if view.target is None or not clues or fitting(rules, clues).count != 1:
        return 0
    if fitting(rules, clues[:-1]).count == 1:
        return 0  # they have let a chance go by already
    return PERSON_NOTICES if view.seats[view.target].level in (None, "easy") else 1


def _expert(view: View[Rules, Question, str], worlds: Worlds, rng: Random) -> Question:
    if threat := _threat(view):
        # Guess now, or ask once more and guess among what is left, if there is a next turn.
        outcomes = (splits(worlds) > 0).sum(axis=1)
        if (1 - threat) * outcomes.max() < 1:
            return Guess(worlds.random_secret(rng))
        return calculations(worlds.size)[int(outcomes.argmax())]
    from_book = book_question(view.clues, rng) if worlds.size == len(LETTERS) else None
    return from_book or best_question(worlds)


def choose(view: View[Rules, Question, str], level: Level, rng: Random) -> Question:
    """The clues must not conflict. Only `expert` ever guesses before it is sure, and only to save a race."""
    situation = Situation.of(view)
    if level == "easy":
        return _easy(situation.rules, situation.clues, rng)
    worlds = fitting(situation.rules, situation.clues)
    if worlds.count == 1:
        return Guess(worlds.random_secret(rng))
    return _expert(view, worlds, rng) if level == "expert" else _by_information(worlds, level, rng)
