"""No request gets a 5xx. Schemathesis makes them from the OpenAPI document; `--long` makes far more.

Left to itself it would meet only 404s, so most of its codes, tokens and moves are swapped for real ones.
"""

import copy
import warnings
from collections import Counter
from itertools import count
from random import Random

import pytest
import requests
import schemathesis
from fastapi.openapi.utils import get_openapi
from fastapi.routing import APIRoute
from hypothesis import HealthCheck, Phase, given, settings
from schemathesis import GenerationMode

from numbersleuth.games.registry import GAMES
from numbersleuth.present.rendering import templates
from numbersleuth.server.app import ROUTERS
from tests.support import api
from tests.support.lessons import Lesson, ask_anything, hide
from tests.support.reviews import SMALL

ODD = [None, True, -1, 2**31, 2**64, 1.5, "", " ", "٣", "²", "x" * 500, [], [[]], [None], {}, {"": {}}]
OTHER_MOVES = (
    "rename",
    "rephrase",
    "correct",
    "challenge",
    "leave",
    "stop",
    "join",
    "halt",
    "drop",
    "return",
    "unhide",
    "claim",
    "guess",
)
GUIDES = [name for name in templates.list_templates() if "/guides/" in name]
NEVER_REACHED = {401, 403, 404}
CASES_TO_A_SCENE = 30
_addresses = count(1)


class Scene:
    """A lesson with a match under way, a match with a free seat, and a finished one."""

    def __init__(self, http, game, rng):
        self.game, self.rng, preset = game, rng, SMALL[game.key]
        self.rules = game.rules(preset)
        self.lesson = Lesson(http, game.key, preset)
        self.teams = self.lesson.pair(answers=rng.choice(["players", "automatic"]))
        self.secret = [hide(team) for team in self.teams][-1]
        self.seats = [team.seat for team in self.teams]
        self.seats.append(api.create(http, game.key, preset=preset, mode="versus"))
        self.seats.append(api.create(http, game.key, preset=preset))
        self.asked = ask_anything(self.seats[-1], rng)["history"][0]["seq"]
        over = api.create(http, game.key, preset=preset)
        view = ask_anything(over, rng)
        review = (view if view["finished"] else over.play("resign"))["review"]
        self.seats.append(over)
        self.real = {
            "game": game.key,
            "preset": preset,
            "review_id": review,
            "team": self.teams[0].id,
            "rival": self.teams[1].id,
            "team_code": self.teams[0].team_code,
            "match": self.seats[0].code,
            "replay": over.code,
            "sheet": "guide",
            "grade": "easy",
            "ready": "suppose",
            "text": game.say_question(game.random_question(self.rules, rng)),
            "value": game.grid(self.rules).values[0],
            "slot": 0,
            "seat": 0,
        } | dict.fromkeys(("seq", "before", "move"), self.asked)
        self._http = http

    def make_real(self, case):
        """Changes the case, and gives the headers to send it with."""
        path, rng, lesson = case.operation.path, self.rng, self.lesson
        seat = rng.choice(self.seats)
        code, token = seat.code, seat.token
        if path.startswith(("/api/lessons", "/l/")):
            as_team = rng.random() < (0.9 if path.endswith("/team") or "/team/" in path else 0.1)
            code, token = lesson.code, self.teams[0].token if as_team else lesson.key
            self._prompt(path)
        key = {"desk": lesson.key, "projector": lesson.projector_key}.get(path.split("/")[1], self.game.key)
        real = self.real | {"code": code, "key": key}
        if "{puzzle_id}" in path:
            real["puzzle_id"] = self._puzzle()
        if "{topic}" in path:
            _, real["key"], _, real["topic"] = rng.choice(GUIDES).removesuffix(".html").split("/")
        if path.startswith("/desk/"):
            real["sheet"] = rng.choice(["teams", "questions"])
        for fields, chance in ((case.path_parameters, 0.95), (case.query, 0.7), (case.body, 0.7)):
            for name in fields if isinstance(fields, dict) else ():
                if name in real and rng.random() < chance:
                    fields[name] = self._move() if fields is case.body and name == "move" else real[name]
        if path.endswith("{code}/key"):  # it is refused through a proxy, and spoils the lesson's key
            case.path_parameters["code"] = Lesson(self._http).code
            return {}
        # Wrong codes from one address would be slowed, so each request comes as if through a proxy.
        forwarded = f"2001:db8:{next(_addresses) % 0xFFFF:x}::1"
        return {"Authorization": f"Bearer {token}", "Cookie": f"sleuth={token}", "X-Forwarded-For": forwarded}

    def _prompt(self, path):
        """Have the teams asked whatever the route answers."""
        lesson, team = self.lesson, self.teams[0]
        if path.endswith("/explanation") and "round" not in self.real:
            lesson.start(kind="explain")
            self.real |= {"round": team.prompt["round"], "clues": [1]}
        if path.endswith(("/proposal", "/vote", "/shortlist", "/readings", "/taps", "/next")):
            lesson.do("class-games", **lesson.plan)
            lesson.do("ballots")
            team.propose(**self.game.question_move(self.game.random_question(self.rules, self.rng)))
            self.real |= {"ballot": lesson.view()["ballot"]["id"], "choice": 0}
        if path.endswith("/vote"):
            lesson.send("next")

    def _puzzle(self):
        if "puzzle_id" not in self.real:
            made = self._http.get(
                "/puzzles/new", params={"game": self.game.key, "preset": self.real["preset"]}
            )
            self.real["puzzle_id"] = made.headers["location"].removeprefix("/p/")
        return self.real["puzzle_id"]

    def _move(self):
        game, rng = self.game, self.rng
        question = game.random_question(self.rules, rng)
        answer = game.answer_move(self.asked, rng.choice(game.possible_answers(self.rules, question)))
        other = {"type": rng.choice(OTHER_MOVES), "name": "Hare", "to": self.asked, "seat": 1}
        moves = [game.question_move(question)] * 3 + [answer, game.hide_move(self.secret), answer | other]
        move = rng.choice(moves)
        return _spoiled(move, rng) if rng.random() < 0.6 else move


def _spoiled(value, rng):
    """With one part, at any depth, replaced by something odd."""
    if not isinstance(value, dict | list) or not value or rng.random() < 0.1:
        return rng.choice(ODD)
    value = copy.copy(value)
    part = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    value[part] = _spoiled(value[part], rng)
    return value


def pages_document():
    """The routes that the published document leaves out, described in the same way."""
    routes = [route for router in ROUTERS for route in router.routes if isinstance(route, APIRoute)]
    hidden = [copy.copy(route) for route in routes if not route.include_in_schema]
    for route in hidden:
        route.include_in_schema = True
    return get_openapi(title="Pages", version="1", routes=hidden)


def fuzz(operation, mode, examples, send):
    @settings(
        max_examples=examples, phases=[Phase.generate], suppress_health_check=list(HealthCheck), database=None
    )
    @given(operation.as_strategy(generation_mode=mode))
    def run(case):
        send(case)

    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        run()


@pytest.mark.parametrize("document", ["api", "pages"])
def test_no_request_is_a_server_error(request, server, http, document):
    long, rng, games = request.config.getoption("long"), Random(1), list(GAMES.values())
    described = http.get("/openapi.json").json() if document == "api" else pages_document()
    operations = [result.ok() for result in schemathesis.openapi.from_dict(described).get_all_operations()]
    statuses, errors, scenes = {operation.label: Counter() for operation in operations}, [], []

    def send(case):
        seen = statuses[case.operation.label]
        if not scenes or (seen.total() % CASES_TO_A_SCENE == 0 and (long or case.method.upper() != "GET")):
            scenes.append(Scene(http, games[len(scenes) % len(games)], rng))
        headers = scenes[-1].make_real(case)
        response = case.call(server.url, session, headers, timeout=300, allow_redirects=False)
        seen[response.status_code] += 1
        if response.status_code >= 500:
            errors.append((case.operation.label, case.path_parameters, case.query, case.body))

    with requests.Session() as session:
        session.trust_env = False
        for operation in operations:
            fuzz(operation, GenerationMode.POSITIVE, 100 if long else 10, send)
            if operation.body or operation.query:
                fuzz(operation, GenerationMode.NEGATIVE, 30 if long else 3, send)
    print(f"{len(operations)} operations:", dict(sum(statuses.values(), Counter())))
    assert errors == []
    assert [label for label, seen in statuses.items() if set(seen) <= NEVER_REACHED] == []
