"""Joining a lesson, and being paired in it."""

import re
from random import Random

import pytest

from numbersleuth.games.registry import GAMES
from numbersleuth.play.lessons.teams import DEVICE_LIMIT
from numbersleuth.play.matches.names import ANIMALS
from tests.support.api import Seat
from tests.support.lessons import Lesson, accepted, ask_anything, hide, post, refusal


@pytest.fixture
def lesson(http):
    return Lesson(http)


def test_a_class_of_thirty_joins_with_different_generated_names(lesson):
    names = [lesson.join().name for _ in range(30)]
    assert len(set(names)) == 30
    assert set(names) <= set(ANIMALS)
    assert [team["name"] for team in lesson.view()["teams"]] == names


def test_the_join_box_takes_a_lesson_code_as_it_is_typed(lesson, http):
    assert re.fullmatch(r"[2-9]{4,}[A-Z]{2}", lesson.code)
    typed = f" {lesson.code[:2]}-{lesson.code[2:].lower()} "
    assert http.get("/join", params={"code": typed}).headers["location"] == f"/l/{lesson.code}"
    assert "team code" in http.get("/join", params={"code": lesson.join().team_code}).json()["message"]
    assert "no lesson with the code “0000ZZ”" in http.get("/l/0000zz").json()["message"]


@pytest.mark.parametrize(
    ("name", "error", "cause"),
    [
        (" fOX ", "name_taken", "“fOX” is taken"),
        ("Bimble", "name_taken", "“Bimble” is taken"),
        ("x" * 25, "bad_name", "too long"),
    ],
)
def test_a_bad_name_is_refused_with_its_cause(lesson, name, error, cause):
    owl = lesson.pair()[1]
    for response in lesson.knock("teams", name=name), lesson.send(f"teams/{owl.id}/name", name=name):
        assert response.json()["error"] == error
        assert cause in response.json()["message"]
    assert [team["name"] for team in lesson.view()["teams"]] == ["Fox", "Owl"]


def test_an_unknown_game_or_preset_starts_nothing(lesson, http):
    assert refusal(http.post("/api/lessons", json={"game": "chess"})) == (422, "unknown_game")
    fox, _ = lesson.pair()
    assert refusal(lesson.send("rounds", game="where", preset="huge")) == (422, "unknown_preset")
    assert lesson.view()["round"] == 1
    assert not fox.seat.view()["finished"]


def test_a_double_tap_on_join_makes_one_team(lesson, http):
    page = {"X-Sleuth-Page": "1", "Cookie": f"sleuth={'a' * 43}"}
    told = [http.post(f"/api/lessons/{lesson.code}/teams", json={}, headers=page).json() for _ in range(2)]
    assert told[0] == told[1]
    assert "token" not in told[0]
    assert len(lesson.view()["teams"]) == 1


def test_a_locked_lesson_lets_in_only_a_team_that_was_moved(lesson):
    fox = lesson.join("Fox")
    lesson.do("switches", locked=True)
    for response in lesson.knock("teams"), lesson.knock("devices", team_code=fox.team_code):
        assert refusal(response) == (403, "lesson_locked")
        assert "locked this lesson" in response.json()["message"]
    assert lesson.add_device(lesson.do(f"teams/{fox.id}/move")["team_code"]).id == fox.id
    lesson.do("switches", locked=False)
    assert lesson.join("Owl").name == "Owl"


def test_team_mates_share_a_seat_and_its_notes(lesson):
    fox, _ = lesson.pair()
    hide(fox, "007")
    accepted(fox.seat.post("notes", {"cells": {"idea:1": "123"}}))
    mate = lesson.add_device(f"{fox.team_code[:3]} {fox.team_code[3:]}")
    assert mate.seat.view()["secrets"] == ["007", None]
    assert accepted(mate.http.get(f"/api/matches/{mate.match}/notes", headers=mate.seat.headers)) == {
        "cells": {"idea:1": "123"}
    }
    lesson.start()
    assert mate.seat.view()["seat"] == fox.seat.view()["seat"]
    for _ in range(DEVICE_LIMIT - 2):
        lesson.add_device(fox.team_code)
    assert refusal(lesson.knock("devices", team_code=fox.team_code)) == (409, "team_full")


def test_wrong_team_codes_shut_nobody_out(lesson):
    fox = lesson.join()
    assert re.fullmatch(r"[2-9]{12}", fox.team_code)
    for _ in range(40):
        assert refusal(lesson.knock("devices", team_code="1" * 12)) == (404, "unknown_team_code")
    assert lesson.add_device(fox.team_code).id == fox.id


@pytest.mark.parametrize("game", GAMES)
def test_five_teams_make_two_pairs_and_one_plays_the_computer(http, game):
    lesson = Lesson(http, game)
    teams = {team.name: team for team in (lesson.join() for _ in range(5))}
    lesson.start()
    rivals = {name: team.rival for name, team in teams.items()}
    assert list(rivals.values()).count("Bimble") == 1
    assert all(rivals[rival] == name for name, rival in rivals.items() if rival != "Bimble")
    for team in teams.values():
        hide(team)
    opener = next(team.seat for team in teams.values() if team.seat.view()["your_turn"])
    assert ask_anything(opener, Random(1))["history"]


def test_the_next_round_changes_the_game_and_the_pairs_with_nobody_rejoining(lesson):
    teams = [lesson.join() for _ in range(5)]
    lesson.start()
    before = [(team.rival, team.seat) for team in teams]
    for _ in range(2):  # a double tap
        lesson.start(game="where", preset="small", after=1)
    assert lesson.view()["round"] == 2
    for team, (rival, seat) in zip(teams, before, strict=True):
        assert team.rival != rival
        assert (team.seat.view()["game"], team.seat.view()["preset"]) == ("where", "small")
        assert (seat.view()["ending"], seat.view()["winner"]) == ("stopped", None)


def test_a_latecomer_takes_the_computers_place_until_a_question_is_asked(lesson):
    fox = lesson.join("Fox")
    lesson.start()
    hide(fox, "007")
    old, notes = fox.match, {"cells": {"idea:1": "123"}}
    accepted(fox.seat.post("notes", notes))
    assert lesson.join("Owl").rival == "Fox"
    assert fox.seat.view()["secrets"] == ["007", None]
    assert lesson.http.get(f"/api/matches/{fox.match}/notes", headers=fox.seat.headers).json() == notes
    assert fox.match == old

    hare = lesson.join("Hare")
    hide(hare)
    hare.seat.play("guess", code="123")
    assert lesson.join("Newt").rival == "Bimble"
    assert hare.rival == "Bimble"


def test_a_latecomer_leaves_a_chosen_game_with_the_computer_alone(lesson):
    fox = lesson.join("Fox")
    lesson.start()
    lesson.do(f"teams/{fox.id}/rival", rival=None)
    owl = lesson.join("Owl")
    assert (fox.rival, owl.rival) == ("Bimble", "Bimble")
    owl.seat.play("resign")
    accepted(owl.again(computer=True))
    assert lesson.join("Hare").rival == "Bimble"


def test_by_hand_teams_wait_for_the_teacher(lesson):
    fox, owl = lesson.pair()
    hare = lesson.join("Hare")
    assert (fox.rival, hare.match) == ("Owl", None)
    first = fox.match
    lesson.do(f"teams/{owl.id}/rival", rival=fox.id)
    assert fox.match == first
    lesson.do(f"teams/{hare.id}/rival", rival=fox.id)
    assert (fox.rival, owl.match) == ("Hare", None)
    assert refusal(lesson.send(f"teams/{owl.id}/rival", rival=owl.id)) == (422, "same_team")
    stranger = Lesson(lesson.http).join()
    assert refusal(lesson.send(f"teams/{fox.id}/rival", rival=stranger.id)) == (404, "unknown_team")
    assert fox.rival == "Hare"


def test_re_pairing_finds_games_for_those_left_over(lesson):
    teams = {team.name: team for team in (lesson.join() for _ in range(4))}
    lesson.start()
    first = next(iter(teams.values()))
    other = next(team for team in teams.values() if team.match != first.match)
    left_over = first.rival, other.rival
    lesson.do(f"teams/{first.id}/rival", rival=other.id)
    assert (first.rival, teams[left_over[0]].rival) == (other.name, left_over[1])
    lesson.do(f"teams/{first.id}/rival", rival=None)
    assert (first.rival, other.rival) == ("Bimble", "Bimble")


def test_a_rematch_needs_both_teams_and_swaps_who_opens(lesson):
    fox, owl = lesson.pair()
    first = fox.match
    accepted(fox.again())
    assert fox.match == first
    fox.seat.play("resign")
    accepted(fox.again())
    assert fox.match == first
    assert "Fox would like a rematch" in lesson.http.get(f"/l/{lesson.code}", headers=owl.cookie).text
    lesson.do(f"teams/{fox.id}/name", name="Vixen")
    accepted(owl.again())
    assert fox.match == owl.match != first
    assert [seat["name"] for seat in fox.seat.view()["seats"]] == ["Owl", "Vixen"]


def test_an_early_finisher_may_play_the_computer_or_solve_a_puzzle(lesson, http):
    fox, _ = lesson.pair()
    fox.seat.play("resign")
    page = http.get(f"/l/{lesson.code}", headers=fox.cookie).text
    assert "/puzzles/new?game=codebreaker&amp;preset=classic" in page
    lesson.do("switches", paused=True)
    assert refusal(fox.again(computer=True)) == (409, "paused")
    lesson.do("switches", paused=False)
    accepted(fox.again(computer=True))
    assert fox.rival == "Bimble"
    lesson.do("rounds/end")
    assert refusal(fox.again(computer=True)) == (409, "no_round")


def test_a_pause_reaches_every_match_even_a_latecomers(lesson):
    teams = [lesson.join() for _ in range(2)]
    lesson.start()
    lesson.do("switches", paused=True)
    teams.append(lesson.join())
    for team in teams:
        assert refusal(team.seat.send({"type": "hide", "code": "123"})) == (409, "paused")
    lesson.do("switches", paused=False)
    assert [hide(team, "123") for team in teams] == ["123"] * 3


def test_typing_and_hints_can_be_turned_off(http):
    lesson = Lesson(http, "where", "small")
    fox, owl = lesson.pair()
    hide(fox), hide(owl)
    lesson.do("switches", typing=False, hints=False)
    assert refusal(fox.seat.send({"type": "ask", "text": "is ur 1 on top"})) == (409, "typing_off")
    assert refusal(lesson.knock("teams", name="Rude")) == (409, "typing_off")
    assert ask_anything(fox.seat, Random(1))["history"]
    assert http.get(f"/m/{fox.match}/live", headers=fox.cookie).json()["data"]["hints"] is False


def test_a_rename_shows_in_the_match(lesson):
    fox, owl = lesson.pair()
    lesson.do(f"teams/{fox.id}/name", name="FOX")
    assert owl.rival == "FOX"


def test_a_moved_team_keeps_its_game_and_its_old_device_loses_it(lesson, http):
    fox, _ = lesson.pair()
    hide(fox, "007")
    old = fox.seat
    code = lesson.do(f"teams/{fox.id}/move")["team_code"]
    assert refusal(http.get(f"/api/matches/{old.code}", headers=old.headers)) == (401, "no_seat")
    lobby = http.get(f"/m/{old.code}", headers=fox.cookie).headers["location"]
    assert "Your team has moved" in http.get(lobby, headers=fox.cookie).text
    assert refusal(lesson.knock("devices", team_code=fox.team_code)) == (404, "unknown_team_code")
    assert lesson.add_device(code).seat.view()["secrets"] == ["007", None]


def test_a_removed_team_is_out_and_its_rival_plays_on(lesson, http):
    fox, owl = lesson.join("Fox"), lesson.join("Owl")
    lesson.start()
    first = fox.match
    lesson.do(f"teams/{fox.id}/remove")
    assert refusal(fox.look()) == (401, "no_team")
    assert refusal(Seat(http, first, fox.token).send({"type": "resign"})) == (401, "no_seat")
    assert refusal(post(http, lesson.code, fox.token, "team/again", {})) == (401, "no_team")
    assert owl.rival == "Bimble"
    assert lesson.join("Fox").rival == "Owl"
