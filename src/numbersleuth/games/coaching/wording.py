"""The sentences that every coach says, in each game's own words for its secret, questions and answers."""

from collections.abc import Sequence
from typing import Literal

from ..core.game import Words
from ..core.phrases import counted, listed
from ..core.state import Grid
from .facts import Fact

Merit = Literal[
    "found", "steady", "run", "narrowed", "cut", "ruled out", "tried", "paper", "corrected", "careful", "hid"
]
Turning = Literal["slip", "missed", "enough", "run", "win", "cut"]


def word_count(text: str) -> int:
    return len(text.split())


def sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}."


def clauses(parts: Sequence[str], nested: bool) -> str:
    """Like `listed`, with a comma before the "and" if some parts hold lists themselves."""
    return f"{', '.join(parts[:-1])}, and {parts[-1]}" if nested and parts[1:] else listed(parts)


def _cell(grid: Grid, slot: int, verb: str, values: Sequence[str]) -> str:
    """A value with a name of its own is a place."""
    names = [grid.value_names[grid.values.index(value)] for value in values]
    return f"{grid.slots[slot]} {verb} {'in ' * (names != list(values))}{listed(names, 'or')}"


def _certainly(grid: Grid, fact: Fact) -> str:
    return _cell(grid, fact.slot, "must be" if fact.holds else "can’t be", fact.value)


# Hints and proofs

PENCIL_IN = "Pencil that in."
RUB_OUT = "That can’t be right, so rub out the pencil marks."
NO_SHORT_WAY = "There is no quick way to see this. It takes trying cases."


def conflict(words: Words, count: int) -> tuple[str, str]:
    prompt = f"Something doesn’t add up. Which {words.answer} needs another look?"
    if count == 1:
        return prompt, f"No {words.secret} fits this {words.answer}, so it must have been a slip."
    return (
        prompt,
        f"No {words.secret} fits all of these {words.answer}s, so one of them must have been a slip.",
    )


def conflict_notice(words: Words) -> str:
    return f"The {words.answer}s so far can’t all be right."


def contradiction(words: Words, lines: Sequence[str]) -> str:
    """For the lines of clues that conflict."""
    names = listed(f"“{line}”" if " " in line else line for line in lines)
    if len(lines) == 1:
        return f"No {words.secret} would give the clue {names}. Check it, and try again."
    return f"The clues {names} contradict each other. Correct one, and try again."


def narrowed(grid: Grid, slot: int, left: str) -> str:
    """What a slot must be, or what it can’t be if that is shorter."""
    gone = [value for value in grid.values if value not in left]
    verb, values = ("must be", left) if len(left) <= len(gone) else ("can’t be", gone)
    return sentence(_cell(grid, slot, verb, values))


def wrong_note(grid: Grid, words: Words, mending: Fact) -> tuple[str, str]:
    prompt = f"Check your notes about {grid.slots[mending.slot]}. Do they fit the {words.answer}s?"
    note = _cell(grid, mending.slot, "is not" if mending.holds else "is", mending.value)
    return prompt, f"Your notes say that {note}, but that doesn’t fit. Let’s see why."


def certainly(grid: Grid, fact: Fact) -> str:
    return sentence(_certainly(grid, fact))


def follows(grid: Grid, fact: Fact, taken: bool) -> str:
    """Its value may have been `taken` by another slot."""
    return f"{f'Now {fact.value} is taken, so' if taken else 'That means'} {_certainly(grid, fact)}."


def still_open(grid: Grid, slot: int, value: str) -> str:
    return sentence(_cell(grid, slot, "could still be", value))


def nothing_certain(words: Words) -> str:
    return f"These {words.answer}s can’t all be right, so nothing is certain."


def left_out(words: Words, unchecked: int, heavy: int) -> str | None:
    said = []
    if unchecked:
        asked = counted(unchecked, f"unchecked {words.question}", f"unchecked {words.questions}")
        said.append(f"{asked} {'is' if unchecked == 1 else 'are'} left out here.")
    if heavy:
        asked = counted(heavy, words.question, words.questions)
        said.append(f"The computer has left out {asked} that would take it too long to think through.")
    return " ".join(said) or None


# Ratings and praise


UNJUDGED = "Can’t be judged"


def verdict(words: Words, choice: str, caution: str | None) -> str:
    return {
        "best": f"A fine {words.question}",
        "good": f"A good {words.question}",
        "fair": "A step forward",
        "known": "Already known",
        "misfit": "Didn’t fit the clues",
        "long_shot": "Long shot",
    }[caution or choice]


def finding(level: int, unbeaten: bool) -> str:
    top = "the most there is to find" if unbeaten else "a great deal"
    return f"Finds out {('nothing new', 'a little', 'quite a bit', 'a lot', top)[level]}"


def turning_point(words: Words, name: str, why: Turning, before: int, after: int, run: int) -> str:
    secret, question, answer = words.secret, words.question, words.answer
    worlds = counted(before, secret, words.worlds)
    cut = f"cut {worlds} down to {after:,}"
    fitted = f"only one {secret} fitted the clues" if before == 1 else f"{worlds} still fitted the clues"
    return {
        "slip": f"After this {answer} no {secret} fitted, so there was a slip here or earlier.",
        "missed": f"This guess ended the game. It was made when {fitted}.",
        "enough": f"After this {answer} just one {secret} fitted, so {name} had enough clues to find it.",
        "run": f"This {question} kept {name}’s best turn going: {run} {words.questions} {cut}.",
        "win": f"{name} finished with this {question}, while {fitted}.",
        "cut": f"None of {name}’s {words.questions} ruled out a bigger share. It {cut}.",
    }[why]


def inventive(name: str, ideas: Sequence[str]) -> str:
    return f"{name} brought {'good ideas' if ideas[1:] else 'a good idea'} to this game: {listed(ideas)}."


def cannot_judge(words: Words) -> str:
    return f"The {words.answer}s before this one don’t all fit, so it can’t be judged."


def may_be_off(missing: str) -> str:
    return f"{missing} So the chances and counts may be off."


def praise(words: Words, name: str, merit: Merit, count: int, left: int) -> str:
    """`count` is of questions or of worlds, as the merit needs, and `left` is of the worlds after them."""
    secret, answer = words.secret, words.answer
    asked, worlds = counted(count, words.question, words.questions), counted(count, secret, words.worlds)
    to_the_end = f", until just one {secret} was left" if left == 1 else ""
    return {
        "found": f"{name} was the one who found the {secret}.",
        "steady": f"{name} found out something new with {asked} in a row{to_the_end}.",
        "run": f"{name} asked {count} useful {words.questions} in a single turn.",
        "narrowed": f"{name} narrowed {worlds} down to just one.",
        "cut": f"With one {words.question}, {name} cut {worlds} down to {left:,}.",
        "ruled out": f"{name} ruled out {worlds}.",
        "tried": f"{name} had a go, and asked {asked}.",
        "paper": f"{name} kept a {secret} on paper and gave {counted(count, answer)}.",
        "corrected": f"{name} went back and put one {answer} right, as a good sleuth does.",
        "careful": f"{name} gave {count} {answer}s from paper, and they all fitted together.",
        "hid": f"{name} hid a {secret} that {f'took {asked}' if count else 'nobody managed'} to track down.",
    }[merit]
