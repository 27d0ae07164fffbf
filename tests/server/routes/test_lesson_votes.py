"""The whole class asks: proposals, the shortlist and the vote."""

import pytest

from tests.support.api import Seat
from tests.support.lessons import Lesson, accepted, post, refusal


def proposing(http, game="codebreaker", teams=3):
    lesson = Lesson(http, game)
    joined = [lesson.join() for _ in range(teams)]
    wall = Seat(http, lesson.do("class-games", game=game)["match"], lesson.projector_key)
    lesson.do("ballots")
    return lesson, wall, joined


def voting(http):
    lesson, wall, teams = proposing(http)
    for team, code in zip(teams, ("123", "456", "456"), strict=True):
        accepted(team.propose(type="guess", code=code))
    lesson.do("next")
    return lesson, wall, teams


def votes(lesson):
    return {choice["text"]: choice["votes"] for choice in lesson.view()["ballot"]["result"]["choices"]}


def test_the_winner_is_asked_and_the_projector_shows_what_each_would_have_revealed(http):
    lesson, wall, teams = voting(http)
    assert teams[0].prompt["choices"] == ["456", "123"]
    for team, choice in zip(teams, (1, 1, 0), strict=True):
        accepted(team.vote(choice))
    assert "3 of 3 teams" in lesson.region(lesson.projector, "vote")
    at = lesson.view()["next"]["at"]
    lesson.do("next", at=at)
    lesson.do("next", at=at)
    assert [row["guess"] for row in wall.view()["history"]] == ["123"]
    shown = lesson.region(lesson.projector, "vote")
    assert shown.count("<b>343</b>") == 2
    assert "2 votes, and we tried it" in shown
    assert teams[0].prompt is None


def test_a_team_has_one_vote_however_it_tries(http):
    lesson, _, (fox, owl, cat) = voting(http)
    ballot = fox.prompt["ballot"]
    second_device, newcomer = lesson.add_device(fox.team_code), lesson.join()
    for voter in fox, fox, second_device, owl:
        accepted(voter.vote(1))
    assert refusal(newcomer.vote(1)) == (409, "not_a_voter")
    accepted(owl.send("leave"))
    assert refusal(lesson.join("Owl again").vote(1)) == (409, "not_a_voter")
    for token in None, lesson.projector_key, lesson.key, owl.token:
        sent = post(http, lesson.code, token, "team/vote", {"ballot": ballot, "choice": 1})
        assert refusal(sent) == (401, "no_team")
    assert refusal(cat.vote(2)) == (422, "unknown_choice")
    assert refusal(cat.send("vote", ballot="old", choice=1)) == (409, "ballot_closed")
    lesson.do("next")
    assert votes(lesson) == {"456": 0, "123": 1}
    assert refusal(cat.send("vote", ballot=ballot, choice=0)) == (409, "ballot_closed")


def test_an_absent_teams_name_buys_no_vote(http):
    lesson = Lesson(http)
    fox, absent = lesson.join(), lesson.join()
    lesson.do("meetings")
    fox = lesson.claim(fox)
    lesson.do("class-games", game="codebreaker")
    lesson.do("ballots")
    accepted(fox.propose(type="guess", code="123"))
    lesson.do("next")
    assert refusal(lesson.claim(absent).vote(0)) == (409, "not_a_voter")


def test_the_shortlist_is_the_teachers_and_a_team_cannot_swap_what_she_picked(http):
    lesson, _, teams = proposing(http, teams=5)
    for number, team in enumerate(teams):
        accepted(team.propose(type="guess", code=f"00{number}"))
    for code in "004", "003", "002", "001":
        lesson.do("ballots/shortlist", text=code)
    assert refusal(lesson.send("ballots/shortlist", text="000")) == (409, "shortlist_full")
    lesson.do("ballots/shortlist", text="001", on=False)
    accepted(teams[4].propose(type="guess", code="999"))
    lesson.do("next")
    assert teams[0].prompt["choices"] == ["004", "003", "002"]
    assert refusal(teams[0].propose(type="guess", code="111")) == (409, "ballot_closed")


def test_only_the_programs_own_words_reach_the_class(http):
    lesson, _, (fox, owl, cat) = proposing(http, "where")
    meaning = {"claim": ["is", ["number", 3], ["at", "in", ["area", [0, 1, 2]]]]}
    accepted(fox.propose(type="ask", text="something rude", meaning=meaning))
    accepted(owl.propose(type="ask", text="is 3 upstairs"))
    assert refusal(cat.propose(type="ask", text="something rude", meaning=None)) == (409, "not_understood")
    assert refusal(cat.propose(type="claim", house="00000000")) == (422, "not_a_question")
    assert lesson.view()["ballot"]["proposals"] == [{"text": "Is 3 in the top row?", "teams": 2}]


@pytest.mark.parametrize("game", ["codebreaker", "where", "disguises"])
def test_a_proposing_team_is_sent_nothing_that_depends_on_the_secret(http, game):
    seen = []
    for _ in range(3):
        lesson, _, (fox,) = proposing(http, game, teams=1)
        lesson.do(f"teams/{fox.id}/name", name="Fox")
        page = http.get(f"/l/{lesson.code}", headers=fox.cookie).text + str(fox.prompt)
        seen.append(page.replace(lesson.code, "").replace(fox.prompt["ballot"], ""))
        assert (
            refusal(Seat(http, lesson.view()["ballot"]["match"], fox.token).send({"type": "resign"}))[0]
            == 401
        )
    assert len(set(seen)) == 1


def test_a_ballot_lapses_with_its_game(http):
    lesson, wall, teams = voting(http)
    wall.play("resign")
    assert (teams[0].prompt, lesson.view()["next"]) == (None, None)
    assert "Good try" in http.get(lesson.projector).text


def test_a_renewed_projector_keeps_the_game_and_shuts_the_old_address_out(http):
    lesson, wall, _ = proposing(http)
    wall.play("guess", code="123")
    for _ in range(2):
        old, old_page = wall, f"/projector/{wall.token}"
        wall = Seat(http, wall.code, lesson.do("projector/key")["projector_key"])
        assert refusal(old.send({"type": "resign"})) == (401, "no_seat")
        assert refusal(http.get(f"{old_page}/live")) == (404, "unknown_link")
        assert wall.token in lesson.region(lesson.desk, "open_projector")
        assert wall.view()["seat"] == 0
        assert len(wall.view()["history"]) == 1


def test_a_pause_holds_a_vote_and_games_wait_while_its_result_is_shown(http):
    lesson, _, (fox, *_) = proposing(http)
    lesson.start()
    lesson.do("switches", paused=True)
    lesson.do("ballots")
    accepted(fox.propose(type="guess", code="123"))
    lesson.do("next")
    lesson.do("switches", paused=True)
    assert refusal(fox.vote(0)) == (409, "paused")
    lesson.do("switches", paused=False)
    lesson.do("next")
    assert fox.seat.view()["paused"]
