"""Text that may parse, but that does not ask for a Yes or No about the other player's house."""

import re

from ....core.refusals import Malformed
from .vocabulary import NUMBER_WORDS

NOT_YES_NO = "not_yes_no", "That can’t be answered with Yes or No. Ask about one thing, starting with “Is”."
_UNFINISHED = "unfinished", "That question stops in the middle. Add the rest of it."
_ELSEWHERE = "not_about_house", "Ask about the other player’s house, starting with “Is” or “Are”."

_NUMERAL = rf"(?:\d+|{'|'.join(NUMBER_WORDS)})"
_START = r"^(?:(?:ok|so|um|and|wait|oh|please|now|thanks|hey) )*"
_NO_QUESTION = r"(?!.* (?:is|are|does|do|if|whether|right|yes|correct|so|did|was)\b)"
_BIGGER, _SMALLER = "(?:more|higher|bigger|greater|larger)", "(?:less|lower|smaller|fewer)"
_EITHER_WILL_DO = (
    r"^(?!.*\b(?:either|directly|immediately|straight|just|right above|next|not|never|any|no)\b)"
)

# Each pattern is tried on the words alone, without their marks.
_SCREENS = [
    (re.compile(pattern), refusal)
    for refusal, patterns in (
        (NOT_YES_NO, (
            r"(?<!mind)(?<!matter)(?<!care) which(?: one)?(?: is it)?$",
            rf"{_START}which is it\b|\b(?:pick|choose) one$|\bor the other side$",
            rf"{_START}(?:location|position|whereabouts) of {_NUMERAL}(?: please)?$",
            rf"{_START}(?:(?:tell|show|give) me|name) (?:a|one|any|all|every) "
            r"(?:number|room|row|column|even|odd)(?!.* (?:if|whether) )",
            rf"{_START}(?:tell|show|give) me the numbers {_NO_QUESTION}",
            r"\bmore (?!than)(?:\w+ ){1,4}or more\b",
            rf"{_BIGGER} or {_SMALLER} than|{_SMALLER} or {_BIGGER} than",
            rf"{_EITHER_WILL_DO}.*\b(?:odd or even|even or odd|above or below|below or above)\b",
            rf"{_EITHER_WILL_DO}.*\bleft or (?:to )?(?:the )?right (?:of|for)\b",
            rf"{_EITHER_WILL_DO}.*\bleft or is it (?:on the )?right$",
            rf"^(?!.*\b(?:sum|total)\b).*\bor (?:is|was) (?:it|that) (?:the |number )*{_NUMERAL}$",
            rf"\bit (?:is )?(?:the )?{_NUMERAL} or (?:the )?{_NUMERAL} (?:that|which|who) ",
        )),
        (_UNFINISHED, (r"\b(?:and|but|than|the|a|adds? up to|equal to)$", r"\beither .* or$")),
        (_ELSEWHERE, (
            rf"{_START}(?:(?:am i|are we|is it) allowed|would it help|do i have to|should i put)\b",
            rf"{_START}(?:can|could|may) (?:i|we) (?:put|move|hide|change|place)\b",
            rf"{_START}(?:can|must) (?:a room|rooms|every room|numbers|all the numbers)\b",
            rf"{_START}(?:you said|i already know) {_NUMERAL} (?:is|was) {_NO_QUESTION}",
            rf"{_START}(?:is |i put |move )?my (?:{_NUMERAL}|top|bottom|left|middle) (?!.* (?:is|are) the )",
            rf"{_START}(?:do not put|move|make the|take the {_NUMERAL} out)\b{_NO_QUESTION}",
            rf"{_START}did (?:you say|i get {_NUMERAL} right)\b",
            r"^(?:(?:oh|yes|ok|all|that|is that) right|that odd|(?:nice|good|got) one)$",
            rf"{_START}only {_NUMERAL} left$",
        )),
    )
    for pattern in patterns
]  # fmt: skip


def screen(words: list[str]) -> None:
    """Raises `Malformed` for an open question, a choice, a question about the rules, a command and so on."""
    text = " ".join(word for word in words if word[-1].isalnum() and word != "'s")
    for pattern, refusal in _SCREENS:
        if pattern.search(text):
            raise Malformed(*refusal)
