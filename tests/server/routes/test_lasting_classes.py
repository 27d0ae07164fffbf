"""A class that meets again: its teams, its summary and its standings."""

import re
from itertools import combinations

import pytest

from tests.support.api import Seat
from tests.support.lessons import Lesson, accepted, hide, refusal


def text_of(html):
    return " ".join(re.sub("<[^>]*>", " ", html).split())


def test_a_team_comes_back_on_any_device_once_and_last_weeks_device_is_out(http):
    lesson = Lesson(http)
    old_fox, old_owl = lesson.pair()
    hide(old_fox), hide(old_owl)
    last_week = old_fox.match
    lesson.support(old_fox, voice=True)
    assert refusal(lesson.knock("claims", team=old_fox.id)) == (409, "team_taken")
    lesson.do("meetings", after=1)
    lesson.do("meetings", after=1)
    assert refusal(old_fox.look()) == (401, "no_team")
    assert refusal(lesson.knock("devices", team_code=old_fox.team_code)) == (404, "unknown_team_code")
    fox = lesson.claim(old_fox)
    assert refusal(lesson.knock("claims", team=fox.id)) == (409, "team_taken")
    assert Seat(http, last_week, fox.token).view()["finished"]
    lesson.start()
    view = lesson.view()
    assert view["meeting"] == 2
    assert [(t["name"], t["expected"], t["support"]["voice"], bool(t["match"])) for t in view["teams"]] == [
        ("Fox", False, True, True),
        ("Owl", True, False, False),
    ]
    assert "Round 1" in lesson.region(lesson.desk, "bar")
    assert refusal(Lesson(http).knock("claims", team=old_owl.id)) == (404, "unknown_team")


def test_a_wrong_name_can_be_given_back_but_never_with_a_secret_in_play(http):
    lesson = Lesson(http)
    fox, owl = lesson.join("Fox"), lesson.join("Owl")
    lesson.do("meetings")
    accepted(lesson.claim(fox).send("leave"))
    fox, owl = lesson.claim(fox), lesson.claim(owl)
    lesson.start(pairing="hand")
    lesson.do(f"teams/{fox.id}/rival", rival=owl.id)
    hide(fox, "123"), hide(owl, "456")
    fox.seat.play("guess", code="789")
    lesson.do(f"teams/{fox.id}/move")
    accepted(owl.send("leave"))
    for team in fox, owl:
        assert refusal(lesson.knock("claims", team=team.id)) == (409, "team_taken")
    lesson.do("teams/clear")
    assert len(lesson.view()["teams"]) == 2


def test_the_summary_shows_what_is_new_in_each_lesson(http):
    lesson = Lesson(http, "where")
    fox, owl = lesson.join("Fox"), lesson.join("Owl")
    for questions in ["is 3 upstairs"], ["is 4 upstairs", "is the sum of the top row more than 5"]:
        lesson.start(pairing="hand")
        lesson.do(f"teams/{fox.id}/rival", rival=owl.id)
        hide(fox), hide(owl, "00000000")
        for text in questions:
            fox.seat.play("ask", text=text)
        lesson.do("meetings")
        fox, owl = lesson.claim(fox), lesson.claim(owl)
    lesson.rate()
    summary = text_of(http.get(f"{lesson.desk}/summary").text)
    assert "Day 1 1 question in Which Number Where Position new" in summary
    assert "Day 2 2 questions in Which Number Where Position Sums new Comparison new" in summary
    assert "What this can’t tell you" in summary
    assert "Standings" not in summary


@pytest.mark.parametrize("size", [5, 6])
def test_with_standings_every_team_meets_every_other_once(http, size):
    lesson = Lesson(http)
    teams = [lesson.join(name) for name in "ABCDEF"[:size]]
    assert refusal(lesson.send("projector", scene="standings")) == (409, "nothing_to_show")
    lesson.do("switches", standings=True)
    met = []
    for _ in range(5):
        lesson.start()
        for team in teams:
            if (rival := team.rival) in "ABCDEF" and rival < team.name:
                met.append((rival, team.name))
                team.seat.play("resign")
    assert sorted(met) == list(combinations("ABCDEF"[:size], 2))
    lesson.do("projector", scene="standings")
    table = text_of(lesson.region(lesson.projector, "standings"))
    assert f"{len(met)} of {len(met)} pairs" in table
    assert f"1 A {size - 1} 0 0 {2 * (size - 1)} 2 B {size - 2} 0 1" in table


def test_turning_standings_off_while_they_are_on_show_holds_nothing_up(http):
    lesson = Lesson(http)
    lesson.do("switches", standings=True)
    lesson.do("projector", scene="standings")
    lesson.do("switches", standings=False)
    lesson.start()
    assert "Join the lesson" in http.get(lesson.projector).text
