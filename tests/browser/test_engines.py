"""Whole matches in the other browser engines: each game in Safari's, and one in Firefox's."""

import pytest

from tests.support import api
from tests.support.firefox import firefox
from tests.support.server import Server
from tests.support.waiting import eventually
from tests.support.webkit import KEEP_ERRORS, webkit


@pytest.fixture(scope="module")
def safari_engine(tmp_path_factory):
    with webkit(tmp_path_factory.mktemp("webkit")) as browser:
        yield browser


@pytest.fixture(scope="module")
def listening(tmp_path_factory):
    """A client of a server whose pages keep their errors."""
    folder = tmp_path_factory.mktemp("server")
    with Server(folder, warm=False, prelude=KEEP_ERRORS) as server, server.client() as http:
        yield http


def join_owl(fox, http, game, **secret):
    """Owl hides a secret through the API, and the browser joins."""
    owl = api.create(http, game, mode="versus", name="Owl")
    owl.play("hide", **secret)
    fox.goto(str(http.base_url.join(f"/j/{owl.code}")))
    fox.click("form .primary")
    fox.text("[data-duty=hide]")
    return owl


def hide(fox, keys):
    fox.click(*(f".hide {key}" for key in keys))
    fox.click(".hide .primary")
    fox.text("[data-phase=play]")


def rooms(house):
    return [f"[data-room='{room}']" for room in house]


def digits(code):
    return [f"[data-digit='{digit}']" for digit in code]


def reply(fox, owl, kind, **answer):
    fox.text("[data-panel=log] .awaited")
    owl.play(kind, to=owl.view()["history"][-1]["seq"], **answer)


def name_the_secret(fox, secret):
    fox.click("[data-duty=ask] [data-naming=on]")
    for slot, value in enumerate(secret):
        fox.click(f"[data-cell='{slot}:{value}']:enabled")
    fox.click(".naming .primary")


def which_number_where(fox, http):
    owl = join_owl(fox, http, "where", house="01234501")
    hide(fox, rooms("01234501"))
    owl.play("ask", text="is 1 downstairs")
    fox.click(".answering .no")
    fox.click("[data-duty=ask] question-box input")
    fox.type("is ur 8 outside the top left")
    assert fox.text("question-box:not(.reading) .read-back strong") == "Is 8 outside the top left?"
    fox.click("question-box .primary")
    reply(fox, owl, "answer", answer=True)
    assert fox.text("[data-panel=log] .verdict") == "Yes"
    fox.click("[data-duty=ask] house-board [data-number='1']", "[data-rooms='012']")
    assert fox.text("question-box:not(.reading) .so-far") == "Is 1 in the top row?"
    fox.click("question-box [type=reset]")
    name_the_secret(fox, "01234501")


def codebreaker(fox, http):
    owl = join_owl(fox, http, "codebreaker", code="007")
    hide(fox, digits("123"))
    owl.play("guess", code="139")
    fox.click(*(f".answering label:has([name={mark}][value='1'])" for mark in ("exact", "misplaced")))
    fox.click(".answering .primary")
    fox.click("[data-duty=ask] .asking .slots")
    fox.type("007")
    fox.click(".asking .primary")
    reply(fox, owl, "clue", exact=3, misplaced=0)
    owl.play("guess", code="123")  # a winner's page leaves this clue to the referee


def digit_disguises(fox, http):
    owl = join_owl(fox, http, "disguises", digits="1234567890")
    hide(fox, digits("0123456789"))
    owl.play("ask", sum="B+C")
    fox.click(""".answering [data-move*='"D"']""")
    fox.click("[data-duty=ask] sum-pad input")
    fox.type("b*c")
    fox.click("sum-pad .primary")
    reply(fox, owl, "answer", letter="F")
    assert fox.text("[data-panel=log] .told .tile") == "F"
    owl.play("ask", sum="I+J")
    fox.click(".answering [data-move*=none]")
    name_the_secret(fox, "1234567890")


def win(fox, http, match):
    match(fox, http)
    assert fox.text(".result .headline") == "You win!"
    assert fox.errors == []


@pytest.mark.parametrize("match", [which_number_where, codebreaker, digit_disguises])
def test_a_match_in_webkit(safari_engine, listening, match):
    win(safari_engine, listening, match)


def test_a_match_in_firefox(http, tmp_path):
    with firefox(tmp_path) as fox:
        win(fox, http, which_number_where)


def test_errors_in_webkit_are_noticed(safari_engine, listening):
    safari_engine.goto(str(listening.base_url))
    # With no match on the page, this script of a match's page throws.
    script = "Object.assign(document.createElement('script'), { type: 'module', src: '/static/js/table.js' })"
    safari_engine.value_of(f"document.head.append({script})")
    assert "TypeError" in eventually(lambda: safari_engine.errors)[0]
