"""What a hint can offer: the first missing thing that a person would work out, or a question to ask."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations

from ...coaching.deductions import Argument, Deduction, Hint
from ...coaching.facts import Fact, Progress
from ...coaching.proofs import none_to_spare
from ...coaching.short_steps import ShortStep
from ...coaching.situation import Situation
from ..letters import LETTERS, NO_LETTER, RIGHT, Calculation, Clue, Question, Rules, calculations
from ..reasoning.notes import Notes, lines
from ..reasoning.solving import solve, ways_to
from ..solver.advice import advised_question
from ..solver.code_sets import fitting
from ..solver.greedy import splits
from ..wording import hints as wording
from ..wording.steps import explain, prompt


def argue(
    situation: Situation[Rules, Question, str], progress: Progress, quotable: Sequence[Clue]
) -> Argument | None:
    rules, wanted = situation.rules, set(progress.missing)
    for step in solve(Notes.blank(rules), lines(rules, quotable)):
        if facts := tuple(fact for fact in step.facts if fact in wanted):
            used = {seq for each in (step, *step.needs) for seq in each.cites}
            grounds = [clue for clue in quotable if clue.seq in used]
            return Argument(prompt(step), Deduction(tuple(explain(step)), step.cites, facts), grounds)
    return None


def derive(situation: Situation[Rules, Question, str], fact: Fact) -> list[ShortStep]:
    rules, digit = situation.rules, int(fact.value)
    if right := [clue.seq for clue in situation.clues if clue.answer == RIGHT]:
        return wording.guessed(right[0], fact)
    digits = frozenset(other for other in rules.numbers if (other == digit) == fact.holds)
    chains = ways_to(fact.slot, digits, rules, lines(rules, situation.clues))
    told = ([short for step in chain for short in explain(step)] for chain in chains)
    # A pencil is worth picking up only if it saves a few steps.
    return min(told, key=lambda steps: len(steps) + 2 * any(step.stage for step in steps), default=[])


def cases(situation: Situation[Rules, Question, str], fact: Fact) -> list[ShortStep]:
    return _listing(situation.rules, situation.clues, [fact], set())


def by_trying(situation: Situation[Rules, Question, str], progress: Progress) -> Hint | None:
    some_clues = (*_linked_pairs(situation.clues), situation.clues)
    listings = (_by_listing(situation.rules, some, set(progress.missing)) for some in some_clues)
    return next(filter(None, listings), None)


def _by_listing(rules: Rules, clues: Sequence[Clue], wanted: set[Fact]) -> Hint | None:
    """A mere cross is worth it only from a pair of clues."""
    known = fitting(rules, clues).knowledge()
    for slot in sorted(range(rules.size), key=lambda slot: len(known.possible[slot])):
        left = known.possible[slot]
        sure = [Fact(slot, left, True)] if len(left) == 1 else []
        crosses = [
            Fact(slot, digit, False) for digit in rules.digits if digit not in left and len(clues) <= 2
        ]
        if facts := [fact for fact in sure or crosses if fact in wanted]:
            break
    else:
        return None
    proof = none_to_spare(clues, lambda some: all(map(fitting(rules, some).knowledge().proves, facts)))
    said = Deduction.of(_listing(rules, proof, facts, wanted))
    return Hint(wording.put_together(slot), replace(said, clues=tuple(clue.seq for clue in proof)))


def _listing(rules: Rules, proof: Sequence[Clue], facts: list[Fact], wanted: set[Fact]) -> list[ShortStep]:
    """A cross for a letter that no clue names holds for all such letters, which may be `wanted` too."""
    worlds = fitting(rules, proof)
    left_over = facts[0].slot in worlds.fresh and not worlds.struck
    alike = (Fact(other, fact.value, False) for other in worlds.fresh for fact in facts if left_over)
    more = [fact for fact in alike if fact in wanted and fact not in facts and not facts[0].holds]
    return wording.listing(lines(rules, proof), worlds.rows, facts + more, left_over)


def _linked_pairs(clues: Sequence[Clue]) -> Iterator[Sequence[Clue]]:
    """Pairs of calculations that share a letter, where at least one made a letter."""
    named = {
        clue: {clue.question.left, clue.question.right, clue.answer}
        for clue in clues
        if isinstance(clue.question, Calculation)
    }
    for first, second in combinations(named, 2):
        if named[first].intersection(named[second], LETTERS) and {first.answer, second.answer} != {NO_LETTER}:
            yield first, second


def advise(situation: Situation[Rules, Question, str]) -> Hint:
    worlds = fitting(situation.rules, situation.clues)
    if worlds.count == 1:
        return Hint.saying(wording.ALL_FOUND)
    counts = splits(worlds)
    asked = advised_question(worlds, counts)
    answers = int((counts[calculations(worlds.size).index(asked.tidied)] > 0).sum())
    return Hint.saying(wording.advice(asked, answers))
