"""Hints: one thing that follows from the clues and the player's own notes, or else what to ask next."""

from collections.abc import Collection, Sequence
from random import Random

from ...coaching.deductions import Deduction, Hint
from ...coaching.facts import Fact
from ...core.phrases import counted
from ..house import Board
from ..question import Question
from ..question.maths import BITS
from ..reasoning.deductions import (
    by_quoting,
    explain,
    new_facts,
    reasoner,
    reasoners,
    simplest_step,
    supposition,
)
from ..reasoning.steps import Effort, Reasoner, Step
from ..rules import Row, Rules
from ..solver.house_sets import (
    HouseSet,
    Options,
    anywhere,
    every_house,
    giving,
    houses_left,
    keeping,
    needed,
    told,
)
from ..solver.repertoire import is_plain
from ..solver.search import FREE_NO, price_now, teaching_question
from ..wording.phrases import chance, names, sentence, within

_FACTS_TO_TRY = 6
_MOST_CLUES = 80  # among which to look for a short argument


def allowing(board: Board, *facts: Fact) -> Options:
    """The notes that say just this."""
    options = list(anywhere(board))
    for fact in facts:
        room = 1 << int(fact.value)
        options[fact.slot] &= room if fact.holds else ~room
    return tuple(options)


def _distinct(clues: Sequence[Row]) -> list[Row]:
    """The first of each, however it was worded."""
    return sorted({told(clue): clue for clue in reversed(clues)}.values(), key=lambda clue: clue.seq)


def ruling_out(unwanted: HouseSet, clues: Sequence[Row], first: Collection[int] = ()) -> tuple[int, ...]:
    """The `seq` of some clues that leave no unwanted house, with none to spare.

    It favours those named `first`, and then those about few numbers.
    """
    ranked = [(clue.seq, giving(*told(clue))) for clue in _distinct(clues)]
    ranked.sort(key=lambda pair: (pair[0] not in first, len(pair[1].scope), len(pair[1])))
    chosen = needed(every_house(unwanted.board) & unwanted, [houses for _, houses in ranked])
    return tuple(sorted(ranked[index][0] for index in chosen))


def proof(board: Board, clues: Sequence[Row], fact: Fact) -> tuple[int, ...]:
    return ruling_out(~keeping(board, allowing(board, fact)), clues)


def hint(rules: Rules, spent: int, clues: Sequence[Row], noted: frozenset[Fact]) -> Hint:
    board, clues = rules.board, _distinct(clues)
    houses = houses_left(board, clues)
    if not houses:
        text = "These answers can’t all be true. One of them must have been a slip."
        return Hint("Do the answers agree?", Deduction(text, ruling_out(every_house(board), clues)))
    truth = houses.options()
    options, wrong = list(anywhere(board)), []
    for fact in sorted(noted, key=lambda fact: (not fact.holds, fact.slot, fact.value)):
        mask = allowing(board, fact)[fact.slot]
        if not truth[fact.slot] & mask:
            wrong.append(fact)
        elif not truth[fact.slot] & ~mask:  # a note that is only a guess is no ground for a hint
            options[fact.slot] &= mask
    if wrong:
        return _slip(board, clues, wrong[0])
    for slot, mask in enumerate(options):
        if mask.bit_count() == 1 and (fact := Fact(slot, str(BITS[mask][0]), True)) not in noted:
            name = board.number_name(slot + 1)
            text = f"You have crossed out every other room. So {name} must be {within(board, mask)}."
            return Hint(
                f"How many rooms are left for {name}?", Deduction(text, proof(board, clues, fact), (fact,))
            )
    if tuple(options) == truth:
        return _advice(rules, spent, houses)
    if len(clues) > _MOST_CLUES:
        return _among_many(board, clues, tuple(options), truth)
    return _deduction(board, clues, tuple(options), truth)


def _slip(board: Board, clues: Sequence[Row], note: Fact) -> Hint:
    fact = Fact(note.slot, note.value, not note.holds)
    chosen, name = proof(board, clues, fact), board.number_name(note.slot + 1)
    place = within(board, 1 << int(note.value))
    said = f"Your notes say that {name} is {'not ' * fact.holds}{place}, but that doesn’t fit."
    rows = [clue for clue in clues if clue.seq in chosen]
    quoted = by_quoting(reasoner(rows[0])) if len(rows) == 1 else "Try it against these answers."
    text = f"{said} {quoted} {sentence(f'{name} {_must(fact)} {place}')}"
    return Hint(f"Check your notes about {name}. Do they fit the answers?", Deduction(text, chosen, (fact,)))


def _must(fact: Fact) -> str:
    return "must be" if fact.holds else "can’t be"


def _deduction(board: Board, clues: Sequence[Row], options: Options, truth: Options) -> Hint:
    ways = reasoners(board, clues)
    while ways and (step := _next_step(ways, options, truth)):
        facts = _facts(step)
        used = {clue.seq for clue in step.clues if clue.seq is not None}
        chosen = ruling_out(~keeping(board, allowing(board, *facts)), clues, used)
        if used.issubset(chosen):
            return Hint(_prompt(board, step), Deduction(explain(step, by_quoting), chosen, facts))
        # The words would lean on a clue that can be spared, so look for an argument without it.
        ways = [way for way in ways if way.seq not in used.difference(chosen)]
    return _by_trying(board, clues, options, truth)


def _among_many(board: Board, clues: Sequence[Row], options: Options, truth: Options) -> Hint:
    """Settle on one room to cross out, and look only at the clues behind that and behind the notes."""
    fact = next(fact for fact in new_facts(options, truth) if not fact.holds)
    chosen = proof(board, clues, fact)
    wanted = {*chosen, *ruling_out(~keeping(board, options), clues)}
    few = [clue for clue in clues if clue.seq in wanted]
    if len(few) > _MOST_CLUES:
        return _tried(board, fact, chosen)
    return _deduction(board, few, options, houses_left(board, few).options())


def _next_step(ways: Sequence[Reasoner], options: Options, truth: Options) -> Step | None:
    return (
        simplest_step(ways, options, Effort.WORKING)
        or supposition(ways, options, truth)
        or simplest_step(ways, options, Effort.SEARCHING)
    )


def _facts(step: Step) -> tuple[Fact, ...]:
    """A number that is placed only by its other rooms being crossed out is left for the next hint."""
    placed = (
        Fact(n - 1, str(BITS[mask][0]), True) for n, mask in step.shown.items() if mask.bit_count() == 1
    )
    return *placed, *(fact for fact in new_facts(step.before, step.after) if not fact.holds)


def _prompt(board: Board, step: Step) -> str:
    who = names(board, step.shown if len(step.shown) <= 2 else [min(step.shown)])
    if step.effort == Effort.READING:
        return f"One answer tells you something about {who}. Can you find it?"
    if step.effort == Effort.SUPPOSING:
        return f"Try {who} in each room that is left. Does anything go wrong?"
    return f"Put an answer together with your notes. What can you work out about {who}?"


def _by_trying(board: Board, clues: Sequence[Row], options: Options, truth: Options) -> Hint:
    """Where no short argument is to be had: the room that the fewest clues rule out."""
    facts = [fact for fact in new_facts(options, truth) if not fact.holds]
    proofs = {fact: proof(board, clues, fact) for fact in facts[:: -(-len(facts) // _FACTS_TO_TRY)]}
    fact = min(proofs, key=lambda fact: len(proofs[fact]))
    return _tried(board, fact, proofs[fact])


def _tried(board: Board, fact: Fact, clues: tuple[int, ...]) -> Hint:
    name, place = board.number_name(fact.slot + 1), within(board, 1 << int(fact.value))
    text = (
        f"This is a tricky one. Pretend that {name} is {place}, and try to make these answers all come true. "
        f"Wherever the others go, one answer comes out wrong. So {name} can’t be {place}."
    )
    return Hint(f"Could {name} really be {place}?", Deduction(text, clues, (fact,)))


def _advice(rules: Rules, spent: int, houses: HouseSet) -> Hint:
    if len(houses) == 1:
        how = "Claim it" if rules.cap else "Ask about each room in turn"
        text = f"Your notes have the whole house. {how}, and every answer will be Yes."
        return Hint("Is there anything left to find out?", Deduction(text))
    price = price_now(rules, spent)
    question = teaching_question(houses, price, Random(0))
    yeses = len(houses.where(question, True))
    safe = price != FREE_NO and 2 * yeses > len(houses)
    text = f"You could ask “{question}” The chance of a Yes is {chance(yeses, len(houses))}"
    if rules.cap:
        last = "This would be its last, so a No costs nothing."
        text += f". A turn has {counted(rules.cap, 'question')} at most. "
        text += last if price == FREE_NO else "This would not be its last, so a Yes would let you ask again."
    else:
        text += _why_safe(question) if safe else ", and either answer helps."
    aim = "that will probably get a Yes" if safe else "that could go either way"
    return Hint(f"You have noted all that you can. What could you ask {aim}?", Deduction(text))


def _why_safe(question: Question) -> str:
    turned = question.negated()
    if turned.placement() or (is_plain(turned) and "," not in str(turned)):
        return f". Asking “{turned}” would tell you just the same, but it would more often end your turn."
    reason = ", because only one part has to be true" * (len(question.depends_on()) > 1)
    return f"{reason}. A Yes keeps your turn."
