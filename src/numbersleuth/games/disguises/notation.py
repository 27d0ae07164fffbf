"""Calculations, secrets and answers as people type them. Every refusal names its cause."""

import re

from ..core.phrases import listed
from ..core.refusals import Malformed
from ..core.text import folded, require_text, symbols
from .letters import DIGITS, LETTERS, NO_LETTER, Calculation, Guess, Question, Rules, true_answer

SMALLEST = 4
LONGEST = 200

_SPELLINGS = {
    "+": r"\+|➕|PLUS|ADD(?:ED TO)?",
    "-": r"[-−–—‐➖]|MINUS|TAKE ?AWAY|TAKE|SUBTRACT|LESS",
    "*": r"[*×✕✖·⋅∙•∗]|X|TIMES(?:ED)?(?: BY)?|MULTIPL(?:Y|IED)(?: BY)?|LOTS OF",
    "/": r"[/÷∕⁄:➗]|DIVIDED?(?: BY)?|OVER|SHARED (?:BY|BETWEEN)",
}
_SIGN = "|".join(_SPELLINGS.values())
_TERM = r"([^\W\d_]|\d+)"
_PHRASES = (
    *((rf"{_TERM} ?(?:{spelling}) ?{_TERM}", sign, False) for sign, spelling in _SPELLINGS.items()),
    (rf"(?:ADD|(?:THE )?SUM OF) {_TERM} (?:AND|TO) {_TERM}", "+", False),
    (rf"(?:SUBTRACT|TAKE(?: AWAY)?) {_TERM} (?:AWAY )?FROM {_TERM}", "-", True),
    (rf"(?:MULTIPLY|(?:THE )?PRODUCT OF) {_TERM} (?:AND|BY) {_TERM}", "*", False),
    (rf"DIVIDE {_TERM} BY {_TERM}", "/", False),
)
_LEAD_IN = re.compile(r"^(?:WHAT(?: IS|['’]?S| DOES)|(?:MY |I )?(?:FINAL )?GUESS(?: IS)?:?) ?")
_TAIL = re.compile(r"(?: (?:EQUALS?|MAKES?))?[ =?.!]*$")
_PAIR = re.compile(r"([^\W\d_]) ?(?:=|:|-|IS)? ?(\d+)")
_NO_LETTER = frozenset(("NONE", "NOT A LETTER", "NO LETTER", "NOT LETTER", "NOTALETTER"))


def _folded(text: str) -> str:
    if len(text) > LONGEST:
        raise Malformed("too_long", f"That is too long. Use {LONGEST} characters or fewer.")
    return folded(text)


def _bare(text: str) -> str:
    return _TAIL.sub("", _LEAD_IN.sub("", _folded(text)))


def _letter(rules: Rules, symbol: str) -> str:
    if len(symbol) != 1 or symbol not in rules.letters:
        message = f"“{symbol}” is not a letter in this game. Use the letters A to {rules.letters[-1]}."
        raise Malformed("bad_letter", message)
    return symbol


def parse_calculation(rules: Rules, text: str) -> Calculation:
    words = _bare(text)
    for pattern, sign, backwards in _PHRASES:
        if found := re.fullmatch(pattern, words):
            terms = found.groups()[::-1] if backwards else found.groups()
            if any(term.isdecimal() for term in terms):
                raise Malformed("number_in_sum", "A calculation uses letters, not numbers. Try A + B.")
            left, right = (_letter(rules, term) for term in terms)
            if left == right:
                raise Malformed("same_letter", f"That uses {left} twice. Choose two different letters.")
            return Calculation(left, sign, right)
    if re.fullmatch(rf"\w(?: ?(?:{_SIGN}) ?\w){{2,}}", words):
        raise Malformed("too_many_letters", "A calculation has just two letters and one sign, like A + B.")
    message = "A calculation is two letters with +, −, × or ÷ between them, like A + B."
    raise Malformed("bad_sum", message)


def _paired_digits(rules: Rules, words: str) -> str:
    """The digits in order of letter, from `B=1 A=3 ...`."""
    given: dict[str, str] = {}
    for letter, number in _PAIR.findall(words):
        if _letter(rules, letter) in given:
            raise Malformed("same_letter", f"{letter} is there twice. Give each letter one digit.")
        if len(number) > 1:
            raise Malformed("bad_digit", f"{number} is not one digit. Use {rules.span}.")
        given[letter] = number
    if missing := [letter for letter in rules.letters if letter not in given]:
        verb = "has" if len(missing) == 1 else "have"
        raise Malformed("wrong_length", f"Every letter needs a digit, and {listed(missing)} {verb} none.")
    return "".join(given[letter] for letter in rules.letters)


def _is_pairs(words: str) -> bool:
    return bool(_PAIR.search(words)) and not _PAIR.sub("", words.replace(" AND ", " ")).strip(" ,;.")


def parse_digits(rules: Rules, text: str) -> str:
    """A secret or a final guess, from `3102...` or from `A=3 B=1 ...`."""
    words = _bare(text)
    digits = symbols(_paired_digits(rules, words) if _is_pairs(words) else words)
    span = f"the digits {rules.span}"
    for symbol in digits:
        if symbol not in DIGITS:
            raise Malformed("bad_digit", f"“{symbol}” is not a digit. Use {span}.")
        if symbol not in rules.digits:
            raise Malformed("bad_digit", f"{symbol} is not in this game. Use {span}.")
    if len(digits) != rules.size:
        needs = f"The letters A to {rules.letters[-1]} need {rules.size} digits"
        raise Malformed("wrong_length", f"{needs}, and that has {len(digits)}.")
    if repeated := next((digit for digit in digits if digits.count(digit) > 1), None):
        sharing = listed(letter for letter, digit in zip(LETTERS, digits, strict=False) if digit == repeated)
        unused = listed((digit for digit in rules.digits if digit not in digits), "or")
        message = f"{repeated} is used for {sharing}, and no letter has {unused}. Use each digit once."
        raise Malformed("repeated_digit", message)
    return digits


def parse_line(rules: Rules, text: str) -> Question:
    """A calculation or a final guess, whichever the text looks like."""
    words = _bare(text)
    with_number = re.fullmatch(rf"\w\d? ?(?:{_SIGN}) ?\w\d?", words)
    if not with_number and (_is_pairs(words) or sum(symbol.isdecimal() for symbol in words) > 2):
        return Guess(parse_digits(rules, text))
    return parse_calculation(rules, text)


def parse_letter(rules: Rules, text: str) -> str:
    """The answer to a calculation: a letter, or `NO_LETTER`."""
    words = _folded(text).strip(" .!")
    if words in _NO_LETTER:
        return NO_LETTER
    if words.lstrip("-−").isdecimal():
        raise Malformed("number_as_answer", "Keep the number secret! Give its letter, or “not a letter”.")
    if len(words) != 1:
        raise Malformed(
            "bad_letter", f"Answer with a letter from A to {rules.letters[-1]}, or “not a letter”."
        )
    return _letter(rules, words)


def answer(secret: str, calculation: str) -> str | None:
    """The letter that a calculation makes, or None for "not a letter".

    `secret` is the digits of A, B, C and so on: four to ten of them. With no 0, the game starts from 1.
    Raises `ValueError`, naming the cause, if either argument is malformed.
    """
    secret, calculation = require_text(secret, "secret"), require_text(calculation, "calculation")
    digits = [symbol for symbol in _folded(secret) if symbol.isdecimal()]
    lowest = int("0" not in digits and len(digits) < len(DIGITS))
    rules = Rules(len(digits), lowest) if SMALLEST <= len(digits) <= len(LETTERS) else Rules()
    letter = true_answer(parse_digits(rules, secret), parse_calculation(rules, calculation))
    return None if letter == NO_LETTER else letter
