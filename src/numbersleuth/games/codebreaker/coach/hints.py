"""What a hint can offer: the first missing thing that a person would work out, or a guess to try."""

from collections.abc import Sequence

from ...coaching.deductions import Argument, Deduction, Hint
from ...coaching.facts import Progress
from ...coaching.situation import Situation
from ..codes import Clue, Rules
from ..reasoning.notes import Notes
from ..reasoning.solving import steps_beyond
from ..rules import Row
from ..solver.advice import quick_guess
from ..solver.remaining import fewest_rows, knowledge_of, pairs, remaining
from ..wording import hints as wording
from ..wording.steps import PROMPTS, explain

MOST_LISTED = 6


def argue(
    situation: Situation[Rules, str, Clue], progress: Progress, quotable: Sequence[Row]
) -> Argument | None:
    notes, wanted = Notes(situation.rules, quotable), set(progress.missing)
    for step in steps_beyond(progress.sound, notes, remaining(situation.rules, quotable)):
        if not wanted.isdisjoint(facts := notes.facts(step.claims)):
            told = notes.with_premises(step)
            cites = tuple(seq for each in told for seq in each.cites)
            behind = {seq for each in notes.leading_to(step.claims) for seq in each.cites}
            grounds = sorted(quotable, key=lambda row: row.seq not in behind)
            return Argument(
                PROMPTS[told[0].idea], Deduction(" ".join(map(explain, told)), cites, facts), grounds
            )
    return None


def by_trying(situation: Situation[Rules, str, Clue], progress: Progress) -> Hint | None:
    """Read facts off the codes that fit, if they are few. Only a code that is known is worth more trouble."""
    rules, settled = situation.rules, progress.known.remaining == 1
    facts = progress.missing[:1] if settled else progress.missing
    needed = fewest_rows(rules, situation.clues, lambda left: all(map(knowledge_of(left).proves, facts)))
    if len(left := remaining(rules, needed)) <= MOST_LISTED:
        digits = {slot: left.possible()[slot] for slot in sorted({fact.slot for fact in facts})}
        return Hint.saying(wording.listing(needed, list(left), digits), (row.seq for row in needed), facts)
    return (
        Hint.saying(wording.trying(needed, facts[0]), (row.seq for row in needed), facts) if settled else None
    )


def advise(situation: Situation[Rules, str, Clue]) -> Hint:
    rules, rows = situation.rules, situation.clues
    codes = remaining(rules, rows)
    needed = [row.seq for row in fewest_rows(rules, rows, lambda left: len(left) == len(codes))]
    if len(codes) == 1:
        return Hint.saying(wording.only_one_left(codes[0]), needed)
    guess = quick_guess(rules, codes, pairs(rows)).guess
    most = max(codes.sizes(guess).values())
    said = wording.advice(guess, fits=guess in codes, opening=not rows, most=most, codes=len(codes))
    return Hint.saying(said, needed)
