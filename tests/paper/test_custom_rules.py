"""Sheets for custom rules, at the extremes of size: they fit, and their maths is true."""

import re
from itertools import permutations, product

import pytest

from numbersleuth.games import codebreaker
from numbersleuth.games.codebreaker.notation import read_clue
from numbersleuth.games.core.refusals import Malformed
from numbersleuth.games.registry import GAMES
from numbersleuth.paper import press
from numbersleuth.paper.catalogue import sheets_of
from tests.paper.reading import pages, words
from tests.paper.test_sheets import check_page

CODES = [
    "length=2,highest=1,repeats=no",
    "length=2,highest=1",
    "length=2,lowest=5",
    "length=3,lowest=8",
    "length=3,highest=2,repeats=no",
    "length=5,lowest=7,paperless=yes",
    "length=6,lowest=3,repeats=no",
]
EXTREMES = [
    *(("codebreaker", options) for options in (*CODES[::3], "length=6,highest=1,paperless=yes")),
    ("where", "columns=3,numbers=3,cap=1"),
    ("where", "columns=2,numbers=8,squares=2,cap=99"),
    ("where", "theme=picture,squares=2,cap=3"),
    ("disguises", "letters=4"),
    ("disguises", "letters=9,lowest=1"),
]


def printed(game, sheet, options, **more):
    wanted = press.order(game, sheet, "classic", "letter", options=options, **more)
    return pages(press.pdf(wanted)), GAMES[game].parse_rules(wanted.setup.rules)


def text_of(game, sheet, options):
    sheets, rules = printed(game, sheet, options)
    return words(*sheets), rules


@pytest.mark.parametrize(("game", "options"), EXTREMES)
def test_every_sheet_fits(game, options):
    theme = "picture" if "picture" in options else "numbers"
    sheets = (each for each in sheets_of(GAMES[game]) if not each.lesson)
    for sheet in [each for each in sheets if each.needs.get("theme", theme) == theme]:
        more = {"count": 1, "seed": 7, "worked": True} if sheet.has_puzzles else {}
        sheets, _ = printed(game, sheet.name, options, **more)
        assert len(sheets) == (3 if sheet.has_puzzles else 2 if "picture" in sheet.name else 1)
        assert "Custom rules" in words(*sheets)
        for page in sheets:
            check_page(page, "letter", game)


@pytest.mark.parametrize("options", CODES)
def test_codebreakers_examples_are_allowed_and_true(options):
    guide, rules = text_of("codebreaker", "guide", options)
    charts, _ = text_of("codebreaker", "charts", options)
    every = (
        product(rules.digits, repeat=rules.length)
        if rules.repeats
        else permutations(rules.digits, rules.length)
    )
    codes = ["".join(code) for code in every]

    def clue(code, guess):
        return codebreaker.score(rules.parse_code(code), rules.parse_code(guess))

    def fitting(guess, marks):
        return [code for code in codes if clue(code, guess) == read_clue(marks)]

    code, examples = re.search(r"[Aa]gainst (\d+), the guess (.*?)\.", guide).groups()
    shown = re.findall(r"(\d+) earns (.*?)(?:,|$)", examples)
    example = re.search(r"If the code is \d+ ?:(.*?)Guesses", charts)[1].strip()
    shown += re.findall(r"([\d ]+) (\d smiley.*?|\d circle.*?)(?= \d \d|$)", example)
    assert shown[1:]
    assert all(code in fitting(guess, marks) for guess, marks in shown)
    assert f"= {len(codes):,}.)" in guide
    if unmatched := re.search(r"(\d+) earns no match\. Is that bad news", guide):
        assert re.search(f"= {len(fitting(unmatched[1], 'no match'))} (is|are) left", guide)
    else:
        assert not fitting(code, "no match")
    guess, marks, note = re.search(
        r"(\d+) earns ([a-z ]+)\. What could the code be\? (.*?) Ask", guide
    ).groups()
    left = fitting(guess, marks)
    assert sorted(re.findall(r"\d+", note)) == left or f"There are {len(left)} ways" in note
    if testing := re.search(r"code is (\d+), (\d+) or (\d+), then (\d+) tells", guide):
        assert len({clue(code, testing[4]) for code in testing.groups()[:3]}) == 3
    assert ("Paperless:" in guide, "Paperless:" in charts) == (rules.paperless,) * 2


@pytest.mark.parametrize(
    ("game", "sheet", "options", "said", "unsaid"),
    [
        (
            "where",
            "guide",
            "numbers=5",
            ["Odd, since 1 to 5 add up to 15", "some room must be empty"],
            "at most",
        ),
        ("where", "guide", "numbers=3,columns=2", ["Hide 1 to 3 in four", "all the odd numbers"], "1 to 4"),
        ("where", "stand", "squares=2,cap=5", ["room holds 2 at most", "at most 5 questions, but"], "1 to 4"),
        ("where", "puzzles", "numbers=4,squares=2,cap=5", ["A room holds 2 at most"], "5 questions"),
        ("disguises", "guide", "letters=7", ["Only 6 (2 × 3). So", "B isn’t 0"], "2 × 4"),
        (
            "disguises",
            "guide",
            "letters=8,lowest=1",
            ["or 8 (2 × 4)", "B isn’t 1", "B is 1."],
            r"(?<![\d,])0",
        ),
        ("disguises", "stand", "letters=4,lowest=1", ["the digits 1 to 4 behind"], r"(?<!\d)0"),
    ],
)
def test_a_sheet_states_its_own_rules(game, sheet, options, said, unsaid):
    text = words(*printed(game, sheet, options, **({"count": 1} if sheet == "puzzles" else {}))[0])
    assert [part for part in said if part not in text] == []
    assert not re.search(unsaid, text)


def test_options_choose_the_sheet_or_are_refused():
    assert press.order("where", options=["theme=picture"]).file_name == "where-custom-picture-house-a4.pdf"
    with pytest.raises(Malformed, match="“stand” doesn’t suit those rules"):
        press.order("where", "stand", options=["theme=picture"])
    with pytest.raises(Malformed, match="Only 2 different puzzles turned up for these rules"):
        printed("codebreaker", "puzzles", CODES[0])
