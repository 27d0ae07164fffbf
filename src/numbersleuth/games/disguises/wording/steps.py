"""Steps of reasoning, in words that a nine-year-old can follow."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import product

from ...coaching.facts import Fact
from ...coaching.short_steps import Said, Sentence, ShortStep, in_pencil, short_steps, spread
from ...coaching.wording import PENCIL_IN, RUB_OUT, clauses
from ...core.phrases import listed
from ..letters import LETTERS, NO_LETTER, SIGNS
from ..reasoning.deductions import changes_nothing
from ..reasoning.notes import FEW, Digits, Idea, Line, Premises, Step, Ways, one_way_round
from .phrases import either, filled, names, say_clue, worked

_DOING = {"+": "Adding", "-": "Taking away", "*": "Multiplying by", "/": "Dividing by"}


def _way(line: Line, way: Sequence[int]) -> str:
    return filled(line, dict(zip(line.equation.slots, way, strict=True)))


def _to_name(left: Digits, digits: Digits) -> Digits | None:
    """The digits to name for a letter: those left or those gone, or None where a range says it better."""
    gone = digits - left
    if len(left) <= min(FEW, len(gone) + 1):
        return left
    if len(gone) > 1 and len(left) == max(left) - min(left) + 1:
        return None
    return left if len(left) <= len(gone) else gone


def _are(slots: Sequence[int], left: Digits, digits: Digits) -> str:
    who, (be, be_not) = names(slots), ("are each", "aren’t") if slots[1:] else ("is", "isn’t")
    if (named := _to_name(left, digits)) is not None:
        return f"{who} {be if named == left else be_not} {either(named)}"
    if min(left) == min(digits):
        return f"{who} {be} {max(left)} or less"
    if max(left) == max(digits):
        return f"{who} {be} {min(left)} or more"
    return f"{who} {be} from {min(left)} to {max(left)}"


def _by_digits(letters: Iterable[tuple[int, Digits]]) -> dict[Digits, list[int]]:
    groups: dict[Digits, list[int]] = {}
    for slot, digits in letters:
        groups.setdefault(digits, []).append(slot)
    return groups


def _nested(groups: Mapping[Digits, list[int]]) -> bool:
    return any(len(digits) > 1 or len(slots) > 1 for digits, slots in groups.items())


def _taken(digits: Iterable[int]) -> str:
    taken = sorted(digits)
    return f"{listed(taken)} {'is' if len(taken) == 1 else 'are'} taken"


def _marked(step: Step) -> list[str]:
    """What the step needs to know about the letters of its clue."""
    alike = _by_digits(step.premises.marks.items())
    return [_are(slots, left, step.notes.digits) for left, slots in alike.items()]


def _used(step: Step) -> list[str]:
    """What it needs to know about the digits of other letters."""
    taken, digits = step.premises.taken, step.notes.digits
    if len(taken) > len(digits) / 2:
        free = sorted(digits - set(step.notes.placed.values()))
        return [f"only {listed(free)} {'is' if len(free) == 1 else 'are'} still free"]
    if not taken:
        return []
    return [f"the digit{'s' * (len(taken) > 1)} {_taken(taken)}" if step.premises.marks else _taken(taken)]


def _recalled(lead: str, parts: Sequence[str]) -> list[Sentence]:
    return spread(parts, lambda some: f"{lead} {clauses(some, nested=True)}.")


def _you_know(step: Step, recall: str) -> list[Sentence]:
    return _recalled(recall, [*_marked(step), *_used(step)])


def _must(keeps: Mapping[int, Digits]) -> str:
    groups = _by_digits(sorted(keeps.items(), key=lambda kept: len(kept[1])))
    parts = [f"{names(slots)} must {'each ' * (len(slots) > 1)}be {either(d)}" for d, slots in groups.items()]
    return clauses(parts, _nested(groups))


def _cant(step: Step, slots: Sequence[int]) -> str:
    groups = _by_digits((slot, step.notes.options[slot] - step.keeps[slot]) for slot in slots)
    parts = [f"{names(slots)} can’t be {either(digits)}" for digits, slots in groups.items()]
    placed = (f", and must be {digit}" for slot, digit in step.places.items() if slot in slots)
    return clauses(parts, _nested(groups)) + "".join(placed)


def _so(step: Step, say: Callable[[list[int]], str]) -> list[Sentence]:
    return spread(step.keeps, say, lambda slots: (fact for fact in step.facts if fact.slot in slots))


def _so_must(step: Step, lead: str = "So") -> list[Sentence]:
    return _so(step, lambda slots: f"{lead} {_must({slot: step.keeps[slot] for slot in slots})}.")


def _so_cant(step: Step, lead: str = "So") -> list[Sentence]:
    return _so(step, lambda slots: f"{lead} {_cant(step, slots)}.")


def _meaning(step: Step, line: Line) -> str:
    """The clue, and what it tells you if that is not plain."""
    left, sign, right = line.asked.left, line.asked.sign, line.asked.right
    if line.answer == NO_LETTER:
        or_zero = f", unless {right} is 0" if 0 in step.notes.options[line.equation.slots[1]] else ""
        reasons = {"-": f"{left} is smaller than {right}", "/": f"it leaves a remainder{or_zero}"}
        return f"{say_clue(line)}, so {reasons.get(sign, f'it makes more than {max(step.notes.digits)}')}."
    if line.answer == right:
        return f"{say_clue(line)}, so {left} is {f'double {right}' if sign == '-' else f'{right} × {right}'}."
    return f"Look at {say_clue(line)}."


def _unchanged(step: Step, line: Line, recall: str) -> list[Said]:
    same, sign = line.answer, line.asked.sign
    other = line.asked.right if same == line.asked.left else line.asked.left
    if sign in "+-" or 0 not in step.notes.digits:
        lead = f"{_DOING[sign]} {other} changes nothing, so"
        so_then = _so_must(step, lead) if step.places else _so_cant(step, f"{lead} {other} is 1, and")
        return [f"{say_clue(line)}.", *so_then]
    rule = f"{say_clue(line)} works only if {same} is 0 or {other} is 1."
    if not step.places:
        return [rule, *_so_cant(step, "Either way,")]
    letter, digit = (other, 1) if LETTERS.index(same) in step.places else (same, 0)
    plain = step.premises == Premises({LETTERS.index(letter): step.notes.digits - {digit}}, frozenset())
    so = "" if plain else f"So {letter} isn’t {digit}."
    return [rule, *_you_know(step, recall), so, *_so_must(step, "That means")]


def _only(line: Line, ways: Ways) -> str:
    """`A × B = C can only be 2 × 3 = 6 or 2 × 4 = 8, either way round`."""
    shown = one_way_round(line, ways)
    choices = listed((_way(line, way) for way in shown), "or")
    return f"{say_clue(line)} can only be {choices}{', either way round' if shown != ways else ''}"


def _few_ways(step: Step, line: Line, recall: str) -> list[Said]:
    ways, given = step.notes.ways(line), _you_know(step, recall)
    if line.answer == line.asked.right:
        pairs = ", or ".join(f"{way[0]} and {way[1]}" for way in ways)
        plain = len(ways) == 1 and len(step.keeps) == 1
        found = "" if plain else f"{names(line.equation.slots)} can only be {pairs}."
        return [_meaning(step, line), *given, found, *_so_must(step)]
    return [*given, f"{'Then ' if given else ''}{_only(line, ways)}.", *_so_must(step)]


def _not_zero(step: Step, line: Line, _: str) -> list[Said]:
    left, right = line.asked.left, line.asked.right
    if line.asked.sign == "+":
        reason = f"Adding 0 changes nothing, so with a 0 in it the answer would be {left} or {right}."
    else:
        reason = f"It means {line.answer} + {right} = {left}, and adding 0 would change nothing."
    return [f"{say_clue(line)} has three different letters.", reason, *_so_cant(step)]


def _bound(step: Step, line: Line, recall: str) -> list[Said]:
    ((slot, kept),) = step.keeps.items()
    place, least = line.equation.slots.index(slot), step.idea is Idea.AT_LEAST
    letter, edge = LETTERS[slot], min(kept) if least else max(kept)
    ways = [way for way in step.notes.ways(line) if way[place] == edge]
    if line.answer != NO_LETTER:
        size = "smallest" if least else "biggest"
        reason = f"The {size} that {letter} can be is {edge}, as in {_way(line, ways[0])}."
    else:
        other, small = line.equation.slots[1 - place], line.asked.sign == "-" and least
        extreme = (min if small else max)(
            step.premises.marks.get(other, step.notes.digits) - step.premises.taken
        )
        even = f"Even if {LETTERS[other]} is as {'small' if small else 'big'} as {extreme},"
        lead = "Then" if len(step.premises.marks.get(other, ())) == 1 else even
        if edge in (min(step.notes.digits), max(step.notes.digits)):
            ending = Sentence(f"{lead} {letter} has to be {edge}.", step.facts)
            return [_meaning(step, line), *_you_know(step, recall), ending]
        reason = f"{lead} {letter} has to be {edge} or {'more' if least else 'less'}."
    return [_meaning(step, line), *_you_know(step, recall), reason, *_so_cant(step)]


def _no_partner(step: Step, line: Line, recall: str) -> list[Said]:
    ((slot, kept),) = step.keeps.items()
    notes, letter = step.notes, LETTERS[slot]
    gone = sorted(notes.options[slot] - kept)
    others = [other for other in line.equation.slots if other != slot]
    known = {
        other: notes.placed[other]
        for other in others
        if other in step.premises.marks and other in notes.placed
    }
    blanks = names(other for other in others if other not in known)

    def reason(digits: list[int]) -> str:
        if line.answer != NO_LETTER:
            tries = listed((filled(line, {**known, slot: digit}) for digit in digits), "or")
            return f"Nothing that is left for {blanks} fits {tries}."
        if line.asked.sign == "/" and digits == [1] and letter == line.asked.right:
            return "But dividing by 1 never leaves a remainder."
        if line.asked.sign == "/" and digits == [0] and letter == line.asked.left:
            return "But 0 divided by any other digit is exactly 0."
        return f"But {listed(worked(line, {**known, slot: digit}) for digit in digits)} would make a letter."

    return [_meaning(step, line), *_you_know(step, recall), *spread(gone, reason), *_so_cant(step)]


def _last_digit(step: Step) -> str:
    """Why a letter has one digit left, or none."""
    notes, (slot,) = step.notes, step.about
    marks, lost = notes.marks[slot], notes.marks[slot] - notes.options[slot]
    if marks == notes.digits or (len(notes.open_slots) == 1 and step.keeps):
        return "Every other digit is taken" if step.keeps else "they are all taken"
    if not lost:
        return f"Every other digit is crossed out for {LETTERS[slot]}"
    return f"{_are([slot], marks, notes.digits)}, but {_taken(lost)}"


def _dead_end(end: Step) -> list[Said]:
    line, placed = end.line, end.notes.placed
    if line is None:
        return [f"But now no digit is left for {names(end.about)}, because {_last_digit(end)}!"]
    given = _you_know(end, "Now")
    if line.answer == NO_LETTER:
        left = (end.premises.marks.get(s, end.notes.digits) - end.premises.taken for s in line.equation.slots)
        sums = [f"{x} {SIGNS[line.asked.sign]} {y}" for x, y in product(*map(sorted, left)) if x != y]
        being = f" be {listed(sums, 'or')}, and" if 0 < len(sums) <= FEW else ""
        return [*given, f"Then {line.asked} would{being} make a letter.", "But it doesn’t!"]
    blanks = [slot for slot in line.equation.slots if slot not in placed]
    if len(blanks) <= 1:
        wrong = f"No digit that is left for {names(blanks)} fits!" if blanks else "That isn’t true!"
        return [*given, f"Then {say_clue(line)} says {filled(line, placed)}.", wrong]
    ways = Premises(end.premises.marks, frozenset()).ways(line, end.notes.digits)
    if 0 < len(one_way_round(line, ways)) <= FEW:
        taken = f"But {_used(end)[0]}, so that can’t happen!"
        return [*_recalled("Now", _marked(end)), f"{_only(line, ways)}.", taken]
    return [*given, f"No digits that are left can make {say_clue(line)} true!"]


def _suppose(step: Step) -> list[ShortStep]:
    start, *forced, end = step.trial
    ((slot, digits),) = start.keeps.items()
    options, everything = step.notes.options[slot], step.notes.digits
    either_or = bool(start.places and step.places)
    left = f"We know that {_are([slot], options, everything)}." if either_or else ""
    supposed = Sentence(f"Suppose that {_are([slot], digits, everything)}.", start.facts)
    opening: list[Said] = [left, supposed, PENCIL_IN]
    so = _so_cant(step) if start.places else _so_must(step)
    return list(
        in_pencil(
            short_steps(opening, slots=[slot]),
            (short for part in forced for short in explain(part, "Now")),
            _about(end, _dead_end(end)),
            short_steps([RUB_OUT, *so], slots=[slot]),
        )
    )


def _sentences(step: Step, recall: str) -> list[Said]:
    line = step.line
    if line is None:
        if step.idea is Idea.LAST_DIGIT:
            return [f"{_last_digit(step)}.", *_so_must(step)]
        if step.idea is Idea.LAST_LETTER:
            (digit,) = step.places.values()
            return [f"Some letter has to be {digit}, and none of the others can be.", *_so_must(step)]
        used = either(step.notes.digits - next(iter(step.keeps.values())))
        sharing = f"{names(step.about)} can only be {used}, so they use up those digits between them."
        return [sharing, Sentence(f"No other letter can be {used}.", step.facts)]
    if changes_nothing(line):
        return _unchanged(step, line, recall)
    if step.idea is Idea.FILL_IN:
        says = f"{say_clue(line)} says {filled(line, step.notes.placed)}"
        return [f"{listed(_marked(step))}, so {says}.", *_so_must(step)]
    tellers = {Idea.FEW_WAYS: _few_ways, Idea.NOT_ZERO: _not_zero, Idea.NO_PARTNER: _no_partner}
    return tellers.get(step.idea, _bound)(step, line, recall)


def _about(step: Step, said: Iterable[Said]) -> list[ShortStep]:
    if step.line is None:
        digits = map(str, step.places.values()) if step.idea is Idea.LAST_LETTER else ()
        return short_steps(said, slots=step.about, values=digits)
    slots, given = step.line.equation.slots, step.premises
    placed = (each for each in step.notes.placed.items() if each[0] in given.marks or each[1] in given.taken)
    rings = (Fact(slot, str(digit), True) for slot, digit in placed)
    return short_steps(said, [step.line.seq], recalled=rings, slots=slots)


def explain(step: Step, recall: str = "We know that") -> list[ShortStep]:
    """`recall` brings in the earlier marks that it uses."""
    return _suppose(step) if step.trial else _about(step, _sentences(step, recall))


def prompt(step: Step) -> str:
    """A nudge towards the step that gives nothing away."""
    letters = names(step.keeps, "or")
    if step.line and changes_nothing(step.line):
        return "One answer is the same as a letter in its question. When does that happen?"
    if step.line and step.line.answer == NO_LETTER:
        return f"“Not a letter” is a clue too. What does it tell you about {letters}?"
    return {
        Idea.FILL_IN: "Find a clue where you know two of the letters. What must the third be?",
        Idea.LAST_DIGIT: f"Which digits are still left for {letters}?",
        Idea.FEW_WAYS: "One clue has very few ways to work. Can you list them?",
        Idea.LAST_LETTER: "Every digit belongs to a letter. Is there a digit with just one letter left?",
        Idea.NOT_ZERO: "Think about 0. Which letters can’t be 0?",
        Idea.AT_LEAST: f"How small could {letters} be?",
        Idea.AT_MOST: f"How big could {letters} be?",
        Idea.NO_PARTNER: f"Try each digit that is left for {letters}. Do they all work?",
        Idea.SHARED: "Can you find some letters that must share the same few digits?",
        Idea.SUPPOSE: f"Pick a digit for {letters} and pretend it is right. Where does it lead?",
    }[step.idea]
