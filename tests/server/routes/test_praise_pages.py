"""Every sentence of praise is true of its match."""

import html
import re

from tests.support.reviews import retry, solo, upload
from tests.support.table import Table


def closing(http, review):
    """The summary, and each sentence of praise."""
    page = html.unescape(http.get(f"/r/{review}").text)
    header = page[page.index('id="closing"') : page.index("</section>", page.index('id="closing"'))]
    return header, re.findall(r"<(?:span|p)>(.*?)</(?:span|p)></li>", header)


def test_the_hider_is_praised_for_as_many_guesses_as_the_crack_took(http):
    table = Table("codebreaker", "beginner", "stump", levels=(None, "easy")).hide("123")
    for guess in "145", "124", "125", "135", "123":  # only 123 is left before the last
        table.ask(1, guess)
    header, praise = closing(http, upload(http, table))
    assert "Seat 1 took 5 guesses." in header
    assert praise == ["Seat 0 hid a code that took 5 guesses to track down."]


def test_a_secret_that_was_never_found_was_not_tracked_down(http):
    table = Table("codebreaker", "beginner", "stump", levels=(None, "easy")).hide("123")
    for guess in "145", "124", "125", "135":
        table.ask(1, guess)
    table.play(0, "resign")
    assert "nobody managed" in closing(http, upload(http, table))[1][0]


def test_a_try_earns_nothing_for_the_clues_that_it_was_given(http):
    seat = retry(http, solo("codebreaker", "478", "123", "456", "789", "470"))
    assert closing(http, seat.play("resign")["review"])[1] == []


def test_a_losing_final_guess_earns_nothing(http):
    table = Table("disguises", "small", "solo", levels=(None, "expert"))
    table.play(1, "hide", digits="012345")
    table.play(0, "guess", digits="543210")
    assert closing(http, upload(http, table))[1] == []


def test_invention_is_noticed_if_it_ruled_something_out(http):
    questions = (
        "Is the sum of the top row even?",
        "Is 1 next to 2?",
        "Is the product of the top row at most 24?",
    )
    _, praise = closing(http, upload(http, solo("where", "0123", *questions, preset="small")))
    assert praise[0] == "Seat 0 brought good ideas to this game: sums, odd or even and neighbours."
    _, praise = closing(http, upload(http, solo("where", "0123", "Is 1 in the top row?", preset="small")))
    assert "idea" not in " ".join(praise)
