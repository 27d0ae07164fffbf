"""Steps of reasoning, in words that a nine-year-old can follow."""

from collections.abc import Iterable, Mapping, Sequence

from ...core.phrases import listed
from ..letters import LETTERS, NO_LETTER
from ..reasoning.deductions import changes_nothing
from ..reasoning.notes import FEW, Digits, Idea, Line, Step, one_way_round

_DOING = {"+": "Adding", "-": "Taking away"}


def say_clue(line: Line) -> str:
    return f"{line.asked} is not a letter" if line.answer == NO_LETTER else f"{line.asked} = {line.answer}"


def names(slots: Iterable[int], last: str = "and") -> str:
    return listed((LETTERS[slot] for slot in slots), last)


def either(digits: Iterable[int | str]) -> str:
    return listed(sorted(map(str, digits)), "or")


def clauses(parts: Sequence[str]) -> str:
    """Like `listed`, with a comma before the "and" when the parts are lists themselves."""
    nested = len(parts) > 1 and any(" or " in part or " and " in part for part in parts)
    return f"{', '.join(parts[:-1])}, and {parts[-1]}" if nested else listed(parts)


def _filled(line: Line, digits: Mapping[int, int]) -> str:
    """The clue with digits in place of the letters that have one."""
    return say_clue(line).translate({ord(LETTERS[slot]): str(digit) for slot, digit in digits.items()})


def _way(line: Line, way: Sequence[int]) -> str:
    return _filled(line, dict(zip(line.equation.slots, way, strict=True)))


def _is(slot: int, left: Digits, digits: Digits) -> str:
    letter, gone = LETTERS[slot], digits - left
    if len(left) <= min(FEW, len(gone) + 1):
        return f"{letter} is {either(left)}"
    if len(gone) > 1 and len(left) == max(left) - min(left) + 1:
        if min(left) == 0:
            return f"{letter} is {max(left)} or less"
        if max(left) == max(digits):
            return f"{letter} is {min(left)} or more"
        return f"{letter} is from {min(left)} to {max(left)}"
    return f"{letter} is {either(left)}" if len(left) <= len(gone) else f"{letter} isn’t {either(gone)}"


def _taken(digits: Iterable[int]) -> str:
    taken = sorted(digits)
    return f"{listed(taken)} {'is' if len(taken) == 1 else 'are'} taken"


def _given(step: Step) -> str:
    """What the step needs to know already, or nothing."""
    given = step.premises
    alike: dict[str, list[int]] = {}
    for slot, left in given.marks.items():
        alike.setdefault(_is(slot, left, step.board.digits)[1:], []).append(slot)
    parts = [
        names(slots) + (said.replace(" is ", " are each ").replace("isn’t", "aren’t") if slots[1:] else said)
        for said, slots in alike.items()
    ]
    if len(given.taken) > len(step.board.digits) / 2:
        free = step.board.digits - set(step.board.placed.values())
        return clauses(
            [*parts, f"only {listed(sorted(free))} {'is' if len(free) == 1 else 'are'} still free"]
        )
    if given.taken and parts:
        return clauses([*parts, f"the digit{'s' * (len(given.taken) > 1)} {_taken(given.taken)}"])
    return _taken(given.taken) if given.taken else clauses(parts)


def _you_know(step: Step) -> str:
    return f"You know that {given}." if (given := _given(step)) else ""


def _must(keeps: Mapping[int, Digits]) -> str:
    groups: dict[Digits, list[int]] = {}
    for slot, digits in sorted(keeps.items(), key=lambda kept: len(kept[1])):
        groups.setdefault(digits, []).append(slot)
    return clauses(
        [f"{names(slots)} must {'each ' * (len(slots) > 1)}be {either(d)}" for d, slots in groups.items()]
    )


def _cant(step: Step) -> str:
    groups: dict[Digits, list[int]] = {}
    for slot, digits in step.keeps.items():
        groups.setdefault(step.board.options[slot] - digits, []).append(slot)
    crosses = clauses([f"{names(slots)} can’t be {either(digits)}" for digits, slots in groups.items()])
    return crosses + "".join(f", and must be {digit}" for digit in step.places.values())


def _meaning(step: Step, line: Line) -> str:
    """The clue, and what it tells you if that is not plain."""
    left, sign, right = line.asked.left, line.asked.sign, line.asked.right
    if line.answer == NO_LETTER:
        or_zero = f", unless {right} is 0" if 0 in step.board.options[line.equation.slots[1]] else ""
        reasons = {"-": f"{left} is smaller than {right}", "/": f"it leaves a remainder{or_zero}"}
        return f"{say_clue(line)}, so {reasons.get(sign, f'it makes more than {max(step.board.digits)}')}."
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
    ruled_out = f"{other} isn’t 1" if same in names(step.places) else f"{same} isn’t 0"
    given = _given(step)
    reason = ruled_out if given == ruled_out else f"{given}, so {ruled_out}"
    return [rule, f"You know that {reason}.", f"That means {_must(step.keeps)}."]


def _few_ways(step: Step, line: Line) -> list[str]:
    ways = step.board.ways(line)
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
    ways = [way for way in step.board.ways(line) if way[place] == edge]
    if line.answer != NO_LETTER:
        size = "smallest" if least else "biggest"
        reason = f"The {size} that {letter} can be is {edge}, as in {_way(line, ways[0])}."
    else:
        other, small = line.equation.slots[1 - place], line.asked.sign == "-" and least
        extreme = (min if small else max)(
            step.premises.marks.get(other, step.board.digits) - step.premises.taken
        )
        even = f"Even if {LETTERS[other]} is as {'small' if small else 'big'} as {extreme},"
        lead = "Then" if len(step.premises.marks.get(other, ())) == 1 else even
        if edge in (0, max(step.board.digits)):
            return [_meaning(step, line), _you_know(step), f"{lead} {letter} has to be {edge}."]
        reason = f"{lead} {letter} has to be {edge} or {'more' if least else 'less'}."
    return [_meaning(step, line), _you_know(step), reason, f"So {_cant(step)}."]


def _no_partner(step: Step, line: Line) -> list[str]:
    ((slot, kept),) = step.keeps.items()
    board, letter = step.board, LETTERS[slot]
    gone = sorted(board.options[slot] - kept)
    others = [other for other in line.equation.slots if other != slot]
    known = {
        other: board.placed[other]
        for other in others
        if other in step.premises.marks and other in board.placed
    }
    if line.answer != NO_LETTER:
        tries = listed((_filled(line, {**known, slot: digit}) for digit in gone), "or")
        blanks = names(other for other in others if other not in known)
        reason = f"Nothing that is left for {blanks} fits {tries}."
    elif line.asked.sign == "/" and gone == [1] and letter == line.asked.right:
        reason = "But dividing by 1 never leaves a remainder."
    elif line.asked.sign == "/" and gone == [0] and letter == line.asked.left:
        reason = "But 0 divided by any other digit is exactly 0."
    else:
        tries = listed(
            _filled(line, {**known, slot: digit}).removesuffix(" is not a letter") for digit in gone
        )
        reason = f"But {tries} would make a letter."
    return [_meaning(step, line), _you_know(step), reason, f"So {_cant(step)}."]


def _last_digit(step: Step) -> str:
    """Why a letter has one digit left, or none."""
    board, (slot,) = step.board, step.about
    marks, lost = board.marks[slot], board.marks[slot] - board.options[slot]
    if marks == board.digits or (len(board.open_slots) == 1 and step.keeps):
        return "Every other digit is taken" if step.keeps else "they are all taken"
    if not lost:
        return f"Every other digit is crossed out for {LETTERS[slot]}"
    return f"{_is(slot, marks, board.digits)}, but {_taken(lost)}"


def _dead_end(end: Step) -> str:
    line, placed = end.line, end.board.placed
    if line is None:
        return f"no digit is left for {names(end.about)}, because {_last_digit(end)}"
    if line.answer == NO_LETTER:
        return f"{line.asked} would make a letter, because {_given(end)}"
    if len(blanks := [slot for slot in line.equation.slots if slot not in placed]) == 1:
        return f"{say_clue(line)} says {_filled(line, placed)}, and no digit left for {names(blanks)} fits"
    return f"{say_clue(line)} can’t work, because {_given(end)}"


def _suppose(step: Step) -> list[str]:
    ((slot, digit),) = step.trial[0].places.items()
    sentences = [f"Suppose that {LETTERS[slot]} is {digit}."]
    for forced in step.trial[1:-1]:
        if forced.line is None:
            reason = "the only digit left for it"
        else:
            ways = forced.board.ways(forced.line)
            reason = f"to fit {say_clue(forced.line)}"
            reason += (
                f" ({_way(forced.line, ways[0])})"
                if len(ways) == 1 and forced.line.answer != NO_LETTER
                else ""
            )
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
            used = sorted(step.board.digits - next(iter(step.keeps.values())))
            sharing = (
                f"{names(step.about)} can only be {either(used)}, so they use up those digits between them."
            )
            return [sharing, f"No other letter can be {either(used)}."]
        return _suppose(step)
    if changes_nothing(line):
        return _unchanged(step, line)
    if step.idea is Idea.FILL_IN:
        filled = f"{say_clue(line)} says {_filled(line, step.board.placed)}"
        return [f"{_given(step)}, so {filled}.", f"So {_must(step.keeps)}."]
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
