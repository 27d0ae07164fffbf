"""Steps of reasoning, in words that a nine-year-old can follow."""

from collections.abc import Sequence

from ...core.phrases import counted, listed
from ..reasoning.notes import Clash, Copy, Idea, Line, Step
from ..rules import PLACES
from .phrases import TIMES, got, one_of, places, say, several

_RULED_OUT = "Find a guess with digits that you have ruled out. Which digits must have earned its marks?"
_ONLY_SMILEYS = "Find a guess that got only smileys. What would a digit in the wrong place have earned?"
_PLACED = "Think of a digit whose place you know. Can it be anywhere else as well?"

PROMPTS = {
    Idea.NO_MATCH: "Find a guess that got no match. What does that tell you about its digits?",
    Idea.ALL_MARKED: "Find a guess where every digit earned a mark. Can any other digit be in the code?",
    Idea.NO_SMILEYS: "Find a guess that got only circles. Is any of its digits in the right place?",
    Idea.SMILEYS_LEFT: "Find a guess that got a smiley. Which of its digits could have earned it?",
    Idea.LAST_DIGIT: "Look at each place in turn. Is there one where only one digit is left?",
    Idea.LAST_PLACES: "Think of a digit that must be in the code. Where can it still go?",
    Idea.USED_UP: _PLACED,
    Idea.NO_REPEATS: _PLACED,
    Idea.ONLY_EARNER: _RULED_OUT,
    Idea.MARKS_NEEDED: _RULED_OUT,
    Idea.MARKS_LEFT: _RULED_OUT,
    Idea.CODE_FULL: "Count the digits that must be in the code. Is there room for any more?",
    Idea.JUST_ENOUGH: "Count the digits that are left. How many does the code need?",
    Idea.NO_PLACE: "Is there a digit with nowhere left to go?",
    Idea.NOWHERE_ELSE: _ONLY_SMILEYS,
    Idea.MARKS_TAKEN: "Find a guess with a digit that you know is in the code. Are any marks left over?",
    Idea.SMILEYS_TAKEN: (
        "Find a guess where you know which digit earned a smiley. What about its other digits?"
    ),
    Idea.NO_CIRCLES: _ONLY_SMILEYS,
    Idea.ONE_SLOT_CHANGED: (
        "Find two guesses that differ in just one place. What did the change do to the smileys?"
    ),
    Idea.DIGITS_CHANGED: "Find two guesses that share some digits. What did the change do to the marks?",
    Idea.COUNTING: "Count the marks that different digits have earned. How much of the code is left to fill?",
    Idea.CROWDING: "Pick a guess that earned a mark. Which places are left for its digits?",
    Idea.SUPPOSE: (
        "Pick something that you are not sure of, and suppose that it is true. Do all the clues still work?"
    ),
}


def the_code_is(code: str) -> str:
    return f"The code is {code}."


def explain(step: Step, recall: str = "We know that") -> str:
    """`recall` brings in the earlier claims that it uses."""
    if step.clash:
        supposed = (
            f"Suppose that {say(s.claims)}." if s.idea is Idea.NOTED else explain(s, "Now")
            for s in step.trial
        )
        return f"{' '.join(supposed)} But {_clash(step.clash)}. That can’t be right, so {say(step.claims)}."
    if not step.lines:
        return _from_the_notes(step, recall)
    known = f" {recall} {say(step.uses)}." if step.uses else ""
    if step.idea in (Idea.ONE_SLOT_CHANGED, Idea.DIGITS_CHANGED, Idea.COUNTING):
        return _from_several_clues(step, known)
    return _from_one_clue(step, step.lines[0], known)


def _from_the_notes(step: Step, recall: str) -> str:
    uses, so, (_, digit, slot) = step.uses, say(step.claims), step.claims[0]
    match step.idea:
        case Idea.LAST_DIGIT:
            return f"Every digit but {digit} is ruled out for {PLACES[slot]} place, so it must be {digit}."
        case Idea.LAST_PLACES:
            but = f", but {say(uses[1:])}" if uses[1:] else ""
            return f"{recall} {say(uses[:1])}{but}. So {so}."
        case Idea.USED_UP | Idea.NO_REPEATS:
            why = say(uses[-1:]) if step.idea is Idea.USED_UP else "no digit is repeated"
            return f"{recall} {say(uses[:-1])}, and {why}. So {so}."
        case Idea.NO_PLACE:
            return f"{recall} {say(uses)}. That leaves no place for {digit}, so it is not in the code."
        case Idea.CODE_FULL:
            return f"{recall} {say(uses)}. That fills the code, so there is room for nothing else."
    digits = listed("".join(ceiling.digit * ceiling.number for ceiling in uses))
    return f"Only {digits} are left to make the code, so it uses them all."


def _from_one_clue(step: Step, line: Line, known: str) -> str:
    clue, so, digit = got(line.guess, line.clue), say(step.claims), step.claims[0].digit
    match step.idea:
        case Idea.NO_MATCH:
            return f"{clue}, so {so}."
        case Idea.ALL_MARKED:
            digits = listed(sorted(line.guess))
            return f"{clue}. Every digit earned a mark, so the code is made of {digits}, and nothing else."
        case Idea.NO_SMILEYS:
            return f"{line.guess} got no smileys: none of its digits is in the right place. So {so}."
        case Idea.SMILEYS_LEFT if not known:
            return f"{clue}, so that is the code."
        case Idea.SMILEYS_LEFT:
            who = listed(_which(line, slot) for slot in step.slots)
            return f"{clue}.{known} Only {who} can earn a smiley, so {so}."
        case Idea.ONLY_EARNER:
            return f"{clue}.{known} So {digit} is in the code exactly {TIMES[line.marks]}."
        case Idea.MARKS_NEEDED:
            missing = " or ".join(f"without {several(claim.digit, claim.number)}" for claim in step.claims)
            return f"{clue}.{known} It couldn’t get {counted(line.marks, 'mark')} {missing}, so {so}."
        case Idea.MARKS_LEFT:
            return (
                f"{clue}.{known} That leaves just enough digits to earn {_the(line.marks, 'mark')}, so {so}."
            )
        case Idea.MARKS_TAKEN:
            return f"{clue}.{known} That uses up {_the(line.marks, 'mark')}, so {so}."
        case Idea.SMILEYS_TAKEN:
            return f"{clue}.{known} That uses up {_the(line.clue.exact, 'smiley')}, so {so}."
        case Idea.CROWDING:
            digits_at = dict(zip(step.slots, step.digits, strict=True))
            narrowed = {claim.number: digits_at[claim.number] for claim in step.claims}
            room = f"They can only go {places(step.slots)}, so {one_of(narrowed)}."
            return f"{clue}, so the code has {line.marks} of its digits.{known} {room}"
        case Idea.NOWHERE_ELSE:
            why = f"If {digit} went {places(claim.number for claim in step.claims)}, it would earn a circle"
        case _ if step.claims[0].kind == "is":
            why = f"{digit} didn’t earn a circle, so it earned a smiley"
        case _:
            why = f"If {digit} were somewhere else, it would have earned a circle"
    return f"{clue} and no circles.{known} {why}. So {so}."


def _from_several_clues(step: Step, known: str) -> str:
    clues, so = [got(line.guess, line.clue) for line in step.lines], say(step.claims)
    if step.idea is Idea.COUNTING:
        filled = counted(sum(line.marks for line in step.lines), "place")
        ending = f"That leaves no room for more, so {so}."
        if step.claims[0].kind == "least":
            ending = (
                f"The code needs {len(step.digits)} more, and only {listed(step.digits)} can help. So {so}."
            )
        whose = "their" if clues[1:] else "its"
        return f"{listed(clues)}, so {whose} digits fill {filled} in the code.{known} {ending}"
    old, new = step.lines
    if step.idea is Idea.ONE_SLOT_CHANGED:
        effect = "they got the same number of smileys"
        if old.clue.exact != new.clue.exact:
            effect = f"{(old if old.clue.exact > new.clue.exact else new).guess} got one more smiley"
        place = PLACES[step.claims[0].number]
        return f"{old.guess} and {new.guess} differ only in the {place} digit, and {effect}. So {so}."
    if step.gained:
        change = f"Swapping {_copies(step.lost)} for" if step.lost else "Bringing in"
        change += f" {_copies(step.gained)} won {counted(len(step.gained), 'more mark')}"
    else:
        change = f"Leaving out {_copies(step.lost)} lost no marks"
    return f"{clues[0]}, and {clues[1]}.{known} {change}, so {so}."


def _clash(clash: Clash) -> str:
    kind, uses, line, count = clash
    if line:
        mark, real = ("smiley", line.clue.exact) if kind == "smileys" else ("mark", line.marks)
        would = f"could get only {counted(count, mark)}" if count else f"could get no {mark}s"
        if count > real:
            would = f"would get at least {counted(count, mark)}"
        return f"if {say(uses)}, then {line.guess} {would}, and really it got {line.clue}"
    match kind:
        case "too often":
            return f"we know that {say(uses[1:])}"
        case "no room":
            return f"{say(uses[1:])}, which leaves no room for {several(uses[0].digit, uses[0].number)}"
        case "overfull":
            return f"now {say(uses)}, which is too many for {count} places"
    return f"now no digit is left for {PLACES[uses[0].number]} place"


def _the(count: int, mark: str) -> str:
    return f"the {mark}" if count == 1 else f"both {mark}s" if count == 2 else f"all {count} {mark}s"


def _which(line: Line, slot: int) -> str:
    digit = line.guess[slot]
    return f"the {digit}" if line.copies[digit] == 1 else f"the {digit} in {PLACES[slot]} place"


def _copies(digits: Sequence[Copy]) -> str:
    return listed(digit if copy == 1 else f"an extra {digit}" for digit, copy in digits)
