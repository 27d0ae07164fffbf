"""A pupil or a projector can neither act as the teacher nor see another team's secret or notes."""

import re
from random import Random

import pytest

from numbersleuth.games.registry import GAMES
from tests.support.api import Seat
from tests.support.lessons import Lesson, accepted, ask_anything, hide, post, refusal

OPEN_TO_PUPILS = {
    "teams",
    "devices",
    "claims",
    "team/again",
    "team/leave",
    "team/proposal",
    "team/vote",
    "team/explanation",
}
# One body that every teacher's route accepts.
BODY = {"game": "codebreaker", "name": "Mine", "rival": None, "text": "123", "paused": True, "scene": "join"}
BODY |= {"step": 1, "clues": [1]}


def teachers_routes(http):
    """Read from the API's own description, so that a new route is tested without being listed here."""
    prefix = "/api/lessons/{code}/"
    paths = http.get("/openapi.json").json()["paths"]
    routes = {
        path.removeprefix(prefix) for path in paths if path.startswith(prefix) and "post" in paths[path]
    }
    return sorted(routes - OPEN_TO_PUPILS)


def test_only_the_teachers_key_does_a_teachers_action(http):
    lesson, other = Lesson(http), Lesson(http)
    fox, owl = lesson.pair()
    before = lesson.view(), http.get(f"{lesson.projector}/live").json()
    routes = teachers_routes(http)
    assert {"switches", "rounds", "delete", "teams/{team}/move", "spotlights"} <= set(routes)
    assert {"next", "step", "meetings", "ballots", "projector/key", "teams/{team}/support"} <= set(routes)
    for route in routes:
        path = route.replace("{team}", str(owl.id))
        assert refusal(post(http, lesson.code, None, path, BODY)) == (401, "no_key")
        tokens = [fox.token, other.key, other.projector_key, lesson.code]
        for token in tokens if route == "class-games" else [*tokens, lesson.projector_key]:
            assert refusal(post(http, lesson.code, token, path, BODY)) == (403, "not_teacher"), route
    assert (lesson.view(), http.get(f"{lesson.projector}/live").json()) == before
    for token in fox.token, lesson.projector_key:
        seen = http.get(f"/api/lessons/{lesson.code}", headers={"Authorization": f"Bearer {token}"})
        assert refusal(seen) == (403, "not_teacher")


def test_only_the_teachers_key_opens_the_desk(http):
    lesson = Lesson(http)
    fox = lesson.join()
    for page in "", "/live", "/questions", "/summary", "/summary/live", "/teams.csv", "/explanations.csv":
        assert http.get(lesson.desk + page).status_code == 200
        for key in lesson.code, lesson.projector_key, fox.token, lesson.key[:-1]:
            assert refusal(http.get(f"/desk/{key}{page}", headers=fox.cookie)) == (404, "unknown_link")
    assert refusal(http.get(f"/projector/{lesson.code}")) == (404, "unknown_link")


def test_a_pupil_cannot_halt_rename_or_rematch_through_the_match(http):
    fox, _ = Lesson(http).pair()
    assert refusal(fox.seat.send({"type": "halt"})) == (409, "not_a_move")
    assert refusal(fox.seat.send({"type": "rename", "name": "Rude"})) == (409, "not_a_move")
    assert refusal(fox.seat.post("rematch")) == (403, "in_lesson")


def test_the_projector_starts_a_game_only_when_that_displaces_nothing(http):
    lesson = Lesson(http)

    def start():
        return post(http, lesson.code, lesson.projector_key, "class-games", {"game": "codebreaker"})

    wall = Seat(http, accepted(start())["match"], lesson.projector_key)
    assert refusal(start()) == (403, "not_teacher")
    wall.play("resign")
    lesson.do("spotlights", text="123")
    assert refusal(start()) == (403, "not_teacher")
    lesson.do("projector", scene="game")
    assert accepted(start())["match"] != wall.code


def spaced(team_code):
    return " ".join(re.findall("....", team_code))


def secrets_alike(game):
    """Two secrets, a third for the seeker, and a question that the first two answer alike."""
    rules, rng = game.rules(), Random(3)
    while True:
        first, second, own = (game.random_secret(rules, rng) for _ in range(3))
        question = game.random_question(rules, rng)
        if first != second and game.truth(rules, first, question) == game.truth(rules, second, question):
            return (first, second), own, game.question_move(question)


@pytest.mark.parametrize("game", GAMES)
def test_rival_projector_and_desk_get_the_same_bytes_whatever_a_team_hides_or_notes(http, game):
    hidden, own, move = secrets_alike(GAMES[game])
    seen = []
    for secret, idea in zip(hidden, ("one idea", "another"), strict=True):
        lesson = Lesson(http, game)
        fox, owl = lesson.pair()
        hide(fox, own), hide(owl, secret)
        accepted(owl.seat.post("notes", {"cells": {"idea:1": idea, f"mark:0:0:{secret[0]}": "yes"}}))
        accepted(fox.seat.send(move))
        match, api = fox.match, f"/api/matches/{fox.match}"
        pages = [
            f"/m/{match}",
            f"/m/{match}?seat=1&watch=1",
            f"/m/{match}/live?seat=1",
            f"/l/{lesson.code}/live",
        ]
        pages += [api, f"{api}?seat=1", f"{api}/notes", f"{api}/notes?seat=1", lesson.projector]
        pages += [f"{lesson.projector}/live", f"/api/lessons/{lesson.code}/team"]
        text = ""
        for token in fox.token, lesson.projector_key:
            headers = {"Cookie": f"sleuth={token}", "Authorization": f"Bearer {token}"}
            text += "".join(http.get(page, headers=headers).text for page in pages)
        for private in owl.team_code, spaced(owl.team_code), lesson.key, owl.token:
            assert private not in text
        text += http.get(f"{lesson.desk}/questions").text + lesson.region(lesson.desk, "tables")
        for name in (
            lesson.key,
            lesson.projector_key,
            lesson.code,
            match,
            fox.team_code,
            spaced(fox.team_code),
        ):
            text = text.replace(name, "ID")
        ids = r'(?:data-version="|\[")[0-9a-f]{1,8}"|"id":\d+|team(?:="|-)\d+'
        seen.append(re.sub(ids, "ID", text))
    assert seen[0] == seen[1]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("way", ["crack", "race", "halves"])
def test_the_projector_plays_its_class_game_without_ever_getting_a_secret(http, game, way):
    lesson = Lesson(http)
    preset = {"codebreaker": "advanced-6"}.get(game, "classic")
    body = {"game": game, "preset": preset, "way": way}
    code = accepted(post(http, lesson.code, lesson.projector_key, "class-games", body))["match"]
    lesson.do("switches", paused=True, typing=False)
    wall = Seat(http, code, lesson.projector_key)
    views = [ask_anything(wall, Random(1))]
    views += [http.get(f"/api/matches/{code}?seat={seat}", headers=wall.headers).json() for seat in (0, 1)]
    assert views[0]["history"]
    assert all(view.get("secrets", [None, None]) == [None, None] for view in views)
    pages = http.get(lesson.projector).text + http.get(f"{lesson.projector}/live").text
    secrets = [secret for secret in wall.play("resign")["secrets"] if secret]
    assert len(secrets) == (1 if way == "crack" else 2)
    shown = lesson.region(lesson.projector, "result")
    for drawn in re.findall(r"</figcaption>\s*(.*?)\s*</figure>", shown, re.DOTALL):
        assert drawn not in pages
    assert shown.count("<figure") == len(secrets)
    assert not any(secret in pages for secret in secrets)


def test_only_a_finished_match_of_this_lesson_can_be_replayed(http):
    lesson, other = Lesson(http), Lesson(http)
    fox, owl = lesson.pair()
    hide(fox, "123"), hide(owl, "007")
    fox.seat.play("guess", code="070")
    replay = {"scene": "replay", "replay": fox.match}
    assert refusal(lesson.send("projector", **replay)) == (409, "match_unfinished")
    assert refusal(lesson.send("projector", scene="replay")) == (409, "nothing_to_show")
    owl.seat.play("resign")
    assert refusal(other.send("projector", **replay)) == (404, "unknown_match")
    assert other.send("projector", replay="AA0000").json() == other.send("projector", **replay).json()
    assert refusal(other.send("spotlights", match=fox.match, seq=5)) == (404, "unknown_match")
    lesson.do("projector", **replay)
    assert "<match-replay" in http.get(lesson.projector).text
