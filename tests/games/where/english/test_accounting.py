"""Each typed word or sign is used by a rule, or is harmless, or is listed in `passed_over`."""

import pickle
from random import Random

import pytest

from numbersleuth.games.registry import GAMES
from numbersleuth.games.where import Board, NotUnderstood, understand
from numbersleuth.games.where.english.normalise.vocabulary import HARMLESS
from numbersleuth.games.where.english.reader import reader_for
from tests.games.where.english.labels import labelled, verdict
from tests.games.where.random_trees import answers, houses

BOARD = Board()
HOUSES = houses(BOARD, 300)
UNKNOWN = "zorp bogus allegedly seldom purple roughly hardly barely wrongly mostlyish ≈ ⁴ ¾ ☂".split()
NEGATORS = "not never without except ¬".split()
MODIFIERS = (
    "only just exactly fully strictly entirely twice almost nearly other diagonally half little".split()
)


def first(text):
    try:
        return understand(text)[0]
    except NotUnderstood:
        return None


def with_a_word(words, seed, count):
    """Questions that are read whole, each with one of `words` put in at random, if it can still be read."""
    rng = Random(seed)
    for case in rng.sample([case for case in labelled("corpus") if case.source == "first"], count):
        if (plain := first(case.text)) and not plain.passed_over:
            typed, word = case.text.split(), rng.choice(words)
            typed.insert(rng.randrange(len(typed) + 1), word)
            if word not in case.text and (changed := first(" ".join(typed))):
                yield " ".join(typed), word, plain, changed


def rules_that_take(text, word):
    """The rules that have this word as one of their own symbols, in the first reading of the text."""
    reader = reader_for(BOARD)
    chosen = reader.choose(reader.tokens(text)[0], None)
    parse = next(iter(chosen.values())).parse
    return [p.source.name for p in parse.walk() if any(part.symbol == word for part in p.parts)]


def test_an_unknown_word_or_sign_is_always_reported():
    found = list(with_a_word(UNKNOWN, 1, 300))
    assert len(found) > 150
    assert [text for text, word, _, changed in found if word not in changed.passed_over] == []


def test_a_negator_changes_the_meaning_or_is_reported():
    found = list(with_a_word(NEGATORS, 2, 400))
    assert len(found) > 80
    lost = [
        text
        for text, word, plain, changed in found
        if word not in changed.passed_over and answers(changed, HOUSES) == answers(plain, HOUSES)
        if len(understand(text)) == 1  # "is not 3 on top?" is offered both ways round
    ]
    assert lost == []


def test_a_modifier_is_reported_unless_a_rule_about_the_house_takes_it():
    found = list(with_a_word(MODIFIERS, 3, 400))
    assert len(found) > 100
    for text, word, _, changed in found:
        if word not in changed.passed_over:
            rules = rules_that_take(text, word)
            assert rules, text
            assert not any(rule.startswith("small_talk") for rule in rules), text


def test_the_pieces_for_the_page_are_the_typed_text_with_every_second_one_passed_over():
    rng, game, warned = Random(4), GAMES["where"], 0
    odd = [
        "isn't",
        "w/o",
        "i.e.",
        "no.",
        "<3",
        "…",
        "—",
        "😀",
        "👍🏽",
        "≮",
        "İ",
        "ﬁne",
        "x²",
        "n't",
        "3rd",
        "ß",
        "-",
    ]
    for case in rng.sample(labelled("corpus"), 200):
        typed = case.text.split()
        for _ in range(2):
            typed.insert(rng.randrange(len(typed) + 1), rng.choice(odd) + rng.choice(["", "", ",", "zorp"]))
        text = " ".join(typed)
        for reading in game.read(game.rules(), text)["readings"]:
            assert "".join(reading["pieces"]) == text
            assert reading["pieces"][1::2] == reading["passed_over"]
            warned += bool(reading["passed_over"])
    assert warned > 20


def test_the_harmless_words_are_few_and_change_nothing():
    assert len(HARMLESS) <= 50
    plain = answers(understand("is the sum of the top row even")[0], HOUSES)
    for phrase in HARMLESS:
        question = understand(f"is the sum of the top row {' '.join(phrase)} even")[0]
        assert (answers(question, HOUSES), question.passed_over) == (plain, ())


def test_no_trap_loses_a_word_in_silence():
    """One is labelled as nonsense to decline. It is accepted word for word, as every read-back must be."""
    (misread,) = [case.text for case in labelled("traps") if verdict(case) == "misread"]
    assert misread == "is 4 in a different column from the top row"
    assert str(understand(misread)[0]) == "Is 4 in a different column from the top row?"


@pytest.mark.parametrize(
    ("text", "read_back", "passed_over"),
    [
        ("ok so is 3 upstairs then, please? 🙂", "Is 3 in the top row?", ()),
        ("is 5, is 5 in the, in the top row", "Is 5 in the top row?", ()),
        ("is the top sum ≮ 10", "Is the sum of the top row not less than 10?", ()),
        ("Are 1—3 upstairs?", "Is each of 1, 2 and 3 in the top row?", ()),
        ("is it bogus that 3 is upstairs", "Is 3 in the top row?", ("bogus",)),
        ("Shush, Mia! Is 3 upstairs?", "Is 3 in the top row?", ("Shush", "Mia")),
        ("is 3 in the top no wait bottom left", "Is 3 in the bottom left?", ("top", "no", "wait")),
        ("you haven’t got nothing upstairs", "Is the top row empty?", ("haven’t",)),
        ("is the top row fully occupied", "Is the top row in use?", ("fully",)),
        ("is 3 in the middle row", "Is 3 in the middle column?", ("row",)),
        ("is 3 upstairs <3", "Is 3 in the top row?", ("<", "3")),
        ("is the top sum 2⁴", "Is the sum of the top row exactly 2?", ("⁴",)),
        ("are 1 - 3 upstairs", "Are both 1 and 3 in the top row?", ("-",)),
        ("is 3 next to 5, I mean with 5", "Is 3 in the same room as 5?", ("next", "to", "5")),
    ],
)
def test_what_is_passed_over_is_given_as_it_was_typed(text, read_back, passed_over):
    question = pickle.loads(pickle.dumps(understand(text)[0]))
    assert (str(question), question.passed_over) == (read_back, passed_over)
    assert question.negated().passed_over == passed_over


def test_the_words_that_were_passed_over_are_no_part_of_the_meaning():
    wobbly, plain = understand("is 3 wobbling upstairs")[0], understand("is 3 upstairs")[0]
    assert (wobbly.passed_over, plain.passed_over) == (("wobbling",), ())
    assert (wobbly, hash(wobbly), wobbly.to_json()) == (plain, hash(plain), plain.to_json())
