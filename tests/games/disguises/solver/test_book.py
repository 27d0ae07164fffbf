from random import Random

from numbersleuth.games.core.state import Exchange
from numbersleuth.games.disguises.letters import Calculation, Rules
from numbersleuth.games.disguises.solver import book
from numbersleuth.games.disguises.solver.code_sets import fitting


def test_the_opening_book_covers_every_large_position_that_it_leads_to(reference):
    stored = book.stored_book()
    reached, waiting = set(), [""]
    while waiting:
        line = waiting.pop()
        if fitting(Rules(), reference.clues(line)).count > book.BOOK_LIMIT:
            reached.add(line)
            asked = f"{line} {stored[line]}".strip()
            named = [letter for letter in "ABCDEFGHIJ" if letter in asked]
            assert named == list("ABCDEFGHIJ"[: len(named)])
            waiting += [f"{asked}={answer}" for answer in (*"ABCDEFGHIJ"[: len(named) + 1], "none")]
    assert reached == set(stored)


def test_the_book_works_under_any_naming_of_the_letters(reference):
    renamed = [Exchange(1, Calculation("J", "+", "C"), "F")]
    original = reference.clues("A+B=C")
    asked, stored = book.book_question(renamed, Random(0)), Calculation(*book.stored_book()["A+B=C"])

    def sizes(clues, question):
        return sorted(
            fitting(Rules(), [*clues, Exchange(2, question, answer)]).count for answer in "ABCDEFGHIJ"
        )

    assert sizes(renamed, asked) == sizes(original, stored)
    assert book.book_question(reference.clues("A/B=none"), Random(0)) is None
