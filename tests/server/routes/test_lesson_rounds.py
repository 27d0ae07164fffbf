"""Rounds that are not matches: a stage, a puzzle and “How do you know?”."""

import csv
import io
from random import Random

import pytest

from numbersleuth.games.registry import GAMES, find_position
from tests.support.lessons import Lesson, accepted, refusal

HOSTILE = '=1+1 <script>alert("x")</script>, #let y'


def tutor(http, team, route="", **body):
    return accepted(http.post(f"/m/{team.match}/tutor{route}", json=body, headers=team.seat.headers))


def test_each_team_has_its_own_go_at_a_stage_and_the_desk_sees_its_stars(http):
    lesson = Lesson(http)
    fox, owl = lesson.join("Fox"), lesson.join("Owl")
    lesson.start(kind="stage", stage="one-guess")
    assert len({fox.match, owl.match, lesson.join("Late").match}) == 3
    clues = " ".join(f"{r['guess']}={r['exact']},{r['misplaced']}" for r in fox.seat.view()["history"])
    fox.seat.play("guess", code=find_position("codebreaker")().read(clues).solution)
    assert tutor(http, fox, cells={})["stars"] == 3
    assert lesson.region(lesson.desk, "tables").count("3 stars") == 1
    rows = list(
        csv.DictReader(io.StringIO(http.get(f"{lesson.desk}/questions.csv").content.decode("utf-8-sig")))
    )
    assert [(row["Team"], row["Result"]) for row in rows] == [("Fox", "done")]  # the given clues are nobody's
    first_go = fox.match
    accepted(fox.again())
    assert fox.match != first_go
    assert refusal(lesson.send("rounds", game="where", kind="stage", stage="nope")) == (404, "unknown_stage")


@pytest.mark.parametrize("game", GAMES)
def test_a_puzzle_has_one_answer_for_everyone_and_keeps_it_from_them(http, game):
    lesson = Lesson(http, game, "pegs" if game == "codebreaker" else "small")
    teams = [lesson.join() for _ in range(3)]
    for team, size in zip(teams, (-1, 0, 1), strict=True):
        lesson.support(team, size=size)
    lesson.start(kind="puzzle", grade="medium")
    views = [team.seat.view() for team in teams]
    assert all(view["secrets"] == [None, None] for view in views)
    assert len({str(view["history"]) for view in views}) == 3
    rules = GAMES[game].parse_rules(views[0]["rules"])
    question = GAMES[game].question_move(GAMES[game].random_question(rules, Random(1)))
    assert tutor(http, teams[0], "/objections", move=question)["objection"]
    lesson.support(teams[0], size=-1, notes=True)
    for aid in "knowledge", "proof?slot=0&value=1":
        asked = http.get(f"/api/matches/{teams[0].match}/{aid}", headers=teams[0].seat.headers)
        assert refusal(asked) == (403, "in_puzzle")
    assert "secret" not in str(lesson.view())
    lesson.do("rounds/end")
    assert len({team.seat.view()["secrets"][1] for team in teams}) == 1


def explaining(http):
    lesson = Lesson(http, ready="turn-it-round")
    teams = [lesson.join(name) for name in ("Fox", "Owl", "Cat")]
    lesson.do("step", step=5)
    return lesson, teams


def test_the_desk_says_whether_the_clues_prove_it_and_pupils_are_not_told(http):
    lesson, (fox, owl, cat) = explaining(http)
    assert fox.prompt["claim"] == "3 must be in the bottom right."
    for team, clues in (fox, [3, 1]), (owl, [1, 2, 3]), (cat, [1]):
        accepted(team.explain(clues, f"Because of {team.id}"))
    found = [answer["finding"] for answer in lesson.view()["explanations"]]
    assert found == ["just enough", "more than enough", "not enough"]
    for page in f"/l/{lesson.code}", lesson.projector:
        text = http.get(page, headers=fox.cookie).text
        assert not any(
            told in text for told in ("enough", "rules out the bottom left", f"Because of {owl.id}")
        )
    assert refusal(fox.explain([9])) == refusal(fox.explain([])) == (422, "bad_clues")
    assert refusal(fox.explain([1], "x" * 301)) == (422, "too_long")
    lesson.support(owl, board_only=True)
    assert refusal(owl.explain([1], "typed")) == (409, "typing_off")
    number = fox.prompt["round"]
    lesson.do("next")
    assert "rules out the bottom left" in lesson.region(lesson.projector, "explain")
    assert refusal(fox.send("explanation", round=number, clues=[1, 3])) == (409, "round_over")


def test_a_sentence_stays_text_goes_up_with_no_name_and_cannot_be_swapped(http):
    lesson, (fox, *_) = explaining(http)
    accepted(fox.explain([1, 3], HOSTILE))
    lesson.do("explanations/show", clues=[1, 3], sentence=HOSTILE)
    for page in lesson.projector, lesson.desk, f"{lesson.desk}/summary", f"/l/{lesson.code}":
        text = http.get(page, headers=fox.cookie).text
        assert "&lt;script&gt;alert" in text
        assert "<script>alert" not in text
    sheet = http.get(f"{lesson.desk}/explanations.csv").content.decode("utf-8-sig")
    assert next(csv.DictReader(io.StringIO(sheet)))["Sentence"] == f"'{HOSTILE}"
    accepted(fox.explain([1, 3], "something rude"))
    shown = http.get(lesson.projector).text
    assert "rude" not in shown
    assert "Fox" not in shown
