"""Steps of reasoning, in words that a nine-year-old can follow."""

from collections import Counter
from collections.abc import Iterable, Sequence

from ...coaching.short_steps import Said, Sentence, ShortStep, in_pencil, is_short, short_steps, spread
from ...coaching.wording import PENCIL_IN, RUB_OUT
from ...core.phrases import counted, listed
from ..reasoning.notes import Claim, Clash, Copy, Idea, Line, Notes, Step
from ..rules import PLACES
from .phrases import NUMBERS, TIMES, got, one_of, places, say, several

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


def the_code_is(code: str) -> list[ShortStep]:
    return short_steps([f"The code is {code}."], slots=range(len(code)))


def explain(step: Step, notes: Notes, recall: str = "We know that") -> list[ShortStep]:
    """`recall` brings in the earlier claims that it uses."""
    telling = _Telling(step, notes, recall)
    if not step.clash:
        return _about(telling.sentences(), notes, step.lines, step.uses, step.claims)
    supposed = [claim for part in step.trial if part.idea is Idea.NOTED for claim in part.claims]
    opening = Sentence(f"Suppose that {say(supposed)}.", facts := notes.facts(supposed))
    following = (explain(part, notes, "Now") for part in step.trial if part.idea is not Idea.NOTED)
    return list(
        in_pencil(
            _about([opening, PENCIL_IN if facts else "Keep that in mind."], notes, [], [], supposed),
            (each for part in following for each in part),
            _about(_clash(step.clash), notes, filter(None, [step.clash.line]), step.clash.uses, []),
            _about([RUB_OUT, *telling.so()], notes, [], [], step.claims),
        )
    )


def _about(
    said: Iterable[Said], notes: Notes, lines: Iterable[Line], uses: Sequence[Claim], claims: Sequence[Claim]
) -> list[ShortStep]:
    """A page has no mark for “5 is in the code”, so the digit is lit instead."""
    digits = (claim.digit for claim in (*uses, *claims) if claim.kind == "least")
    return short_steps(said, (line.seq for line in lines), recalled=notes.facts(uses), values=digits)


def _recalled(lead: str, claims: Iterable[Claim]) -> list[Sentence]:
    return spread(sorted(set(claims)), lambda some: f"{lead} {say(some)}.")


class _Telling:
    """The sentences for one step that supposes nothing."""

    def __init__(self, step: Step, notes: Notes, recall: str) -> None:
        self._step, self._facts, self._recall = step, notes.facts, recall
        self._known = _recalled(recall, step.uses)

    def sentences(self) -> list[Said]:
        step = self._step
        if not step.lines:
            return self._from_the_notes()
        if step.idea in (Idea.ONE_SLOT_CHANGED, Idea.DIGITS_CHANGED, Idea.COUNTING):
            return self._from_several_clues()
        return self._from_one_clue(step.lines[0])

    def so(self, reason: str = "") -> list[Said]:
        """The claims, in one breath with their reason if there is room."""
        claims = self._step.claims
        if reason and is_short(whole := f"{reason}, so {say(claims)}."):
            return [self._ending(whole)]
        return [reason and f"{reason}.", *spread(claims, lambda some: f"So {say(some)}.", self._facts)]

    def _ending(self, text: str) -> Sentence:
        return Sentence(text, self._facts(self._step.claims))

    def _from_the_notes(self) -> list[Said]:
        step, recall = self._step, self._recall
        uses, (_, digit, slot) = step.uses, step.claims[0]
        match step.idea:
            case Idea.LAST_DIGIT:
                gone = f"Every digit but {digit} is ruled out for {PLACES[slot]} place"
                return [self._ending(f"{gone}, so it must be {digit}.")]
            case Idea.LAST_PLACES:
                return [*_recalled(recall, uses[:1]), *_recalled("But", uses[1:]), *self.so()]
            case Idea.USED_UP:
                return [*self._known, *self.so()]
            case Idea.NO_REPEATS:
                return [*_recalled(recall, uses[:-1]), *self.so("No digit is repeated")]
            case Idea.NO_PLACE:
                ending = f"That leaves no place for {digit}, so it is not in the code."
            case Idea.CODE_FULL:
                ending = "That fills the code, so there is room for nothing else."
            case _:
                digits = listed("".join(ceiling.digit * ceiling.number for ceiling in uses))
                return [self._ending(f"Only {digits} are left to make the code, so it uses them all.")]
        return [*self._known, self._ending(ending)]

    def _from_one_clue(self, line: Line) -> list[Said]:
        step = self._step
        clue, digit = got(line.guess, line.clue), step.claims[0].digit
        given: list[Said] = [f"{clue}.", *self._known]
        match step.idea:
            case Idea.NO_MATCH:
                return self.so(clue)
            case Idea.ALL_MARKED:
                digits = listed(sorted(line.guess))
                ending = f"Every digit earned a mark, so the code is made of {digits}, and nothing else."
                return [*given, self._ending(ending)]
            case Idea.NO_SMILEYS:
                return [f"{line.guess} got no smileys: none of its digits is in the right place.", *self.so()]
            case Idea.SMILEYS_LEFT if not step.uses:
                return [self._ending(f"{clue}, so that is the code.")]
            case Idea.SMILEYS_LEFT:
                who = listed(_which(line, slot) for slot in step.slots)
                return [*given, *self.so(f"Only {who} can earn a smiley")]
            case Idea.ONLY_EARNER:
                return [*given, self._ending(f"So {digit} is in the code exactly {TIMES[line.marks]}.")]
            case Idea.MARKS_NEEDED:
                missing = " or ".join(f"without {several(c.digit, c.number)}" for c in step.claims)
                return [*given, *self.so(f"It couldn’t get {counted(line.marks, 'mark')} {missing}")]
            case Idea.MARKS_LEFT:
                return [
                    *given,
                    *self.so(f"That leaves just enough digits to earn {_the(line.marks, 'mark')}"),
                ]
            case Idea.MARKS_TAKEN:
                return [*given, *self.so(f"That uses up {_the(line.marks, 'mark')}")]
            case Idea.SMILEYS_TAKEN:
                return [*given, *self.so(f"That uses up {_the(line.clue.exact, 'smiley')}")]
            case Idea.CROWDING:
                return [
                    f"{clue}, so the code has {line.marks} of its digits.",
                    *self._known,
                    *self._crowded(),
                ]
            case Idea.NOWHERE_ELSE:
                why = f"If {digit} went {places(c.number for c in step.claims)}, it would earn a circle."
            case _ if step.claims[0].kind == "is":
                why = f"{digit} didn’t earn a circle, so it earned a smiley."
            case _:
                why = f"If {digit} were somewhere else, it would have earned a circle."
        return [f"{clue} and no circles.", *self._known, why, *self.so()]

    def _crowded(self) -> list[Said]:
        step = self._step
        digits_at = dict(zip(step.slots, step.digits, strict=True))
        narrowed = spread(
            dict.fromkeys(claim.number for claim in step.claims),
            lambda slots: f"So {one_of({slot: digits_at[slot] for slot in slots})}.",
            lambda slots: self._facts(claim for claim in step.claims if claim.number in slots),
        )
        return [f"Its digits can only go {places(step.slots)}.", *narrowed]

    def _from_several_clues(self) -> list[Said]:
        step = self._step
        clues = spread(step.lines, lambda lines: f"{listed(got(line.guess, line.clue) for line in lines)}.")
        if step.idea is Idea.COUNTING:
            filled = counted(sum(line.marks for line in step.lines), "place")
            whose = "They share no digits, so their" if step.lines[1:] else "So its"
            reason = "That leaves no room for more"
            if step.claims[0].kind == "least":
                reason = f"The code needs {len(step.digits)} more, and only {listed(step.digits)} can help"
            return [*clues, f"{whose} digits fill {filled} in the code.", *self._known, *self.so(reason)]
        old, new = step.lines
        if step.idea is Idea.ONE_SLOT_CHANGED:
            effect = "they got the same number of smileys"
            if old.clue.exact != new.clue.exact:
                effect = f"{(old if old.clue.exact > new.clue.exact else new).guess} got one more smiley"
            place = PLACES[step.claims[0].number]
            return [
                f"{old.guess} and {new.guess} differ only in the {place} digit, and {effect}.",
                *self.so(),
            ]
        if step.gained:
            change = f"Swapping {_copies(step.lost)} for" if step.lost else "Bringing in"
            change += f" {_copies(step.gained)} won {counted(len(step.gained), 'more mark')}"
        else:
            change = f"Leaving out {_copies(step.lost)} lost no marks"
        return [*clues, *self._known, *self.so(change)]


def _clash(clash: Clash) -> list[Said]:
    kind, uses, line, count = clash
    if line:
        mark, real = ("smiley", line.clue.exact) if kind == "smileys" else ("mark", line.marks)
        would = f"could get only {counted(count, mark)}" if count else f"couldn’t get any {mark}s"
        if count > real:
            would = f"would get at least {counted(count, mark)}"
        return [*_recalled("Now", uses), f"Then {line.guess} {would}. But really it got {line.clue}!"]
    match kind:
        case "too often":
            return [f"Now {say(uses[:1])}. But we know that {say(uses[1:])}!"]
        case "no room":
            wanted = several(uses[0].digit, uses[0].number)
            return [*_recalled("Now", uses[1:]), f"That leaves no room for {wanted}, which the code needs!"]
        case "overfull":
            return [*_recalled("Now", uses), f"That is too many for {count} places!"]
    return [f"Now no digit is left for {PLACES[uses[0].number]} place!"]


def _the(count: int, mark: str) -> str:
    return f"the {mark}" if count == 1 else f"both {mark}s" if count == 2 else f"all {count} {mark}s"


def _which(line: Line, slot: int) -> str:
    digit = line.guess[slot]
    return f"the {digit}" if line.copies[digit] == 1 else f"the {digit} in {PLACES[slot]} place"


def _copies(digits: Sequence[Copy]) -> str:
    """`4, 7 and two extra 9s`."""
    extras = Counter(digit for digit, copy in digits if copy > 1)
    more = (f"{NUMBERS[n]} extra {digit}s" if n > 1 else f"an extra {digit}" for digit, n in extras.items())
    return listed([*(digit for digit, copy in digits if copy == 1), *more])
