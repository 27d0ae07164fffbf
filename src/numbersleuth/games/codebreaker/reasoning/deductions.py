"""The kinds of reasoning that people use, simplest first. Each yields only steps that add something.

Steps are made as they are asked for, so a caller may note one before taking the next.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations

from ...coaching.deductions import Technique
from .notes import Claim, Copy, Idea, Line, Notes, Step


def limits(notes: Notes, line: Line) -> list[Claim]:
    """Why some digits of the guess can't earn a mark."""
    return [notes.ceiling(digit) for digit, copies in line.copies.items() if notes.most[digit] < copies]


def earners(notes: Notes, line: Line) -> list[Claim]:
    """Why some digits of the guess must earn a mark."""
    return [notes.floor(digit) for digit in line.copies if notes.least[digit]]


def misfits(notes: Notes, line: Line) -> list[Claim]:
    """Why some digits of the guess can't earn a smiley."""
    return [
        notes.obstacle(digit, slot) for slot, digit in enumerate(line.guess) if digit not in notes.open[slot]
    ]


def fits(notes: Notes, line: Line) -> list[Claim]:
    """The digits of the guess that are known to earn a smiley."""
    return [Claim("is", digit, slot) for slot, digit in enumerate(line.guess) if notes.placed[slot] == digit]


# Reading one clue


def no_match(notes: Notes) -> Iterator[Step]:
    for line in notes.lines:
        if not line.marks and any(notes.most[digit] for digit in line.guess):
            claims = [Claim("most", digit, 0) for digit in line.copies]
            yield Step(Idea.NO_MATCH, claims, [line])


def all_marked(notes: Notes) -> Iterator[Step]:
    for line in notes.lines:
        if line.marks < notes.rules.length:
            continue
        claims = [Claim("least", digit, copies) for digit, copies in line.copies.items()]
        claims += [Claim("most", digit, line.copies[digit]) for digit in notes.rules.digits]
        if notes.news(claims):
            yield Step(Idea.ALL_MARKED, claims, [line])


def no_smileys(notes: Notes) -> Iterator[Step]:
    for line in notes.lines:
        if line.marks and not line.clue.exact and (slots := notes.open_slots(line.guess)):
            claims = [Claim("not", line.guess[slot], slot) for slot in slots]
            yield Step(Idea.NO_SMILEYS, claims, [line])


def smileys_left(notes: Notes) -> Iterator[Step]:
    for line in notes.lines:
        if not line.clue.exact or len(slots := notes.open_slots(line.guess)) != line.clue.exact:
            continue
        if claims := notes.news(Claim("is", line.guess[slot], slot) for slot in slots):
            yield Step(Idea.SMILEYS_LEFT, claims, [line], misfits(notes, line), slots)


def marks_left(notes: Notes) -> Iterator[Step]:
    for line in notes.lines:
        room = {d: min(copies, notes.most[d]) for d, copies in line.copies.items() if notes.most[d]}
        if not line.marks or (spare := sum(room.values()) - line.marks) < 0:
            continue
        claims = [Claim("least", d, room[d] - spare) for d in room if room[d] - spare > notes.least[d]]
        if only := spare and len(room) == 1 and min(room):
            claims.append(Claim("most", only, line.marks))
        if claims:
            idea = Idea.ONLY_EARNER if only else Idea.MARKS_NEEDED if spare else Idea.MARKS_LEFT
            yield Step(idea, claims, [line], limits(notes, line))


def nowhere_else(notes: Notes) -> Iterator[Step]:
    for line in notes.lines:
        for digit, copies in line.copies.items() if line.clue.exact and not line.clue.misplaced else ():
            # A second copy elsewhere earns nothing, so this needs a reason why there can't be one.
            if notes.most[digit] <= copies or line.clue.exact < copies:
                slots = [s for s in notes.slots if line.guess[s] != digit and digit in notes.open[s]]
                if claims := [Claim("not", digit, slot) for slot in slots]:
                    uses = [notes.ceiling(digit)] if notes.rules.repeats and line.clue.exact >= copies else []
                    yield Step(Idea.NOWHERE_ELSE, claims, [line], uses)


# Reading the notes


def last_digit(notes: Notes) -> Iterator[Step]:
    for slot in notes.slots:
        if len(digit := notes.open[slot]) == 1 and not notes.placed[slot]:
            uses = [Claim("not", other, slot) for other in notes.rules.digits if other != digit]
            yield Step(Idea.LAST_DIGIT, [Claim("is", digit, slot)], uses=uses)


def last_places(notes: Notes) -> Iterator[Step]:
    for digit, least in notes.least.items():
        if least <= notes.placed.count(digit):
            continue
        able = [Claim("is", digit, slot) for slot in notes.slots if digit in notes.open[slot]]
        if len(able) == least:
            barred = [notes.obstacle(digit, slot) for slot in notes.slots if digit not in notes.open[slot]]
            yield Step(Idea.LAST_PLACES, notes.news(able), uses=[notes.floor(digit), *barred])


def used_up(notes: Notes) -> Iterator[Step]:
    for digit in sorted(set(notes.placed) - {""}):
        if len(homes := notes.homes(digit)) != notes.most[digit]:
            continue
        if claims := notes.news(Claim("not", digit, slot) for slot in notes.slots if not notes.placed[slot]):
            idea = Idea.USED_UP if notes.rules.repeats else Idea.NO_REPEATS
            yield Step(idea, claims, uses=[*homes, notes.ceiling(digit)])


def no_place(notes: Notes) -> Iterator[Step]:
    for digit, most in notes.most.items():
        if most and digit not in "".join(notes.open):
            uses = [notes.obstacle(digit, slot) for slot in notes.slots]
            yield Step(Idea.NO_PLACE, [Claim("most", digit, 0)], uses=uses)


def code_full(notes: Notes) -> Iterator[Step]:
    if sum(notes.least.values()) == notes.rules.length and not notes.solved:
        uses = [notes.floor(digit) for digit, least in notes.least.items() if least]
        if claims := notes.news(Claim("most", digit, least) for digit, least in notes.least.items()):
            yield Step(Idea.CODE_FULL, claims, uses=uses)


def just_enough(notes: Notes) -> Iterator[Step]:
    if sum(notes.most.values()) == notes.rules.length:
        left = [Claim("least", digit, most) for digit, most in notes.most.items() if most]
        if claims := notes.news(left):
            yield Step(Idea.JUST_ENOUGH, claims, uses=[notes.ceiling(digit) for digit in notes.most])


# Combining a clue with what is known to be in the code


def marks_taken(notes: Notes) -> Iterator[Step]:
    for line in notes.lines:
        sure = {digit: min(copies, notes.least[digit]) for digit, copies in line.copies.items()}
        if not line.marks or sum(sure.values()) != line.marks:
            continue
        if claims := notes.news(Claim("most", d, sure[d]) for d in sure if sure[d] < line.copies[d]):
            yield Step(Idea.MARKS_TAKEN, claims, [line], earners(notes, line))


def smileys_taken(notes: Notes) -> Iterator[Step]:
    for line in notes.lines:
        if not line.clue.exact or len(uses := fits(notes, line)) != line.clue.exact:
            continue
        others = (Claim("not", d, slot) for slot, d in enumerate(line.guess) if notes.placed[slot] != d)
        if claims := notes.news(others):
            yield Step(Idea.SMILEYS_TAKEN, claims, [line], uses)


def no_circles(notes: Notes) -> Iterator[Step]:
    for line in notes.lines:
        for digit in line.copies if line.marks and not line.clue.misplaced else ():
            tried = [slot for slot in notes.slots if line.guess[slot] == digit]
            able = [slot for slot in tried if digit in notes.open[slot]]
            if not able and notes.most[digit]:
                claim, uses = Claim("most", digit, 0), [notes.obstacle(digit, slot) for slot in tried]
            elif len(able) == 1 and notes.least[digit] and not notes.placed[able[0]]:
                claim = Claim("is", digit, able[0])
                uses = [notes.floor(digit), *(notes.obstacle(digit, s) for s in tried if s not in able)]
            else:
                continue
            yield Step(Idea.NO_CIRCLES, [claim], [line], uses)


def crowding(notes: Notes) -> Iterator[Step]:
    for line in notes.lines:
        able = [slot for slot in notes.slots if not line.copies.keys().isdisjoint(notes.open[slot])]
        if len(able) != line.marks:
            continue
        if claims := [
            Claim("not", d, slot) for slot in able for d in notes.open[slot] if d not in line.copies
        ]:
            uses = [notes.obstacle(d, slot) for d in line.copies for slot in notes.slots if slot not in able]
            digits = ["".join(d for d in notes.open[slot] if d in line.copies) for slot in able]
            yield Step(Idea.CROWDING, claims, [line], uses, able, digits)


# Combining clues with each other


def one_slot_changed(notes: Notes) -> Iterator[Step]:
    for pair in combinations(notes.lines, 2):
        low, high = sorted(pair, key=lambda line: line.clue.exact)
        changed = [slot for slot in notes.slots if low.guess[slot] != high.guess[slot]]
        if len(changed) != 1:
            continue
        slot = changed[0]
        if high.clue.exact > low.clue.exact:
            claims = [Claim("is", high.guess[slot], slot)]
        else:
            claims = [Claim("not", line.guess[slot], slot) for line in pair]
        if claims := notes.news(claims):
            yield Step(Idea.ONE_SLOT_CHANGED, claims, pair)


def _hopefuls(notes: Notes, line: Line) -> set[Copy]:
    """The digits of a guess that could earn a mark."""
    return {(d, n + 1) for d, copies in line.copies.items() for n in range(min(copies, notes.most[d]))}


def digits_changed(notes: Notes) -> Iterator[Step]:
    marked = [(line, _hopefuls(notes, line)) for line in notes.lines if line.marks]
    for pair in combinations(marked, 2):
        for (old, before), (new, after) in (pair, pair[::-1]):
            gained, lost = after - before, before - after
            if new.marks - old.marks != len(gained):
                continue
            claims = [Claim("least", digit, copy) for digit, copy in sorted(gained, reverse=True)]
            claims += [Claim("most", digit, copy - 1) for digit, copy in sorted(lost)]
            if not (claims := notes.news({(c.kind, c.digit): c for c in reversed(claims)}.values())):
                continue
            uses = limits(notes, old) + limits(notes, new)
            yield Step(
                Idea.DIGITS_CHANGED, claims, [old, new], uses, gained=sorted(gained), lost=sorted(lost)
            )
            return  # the hopefuls may be out of date now


def _separate(lines: Sequence[Line], taken: frozenset[str] = frozenset()) -> Iterator[tuple[Line, ...]]:
    """Every group of guesses that have no digit in common."""
    for index, line in enumerate(lines):
        if taken.isdisjoint(line.guess):
            yield (line,)
            yield from ((line, *more) for more in _separate(lines[index + 1 :], taken.union(line.guess)))


def counting(notes: Notes) -> Iterator[Step]:
    length = notes.rules.length
    for group in sorted(_separate([line for line in notes.lines if line.marks]), key=len):
        others = [digit for digit in notes.most if not any(digit in line.guess for line in group)]
        marks, left = sum(line.marks for line in group), [digit for digit in others if notes.most[digit]]
        if marks + sum(notes.least[digit] for digit in others) == length:
            claims = notes.news(Claim("most", digit, notes.least[digit]) for digit in others)
            uses = [notes.floor(digit) for digit in others if notes.least[digit]]
        elif not notes.rules.repeats and marks + len(left) == length:
            claims = notes.news(Claim("least", digit, 1) for digit in left)
            uses = [notes.ceiling(digit) for digit in others if digit not in left]
        else:
            continue
        if claims:
            yield Step(Idea.COUNTING, claims, group, uses, digits=left)


READING: tuple[Technique[Notes, Step], ...] = (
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
ONE_CLUE: tuple[Technique[Notes, Step], ...] = (*READING, marks_taken, smileys_taken, no_circles)
DIRECT: tuple[Technique[Notes, Step], ...] = (*ONE_CLUE, one_slot_changed, digits_changed, counting, crowding)
