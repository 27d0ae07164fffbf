"""Guesses with their clues on one line, as people write them: `682=1,0 614=0,1` or `682 1A0B`."""

import re
from collections.abc import Iterator
from contextlib import suppress

from ..core.refusals import Malformed
from ..core.text import folded
from .codes import Clue, Rules
from .notation import read_clue
from .rules import Row

# A dash that touches the marks but not the guess is a circle, as in "682 -1".
_GAP = r" ?(?:[-=]>|[=:→,;|]) ?| [-–—] |[-−–—](?! )| |(?=[(+]|[^\w -~])"
_BOXED = re.compile(r"^(?:[(\[][0-9]+[)\]] ?)+")  # a guess as in "[6][8][2]"


def read_line(rules: Rules, line: str) -> list[tuple[str, Clue]]:
    with suppress(Malformed):
        return [_read(rules, line)]
    pieces = list(_pieces(rules, folded(line)))
    return [_read(rules, piece) for piece in (pieces if pieces[1:] else [line])]


def write_line(clue: Row) -> str:
    assert clue.answer is not None
    return f"{clue.question}={clue.answer.exact},{clue.answer.misplaced}"


def _spaced(rules: Rules) -> str:
    return f"[0-9](?:[-,. ]{{1,2}}[0-9]){{{rules.length - 1}}}"


def _halves(rules: Rules, text: str) -> tuple[str, str] | None:
    """The guess and the marks, if the text starts with a guess and has something after it."""
    if found := re.fullmatch(r"([^=A-Z:]+)=(?!>)(.+)", text):
        return found[1], found[2]
    found = re.fullmatch(f"([0-9]{{2,}}|{_spaced(rules)})(?:{_GAP})(.+)", text)
    return (found[1], found[2]) if found else None


def _pieces(rules: Rules, line: str) -> Iterator[str]:
    """A count has one digit, so a longer run starts the next clue, as do spaced digits before an `=`."""
    start = 0
    for gap in re.finditer(f"(?<![=:])[ ,;|]+(?:AND )?(?=[0-9]{{2}}|{_spaced(rules)} ?[=:])", line):
        if re.fullmatch(f"(?:[0-9]{{2,}}|{_spaced(rules)})(?:{_GAP}).+", line[start : gap.start()]):
            yield line[start : gap.start()]
            start = gap.end()
    yield line[start:]


def _read(rules: Rules, typed: str) -> tuple[str, Clue]:
    text, shown = folded(typed).replace('"', "").rstrip(",;| "), typed[:30]
    text = _BOXED.sub(lambda boxed: f"{re.sub('[^0-9]', '', boxed[0])} ", text)
    guess, marks = _halves(rules, text) or text.partition("=")[::2]
    try:
        if clue := read_clue(marks):
            return rules.parse_code(guess), rules.check_clue(*clue)
    except Malformed as refusal:
        raise Malformed(refusal.code, f"{shown}: {refusal.message}") from None
    example = (rules.digits * rules.length)[: rules.length]
    message = f"“{shown}” is not a clue. Write GUESS=EXACT,MISPLACED, such as {example}=0,1."
    raise Malformed("bad_clue", message)
