"""A hint is the first thing not yet noted that a person would work out, or else a guess to try."""

from collections.abc import Iterator, Sequence

from ...coaching.deductions import Deduction, Hint
from ...coaching.facts import Fact
from ...core.phrases import counted, listed
from ..codes import Rules
from ..reasoning.deductions import DIRECT, take_steps
from ..reasoning.notes import Board, Claim, Step, one_of, say
from ..reasoning.supposing import PROMPT, suppose
from ..rules import PLACES, Row
from ..solver.advice import quick_guess
from ..solver.code_sets import Codes
from ..solver.remaining import fewest_rows, knowledge_of, pairs, remaining

MOST_LISTED = 6
MOST_WORDS = 65  # while more guesses will tell more, no reason is worth a longer read


def hint(rules: Rules, rows: Sequence[Row], noted: frozenset[Fact]) -> Hint:
    codes = remaining(rules, rows)
    if not codes:
        return _conflict(rules, rows)
    known = knowledge_of(codes)
    # Whoever has ringed a slot's digit need not cross out the others.
    implied = {
        Fact(fact.slot, digit, False)
        for fact in noted
        if fact.holds and known.proves(fact)
        for digit in rules.digits.replace(fact.value, "")
    }
    true = [fact for fact in _every_fact(rules) if known.proves(fact)]
    missing = [fact for fact in true if fact not in noted and fact not in implied]
    if not missing:
        return _advice(rules, rows, codes)
    found = _deduce(rules, rows, missing, [fact for fact in true if fact in noted])
    if len(codes) == 1:
        found = found or _by_listing(rules, rows, missing[:1]) or _by_trying(rules, rows, missing[0])
    elif found is None or len(found.deduction.text.split()) > MOST_WORDS:
        found = _by_listing(rules, rows, missing) or _advice(rules, rows, codes)
    if not any(Fact(fact.slot, fact.value, not fact.holds) in noted for fact in found.deduction.facts):
        return found
    text = f"{found.deduction.text} Your notes say something else, so take another look at them."
    return Hint(found.prompt, Deduction(text, found.deduction.clues, found.deduction.facts))


def _every_fact(rules: Rules) -> list[Fact]:
    slots = range(rules.length)
    return [Fact(slot, digit, holds) for holds in (False, True) for slot in slots for digit in rules.digits]


def _deduce(rules: Rules, rows: Sequence[Row], missing: Sequence[Fact], noted: Sequence[Fact]) -> Hint | None:
    """Explain one of the `missing` facts, if steps that a person would take lead to one."""
    codes, board = remaining(rules, rows), Board(rules, rows)
    known, wanted = knowledge_of(codes), set(missing)
    steps = _reason(board, codes, [fact for fact in noted if known.proves(fact)])
    step = next((step for step in steps if not wanted.isdisjoint(board.facts(step.claims))), None)
    if step is None:
        return None
    told, facts = _with_premises(board, step), board.facts(step.claims)
    named = {seq for each in told for seq in each.rows}
    behind = {seq for each in board.leading_to(step.claims) for seq in each.rows}
    ranked = sorted(rows, key=lambda row: (row.seq not in named, row.seq not in behind))
    needed = {row.seq for row in _rows_proving(rules, ranked, facts)}
    found = Hint(
        told[0].prompt, Deduction(" ".join(each.text for each in told), tuple(sorted(needed)), facts)
    )
    if named <= needed:
        return found
    # The words mention a row that can be spared, so try to reason without it.
    return _deduce(rules, [row for row in rows if row.seq in needed], missing, noted) or found


def _reason(board: Board, codes: Codes, noted: Sequence[Fact]) -> Iterator[Step]:
    yield from take_steps(board, DIRECT)
    # Taking the notes as read saves working out the hard ones again.
    board.learn(Step("", "", [Claim("is" if f.holds else "not", f.value, f.slot) for f in noted]))
    yield from take_steps(board, DIRECT)
    while step := suppose(board, codes):
        board.learn(step)
        yield step
        yield from take_steps(board, DIRECT)


def _with_premises(board: Board, step: Step) -> list[Step]:
    """The step, after those behind it that notes can't hold, such as “5 is in the code somewhere”."""
    told = [step]
    for earlier in reversed(board.steps):
        used = any(earlier in board.sources(later.uses) for later in told)
        if used and not board.facts(earlier.claims):
            told.insert(0, earlier)
    return told


def _rows_proving(rules: Rules, rows: Sequence[Row], facts: Sequence[Fact]) -> list[Row]:
    return fewest_rows(rules, rows, lambda left: all(map(knowledge_of(left).proves, facts)))


def _clues_for(rows: Sequence[Row]) -> str:
    return f"the {'clue' if len(rows) == 1 else 'clues'} for {listed(row.question for row in rows)}"


def _by_listing(rules: Rules, rows: Sequence[Row], facts: Sequence[Fact]) -> Hint | None:
    """Read the facts off a list of the codes that fit, if that is short."""
    needed = _rows_proving(rules, rows, facts)
    if len(left := remaining(rules, needed)) > MOST_LISTED:
        return None
    ending = one_of({slot: left.possible()[slot] for slot in sorted({fact.slot for fact in facts})})
    fit = f"Only {listed(left)} {'fits' if len(left) == 1 else 'fit'}"
    text = f"Try out codes against {_clues_for(needed)}. {fit}, so {ending}."
    prompt = "Try listing the codes that fit the clues. Which digits do they have in each place?"
    return Hint(prompt, Deduction(text, tuple(row.seq for row in needed), tuple(facts)))


def _by_trying(rules: Rules, rows: Sequence[Row], fact: Fact) -> Hint:
    """The last resort, for a crossing-out that has no short reason."""
    needed = _rows_proving(rules, rows, [fact])
    text = (
        f"Put {fact.value} in {PLACES[fact.slot]} place, and try to fit {_clues_for(needed)}. "
        "However you fill in the other digits, a clue comes out wrong. "
        f"So {say([Claim('not', fact.value, fact.slot)])}."
    )
    return Hint(PROMPT, Deduction(text, tuple(row.seq for row in needed), (fact,)))


def _conflict(rules: Rules, rows: Sequence[Row]) -> Hint:
    clashing = fewest_rows(rules, rows, lambda left: not left)
    said = [f"{row.question} got {row.answer}" for row in clashing]
    which = "that clue" if len(said) == 1 else "one of those clues"
    text = f"{'; '.join(said)}. No code fits that, so {which} needs correcting."
    prompt = "Something doesn’t add up. Can you find a clue that needs another look?"
    return Hint(prompt, Deduction(text, tuple(row.seq for row in clashing)))


def _advice(rules: Rules, rows: Sequence[Row], codes: Codes) -> Hint:
    needed = tuple(row.seq for row in fewest_rows(rules, rows, lambda left: len(left) == len(codes)))
    if len(codes) == 1:
        prompt = "Read your notes, one place at a time. What do they spell?"
        return Hint(prompt, Deduction(f"Only one code fits every clue: {codes[0]}. Try it!", needed))
    guess = quick_guess(rules, codes, pairs(rows)).guess
    most = max(codes.sizes(guess).values())
    if most == 1:
        promise = "its clue will tell you the code"
    else:
        promise = f"its clue will leave at most {most:,} of the {counted(len(codes), 'possible code')}"
    if guess not in codes:
        text = f"Try {guess} as a test guess. It can’t be the code, but {promise}."
    else:
        text = (
            f"Try {guess}. It {'fits every clue' if rows else 'could be the code'}. If it misses, {promise}."
        )
    if rows:
        prompt = "There is nothing more that is easy to cross out. Which guess would tell you something new?"
    else:
        prompt = "There are no clues yet. What kind of guess would tell you the most?"
    return Hint(prompt, Deduction(text, needed))
