"""Questions with their answers on one line, as people write them: `A+B=C A*D=none` or `3142=wrong`."""

import re
from collections.abc import Iterator

from ..core.refusals import Malformed
from ..core.text import folded
from .letters import RIGHT, WRONG, Clue, Guess, Question, Rules
from .notation import LONGEST, parse_line
from .rules import GAME

_VERDICTS = {
    **dict.fromkeys(("RIGHT", "CORRECT", "YES"), RIGHT),
    **dict.fromkeys(("WRONG", "INCORRECT", "NO"), WRONG),
}
_ANSWER = re.compile(
    r"(?: ?\?? ?(?:[-=]>|[=→]) ?| (?:IS|EQUALS|MAKES|GIVES) | ?[?:,] ?| )"
    rf"(?P<answer>NOT? (?:A )?LETTER|NOTALETTER|NONE|{'|'.join(_VERDICTS)}|[^\W\d_]|-?\d+)"
    r"(?:[ ,;.!|]+(?:AND )?|$)"
)


def read_answer(rules: Rules, question: Question, text: str) -> str:
    if not isinstance(question, Guess):
        return GAME.parse_answer(rules, question, {"letter": text})
    if verdict := _VERDICTS.get(folded(text)):
        return verdict
    raise Malformed("bad_answer", "A final guess is “right” or “wrong”.")


def read_line(rules: Rules, line: str) -> list[tuple[Question, str]]:
    clues: list[tuple[Question, str]] = []
    rest = folded(line).replace('"', "")
    while rest or not clues:
        question, answer, rest = _first_clue(rules, rest)
        clues.append((question, answer))
    return clues


def write_line(clue: Clue) -> str:
    return (
        f"{clue.question.digits if isinstance(clue.question, Guess) else clue.question.stored}={clue.answer}"
    )


def _endings(text: str) -> Iterator[re.Match[str]]:
    """Each place where a question might end and its answer begin."""
    return filter(None, (_ANSWER.match(text, at) for at in range(1, min(len(text), LONGEST))))


def _first_clue(rules: Rules, text: str) -> tuple[Question, str, str]:
    """The shortest question that has an answer after it, that answer, and the rest of the text."""
    problems: list[Malformed] = []
    for ending in _endings(text):
        question = None
        try:
            question = parse_line(rules, text[: ending.start()])
            return question, read_answer(rules, question, ending["answer"]), text[ending.end() :]
        except Malformed as refusal:
            problem = Malformed(refusal.code, f"{text[: ending.end('answer')][:40]}: {refusal.message}")
            if question:
                raise problem from None
            # "A=3" may be only the start of a final guess.
            if ending["answer"] in _VERDICTS or ("=" in ending[0] and not ending["answer"].isdecimal()):
                problems.append(problem)
    message = f"“{text[:30]}” is not a clue. Write a calculation and its answer, such as A+B=C or A*B=none."
    raise problems[0] if problems else Malformed("bad_clue", message)
