from numbersleuth.games.codebreaker import score
from numbersleuth.games.codebreaker.codes import Rules
from numbersleuth.games.codebreaker.rules import GAME
from numbersleuth.games.codebreaker.solver import book
from numbersleuth.games.codebreaker.solver.code_sets import all_codes
from numbersleuth.games.codebreaker.strategies import build
from tests.support.codebreaker import every_code, turns_taken


def test_the_book_is_as_good_after_any_opening_of_the_same_pattern():
    rules, total = Rules(paperless=True), 0
    for secret in every_code(rules):
        rows, guess = (), "907"
        while guess != secret:
            rows = (*rows, (guess, score(secret, guess)))
            guess = book.book_guess(rules, rows) or all_codes(rules).fitting(rows)[0]
        total += len(rows) + 1
    assert total == 5242


def test_the_book_follows_renamed_slots_and_knows_when_it_is_left():
    rules = GAME.rules("pegs")
    tree, opening = build(rules, "best"), "6545"
    stored = sum(turns_taken(tree, s) for s in every_code(rules) if score(s, tree["guess"]) == (0, 2))
    played = 0
    for secret in (s for s in every_code(rules) if score(s, opening) == (0, 2)):
        rows = ((opening, score(secret, opening)),)
        while (guess := book.book_guess(rules, rows) or all_codes(rules).fitting(rows)[0]) != secret:
            rows = (*rows, (guess, score(secret, guess)))
        played += len(rows) + 1
    assert played == stored
    assert book.book_guess(rules, (("1234", score("1111", "1234")),)) is None
