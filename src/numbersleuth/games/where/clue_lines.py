"""A question with its answer on one line, as people write it. Any doubt is refused, never guessed at."""

import re
import unicodedata

from ..core.phrases import listed
from ..core.refusals import Malformed
from ..core.text import folded, plain
from .asked import Asked, Row
from .english import LONGEST_TEXT, NotUnderstood, read
from .house import Board
from .question import Question

ANSWERS = {
    **dict.fromkeys(("YES", "Y", "YEAH", "YEP", "TRUE", "✓", "✔", "✅"), True),
    **dict.fromkeys(("NO", "N", "NOPE", "FALSE", "✗", "✘", "❌"), False),
}
_ENDING = re.compile(
    rf"(?P<gap>(?:[-=]>| a:| answer:|[-–—=:;,.|→(\[\"“ ]){{1,9}}|(?<=\?))"
    rf"(?P<answer>{'|'.join(ANSWERS)})\ufe0f?[)\]\"”.!,;]*$",
    re.IGNORECASE,
)
# "…, yes or no" and "…, is that true" are still the question.
_RUNS_ON = re.compile(
    r"\b(?:or (?:yes|no|y|n|true|false)|(?:not|is|it|that|this) (?:true|false))\W*$", re.IGNORECASE
)
# The reader would take an answer inside a line for small talk, or for a change of mind.
_ANOTHER_ANSWER = re.compile(
    r"\W*\w.*(?:\b(?<!or )(?:yes|no)|[-=?:] ?(?:y|n|true|false))"
    r"(?:[,;!]|$|\.? (?:is|are|does|do|has|have|what|how|and|any|\d)\b)",
    re.IGNORECASE,
)


def read_answer(text: str) -> bool | None:
    return ANSWERS.get(folded(text).rstrip(".!"))


def read_question(board: Board, text: str, after: Question | None) -> Asked:
    """Raises `Malformed` unless the text has just one reading, which accounts for every word."""
    first, *others = readings = read(text, board, after)
    if others or first.question.passed_over:
        meanings = [str(reading.question) for reading in readings]
        either = listed((f"“{meaning}”" for meaning in meanings), "or")
        if passed := first.question.passed_over:
            problem = (
                f"I can’t use “{' '.join(passed)}” in “{plain(text)}”. If you mean {either}, write that."
            )
            raise NotUnderstood("unknown_word", problem, meanings)
        problem = f"“{plain(text)}” could mean {either} Write the one that you mean."
        raise NotUnderstood("doubtful_clue", problem, meanings)
    return Asked.of(first.question) if first.follows else Asked(plain(text), first.question)


def read_line(board: Board, line: str, after: Question | None) -> tuple[Asked, bool]:
    line = "".join(unicodedata.normalize("NFKC", c) if "！" <= c <= "～" else c for c in line)
    ending = _ENDING.search(line)
    words = line[: ending.start()].strip('"“”') if ending else ""
    if not (ending and words) or _RUNS_ON.search(line):
        message = (
            f"“{line[:60]}” is not a clue. Write a question and its answer, such as “{_example(board)}”."
        )
        raise Malformed("bad_clue", message)
    if _ANOTHER_ANSWER.match(words):
        raise Malformed(
            "bad_clue", f"“{line[:60]}” has more than one answer. Give each clue a line of its own."
        )
    try:
        return read_question(board, words, after), bool(read_answer(ending["answer"]))
    except NotUnderstood as refusal:
        if words in refusal.message:
            raise
        raise Malformed(refusal.code, f"“{words[:60]}”: {refusal.message}") from None


def _example(board: Board) -> str:
    return f"Is {board.number_name(1)} upstairs? Yes"


def write_line(clue: Row) -> str:
    """With the read-back, which means just what it says, unless that is too long to be read."""
    words = str(clue.question.meaning)
    return f"{words if len(words) <= LONGEST_TEXT else clue.question.text} {'Yes' if clue.answer else 'No'}"
