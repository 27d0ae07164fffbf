"""Steps of reasoning, in words that a nine-year-old can follow."""

from collections.abc import Iterable, Mapping, Sequence

from ...coaching.wording import clauses
from ...core.phrases import listed
from ..letters import LETTERS, NO_LETTER
from ..reasoning.deductions import changes_nothing
from ..reasoning.notes import FEW, Digits, Idea, Line, Premises, Step, one_way_round
from .phrases import either, filled, names, say_clue, worked

_DOING = {"+": "Adding", "-": "Taking away"}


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
    if min(left) == 0:
        return f"{who} {be} {max(left)} or less"
    if max(left) == max(digits):
        return f"{who} {be} {min(left)} or more"
    return f"{who} {be} from {min(left)} to {max(left)}"


def _has_choices(left: Digits, digits: Digits) -> bool:
    """Whether `_are` needs an "or" for them."""
    named = _to_name(left, digits)
    return bool(left & {0, max(digits)}) if named is None else len(named) > 1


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


def _given(step: Step) -> str:
    """What the step needs to know already, or nothing."""
    taken, digits, alike = step.premises.taken, step.notes.digits, _by_digits(step.premises.marks.items())
    parts = [_are(slots, left, digits) for left, slots in alike.items()]
    nested = any(slots[1:] or _has_choices(left, digits) for left, slots in alike.items())
    if len(taken) > len(digits) / 2:
        free = sorted(digits - set(step.notes.placed.values()))
        parts.append(f"only {listed(free)} {'is' if len(free) == 1 else 'are'} still free")
        return clauses(parts, nested or len(free) > 1)
    if taken:
        parts.append(f"the digit{'s' * (len(taken) > 1)} {_taken(taken)}" if parts else _taken(taken))
    return clauses(parts, nested or len(taken) > 1)


def _you_know(step: Step) -> str:
    return f"You know that {given}." if (given := _given(step)) else ""


def _must(keeps: Mapping[int, Digits]) -> str:
    groups = _by_digits(sorted(keeps.items(), key=lambda kept: len(kept[1])))
    parts = [f"{names(slots)} must {'each ' * (len(slots) > 1)}be {either(d)}" for d, slots in groups.items()]
    return clauses(parts, _nested(groups))


def _cant(step: Step) -> str:
    groups = _by_digits((slot, step.notes.options[slot] - digits) for slot, digits in step.keeps.items())
    parts = [f"{names(slots)} can’t be {either(digits)}" for digits, slots in groups.items()]
    return clauses(parts, _nested(groups)) + "".join(
        f", and must be {digit}" for digit in step.places.values()
    )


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


def _unchanged(step: Step, line: Line) -> list[str]:
    same, sign = line.answer, line.asked.sign
    other = line.asked.right if same == line.asked.left else line.asked.left
    if sign in _DOING:
        return [f"{say_clue(line)}. {_DOING[sign]} {other} changes nothing, so {other} must be 0."]
    rule = f"{say_clue(line)} works only if {same} is 0 or {other} is 1."
    if not step.places:
        return [rule, f"Either way, {_cant(step)}."]
    letter, digit = (other, 1) if LETTERS.index(same) in step.places else (same, 0)
    reason = f"{letter} isn’t {digit}"
    if step.premises != Premises({LETTERS.index(letter): step.notes.digits - {digit}}, frozenset()):
        reason = f"{_given(step)}, so {reason}"
    return [rule, f"You know that {reason}.", f"That means {_must(step.keeps)}."]


def _few_ways(step: Step, line: Line) -> list[str]:
    ways = step.notes.ways(line)
    shown = one_way_round(line, ways)
    choices = listed((_way(line, way) for way in shown), "or")
    swapped = ", either way round" if shown != ways else ""
    if line.answer == line.asked.right:
        meaning = _meaning(step, line)
        pairs = ", or ".join(f"{way[0]} and {way[1]}" for way in ways)
        plain = len(ways) == 1 and len(step.keeps) == 1
        found = "" if plain else f"{names(line.equation.slots)} can only be {pairs}."
        return [meaning, _you_know(step), found, f"So {_must(step.keeps)}."]
    found = f"{say_clue(line)} can only be {choices}{swapped}."
    given = _you_know(step)
    return [given, f"Then {found}" if given else found, f"So {_must(step.keeps)}."]


def _not_zero(step: Step, line: Line) -> list[str]:
    left, right = line.asked.left, line.asked.right
    if line.asked.sign == "+":
        reason = f"Adding 0 changes nothing, so with a 0 in it the answer would be {left} or {right}."
    else:
        reason = f"It means {line.answer} + {right} = {left}, and adding 0 would change nothing."
    return [f"{say_clue(line)} has three different letters.", reason, f"So {_cant(step)}."]


def _bound(step: Step, line: Line) -> list[str]:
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
        if edge in (0, max(step.notes.digits)):
            return [_meaning(step, line), _you_know(step), f"{lead} {letter} has to be {edge}."]
        reason = f"{lead} {letter} has to be {edge} or {'more' if least else 'less'}."
    return [_meaning(step, line), _you_know(step), reason, f"So {_cant(step)}."]


def _no_partner(step: Step, line: Line) -> list[str]:
    ((slot, kept),) = step.keeps.items()
    notes, letter = step.notes, LETTERS[slot]
    gone = sorted(notes.options[slot] - kept)
    others = [other for other in line.equation.slots if other != slot]
    known = {
        other: notes.placed[other]
        for other in others
        if other in step.premises.marks and other in notes.placed
    }
    if line.answer != NO_LETTER:
        tries = listed((filled(line, {**known, slot: digit}) for digit in gone), "or")
        blanks = names(other for other in others if other not in known)
        reason = f"Nothing that is left for {blanks} fits {tries}."
    elif line.asked.sign == "/" and gone == [1] and letter == line.asked.right:
        reason = "But dividing by 1 never leaves a remainder."
    elif line.asked.sign == "/" and gone == [0] and letter == line.asked.left:
        reason = "But 0 divided by any other digit is exactly 0."
    else:
        tries = listed(worked(line, {**known, slot: digit}) for digit in gone)
        reason = f"But {tries} would make a letter."
    return [_meaning(step, line), _you_know(step), reason, f"So {_cant(step)}."]


def _last_digit(step: Step) -> str:
    """Why a letter has one digit left, or none."""
    notes, (slot,) = step.notes, step.about
    marks, lost = notes.marks[slot], notes.marks[slot] - notes.options[slot]
    if marks == notes.digits or (len(notes.open_slots) == 1 and step.keeps):
        return "Every other digit is taken" if step.keeps else "they are all taken"
    if not lost:
        return f"Every other digit is crossed out for {LETTERS[slot]}"
    return f"{_are([slot], marks, notes.digits)}, but {_taken(lost)}"


def _dead_end(end: Step) -> str:
    line, placed = end.line, end.notes.placed
    if line is None:
        return f"no digit is left for {names(end.about)}, because {_last_digit(end)}"
    if line.answer == NO_LETTER:
        return f"{line.asked} would make a letter, because {_given(end)}"
    if len(blanks := [slot for slot in line.equation.slots if slot not in placed]) == 1:
        return f"{say_clue(line)} says {filled(line, placed)}, and no digit left for {names(blanks)} fits"
    return f"{say_clue(line)} can’t work, because {_given(end)}"


def _suppose(step: Step) -> list[str]:
    ((slot, digit),) = step.trial[0].places.items()
    sentences = [f"Suppose that {LETTERS[slot]} is {digit}."]
    for forced in step.trial[1:-1]:
        if forced.line is None:
            reason = "the only digit left for it"
        else:
            ways = forced.notes.ways(forced.line)
            reason = f"to fit {say_clue(forced.line)}"
            if len(ways) == 1 and forced.line.answer != NO_LETTER:
                reason += f" ({_way(forced.line, ways[0])})"
        sentences.append(f"Then {_must(forced.keeps)}, {reason}.")
    sentences.append(f"But then {_dead_end(step.trial[-1])}.")
    return [*sentences, f"So {_cant(step)}."]


def _sentences(step: Step) -> list[str]:
    line = step.line
    if line is None:
        if step.idea is Idea.LAST_DIGIT:
            return [f"{_last_digit(step)}.", f"So {_must(step.keeps)}."]
        if step.idea is Idea.LAST_LETTER:
            (digit,) = step.places.values()
            return [
                f"Some letter has to be {digit}, and none of the others can be.",
                f"So {_must(step.keeps)}.",
            ]
        if step.idea is Idea.SHARED:
            used = sorted(step.notes.digits - next(iter(step.keeps.values())))
            sharing = (
                f"{names(step.about)} can only be {either(used)}, so they use up those digits between them."
            )
            return [sharing, f"No other letter can be {either(used)}."]
        return _suppose(step)
    if changes_nothing(line):
        return _unchanged(step, line)
    if step.idea is Idea.FILL_IN:
        says = f"{say_clue(line)} says {filled(line, step.notes.placed)}"
        return [f"{_given(step)}, so {says}.", f"So {_must(step.keeps)}."]
    tellers = {Idea.FEW_WAYS: _few_ways, Idea.NOT_ZERO: _not_zero, Idea.NO_PARTNER: _no_partner}
    return tellers.get(step.idea, _bound)(step, line)


def explain(step: Step) -> str:
    return " ".join(filter(None, _sentences(step)))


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
