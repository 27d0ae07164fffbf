"""The kinds of reasoning that people use, simplest first. Each yields only steps that add something.

Steps are made as they are asked for, so a caller may learn one before taking the next.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations

from ...core.phrases import counted, listed
from ..rules import PLACES
from .notes import TIMES, Board, Claim, Effort, Line, Step, one_of, say, several

Way = Callable[[Board], Iterator[Step]]

NO_CIRCLES = "Find a guess that got only smileys. What would a digit in the wrong place have earned?"


def we_know(claims: Sequence[Claim]) -> str:
    return f" We know that {say(claims)}." if claims else ""


def limits(board: Board, line: Line) -> list[Claim]:
    """Why some digits of the guess can't earn a mark."""
    return [board.ceiling(digit) for digit, copies in line.copies.items() if board.most[digit] < copies]


def earners(board: Board, line: Line) -> list[Claim]:
    """Why some digits of the guess must earn a mark."""
    return [board.floor(digit) for digit in line.copies if board.least[digit]]


def misfits(board: Board, line: Line) -> list[Claim]:
    """Why some digits of the guess can't earn a smiley."""
    return [
        board.obstacle(digit, slot) for slot, digit in enumerate(line.guess) if digit not in board.open[slot]
    ]


def fits(board: Board, line: Line) -> list[Claim]:
    """The digits of the guess that are known to earn a smiley."""
    return [Claim("is", digit, slot) for slot, digit in enumerate(line.guess) if board.placed[slot] == digit]


def _the(count: int, mark: str) -> str:
    return f"the {mark}" if count == 1 else f"both {mark}s" if count == 2 else f"all {count} {mark}s"


def _which(line: Line, slot: int) -> str:
    digit = line.guess[slot]
    return f"the {digit}" if line.copies[digit] == 1 else f"the {digit} in {PLACES[slot]} place"


# Reading one clue


def no_match(board: Board) -> Iterator[Step]:
    for line in board.lines:
        if not line.marks and any(board.most[digit] for digit in line.guess):
            claims = [Claim("most", digit, 0) for digit in line.copies]
            prompt = "Find a guess that got no match. What does that tell you about its digits?"
            yield Step(prompt, f"{line.got}, so {say(claims)}.", claims, [line.seq])


def all_marked(board: Board) -> Iterator[Step]:
    for line in board.lines:
        if line.marks < board.rules.length:
            continue
        claims = [Claim("least", digit, copies) for digit, copies in line.copies.items()]
        claims += [Claim("most", digit, line.copies[digit]) for digit in board.rules.digits]
        if board.news(claims):
            prompt = "Find a guess where every digit earned a mark. Can any other digit be in the code?"
            text = (
                f"{line.got}. Every digit earned a mark, so the code is made of {listed(sorted(line.guess))}"
            )
            yield Step(prompt, f"{text}, and nothing else.", claims, [line.seq])


def no_smileys(board: Board) -> Iterator[Step]:
    for line in board.lines:
        if line.marks and not line.clue.exact and (slots := board.open_slots(line.guess)):
            claims = [Claim("not", line.guess[slot], slot) for slot in slots]
            prompt = "Find a guess that got only circles. Is any of its digits in the right place?"
            text = f"{line.guess} got no smileys: none of its digits is in the right place. So {say(claims)}."
            yield Step(prompt, text, claims, [line.seq])


def smileys_left(board: Board) -> Iterator[Step]:
    for line in board.lines:
        if not line.clue.exact or len(slots := board.open_slots(line.guess)) != line.clue.exact:
            continue
        if claims := board.news(Claim("is", line.guess[slot], slot) for slot in slots):
            prompt = "Find a guess that got a smiley. Which of its digits could have earned it?"
            uses = misfits(board, line)
            who = f"Only {listed(_which(line, slot) for slot in slots)} can earn a smiley"
            text = f"{line.got}.{we_know(uses)} {who}, so {say(claims)}."
            yield Step(
                prompt, text if uses else f"{line.got}, so that is the code.", claims, [line.seq], uses
            )


def marks_left(board: Board) -> Iterator[Step]:
    for line in board.lines:
        room = {d: min(copies, board.most[d]) for d, copies in line.copies.items() if board.most[d]}
        if not line.marks or (spare := sum(room.values()) - line.marks) < 0:
            continue
        claims = [Claim("least", d, room[d] - spare) for d in room if room[d] - spare > board.least[d]]
        if only := spare and len(room) == 1 and min(room):
            claims.append(Claim("most", only, line.marks))
        if not claims:
            continue
        if only:
            ending = f"So {only} is in the code exactly {TIMES[line.marks]}."
        elif spare:
            missing = " or ".join(f"without {several(claim.digit, claim.number)}" for claim in claims)
            ending = f"It couldn’t get {counted(line.marks, 'mark')} {missing}, so {say(claims)}."
        else:
            ending = f"That leaves just enough digits to earn {_the(line.marks, 'mark')}, so {say(claims)}."
        prompt = "Find a guess with digits that you have ruled out. Which digits must have earned its marks?"
        uses = limits(board, line)
        yield Step(prompt, f"{line.got}.{we_know(uses)} {ending}", claims, [line.seq], uses)


def nowhere_else(board: Board) -> Iterator[Step]:
    for line in board.lines:
        for digit, copies in line.copies.items() if line.clue.exact and not line.clue.misplaced else ():
            # A second copy elsewhere earns nothing, so this needs a reason why there can't be one.
            if board.most[digit] <= copies or line.clue.exact < copies:
                slots = [s for s in board.slots if line.guess[s] != digit and digit in board.open[s]]
                if claims := [Claim("not", digit, slot) for slot in slots]:
                    uses = [board.ceiling(digit)] if board.rules.repeats and line.clue.exact >= copies else []
                    why = (
                        f"If {digit} went {listed((PLACES[s] for s in slots), 'or')}, it would earn a circle"
                    )
                    text = f"{line.got} and no circles.{we_know(uses)} {why}. So {say(claims)}."
                    yield Step(NO_CIRCLES, text, claims, [line.seq], uses)


# Reading the notes


def last_digit(board: Board) -> Iterator[Step]:
    for slot in board.slots:
        if len(digit := board.open[slot]) == 1 and not board.placed[slot]:
            uses = [Claim("not", other, slot) for other in board.rules.digits if other != digit]
            text = f"Every digit but {digit} is ruled out for {PLACES[slot]} place, so it must be {digit}."
            prompt = "Look at each place in turn. Is there one where only one digit is left?"
            yield Step(prompt, text, [Claim("is", digit, slot)], (), uses)


def last_places(board: Board) -> Iterator[Step]:
    for digit, least in board.least.items():
        if least <= board.placed.count(digit):
            continue
        able = [Claim("is", digit, slot) for slot in board.slots if digit in board.open[slot]]
        if len(able) == least:
            barred = [board.obstacle(digit, slot) for slot in board.slots if digit not in board.open[slot]]
            claims, uses = board.news(able), [board.floor(digit), *barred]
            prompt = "Think of a digit that must be in the code. Where can it still go?"
            but = f", but {say(barred)}" if barred else ""
            yield Step(prompt, f"We know that {say(uses[:1])}{but}. So {say(claims)}.", claims, (), uses)


def used_up(board: Board) -> Iterator[Step]:
    for digit in sorted(set(board.placed) - {""}):
        if len(homes := board.homes(digit)) != board.most[digit]:
            continue
        if claims := board.news(Claim("not", digit, slot) for slot in board.slots if not board.placed[slot]):
            why = say([board.ceiling(digit)]) if board.rules.repeats else "no digit is repeated"
            prompt = "Think of a digit whose place you know. Can it be anywhere else as well?"
            text = f"We know that {say(homes)}, and {why}. So {say(claims)}."
            yield Step(prompt, text, claims, (), [*homes, board.ceiling(digit)])


def no_place(board: Board) -> Iterator[Step]:
    for digit, most in board.most.items():
        if most and digit not in "".join(board.open):
            uses = [board.obstacle(digit, slot) for slot in board.slots]
            text = f"We know that {say(uses)}. That leaves no place for {digit}, so it is not in the code."
            yield Step("Is there a digit with nowhere left to go?", text, [Claim("most", digit, 0)], (), uses)


def code_full(board: Board) -> Iterator[Step]:
    if sum(board.least.values()) == board.rules.length and "" in board.placed:
        uses = [board.floor(digit) for digit, least in board.least.items() if least]
        if claims := board.news(Claim("most", digit, least) for digit, least in board.least.items()):
            prompt = "Count the digits that must be in the code. Is there room for any more?"
            text = f"We know that {say(uses)}. That fills the code, so there is room for nothing else."
            yield Step(prompt, text, claims, (), uses)


def just_enough(board: Board) -> Iterator[Step]:
    if sum(board.most.values()) == board.rules.length:
        left = [Claim("least", digit, most) for digit, most in board.most.items() if most]
        if claims := board.news(left):
            digits = listed("".join(claim.digit * claim.number for claim in left))
            text = f"Only {digits} are left to make the code, so it uses them all."
            uses = [board.ceiling(digit) for digit in board.most]
            yield Step("Count the digits that are left. How many does the code need?", text, claims, (), uses)


# Combining a clue with what is known to be in the code


def marks_taken(board: Board) -> Iterator[Step]:
    for line in board.lines:
        sure = {digit: min(copies, board.least[digit]) for digit, copies in line.copies.items()}
        if not line.marks or sum(sure.values()) != line.marks:
            continue
        if claims := board.news(Claim("most", d, sure[d]) for d in sure if sure[d] < line.copies[d]):
            prompt = "Find a guess with a digit that you know is in the code. Are any marks left over?"
            uses = earners(board, line)
            text = f"{line.got}.{we_know(uses)} That uses up {_the(line.marks, 'mark')}, so {say(claims)}."
            yield Step(prompt, text, claims, [line.seq], uses, Effort.COMBINING)


def smileys_taken(board: Board) -> Iterator[Step]:
    for line in board.lines:
        if not line.clue.exact or len(uses := fits(board, line)) != line.clue.exact:
            continue
        others = (Claim("not", d, slot) for slot, d in enumerate(line.guess) if board.placed[slot] != d)
        if claims := board.news(others):
            prompt = "Find a guess where you know which digit earned a smiley. What about its other digits?"
            text = f"{line.got}.{we_know(uses)} That uses up {_the(len(uses), 'smiley')}, so {say(claims)}."
            yield Step(prompt, text, claims, [line.seq], uses, Effort.COMBINING)


def no_circles(board: Board) -> Iterator[Step]:
    for line in board.lines:
        for digit in line.copies if line.marks and not line.clue.misplaced else ():
            tried = [slot for slot in board.slots if line.guess[slot] == digit]
            able = [slot for slot in tried if digit in board.open[slot]]
            if not able and board.most[digit]:
                claim, uses = Claim("most", digit, 0), [board.obstacle(digit, slot) for slot in tried]
                why = f"If {digit} were somewhere else, it would have earned a circle"
            elif len(able) == 1 and board.least[digit] and not board.placed[able[0]]:
                claim = Claim("is", digit, able[0])
                uses = [board.floor(digit), *(board.obstacle(digit, s) for s in tried if s not in able)]
                why = f"{digit} didn’t earn a circle, so it earned a smiley"
            else:
                continue
            text = f"{line.got} and no circles.{we_know(uses)} {why}. So {say([claim])}."
            yield Step(NO_CIRCLES, text, [claim], [line.seq], uses, Effort.COMBINING)


def crowding(board: Board) -> Iterator[Step]:
    for line in board.lines:
        able = [slot for slot in board.slots if not line.copies.keys().isdisjoint(board.open[slot])]
        if len(able) != line.marks:
            continue
        if claims := [
            Claim("not", d, slot) for slot in able for d in board.open[slot] if d not in line.copies
        ]:
            uses = [board.obstacle(d, slot) for d in line.copies for slot in board.slots if slot not in able]
            narrowed = dict.fromkeys(claim.number for claim in claims)
            ending = one_of({slot: [d for d in board.open[slot] if d in line.copies] for slot in narrowed})
            needs = f"{line.got}, so the code has {line.marks} of its digits."
            room = f"They can only go {listed((PLACES[slot] for slot in able), 'or')}"
            prompt = "Pick a guess that earned a mark. Which places are left for its digits?"
            text = f"{needs}{we_know(uses)} {room}, so {ending}."
            yield Step(prompt, text, claims, [line.seq], uses, Effort.COMBINING)


# Combining clues with each other


def one_slot_changed(board: Board) -> Iterator[Step]:
    for pair in combinations(board.lines, 2):
        low, high = sorted(pair, key=lambda line: line.clue.exact)
        changed = [slot for slot in board.slots if low.guess[slot] != high.guess[slot]]
        if len(changed) != 1:
            continue
        slot = changed[0]
        if high.clue.exact > low.clue.exact:
            claims, effect = [Claim("is", high.guess[slot], slot)], f"{high.guess} got one more smiley"
        else:
            claims = [Claim("not", line.guess[slot], slot) for line in pair]
            effect = "they got the same number of smileys"
        if claims := board.news(claims):
            prompt = "Find two guesses that differ in just one place. What did the change do to the smileys?"
            text = (
                f"{pair[0].guess} and {pair[1].guess} differ only in the {PLACES[slot]} digit, and {effect}."
            )
            rows = [line.seq for line in pair]
            yield Step(prompt, f"{text} So {say(claims)}.", claims, rows, (), Effort.COMBINING)


def _hopefuls(board: Board, line: Line) -> set[tuple[str, int]]:
    """The digits of a guess that could earn a mark, each with its number: (7, 2) is a second 7."""
    return {(d, n + 1) for d, copies in line.copies.items() for n in range(min(copies, board.most[d]))}


def _copies(digits: set[tuple[str, int]]) -> str:
    return listed(digit if copy == 1 else f"an extra {digit}" for digit, copy in sorted(digits))


def digits_changed(board: Board) -> Iterator[Step]:
    marked = [(line, _hopefuls(board, line)) for line in board.lines if line.marks]
    for pair in combinations(marked, 2):
        for (old, before), (new, after) in (pair, pair[::-1]):
            gained, lost = after - before, before - after
            if new.marks - old.marks != len(gained):
                continue
            claims = [Claim("least", digit, copy) for digit, copy in sorted(gained, reverse=True)]
            claims += [Claim("most", digit, copy - 1) for digit, copy in sorted(lost)]
            if not (claims := board.news({(c.kind, c.digit): c for c in reversed(claims)}.values())):
                continue
            if gained:
                change = f"Swapping {_copies(lost)} for" if lost else "Bringing in"
                change += f" {_copies(gained)} won {counted(len(gained), 'more mark')}"
            else:
                change = f"Leaving out {_copies(lost)} lost no marks"
            uses = limits(board, old) + limits(board, new)
            prompt = "Find two guesses that share some digits. What did the change do to the marks?"
            text = f"{old.got}, and {new.got}.{we_know(uses)} {change}, so {say(claims)}."
            yield Step(prompt, text, claims, [old.seq, new.seq], uses, Effort.COMBINING)
            return  # the hopefuls may be out of date now


def _separate(lines: Sequence[Line], taken: frozenset[str] = frozenset()) -> Iterator[tuple[Line, ...]]:
    """Every group of guesses that have no digit in common."""
    for index, line in enumerate(lines):
        if taken.isdisjoint(line.guess):
            yield (line,)
            yield from ((line, *more) for more in _separate(lines[index + 1 :], taken.union(line.guess)))


def counting(board: Board) -> Iterator[Step]:
    length = board.rules.length
    for group in sorted(_separate([line for line in board.lines if line.marks]), key=len):
        others = [digit for digit in board.most if not any(digit in line.guess for line in group)]
        marks, left = sum(line.marks for line in group), [digit for digit in others if board.most[digit]]
        if marks + sum(board.least[digit] for digit in others) == length:
            claims = board.news(Claim("most", digit, board.least[digit]) for digit in others)
            uses = [board.floor(digit) for digit in others if board.least[digit]]
            ending = f"That leaves no room for more, so {say(claims)}."
        elif not board.rules.repeats and marks + len(left) == length:
            claims = board.news(Claim("least", digit, 1) for digit in left)
            uses = [board.ceiling(digit) for digit in others if digit not in left]
            ending = f"The code needs {len(left)} more, and only {listed(left)} can help. So {say(claims)}."
        else:
            continue
        if claims:
            whose = "its digits" if len(group) == 1 else "their digits"
            found = f"{counted(marks, 'place')} in the code"
            text = f"{listed(line.got for line in group)}, so {whose} fill {found}.{we_know(uses)} {ending}"
            prompt = (
                "Count the marks that different digits have earned. How much of the code is left to fill?"
            )
            yield Step(prompt, text, claims, [line.seq for line in group], uses, Effort.COMBINING)


READING: tuple[Way, ...] = (
    no_match,
    all_marked,
    no_smileys,
    smileys_left,
    last_digit,
    last_places,
    used_up,
    marks_left,
    code_full,
    just_enough,
    no_place,
    nowhere_else,
)
ONE_CLUE: tuple[Way, ...] = (*READING, marks_taken, smileys_taken, no_circles)
DIRECT: tuple[Way, ...] = (*ONE_CLUE, one_slot_changed, digits_changed, counting, crowding)


def take_steps(board: Board, ways: Sequence[Way]) -> Iterator[Step]:
    """Learn the simplest step that adds something, again and again, and yield each."""
    while "" in board.placed and (step := next((step for way in ways for step in way(board)), None)):
        board.learn(step)
        yield step
