"""What the desk, the spotlight and the summary say."""

import csv
import html
import io
import re
from random import Random

import pytest

from numbersleuth.games.registry import GAMES
from tests.games.where.heavy import typed_ratios
from tests.support.api import Seat
from tests.support.lessons import Lesson, ask_anything, hide, refusal
from tests.support.reviews import SMALL


def words(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).split())


def worries(lesson):
    lesson.do("progress")
    return {team["name"]: team["worry"] for team in lesson.view()["teams"] if team["worry"]}


def guess_in_turn(fox, owl, *pairs):
    for mine, theirs in pairs:
        fox.seat.play("guess", code=mine)
        owl.seat.play("guess", code=theirs)


def test_the_desk_shows_progress_and_who_is_going_round_in_circles(http):
    lesson = Lesson(http)
    fox, owl = lesson.pair()
    hide(fox, "999"), hide(owl, "456")
    guess_in_turn(fox, owl, ("123", "012"), ("321", "345"), ("112", "666"))
    assert worries(lesson) == {}
    assert "Fox: 343 codes still possible" in lesson.region(lesson.desk, "tables")
    guess_in_turn(fox, owl, ("333", "777"))
    assert worries(lesson) == {"Fox": "Their last 3 guesses told them nothing new"}
    assert "May like a visit: Fox" in words(lesson.region(lesson.desk, "tables"))
    guess_in_turn(fox, owl, ("465", "888"), ("546", "888"), ("111", "888"), ("564", "888"))
    assert worries(lesson)["Owl"] == "They know enough to finish, but haven’t seen it yet"
    assert "Fox" not in worries(lesson)


def test_confirming_a_known_house_is_not_being_stuck_but_being_sent_back_is(http):
    lesson = Lesson(http, "where", "small")
    fox, owl = lesson.pair()
    hide(fox), hide(owl, "0000")
    for text in "are all the numbers in the top left", *(f"is {n} in the top left" for n in (1, 2, 3)):
        fox.seat.play("ask", text=text)
    assert worries(lesson) == {}
    for text in "what <b>is</b> it", "go on tell us":
        asked = fox.seat.play("ask", text=text, meaning=None)
        owl.seat.play("rephrase", to=asked["history"][-1]["seq"])
    assert worries(lesson) == {"Fox": "Their questions keep being sent back"}
    typed = words(lesson.region(lesson.desk, "questions"))
    assert (
        "go on tell us Fox · sent back what <b>is</b> it Fox · sent back is 3 in the top left Fox · Yes"
        in typed
    )
    assert "are all the numbers in the top left" in http.get(f"{lesson.desk}/questions").text


def test_a_heavy_question_leaves_the_desk_and_the_review_saying_at_most(http):
    lesson = Lesson(http, "where")
    fox, owl = lesson.pair()
    hide(fox), hide(owl, "01234501")
    for text in *["is 1 in the top left"] * 4, typed_ratios(6):
        asked = fox.seat.play("ask", text=text)
    assert worries(lesson) == {}, "the last question did tell them something"
    assert "Fox: At most 279,936 houses still possible" in lesson.region(lesson.desk, "tables")
    lesson.do("spotlights", match=fox.match, seq=asked["history"][-1]["seq"])
    lesson.do("projector", revealed=True)
    assert "too big for the computer" in words(lesson.region(lesson.projector, "spotlights"))
    page = http.get(f"/r/{fox.seat.play('resign')['review']}").text
    assert "At most 279,936 houses were left" in page
    assert "The computer has left out 1 question" in page


def test_a_spotlight_says_when_one_of_the_class_questions_is_left_out(http):
    lesson = Lesson(http, "where")
    started = lesson.do("class-games", game="where", preset="classic")
    Seat(http, started["match"], lesson.projector_key).play("ask", text=typed_ratios(3))
    lesson.do("spotlights", text="Is 2 outside the top left?")
    lesson.do("projector", revealed=True)
    assert "The computer has left out 1 question" in lesson.region(lesson.projector, "spotlights")


def test_a_spotlight_may_lean_on_the_one_before_and_names_the_words_left_out(http):
    lesson = Lesson(http, "where")
    lesson.do("spotlights", text="is 3 secretly in the bottom right")
    assert "These words were left out: “secretly”" in words(lesson.region(lesson.projector, "spotlights"))
    lesson.do("spotlights", text="what about the top row")
    lesson.do("projector", revealed=True)
    shown = words(lesson.region(lesson.projector, "spotlights"))
    assert "These words were left out: “secretly”" in shown
    assert "Is 3 in the top" in shown


def test_two_questions_stand_side_by_side_without_names(http):
    lesson = Lesson(http, "where")
    fox, owl = lesson.pair()
    hide(fox), hide(owl, "01234501")
    asked = fox.seat.play("ask", text="Is 3 anywhere but the bottom right?")
    lesson.do("spotlights", text="Is 1 in the top row?")
    lesson.do("spotlights", text="Is 3 in the bottom right?")
    for _ in range(2):
        lesson.do("spotlights", match=fox.match, seq=asked["history"][0]["seq"])
    assert "279,936" not in http.get(lesson.projector).text
    lesson.do("projector", revealed=True)
    shown = words(lesson.region(lesson.projector, "spotlights"))
    assert "Is 3 in the bottom right? Yes 279,936 houses left No 1,399,680 houses left" in shown
    assert re.search(r"anywhere but the bottom right\?.* Yes 1,399,680 houses left No 279,936", shown)
    assert re.findall(r"Usually \w+ the turn", shown) == ["Usually loses the turn", "Usually keeps the turn"]
    assert "top row" not in shown
    assert not re.search("Fox|Owl", http.get(lesson.projector).text)

    assert refusal(lesson.send("spotlights", text="purple elephants dance")) == (422, "not_understood")
    lesson.do("spotlights", text="Is 3 in the bottom right?")
    assert "279,936" not in http.get(lesson.projector).text
    for text in "Is 3 in the bottom right?", "Is 3 anywhere but the bottom right?":
        lesson.do("spotlights/remove", text=text)
    assert "Join the lesson" in http.get(lesson.projector).text


def test_two_questions_stand_side_by_side_before_the_class_games_first_clue(http):
    lesson = Lesson(http, "where")
    lesson.do("class-games", game="codebreaker", preset="classic")
    for text in "001", "234":
        lesson.do("spotlights", text=text)
    assert lesson.region(lesson.projector, "spotlights").count("Talk it over!") == 2


def test_a_spotlight_during_the_class_game_uses_its_clues(http):
    lesson = Lesson(http, "where")
    wall = Seat(
        http, lesson.do("class-games", game="codebreaker", preset="advanced-4")["match"], lesson.projector_key
    )
    wall.play("guess", code="0011")
    for text in "0011", "2345":
        lesson.do("spotlights", text=text)
    lesson.do("projector", revealed=True)
    shown = words(lesson.region(lesson.projector, "spotlights"))
    assert "After our 1 clue" in shown
    assert "0011 has been tried already" in shown


@pytest.mark.parametrize("game", GAMES)
def test_every_game_can_be_spotlighted_summarised_and_replayed(http, game):
    lesson = Lesson(http, game, SMALL[game])
    teams, rng = lesson.pair(), Random(4)
    for team in teams:
        hide(team)
    for _ in range(5):
        view = ask_anything(next(team.seat for team in teams if team.seat.view()["your_turn"]), rng)
    lesson.do("spotlights", match=view["code"], seq=view["history"][0]["seq"])
    lesson.do("projector", revealed=True)
    assert " left" in words(lesson.region(lesson.projector, "spotlights"))
    lesson.do("rounds/end")
    assert "data-unrated" in http.get(f"{lesson.desk}/summary").text
    lesson.rate()
    summary = http.get(f"{lesson.desk}/summary").text
    assert "data-unrated" not in summary
    assert "Worth discussing" in summary
    assert "Finds out" in summary
    moment = int(re.search(r'"moment": (\d+)', summary)[1])
    lesson.do("projector", scene="replay", replay=view["code"], moment=moment)
    assert f'data-move="{moment}"' in http.get(lesson.projector).text


def test_the_summary_and_its_csv_keep_text_as_text(http):
    lesson = Lesson(http)
    fox, sums = lesson.pair('Fox, "Red"', "=1+1")
    lesson.join("<i>Zoë</i>")
    hide(fox, "999"), hide(sums, "007")
    guess_in_turn(fox, sums, ("070", "123"), ("007", "123"))
    sums.seat.play("resign")
    lesson.rate()

    sheets = {}
    for name in "teams", "questions":
        response = http.get(f"{lesson.desk}/{name}.csv")
        assert response.headers["content-type"] == "text/csv; charset=utf-8"
        assert response.content.startswith(b"\xef\xbb\xbfTeam,")
        assert response.content.count(b"\n") == response.content.count(b"\r\n") > 1
        sheets[name] = list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"), newline="")))
    assert [(row["Team"], row["Won"], row["Questions"]) for row in sheets["teams"]] == [
        ('Fox, "Red"', "1", "2"),
        ("'=1+1", "0", "2"),
        ("<i>Zoë</i>", "0", "0"),
    ]
    assert "new digits (1)" in sheets["teams"][1]["Kinds of reasoning"]
    assert "It could be worked out: 123" in sheets["teams"][1]["Moments worth discussing"]
    assert [(row["Question"], row["Answer"], row["Against"]) for row in sheets["questions"][:2]] == [
        ('="070"', "1 smiley and 2 circles", "'=1+1"),
        ('="007"', "3 smileys", "'=1+1"),
    ]
    link = re.search(r'href="(\S+)" download>.*Teams \(Excel\)', http.get(f"{lesson.desk}/summary").text)[1]
    for_excel = csv.reader(io.StringIO(http.get(link).text, newline=""), delimiter="\t")
    assert [row[:3] for row in for_excel][1:3] == [['Fox, "Red"', "1", "1"], ["'=1+1", "1", "0"]]
    for page in lesson.desk, f"{lesson.desk}/summary", lesson.projector:
        assert "&lt;i&gt;Zoë" in http.get(page).text
        assert "<i>Zoë" not in http.get(page).text


def test_a_deleted_lesson_leaves_no_page_behind(http):
    lesson = Lesson(http)
    fox, _ = lesson.pair()
    review = fox.seat.play("resign")["review"]
    pages = lesson.desk, lesson.projector, f"/l/{lesson.code}", f"/m/{fox.match}", f"/r/{review}"
    lesson.do("delete")
    assert [http.get(page).status_code for page in pages] == [404] * 5


def test_rules_that_make_no_game_leave_the_round_as_it_was(http):
    lesson = Lesson(http)
    fox, _ = lesson.pair(options={"length": 2})
    for route in ("rounds", "class-games"):
        assert refusal(lesson.send(route, game="codebreaker", options={"lowest": 9})) == (422, "bad_rules")
    assert refusal(http.post("/api/lessons", json={"game": "where", "options": {"length": 2}}))[0] == 422
    view = fox.seat.view()
    assert (lesson.view()["options"], view["rules"]["length"], view["finished"]) == ({"length": 2}, 2, False)
