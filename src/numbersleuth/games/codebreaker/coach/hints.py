"""What a hint can offer: the first missing thing that a person would work out, or a guess to try."""

from collections.abc import Iterator, Sequence

from ...coaching.deductions import Argument, Deduction, Hint
from ...coaching.facts import Fact, Progress
from ...coaching.short_steps import ShortStep
from ...coaching.situation import Situation
from ..codes import Clue, Rules
from ..reasoning.notes import Idea, Notes
from ..reasoning.solving import steps_beyond, steps_to
from ..rules import Row
from ..solver.advice import quick_guess
from ..solver.remaining import fewest_rows, knowledge_of, pairs, remaining
from ..wording import hints as wording
from ..wording.steps import PROMPTS, explain

MOST_LISTED = 6
MOST_MISSES = 2


def argue(
    situation: Situation[Rules, str, Clue], progress: Progress, quotable: Sequence[Row]
) -> Argument | None:
    notes, wanted = Notes(situation.rules, quotable), set(progress.missing)
    for step in steps_beyond(progress.sound, notes, remaining(situation.rules, quotable)):
        if not wanted.isdisjoint(notes.facts(step.claims)):
            told = notes.with_premises(step)
            behind = {seq for each in notes.leading_to(step.claims) for seq in each.cites}
            grounds = sorted(quotable, key=lambda row: row.seq not in behind)
            said = Deduction.of(short for each in told for short in explain(each, notes))
            return Argument(PROMPTS[told[0].idea], said, grounds)
    return None


def derive(situation: Situation[Rules, str, Clue], fact: Fact) -> list[ShortStep]:
    notes = Notes(situation.rules, situation.clues)
    steps = steps_to(fact, notes, remaining(situation.rules, situation.clues))
    return [short for step in steps for short in explain(step, notes)]


def cases(situation: Situation[Rules, str, Clue], fact: Fact) -> list[ShortStep]:
    rules, rows = situation.rules, situation.clues
    return _listing(rules, rows, [fact]) or wording.near_misses(rows, fact, _misses(rules, rows, fact))


def _listing(rules: Rules, rows: Sequence[Row], facts: Sequence[Fact]) -> list[ShortStep]:
    """Read facts off the codes that fit, if they are few."""
    if len(left := remaining(rules, rows)) > MOST_LISTED:
        return []
    digits = {slot: left.possible()[slot] for slot in sorted({fact.slot for fact in facts})}
    return wording.listing(rows, list(left), digits, facts)


def _misses(rules: Rules, rows: Sequence[Row], fact: Fact) -> Iterator[tuple[str, Row]]:
    """No row can be spared, so each is alone in ruling out some code that goes against the fact."""
    for row in rows[:MOST_MISSES]:
        codes = remaining(rules, [other for other in rows if other is not row])
        yield codes.take(codes.having(fact.slot, fact.value) != fact.holds)[0], row


def by_trying(situation: Situation[Rules, str, Clue], progress: Progress) -> Hint | None:
    """Only a code that is known is worth more trouble than a short list."""
    rules, settled = situation.rules, progress.known.remaining == 1
    facts = progress.missing[:1] if settled else progress.missing
    needed = fewest_rows(rules, situation.clues, lambda left: all(map(knowledge_of(left).proves, facts)))
    if steps := _listing(rules, needed, facts):
        return Hint(wording.LIST_THEM, Deduction.of(steps))
    if not settled:
        return None
    return Hint(PROMPTS[Idea.SUPPOSE], Deduction.of(cases(situation.with_clues(needed), facts[0])))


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
