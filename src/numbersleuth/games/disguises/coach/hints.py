"""The simplest thing that follows from the clues and is not in a player's notes yet."""

from collections.abc import Iterator, Sequence
from itertools import combinations, product

from ...coaching.deductions import Deduction, Hint
from ...coaching.facts import Fact, Knowledge
from ...coaching.proofs import none_to_spare
from ...core.phrases import counted, listed
from ..letters import DIGITS, LETTERS, NO_LETTER, Calculation, Clue, calculations
from ..reasoning.deductions import work_out
from ..reasoning.notes import FEW, Board, lines
from ..solver.advice import advised_question
from ..solver.code_sets import Rows, Worlds, fitting
from ..solver.greedy import splits
from ..wording.steps import either, explain, names, prompt, say_clue


def _settled(known: Knowledge, noted: frozenset[Fact]) -> set[Fact]:
    """The true notes, with the crosses that go without saying once a letter has its digit."""
    settled = {fact for fact in noted if fact.slot < len(known.possible) and known.proves(fact)}
    for fact in [fact for fact in settled if fact.holds]:
        for index, digit in enumerate(DIGITS[: len(known.possible)]):
            settled |= {Fact(fact.slot, digit, False), Fact(index, fact.value, False)}
    return settled


def _proof(size: int, clues: Sequence[Clue], facts: Sequence[Fact]) -> list[Clue]:
    return none_to_spare(clues, lambda some: all(map(fitting(size, some).knowledge().proves, facts)))


def _reasoned(size: int, clues: Sequence[Clue], settled: set[Fact]) -> Hint | None:
    for step in work_out(Board.blank(size), lines(size, clues)):
        if facts := tuple(fact for fact in step.facts if fact not in settled):
            behind = {seq for earlier in step.needs for seq in earlier.cites}.difference(step.cites)
            used = [clue for seqs in (step.cites, behind) for clue in clues if clue.seq in seqs]
            proof = sorted(clue.seq for clue in _proof(size, used, facts))
            if set(step.cites) <= set(proof):
                return Hint(prompt(step), Deduction(explain(step), tuple(proof), facts))
            # The words quote a clue that can be spared, so reason again without it.
            return _reasoned(size, [clue for clue in clues if clue.seq in proof], settled)
    return None


def _listing(size: int, proof: Sequence[Clue], rows: Rows) -> str:
    ordered = sorted(lines(size, proof), key=lambda line: len(line.equation.ways))
    if not ordered:
        return "Think about the guesses that were wrong."
    first, *rest = (f"“{say_clue(line)}”" for line in ordered)
    text = f"This one takes patience. List all the ways to make {first} true"
    text += f", and keep the ones that also fit {listed(rest)}." if rest else "."
    if len(rows) > FEW:
        return text
    slots = sorted({slot for line in ordered for slot in line.equation.slots})
    ways = listed((f"({', '.join(str(row[slot]) for slot in slots)})" for row in rows), "or")
    return f"{text} Then {names(slots)} can only be {ways}."


def _by_listing(size: int, clues: Sequence[Clue], settled: set[Fact]) -> Hint | None:
    """For what is certain, but has no short argument. A mere cross is worth it only from a pair of clues."""
    known = fitting(size, clues).knowledge()
    for slot in sorted(range(size), key=lambda slot: len(known.possible[slot])):
        left, letter = known.possible[slot], LETTERS[slot]
        sure = [Fact(slot, left, True)] if len(left) == 1 else []
        crosses = [
            Fact(slot, digit, False) for digit in DIGITS[:size] if digit not in left and len(clues) <= 2
        ]
        if not (facts := [fact for fact in sure or crosses if fact not in settled]):
            continue
        proof = _proof(size, clues, facts)
        worlds, digits = fitting(size, proof), [fact.value for fact in facts]
        if slot not in worlds.fresh or worlds.struck:
            found = f"In every way, {letter} is {left}." if sure else f"{letter} is never {either(digits)}."
        elif sure:
            found = f"Every way leaves just {left} over, so {letter} must be {left}."
        else:
            found = f"Every way uses up {listed(digits)}, so no other letter can be {either(digits)}."
            facts = [Fact(other, digit, False) for other in worlds.fresh for digit in digits]
        text = f"{_listing(size, proof, worlds.rows)} {found}"
        new = tuple(fact for fact in facts if fact not in settled)
        deduction = Deduction(text, tuple(clue.seq for clue in proof), new)
        return Hint(f"Put some clues together. What do they tell you about {letter}?", deduction)
    return None


def _linked_pairs(clues: Sequence[Clue]) -> Iterator[Sequence[Clue]]:
    """Pairs of calculations that share a letter, where at least one made a letter."""
    named = {
        clue: set(f"{clue.question}{clue.answer}") for clue in clues if isinstance(clue.question, Calculation)
    }
    for first, second in combinations(named, 2):
        if named[first].intersection(named[second], LETTERS) and {first.answer, second.answer} != {NO_LETTER}:
            yield first, second


def _what_to_ask(worlds: Worlds) -> Hint:
    if worlds.count == 1:
        text = (
            "Your notes give every letter its digit. Check them against the clues, then give the whole code."
        )
        return Hint("Is there anything left to find out?", Deduction(text))
    counts = splits(worlds)
    asked = advised_question(worlds, counts)
    ways = counted(int((counts[calculations(worlds.size).index(asked.tidied)] > 0).sum()), "different answer")
    text = f"Try asking {asked}. It could get {ways}, so it should help a lot."
    return Hint("Time for a new question. Which one could get lots of different answers?", Deduction(text))


def find_hint(worlds: Worlds, clues: Sequence[Clue], noted: frozenset[Fact]) -> Hint:
    """`worlds` are those that fit the clues, and there must be some."""
    size, known = worlds.size, worlds.knowledge()
    settled = _settled(known, noted)
    facts = (Fact(*cell) for cell in product(range(size), DIGITS[:size], (True, False)))
    # With nothing left to note, every pair of clues would be tried in vain.
    if all(fact in settled for fact in facts if known.proves(fact)):
        return _what_to_ask(worlds)
    if reasoned := _reasoned(size, clues, settled):
        return reasoned
    listings = (_by_listing(size, some, settled) for some in (*_linked_pairs(clues), clues))
    return next(filter(None, listings), None) or _what_to_ask(worlds)
