"""The order of hints: clues that conflict, a wrong note, the next deduction, then what to ask."""

from collections.abc import Collection
from dataclasses import replace

from . import wording
from .coach import AnyCoach
from .deductions import Hint
from .explaining import why
from .facts import Fact, Knowledge, Progress, certain
from .short_steps import short_steps
from .situation import AnySituation

LONGEST = 8  # steps in an argument, while more questions will tell more


def next_hint(coach: AnyCoach, situation: AnySituation, noted: Collection[Fact]) -> Hint:
    situation = situation.distinct()
    known, words = coach.knowledge(situation), coach.game.words
    if not known.remaining:
        clashing = coach.conflict(situation)
        return Hint.saying(wording.conflict(words, len(clashing)), clashing)
    true = sorted(certain(coach.game.grid(situation.rules), known), key=lambda fact: fact.holds)
    # Whatever is built on a wrong note goes wrong too, so it comes first. A wrong ring misleads the most.
    if mending := next((fact for fact in true if fact.opposite in noted), None):
        return _wrong_note(coach, situation, mending)
    progress = progress_of(coach, known, true, noted)
    return (progress.missing and worked_out(coach, situation, progress)) or coach.advise(situation)


def worked_out(coach: AnyCoach, situation: AnySituation, progress: Progress) -> Hint | None:
    """Something that is missing from the notes, unless none of it is worth a hint."""
    return _argued(coach, situation, progress) or coach.by_trying(situation, progress)


def _wrong_note(coach: AnyCoach, situation: AnySituation, mending: Fact) -> Hint:
    grid, words = coach.game.grid(situation.rules), coach.game.words
    prompt, slip = wording.wrong_note(grid, words, mending)
    reason = why(coach, situation, mending)
    opening = short_steps([slip], slots=[mending.slot])
    return Hint(prompt, replace(reason, steps=(*opening, *reason.steps)))


def progress_of(coach: AnyCoach, known: Knowledge, true: list[Fact], noted: Collection[Fact]) -> Progress:
    """A note that is only a guess is neither built on nor corrected. A ring saves the crosses around it."""
    sound = tuple(fact for fact in true if fact in noted)
    slots = {fact.slot for fact in sound if fact.holds}
    values = {fact.value for fact in sound if fact.holds and coach.each_value_once}
    missing = (fact for fact in true if not (fact in noted or fact.slot in slots or fact.value in values))
    return Progress(known, sound, tuple(missing))


def _argued(coach: AnyCoach, situation: AnySituation, progress: Progress) -> Hint | None:
    """The simplest argument that quotes no clue which its proof can spare, unless it is too long to read."""
    quotable = situation.clues
    while argument := coach.argue(situation, progress, quotable):
        said = argument.deduction
        proof = coach.proof(situation.with_clues(argument.grounds), said.facts, said.clues)
        if set(said.clues).issubset(proof):
            too_long = progress.known.remaining > 1 and len(said.steps) > LONGEST
            return None if too_long else Hint(argument.prompt, replace(said, clues=proof))
        quotable = tuple(clue for clue in quotable if clue.seq in proof)
    return None
